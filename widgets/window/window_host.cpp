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
    // Queued, since the menu that asks belongs to the window that goes.
    connect(next.get(), &MainWindow::languageChanged, this, &WindowHost::build,
            Qt::QueuedConnection);
    // Shown before the old one goes, or the application would take it for the last window closing.
    next->show();
    window_ = std::move(next);
}

}  // namespace hillhop
