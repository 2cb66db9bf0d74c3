#pragma once

#include <functional>
#include <memory>

#include "core/sim/model/explanation.hpp"
#include "core/sim/model/model.hpp"

namespace hillhop {

class Binder;

/// All that the rest of the program knows of a model.
struct ModelSpec {
    std::string_view key;
    Text label;
    Text help;
    /// Makes the model at frame 0.
    std::function<std::unique_ptr<Model>(const SharedSetup&)> start{};
    /// Declares the parameters that the model adds to those of the scene.
    std::function<void(Binder&)> describe{};
    /// The columns that `run` prints after those of the scene.
    std::vector<Readout<Model>> columns{};
    /// The events that the model adds to those of the scene.
    std::vector<const EventType*> events{};
    /// The overlays that the model's explainer draws, in the order of the legend.
    std::vector<const Overlay*> overlays{};
    /// The scene's parameters that matter most to this model, besides those that are always main.
    std::vector<std::string_view> mainKeys{};
    /// Throws an InputError if this build cannot run the model.
    void (*require)() = nullptr;
    /// Why the model cannot run on a scene with these values, if it cannot.
    std::optional<Text> (*objection)(const Values&) = nullptr;
    /// Tells the user of a parameter that has another value while runs are compared.
    Text comparisonNote{};
    /// Tells the user the model's limits on path ground, if it has any.
    Text pathNote{};
    bool isDefault = false;
    /// The model runs the user's script or log, and is left out of lists while it has an objection.
    bool isBroughtByUser = false;
    /// In place of `start`, for the model that plays the scene's log. The run ends with the log.
    std::unique_ptr<Model> (*replay)(const SharedSetup&, const Rows&) = nullptr;
    /// The model is the physically exact reference, against which other runs are judged.
    bool isTruePath = false;
    /// Its saved state is whole only at multiples of kCheckpointPeriod.
    bool hasHiddenState = false;

    [[nodiscard]] bool playsLog() const { return replay != nullptr; }

    /// The trail and the path ahead, and then its own overlays.
    [[nodiscard]] std::vector<const Overlay*> offeredOverlays() const {
        std::vector offered{&kTrail, &kPathAhead};
        offered.insert(offered.end(), overlays.begin(), overlays.end());
        return offered;
    }
};

using SharedModelSpec = std::shared_ptr<const ModelSpec>;

/// A `start` for a model whose constructor takes the setup.
template <class Concrete>
std::unique_ptr<Model> startModel(const SharedSetup& setup) {
    return std::make_unique<Concrete>(setup);
}

}  // namespace hillhop
