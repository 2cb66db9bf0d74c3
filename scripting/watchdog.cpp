#include "scripting/watchdog.hpp"

#include <QJSEngine>
#include <utility>

namespace hillhop::scripting {

Watchdog::Watchdog(QJSEngine& engine)
    : engine_(engine), thread_([this](const std::stop_token& stop) { watch(stop); }) {}

void Watchdog::beginCall() {
    const std::scoped_lock lock(mutex_);
    ++calls_;
    isInCall_ = true;
    if (std::exchange(isAsleep_, false)) wake_.notify_one();
}

bool Watchdog::endCall() {
    const std::scoped_lock lock(mutex_);
    isInCall_ = false;
    if (!engine_.isInterrupted()) return false;
    engine_.setInterrupted(false);
    return true;
}

void Watchdog::watch(const std::stop_token& stop) {
    // It counts its own ticks, so a call reads no clock, and a program that was suspended goes on.
    constexpr std::chrono::milliseconds kTick{100};
    std::unique_lock lock(mutex_);
    std::chrono::milliseconds waited{};
    while (!stop.stop_requested()) {
        const std::uint64_t call = calls_;
        wake_.wait_for(lock, stop, kTick, [] { return false; });
        waited = calls_ == call ? waited + kTick : std::chrono::milliseconds();
        if (isInCall_ && waited >= kPatience) engine_.setInterrupted(true);
        if (isInCall_ || calls_ != call) continue;
        isAsleep_ = true;
        wake_.wait(lock, stop, [this] { return !isAsleep_; });
        waited = {};
    }
}

}  // namespace hillhop::scripting
