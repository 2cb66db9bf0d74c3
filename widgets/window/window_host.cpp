#include "widgets/window/window_host.hpp"

#include "widgets/window/preferences.hpp"

namespace hillhop {

WindowHost::WindowHost(Session& session) : session_(session) {
    applyLanguage(savedLanguage());
    build();
}

void WindowHost::build() {
    if (window_) window_->saveLayout();
    auto next = std::make_unique<MainWindow>(session_);
    // Queued, since the signal comes from a menu of the window that is about to be deleted.
    connect(next.get(), &MainWindow::languageChanged, this, &WindowHost::build,
            Qt::QueuedConnection);
    // Show the new window before deleting the old, or Qt would quit on the last window closing.
    next->show();
    window_ = std::move(next);
}

}  // namespace hillhop
