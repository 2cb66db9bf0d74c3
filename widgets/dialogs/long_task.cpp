#include "widgets/dialogs/long_task.hpp"

#include <QEventLoop>
#include <QProgressDialog>
#include <QScopeGuard>
#include <QTimer>
#include <csignal>

#include "core/base/errors.hpp"
#include "widgets/export/safe_file.hpp"
#include "widgets/session/background.hpp"

namespace hillhop {

void runWithProgress(QWidget* parent, const QString& title,
                     std::function<void(const Progress&)> task) {
    constexpr std::chrono::milliseconds kPatience{300};
    constexpr int kSteps = 1000;
    QEventLoop quietWait;
    std::optional<QProgressDialog> dialog;
    const auto end = [&] { dialog ? dialog->accept() : quietWait.quit(); };

    std::optional<Text> problem;
    Background background([&](const Text& thrown) {
        problem = thrown;
        end();
    });
    background.start([task = std::move(task), end](Job& job) -> Delivery {
        // A signal ends the program as usual, once the task has removed its files.
        const auto passOn = qScopeGuard([] {
            if (StopSignals::received() != 0) std::raise(StopSignals::received());
        });
        const StopSignals stopSignals;
        task([&](double share) {
            job.setProgress(share);
            return !job.isCancelled() && StopSignals::received() == 0;
        });
        return end;
    });

    // A dialog that closes as it opens can leave the window manager with no window in focus.
    QTimer::singleShot(kPatience, &quietWait, &QEventLoop::quit);
    quietWait.exec(QEventLoop::ExcludeUserInputEvents);
    if (background.isBusy()) {
        dialog.emplace(parent);
        dialog->setWindowTitle(title);
        dialog->setLabelText(title);
        dialog->setMaximum(kSteps);
        dialog->setAutoReset(false);
        QTimer poll;
        poll.callOnTimeout(
            [&] { dialog->setValue(static_cast<int>(background.progress() * kSteps)); });
        poll.start(kPatience);
        dialog->exec();
    }
    if (problem) throw Error(*problem);
    if (background.isBusy()) throw Cancelled();
}

}  // namespace hillhop
