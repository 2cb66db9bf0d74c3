#pragma once

#include <memory>

#include "widgets/window/main_window.hpp"

namespace hillhop {

/// Shows a session's window, and builds it anew when the language changes. All that matters is in
/// the session, so nothing is lost.
class WindowHost : public QObject {
public:
    explicit WindowHost(Session& session);

    [[nodiscard]] MainWindow& window() const { return *window_; }

private:
    void build();

    Session& session_;
    std::unique_ptr<MainWindow> window_;
};

}  // namespace hillhop
