#pragma once

#include <optional>

#include "widgets/render/shot.hpp"

namespace hillhop {

/// Follows the model's framing at the user's zoom, or stays where the user has panned to.
class Camera {
public:
    [[nodiscard]] View view(const Shot& shot, const QRectF& area) const;
    [[nodiscard]] bool isFollowing() const { return !fixed_; }
    [[nodiscard]] bool isUntouched() const { return !fixed_ && zoom_ == 1; }

    /// What is under `pointer` stays there.
    void zoom(double factor, QPointF pointer, const Shot& shot, const QRectF& area);
    void stayAt(const View& view) { fixed_ = view; }
    /// Follows again, without a jump from the present view.
    void followFromHere(const Shot& shot, const QRectF& area);
    void follow();
    void reset() { *this = {}; }

private:
    double zoom_ = 1;
    Vec2 offset_{};  ///< from where it would look by itself, in screen pixels
    std::optional<View> fixed_;
};

}  // namespace hillhop
