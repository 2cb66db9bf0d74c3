#pragma once

#include <chrono>

namespace hillhop::app {

/// Shows a percentage on standard error, if that is a terminal.
class TerminalProgress {
public:
    /// With `catchesInterrupts`, Ctrl+C only asks the work to stop, so it can remove its files.
    TerminalProgress(bool wanted, bool catchesInterrupts);
    ~TerminalProgress();
    TerminalProgress(const TerminalProgress&) = delete;
    TerminalProgress& operator=(const TerminalProgress&) = delete;

    /// Returns false once the user has asked to stop.
    bool report(double share);

private:
    bool visible_;
    bool shown_ = false;
    std::chrono::steady_clock::time_point due_;
};

bool outputIsTerminal();

}  // namespace hillhop::app
