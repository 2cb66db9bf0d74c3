#pragma once

#include <memory>

#include "widgets/window/main_window.hpp"

namespace hillhop {

/// Shows a session's window, and rebuilds it when the language changes. The session holds the
/// state, so nothing is lost.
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
