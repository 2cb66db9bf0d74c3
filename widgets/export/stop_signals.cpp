#include "widgets/export/stop_signals.hpp"

#include <array>
#include <atomic>
#include <csignal>
#include <mutex>

namespace hillhop {
namespace {

/// Schedulers such as Slurm and LSF warn of a time limit with the last three.
constexpr std::array kStopSignals{SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGXCPU, SIGUSR1, SIGUSR2};

std::atomic<int> receivedSignal = 0;
std::mutex guardsMutex;
int guards = 0;

void receive(int signal) {
    receivedSignal = signal;
    // Others may come twice for one cause, as a hang-up does from the terminal and from the shell.
    if (signal == SIGINT) std::signal(signal, SIG_DFL);
}

/// A signal that is ignored, as under nohup, stays so.
void handleAllWith(void (*handler)(int)) {
    for (const int signal : kStopSignals) {
        if (std::signal(signal, handler) == SIG_IGN) std::signal(signal, SIG_IGN);
    }
}

}  // namespace

StopSignals::StopSignals() {
    const std::scoped_lock lock(guardsMutex);
    if (guards++ == 0) handleAllWith(receive);
}

StopSignals::~StopSignals() {
    const std::scoped_lock lock(guardsMutex);
    if (--guards == 0) handleAllWith(SIG_DFL);
}

int StopSignals::received() {
    return receivedSignal;
}

}  // namespace hillhop
