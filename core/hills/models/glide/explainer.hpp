#pragma once

#include "core/hills/arcade/arcade_explainer.hpp"
#include "core/hills/models/glide/step.hpp"

namespace hillhop::hills::glide {

/// The method's phases, told in terms of a true velocity.
class GlideExplainer final : public ArcadeExplainer {
public:
    explicit GlideExplainer(const ArcadeModelOf<Tuning>& model)
        : ArcadeExplainer(model, kMidpointRule), glide_(model) {}

private:
    [[nodiscard]] std::vector<Reading> inspectContact(const Instant& instant) const override;
    [[nodiscard]] std::optional<Text> speedNote() const override { return std::nullopt; }
    [[nodiscard]] std::vector<Reading> inspectFrame() const;
    void addLanding(std::vector<Reading>& readings, const Arrival& arrival) const;

    const ArcadeModelOf<Tuning>& glide_;
};

}  // namespace hillhop::hills::glide
