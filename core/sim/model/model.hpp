#pragma once

#include <memory>

#include "core/params/values.hpp"
#include "core/sim/model/frame.hpp"
#include "core/sim/model/model_state.hpp"

namespace hillhop {

class Explainer;

/// A scene's values at some frame. Each kind of scene extends it with what it derives from them,
/// such as the ground. It never changes, so runs and threads share it.
struct Setup {
    explicit Setup(Values given) : values(std::move(given)) {}
    virtual ~Setup() = default;

    /// False if a path that was taken under `other` may not fit the scenery under this.
    [[nodiscard]] virtual bool hasGroundOf(const Setup& /*other*/) const { return true; }

    Values values;
};

using SharedSetup = std::shared_ptr<const Setup>;

/// A run saves its model's state only at multiples of this. A model with hidden state, such as an
/// engine's solver, rebuilds that at these frames, in the first run too.
inline constexpr FrameIndex kCheckpointPeriod = 64;

/// The user has picked the body up, and put it somewhere else. In the step that leads to `frame`
/// it arrives at `centre`, unless the ground is in its way.
struct Placement {
    FrameIndex frame = 0;
    Vec2 centre{};
    std::optional<Vec2> velocity{};  ///< with none, it keeps its own

    bool operator==(const Placement&) const = default;
};

/// A running simulation. Each kind of scene has a base class that does all of this but the physics.
class Model {
public:
    virtual ~Model() = default;

    /// Advances one frame. It must do minimal work and allocate nothing.
    virtual void step(bool held) = 0;
    /// Takes new values before a step. Only editable parameters differ from the present ones.
    virtual void retune(const SharedSetup& setup) = 0;
    /// The same, for a step in which the button is `held`. A body that would touch the ground in
    /// that step is carried along with it, and so stays in contact.
    virtual void retuneInContact(const SharedSetup& setup, bool /*held*/) { retune(setup); }

    /// Moves the body before a step in which the button is `held`, if the model allows that.
    virtual void place(const Placement& /*placement*/, bool /*held*/) {}

    [[nodiscard]] virtual ModelState save() const = 0;
    /// Resumes, bit for bit, from a state that a model with the same setup saved.
    virtual void restore(const ModelState& state) = 0;

    [[nodiscard]] virtual Pose pose() const = 0;
    /// Whether the last step met no ground. Only a model with a magnifier need say.
    [[nodiscard]] virtual bool isAirborne() const { return false; }
    /// Where the body was after this share of the last step, if the model knows times between
    /// frames.
    [[nodiscard]] virtual std::optional<Vec2> placeInStep(double /*share*/) const {
        return std::nullopt;
    }
    /// Why the run has stopped, as a script's does at an error. Further steps then change nothing.
    [[nodiscard]] virtual std::optional<Text> failure() const { return std::nullopt; }

    /// Fills in the scene's columns and adds the events. `frame` has its index and its pose.
    virtual void report(Frame& frame) const = 0;
    /// The result refers to this model, and is valid until its next step.
    [[nodiscard]] virtual std::unique_ptr<Explainer> explainer() const = 0;
};

}  // namespace hillhop
