#pragma once

#include <map>

#include "core/sim/timeline/view_state.hpp"
#include "widgets/session/document.hpp"

namespace hillhop {

/// Owns the view state of each kind of scene, so that each is found as it was left.
class ViewStore {
public:
    using Views = std::map<std::string_view, ViewState>;  ///< by the kind's key

    ViewStore(const Document& document, Announce announce);

    /// The view of the open scene.
    [[nodiscard]] const ViewState& state() const {
        return views_.at(document_.scene()->kind().key);
    }
    [[nodiscard]] const Views& all() const { return views_; }

    /// Applies `mutate` to the view of the open scene, and announces what that changed.
    void change(const std::function<void(ViewState&)>& mutate);
    /// Like `change`, for a file's or a preset's view. Sets the user's own view aside first.
    void borrow(const std::function<void(ViewState&)>& mutate);
    /// Restores the view that `borrow` set aside.
    void giveBack();
    /// The user's own view.
    [[nodiscard]] const ViewState& own() const;

private:
    void replace(ViewState view);

    const Document& document_;
    Announce announce_;
    Views views_;
    Views setAside_;  ///< the user's own views, saved by `borrow`
};

}  // namespace hillhop
