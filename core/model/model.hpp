#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "core/model/explanation.hpp"
#include "core/model/frame.hpp"

namespace hillhop {

class Model;

/// Makes a model that goes on, bit for bit, from the frame at which the checkpoint was taken.
using Checkpoint = std::function<std::unique_ptr<Model>()>;

/// Checkpoints are taken only at multiples of this. Box2D hides solver state, so its models
/// rebuild their world at these frames, in the first run too.
inline constexpr FrameIndex kCheckpointPeriod = 64;

/// A running simulation. `step` does the least that it can and allocates nothing; all that only a
/// viewer wants is worked out by the const functions, when asked for.
class Model {
public:
    virtual ~Model() = default;

    virtual void step(bool held) = 0;
    /// Takes new values before a step. Only editable parameters differ from the present ones.
    virtual void retune(const Values& values) = 0;
    [[nodiscard]] virtual Checkpoint checkpoint() const = 0;

    [[nodiscard]] virtual Pose pose() const = 0;
    [[nodiscard]] virtual Frame frame() const = 0;

    [[nodiscard]] virtual std::vector<Phase> phases() const = 0;
    [[nodiscard]] virtual Framing framing(double blend) const = 0;
    [[nodiscard]] virtual Explanation explain(const DrawRequest& request) const = 0;
    [[nodiscard]] virtual std::vector<Reading> inspect(const Instant& instant) const = 0;
    /// The moving body alone, for ghosts and strobe pictures.
    [[nodiscard]] virtual Picture body(double blend) const = 0;
};

}  // namespace hillhop
