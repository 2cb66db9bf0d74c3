#pragma once

#include <chrono>

namespace hillhop::app {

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
