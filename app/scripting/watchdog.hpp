#pragma once

#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>

#include "core/base/text.hpp"

class QJSEngine;

namespace hillhop::scripting {

/// Interrupts a script call that takes too much time or memory. Its thread sleeps while the engine
/// is idle.
class Watchdog {
public:
    /// Called on the watchdog's thread, with the limit exceeded, when a call ignores interruption.
    using OnRunaway = std::function<void(const Text& excess)>;

    Watchdog(QJSEngine& engine, OnRunaway onRunaway);

    void beginCall();
    /// Readies the engine for the next call. If this call was interrupted, returns the limit
    /// exceeded, as in "over 2 s".
    [[nodiscard]] std::optional<Text> endCall();

private:
    void watch(const std::stop_token& stop);
    /// Checks the current call's time and memory growth against the limits.
    void judge(std::chrono::milliseconds waited, std::int64_t megabytes);

    QJSEngine& engine_;
    OnRunaway onRunaway_;
    std::mutex mutex_;
    std::condition_variable_any wake_;
    std::uint64_t calls_ = 0;
    bool isInCall_ = false;
    bool isAsleep_ = false;
    std::optional<Text> excess_;
    std::jthread thread_;
};

}  // namespace hillhop::scripting
