#pragma once

#include <vector>

#include "core/model/explanation.hpp"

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
};

}  // namespace hillhop
