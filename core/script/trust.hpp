#pragma once

#include <string_view>

namespace hillhop {

// Which scripts may run. It goes by their text, and lasts until the program ends.

/// True for a shipped script, and for one that was given to `trustScript`.
bool isTrustedScript(std::string_view text);
void trustScript(std::string_view text);

}  // namespace hillhop
