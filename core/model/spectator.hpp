#pragma once

#include <memory>

#include "core/model/explainer.hpp"
#include "core/model/model.hpp"

namespace hillhop {

/// Follows a run as a game's screen does, and keeps what that needs of the past, such as a smooth
/// camera and the score. It is the Play view.
class Spectator {
public:
    virtual ~Spectator() = default;

    [[nodiscard]] virtual std::unique_ptr<Spectator> clone() const = 0;
    /// Is called for every frame, from frame 0 on.
    virtual void watch(const Model& model, FrameIndex frame) = 0;
    /// The picture of the frame that it last watched. It refers to this and to `model`.
    [[nodiscard]] virtual std::unique_ptr<Explainer> explainer(const Model& model) const = 0;
};

}  // namespace hillhop
