#include "widgets/session/background.hpp"

#include <QCoreApplication>
#include <QFutureWatcher>
#include <QPromise>
#include <QThreadPool>
#include <QtConcurrentRun>

#include "core/base/errors.hpp"

namespace hillhop {
/// What a job sends through its future.
struct Parcel {
    /// Shared, so that it can be emptied once delivered: a future keeps all of its results.
    std::shared_ptr<Delivery> delivery;
    bool isLast = false;
};

namespace {

constexpr int kProgressSteps = 1000;

/// The jobs' own pool, since painting needs the global one. No job should wait for a thread.
QThreadPool& jobPool() {
    static QThreadPool pool;
    [[maybe_unused]] static const bool isReady = [] {
        pool.setMaxThreadCount(32);
        // Jobs paint text, so they must end before the application does.
        qAddPostRoutine(waitForJobs);
        return true;
    }();
    return pool;
}

class PromisedJob final : public Job {
public:
    PromisedJob(QPromise<Parcel>& promise, StopToken stop)
        : promise_(promise), stop_(std::move(stop)) {
        promise_.setProgressRange(0, kProgressSteps);
    }

    [[nodiscard]] StopToken stopToken() const override { return stop_; }
    [[nodiscard]] bool isCancelled() const override { return stop_.isRequested(); }

    void setProgress(double share) override {
        const int step = static_cast<int>(std::clamp(share, 0.0, 1.0) * kProgressSteps);
        if (std::exchange(step_, step) != step) promise_.setProgressValue(step);
    }

    void deliver(Delivery part) override { send(std::move(part), false); }
    void finish(Delivery last) { send(std::move(last), true); }

private:
    void send(Delivery delivery, bool isLast) {
        promise_.addResult(Parcel{std::make_shared<Delivery>(std::move(delivery)), isLast});
    }

    QPromise<Parcel>& promise_;
    StopToken stop_;
    int step_ = 0;
};

}  // namespace

class Background::Watcher final : public QFutureWatcher<Parcel> {
public:
    /// Cancels work in the core library, which has no Qt.
    StopSource stop;
};

Background::Background(OnFailure onFailure) : onFailure_(std::move(onFailure)) {}

Background::~Background() {
    cancel();
}

void Background::start(Work work) {
    cancel();
    watcher_ = new Watcher;
    watcher_->setParent(QCoreApplication::instance());
    QObject::connect(watcher_, &Watcher::resultReadyAt, watcher_, [this](int index) {
        const Parcel parcel = watcher_->resultAt(index);
        if (parcel.isLast) cancel();
        if (const Delivery delivery = std::exchange(*parcel.delivery, {})) delivery();
    });
    const auto run = [this, work = std::move(work),
                      stop = watcher_->stop.token()](QPromise<Parcel>& promise) {
        PromisedJob job(promise, stop);
        try {
            job.finish(work(job));
        } catch (...) {
            job.finish([this, problem = currentProblem()] { onFailure_(problem); });
        }
    };
    watcher_->setFuture(QtConcurrent::run(&jobPool(), run));
}

void Background::cancel() {
    Watcher* const watcher = std::exchange(watcher_, nullptr);
    if (watcher == nullptr) return;
    QObject::disconnect(watcher, &Watcher::resultReadyAt, nullptr, nullptr);
    watcher->stop.request();
    watcher->cancel();
    // Deleted later, since this call may come from one of the watcher's own signals.
    watcher->deleteLater();
}

double Background::progress() const {
    return isBusy() ? static_cast<double>(watcher_->future().progressValue()) / kProgressSteps : 0;
}

void waitForJobs() {
    jobPool().waitForDone();
}

Text currentProblem() {
    try {
        throw;
    } catch (const Error& error) {
        return error.message();
    } catch (const std::bad_alloc&) {
        return Text::tr("there is not enough memory");
    } catch (const std::exception& error) {
        return Text::verbatim(error.what());
    } catch (...) {
        return Text::tr("an unknown error");
    }
}

Proceed forAtMost(std::chrono::milliseconds time) {
    using Clock = std::chrono::steady_clock;
    return [deadline = Clock::now() + time](FrameIndex /*reached*/) {
        return Clock::now() < deadline;
    };
}

}  // namespace hillhop
