#include "widgets/session/background.hpp"

namespace hillhop {

void Background::start(Work work, std::function<void()> done) {
    cancel();
    const auto finish = [this, job = job_, done = std::move(done)] {
        if (job != job_) return;
        cancel();
        done();
    };
    thread_ = std::jthread([this, work = std::move(work), finish](const std::stop_token& stop) {
        work(stop);
        QMetaObject::invokeMethod(this, finish, Qt::QueuedConnection);
    });
}

void Background::cancel() {
    ++job_;
    thread_ = {};
}

Proceed forAtMost(std::chrono::milliseconds time) {
    using Clock = std::chrono::steady_clock;
    return [deadline = Clock::now() + time](FrameIndex /*reached*/) {
        return Clock::now() < deadline;
    };
}

}  // namespace hillhop
