#pragma once

#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <mutex>
#include <thread>

class QJSEngine;

namespace hillhop::scripting {

/// Interrupts a call into an engine that takes too long. It sleeps while the engine does.
class Watchdog {
public:
    static constexpr std::chrono::seconds kPatience{2};

    explicit Watchdog(QJSEngine& engine);

    void beginCall();
    /// Returns whether the call was interrupted, and readies the engine for the next.
    [[nodiscard]] bool endCall();

private:
    void watch(const std::stop_token& stop);

    QJSEngine& engine_;
    std::mutex mutex_;
    std::condition_variable_any wake_;
    std::uint64_t calls_ = 0;
    bool isInCall_ = false;
    bool isAsleep_ = false;
    std::jthread thread_;
};

}  // namespace hillhop::scripting
