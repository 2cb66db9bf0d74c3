#pragma once

#include <QDeadlineTimer>
#include <chrono>
#include <functional>
#include <memory>

#include "core/base/stop.hpp"
#include "core/sim/timeline/run.hpp"

namespace hillhop {

/// What a job hands back. It is called on the window's thread, unless the job has been cancelled.
using Delivery = std::function<void()>;
/// Called on the window's thread with the message of a job's exception.
using OnFailure = std::function<void(const Text& problem)>;

/// A job's link to the window's thread.
class Job {
public:
    virtual ~Job() = default;

    [[nodiscard]] virtual StopToken stopToken() const = 0;
    [[nodiscard]] virtual bool isCancelled() const = 0;
    /// The share of the work that is done, from 0 to 1.
    virtual void setProgress(double share) = 0;
    /// Hands back a part of the result, while the job goes on.
    virtual void deliver(Delivery part) = 0;
};

/// Runs one job at a time off the window's thread, on Qt Concurrent. A cancelled job may run on for
/// a moment, so a job must own its data, and touch shared state only in its deliveries.
class Background {
public:
    using Work = std::function<Delivery(Job&)>;

    explicit Background(OnFailure onFailure);
    ~Background();
    Background(const Background&) = delete;
    Background& operator=(const Background&) = delete;

    /// Cancels any earlier job. `isBusy` is already false when the last delivery is called.
    void start(Work work);
    /// Does not wait for the job to stop.
    void cancel();

    [[nodiscard]] bool isBusy() const { return watcher_ != nullptr; }
    /// The job's progress from 0 to 1, while there is one.
    [[nodiscard]] double progress() const;

private:
    class Watcher;

    OnFailure onFailure_;
    Watcher* watcher_ = nullptr;
};

/// Blocks until every job has ended, as the application does when it ends.
void waitForJobs();

/// The message of the exception that is being handled.
Text currentProblem();

/// Spaces out the deliveries of a long job.
class Throttle {
public:
    explicit Throttle(std::chrono::milliseconds interval) : interval_(interval), due_(interval) {}

    /// True once in each interval.
    [[nodiscard]] bool isDue() {
        if (!due_.hasExpired()) return false;
        due_ = QDeadlineTimer(interval_);
        return true;
    }

private:
    std::chrono::milliseconds interval_;
    QDeadlineTimer due_;
};

/// A `Proceed` callback that returns false once `time` has passed.
Proceed forAtMost(std::chrono::milliseconds time);

}  // namespace hillhop
