#pragma once

#include <string>
#include <string_view>
#include <vector>

// Standard output. A failure to write throws an Error.
namespace hillhop::app {

void print(std::string_view text);
void flushOutput();

/// Tells the user, on standard error, of something that they may not expect.
void note(std::string_view text);
/// A note for input that is allowed but changes nothing.
void noteNoEffect(std::string_view what, std::string_view why);

/// Writes the file whole or not at all, even if a signal comes.
void saveOutput(const std::string& file, std::string_view bytes);

/// Rows of cells, in columns that line up.
void printAligned(const std::vector<std::vector<std::string>>& rows);

}  // namespace hillhop::app
