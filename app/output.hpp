#pragma once

#include <chrono>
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

/// Shows a percentage on standard error, if that is a terminal.
class TerminalProgress {
public:
    explicit TerminalProgress(bool wanted);
    ~TerminalProgress();
    TerminalProgress(const TerminalProgress&) = delete;
    TerminalProgress& operator=(const TerminalProgress&) = delete;

    void report(double share);

private:
    bool visible_;
    bool shown_ = false;
    std::chrono::steady_clock::time_point due_;
};

bool outputIsTerminal();

}  // namespace hillhop::app
