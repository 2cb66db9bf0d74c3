#pragma once

#include <map>

#include "core/timeline/view_state.hpp"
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

private:
    const Document& document_;
    Announce announce_;
    Views views_;
};

}  // namespace hillhop
