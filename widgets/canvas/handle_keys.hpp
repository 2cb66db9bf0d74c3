#pragma once

#include <QCoreApplication>

#include "widgets/canvas/handle_drag.hpp"

class QKeyEvent;

namespace hillhop {

/// The keyboard's way to the canvas's handles: one is chosen, and then the arrows move it.
class HandleKeys {
    Q_DECLARE_TR_FUNCTIONS(hillhop::HandleKeys)

public:
    explicit HandleKeys(Session& session) : session_(session) {}

    [[nodiscard]] const std::optional<Handle>& chosen() const { return chosen_; }
    /// Chooses the next of the handles inside `visible`. `direction` is 1 or -1.
    void chooseNext(const Explanation& explanation, const Rect& visible, int direction);
    void release();

    [[nodiscard]] bool wants(const QKeyEvent& key) const;
    /// `pixel` is the world size of a pixel on screen.
    void press(const QKeyEvent& key, const Explanation& explanation, double pixel);

private:
    [[nodiscard]] bool isChosen(const Handle& handle) const {
        return chosen_ && handle.isSameAs(*chosen_);
    }
    void nudge(const Handle& handle, const QKeyEvent& key, double pixel);
    void addPointAfter(const Handle& point, double pixel);

    Session& session_;
    std::optional<Handle> chosen_;
    std::optional<HandleDrag> drag_;
    Vec2 offset_{};
};

}  // namespace hillhop
