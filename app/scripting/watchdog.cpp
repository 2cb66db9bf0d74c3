#include "app/scripting/watchdog.hpp"

#include <QJSEngine>
#include <fstream>
#include <utility>

namespace hillhop::scripting {
namespace {

using namespace std::chrono_literals;

constexpr std::chrono::milliseconds kTick = 20ms;
constexpr std::chrono::seconds kPatience = 2s;
constexpr std::int64_t kMostMegabytes = 128;
// An interruption does not reach a built-in function, or a loop of tail calls. Past these limits
// the call counts as a runaway.
constexpr std::chrono::seconds kRunawayTime = 3s;
constexpr std::int64_t kRunawayMegabytes = 640;

/// The whole process's memory, since the engine does not report its own. 0 except on Linux.
std::int64_t residentMegabytes() {
    std::ifstream status("/proc/self/status");
    std::string word;
    while (status >> word && word != "VmRSS:") {
    }
    std::int64_t kilobytes = 0;
    status >> kilobytes;
    return kilobytes / 1024;
}

}  // namespace

Watchdog::Watchdog(QJSEngine& engine, OnRunaway onRunaway)
    : engine_(engine),
      onRunaway_(std::move(onRunaway)),
      thread_([this](const std::stop_token& stop) { watch(stop); }) {}

void Watchdog::beginCall() {
    const std::scoped_lock lock(mutex_);
    ++calls_;
    isInCall_ = true;
    if (std::exchange(isAsleep_, false)) wake_.notify_one();
}

std::optional<Text> Watchdog::endCall() {
    const std::scoped_lock lock(mutex_);
    isInCall_ = false;
    if (!excess_) return std::nullopt;
    engine_.setInterrupted(false);
    return std::exchange(excess_, std::nullopt);
}

void Watchdog::judge(std::chrono::milliseconds waited, std::int64_t megabytes) {
    if (!excess_ && waited >= kPatience)
        excess_ = Text::tr("over %1 s").arg(static_cast<double>(kPatience.count()));
    if (!excess_ && megabytes > kMostMegabytes)
        excess_ = Text::tr("over %1 MB").arg(static_cast<double>(kMostMegabytes));
    if (!excess_) return;
    engine_.setInterrupted(true);
    if (waited >= kRunawayTime || megabytes > kRunawayMegabytes) onRunaway_(*excess_);
}

void Watchdog::watch(const std::stop_token& stop) {
    // Time is counted in ticks, so a call reads no clock, and time spent suspended does not count.
    std::unique_lock lock(mutex_);
    std::chrono::milliseconds waited{};
    std::int64_t memoryAtFirst = 0;
    while (!stop.stop_requested()) {
        const std::uint64_t call = calls_;
        wake_.wait_for(lock, stop, kTick, [] { return false; });
        if (calls_ != call) {
            waited = {};
        } else if (isInCall_) {
            const std::int64_t memory = residentMegabytes();
            if (waited == 0ms) memoryAtFirst = memory;
            judge(waited += kTick, memory - memoryAtFirst);
        } else {
            isAsleep_ = true;
            wake_.wait(lock, stop, [this] { return !isAsleep_; });
            waited = {};
        }
    }
}

}  // namespace hillhop::scripting
