#pragma once

#include <QCoreApplication>
#include <QObject>
#include <QTimer>
#include <memory>

#include "widgets/session/session.hpp"
#include "widgets/window/recovery_copy.hpp"

namespace hillhop {

/// Keeps a copy of unsaved work on disk while the session lasts, and offers what a session that
/// crashed has left.
class Recovery : public QObject {
    Q_DECLARE_TR_FUNCTIONS(hillhop::Recovery)

public:
    explicit Recovery(Session& session);

    void offerLeftovers(QWidget* parent);
    /// Writes the copies at once, and leaves them to the next session. Any thread may call it, even
    /// while the window's own is stuck. Throws an Error if it cannot.
    void keepAndRelease() const;

private:
    class Store;

    using Work = std::map<std::string_view, UnsavedWork>;  ///< by the kind's key

    [[nodiscard]] Work presentWork() const;
    void keepInBackground();
    void recover(const std::vector<RecoveryCopy>& copies, QWidget* parent);

    Session& session_;
    std::shared_ptr<Store> store_;
    QTimer delay_;
    Background background_;  ///< a million points take too long to write between two paints
};

// The way out of a script that cannot be stopped: restart the program, and recover the work.

/// Saves the unsaved work and re-executes the program. Any thread may call it.
[[noreturn]] void restartAfter(const Text& problem, const Recovery& recovery);
/// Shows the cause in a message box, if `restartAfter` started this process.
void explainRestart(QWidget& window);

}  // namespace hillhop
