#include "app/progress.hpp"

#include <iostream>

#include <unistd.h>

namespace hillhop::app {
namespace {

constexpr std::chrono::milliseconds kInterval{200};

}  // namespace

TerminalProgress::TerminalProgress(bool wanted)
    : visible_(wanted && isatty(STDERR_FILENO) != 0),
      due_(std::chrono::steady_clock::now() + kInterval) {}

TerminalProgress::~TerminalProgress() {
    if (shown_) std::cerr << "\r     \r";
}

void TerminalProgress::report(double share) {
    if (visible_ && std::chrono::steady_clock::now() > due_) {
        due_ = std::chrono::steady_clock::now() + kInterval;
        shown_ = true;
        std::cerr << '\r' << static_cast<int>(100 * share) << " %";
    }
}

bool outputIsTerminal() {
    return isatty(STDOUT_FILENO) != 0;
}

}  // namespace hillhop::app
