#pragma once

#include <memory>
#include <vector>

#include "core/sim/model/explanation.hpp"
#include "core/sim/model/model.hpp"

namespace hillhop {

/// The picture and the readings of a model's present frame. Each kind of scene has a plain one,
/// which a model may extend to show how it got there. `blend` is as in Instant.
class Explainer {
public:
    virtual ~Explainer() = default;

    [[nodiscard]] virtual std::vector<Phase> phases() const { return {}; }
    [[nodiscard]] virtual Framing framing(double blend) const = 0;
    [[nodiscard]] virtual Explanation explain(const DrawRequest& request) const = 0;
    [[nodiscard]] virtual std::vector<Reading> inspect(const Instant& instant) const = 0;
    /// The moving body alone, for ghosts and strobe pictures.
    [[nodiscard]] virtual Picture body(double blend) const = 0;
    /// The outlines of the ground in view, for a ghost whose ground is its own.
    [[nodiscard]] virtual std::vector<std::vector<Vec2>> groundLines(const Rect& /*visible*/,
                                                                     double /*pixel*/) const {
        return {};
    }
    /// When the body reached the goal, in frames, if it has by now.
    [[nodiscard]] virtual std::optional<double> finishTime() const { return std::nullopt; }
};

/// Follows a run as a game's screen does, and keeps what that needs of the past, such as a smooth
/// camera and the score. It is the Play view.
class Spectator {
public:
    virtual ~Spectator() = default;

    [[nodiscard]] virtual std::unique_ptr<Spectator> clone() const = 0;
    /// Called for every frame, from frame 0 on.
    virtual void watch(const Model& model, FrameIndex frame) = 0;
    /// The explainer of the last frame watched. It refers to this spectator and to `model`.
    [[nodiscard]] virtual std::unique_ptr<Explainer> explainer(const Model& model) const = 0;
};

}  // namespace hillhop
