#include "core/analysis/parallel.hpp"

#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>

#ifdef __linux__
#include <sched.h>
#endif

namespace hillhop {
namespace {

struct Batch {
    std::vector<Cells> results;
    std::exception_ptr failure;
};

/// Hands out batch numbers, and gives the finished batches back in order.
class Exchange {
public:
    Exchange(RunIndex batches, RunIndex mostAhead) : batches_(batches), mostAhead_(mostAhead) {}

    std::optional<RunIndex> claim() {
        std::unique_lock lock(mutex_);
        roomMade_.wait(lock, [this] { return isClosed_ || claimed_ < collected_ + mostAhead_; });
        if (isClosed_ || claimed_ == batches_) return std::nullopt;
        return claimed_++;
    }

    void deliver(RunIndex number, Batch batch) {
        const std::scoped_lock lock(mutex_);
        finished_.emplace(number, std::move(batch));
        if (number == collected_) delivered_.notify_one();
    }

    std::optional<Batch> collect() {
        std::unique_lock lock(mutex_);
        if (collected_ == batches_) return std::nullopt;
        delivered_.wait(lock, [this] { return finished_.contains(collected_); });
        roomMade_.notify_all();
        return std::move(finished_.extract(collected_++).mapped());
    }

    void close() {
        const std::scoped_lock lock(mutex_);
        isClosed_ = true;
        roomMade_.notify_all();
    }

private:
    std::mutex mutex_;
    std::condition_variable roomMade_;
    std::condition_variable delivered_;
    std::map<RunIndex, Batch> finished_;
    RunIndex batches_;
    RunIndex mostAhead_;
    RunIndex claimed_ = 0;
    RunIndex collected_ = 0;
    bool isClosed_ = false;
};

/// Threads that are dismissed and joined however their work ends.
struct Workers {
    ~Workers() {
        dismissal.request();
        exchange.close();
        for (std::thread& thread : threads) thread.join();
    }

    Exchange& exchange;
    StopSource dismissal;
    std::vector<std::thread> threads{};
};

}  // namespace

int availableJobs() {
#ifdef __linux__
    // A scheduler such as Slurm gives a job only some of the cores.
    if (cpu_set_t allowed; sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CPU_COUNT(&allowed);
#endif
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

void computeInOrder(RunIndex count, int jobs,
                    const std::function<Cells(RunIndex, const StopToken&)>& compute,
                    const std::function<bool(RunIndex, const Cells&)>& take,
                    const StopToken& stop) {
    const RunIndex threads = std::min<RunIndex>(jobs, count);
    const RunIndex size = std::clamp<RunIndex>(count / (RunIndex{64} * jobs), 1, 32);
    Exchange exchange((count + size - 1) / size, 8 * threads);
    const auto work = [&](const StopToken& dismissed) {
        while (const std::optional<RunIndex> number = exchange.claim()) {
            Batch batch;
            try {
                for (RunIndex i = *number * size; i < std::min(count, (*number + 1) * size); ++i)
                    batch.results.push_back(compute(i, dismissed));
            } catch (...) {
                batch.failure = std::current_exception();
            }
            exchange.deliver(*number, std::move(batch));
        }
    };
    Workers workers{exchange, StopSource(stop)};
    while (std::ssize(workers.threads) < threads)
        workers.threads.emplace_back(work, workers.dismissal.token());

    RunIndex index = 0;
    while (const std::optional<Batch> batch = exchange.collect()) {
        for (const Cells& result : batch->results) {
            if (stop.isRequested() || !take(index++, result)) return;
        }
        if (batch->failure && !stop.isRequested()) std::rethrow_exception(batch->failure);
    }
}

}  // namespace hillhop
