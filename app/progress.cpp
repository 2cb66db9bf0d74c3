#include "app/progress.hpp"

#include <csignal>
#include <iostream>

#include <unistd.h>

namespace hillhop::app {
namespace {

constexpr std::chrono::milliseconds kInterval{200};

volatile std::sig_atomic_t interrupted = 0;

/// A second signal ends the program as usual.
void interrupt(int signal) {
    interrupted = 1;
    std::signal(signal, SIG_DFL);
}

}  // namespace

TerminalProgress::TerminalProgress(bool wanted, bool catchesInterrupts)
    : visible_(wanted && isatty(STDERR_FILENO) != 0),
      due_(std::chrono::steady_clock::now() + kInterval) {
    if (!catchesInterrupts) return;
    for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, interrupt);
}

TerminalProgress::~TerminalProgress() {
    for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, SIG_DFL);
    if (shown_) std::cerr << "\r     \r";
}

bool TerminalProgress::report(double share) {
    if (visible_ && std::chrono::steady_clock::now() > due_) {
        due_ = std::chrono::steady_clock::now() + kInterval;
        shown_ = true;
        std::cerr << '\r' << static_cast<int>(100 * share) << " %";
    }
    return interrupted == 0;
}

bool outputIsTerminal() {
    return isatty(STDOUT_FILENO) != 0;
}

}  // namespace hillhop::app
