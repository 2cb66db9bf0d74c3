#pragma once

#include <QObject>
#include <chrono>
#include <functional>
#include <thread>

#include "core/timeline/run.hpp"

namespace hillhop {

/// Runs one job at a time off the window's thread. What the job touches is its own until `done` is
/// called or `cancel` returns.
class Background : public QObject {
public:
    using Work = std::function<void(const std::stop_token&)>;

    ~Background() override { cancel(); }

    /// Cancels any job before it. `done` is called on this object's thread, unless cancelled.
    void start(Work work, std::function<void()> done);
    /// Waits for the job to notice, which it does within a step.
    void cancel();
    [[nodiscard]] bool isBusy() const { return thread_.joinable(); }

private:
    std::jthread thread_;
    int job_ = 0;
};

/// Gives up once this much time has passed.
Proceed forAtMost(std::chrono::milliseconds time);

}  // namespace hillhop
