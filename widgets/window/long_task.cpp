#include "widgets/window/long_task.hpp"

#include <QProgressDialog>
#include <QTimer>
#include <atomic>

#include "widgets/session/background.hpp"

namespace hillhop {

void runWithProgress(QWidget* parent, const QString& title,
                     const std::function<void(const Progress&)>& task) {
    constexpr int kSteps = 1000;
    QProgressDialog dialog(parent);
    dialog.setWindowTitle(title);
    dialog.setLabelText(title);
    dialog.setMaximum(kSteps);
    dialog.setAutoReset(false);

    std::atomic<double> done = 0;
    std::exception_ptr failure;
    Background background;
    background.start(
        [&](const std::stop_token& stop) {
            try {
                task([&](double share) {
                    done.store(share, std::memory_order_relaxed);
                    return !stop.stop_requested();
                });
            } catch (...) {
                failure = std::current_exception();
            }
        },
        [&] { dialog.accept(); });
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, &dialog,
                     [&] { dialog.setValue(static_cast<int>(done * kSteps)); });
    poll.start(100);
    dialog.exec();
    background.cancel();
    if (failure) std::rethrow_exception(failure);
}

}  // namespace hillhop
