#pragma once

#include <string_view>

// Each feeds any bytes to one reader. Refusing them is fine; anything else that goes wrong throws
// or crashes.
namespace hillhop::fuzz {

void scene(std::string_view bytes);
void table(std::string_view bytes);
void log(std::string_view bytes);
void picture(std::string_view bytes);
void path(std::string_view bytes);
void formula(std::string_view bytes);
void drawing(std::string_view bytes);
/// Tiled's, as XML or JSON.
void map(std::string_view bytes);
void godot(std::string_view bytes);

}  // namespace hillhop::fuzz
