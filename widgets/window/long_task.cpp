#include "widgets/window/long_task.hpp"

#include <QProgressDialog>
#include <QTimer>
#include <atomic>
#include <future>

namespace hillhop {

void runWithProgress(QWidget* parent, const QString& title,
                     const std::function<void(const Progress&)>& task) {
    constexpr std::chrono::milliseconds kPatience{300};
    std::atomic<double> done = 0;
    std::atomic<bool> cancelled = false;
    std::future<void> result = std::async(std::launch::async, [&] {
        task([&](double share) {
            done.store(share, std::memory_order_relaxed);
            return !cancelled;
        });
    });
    const auto endsWithin = [&](std::chrono::milliseconds time) {
        return result.wait_for(time) == std::future_status::ready;
    };
    // A dialog that closes as it opens can leave the window manager with no window in focus.
    if (!endsWithin(kPatience)) {
        constexpr int kSteps = 1000;
        QProgressDialog dialog(parent);
        dialog.setWindowTitle(title);
        dialog.setLabelText(title);
        dialog.setMaximum(kSteps);
        dialog.setAutoReset(false);
        QTimer poll;
        QObject::connect(&poll, &QTimer::timeout, &dialog, [&] {
            endsWithin({}) ? dialog.accept() : dialog.setValue(static_cast<int>(done * kSteps));
        });
        poll.start(kPatience);
        dialog.exec();
        cancelled = true;
    }
    result.get();
}

}  // namespace hillhop
