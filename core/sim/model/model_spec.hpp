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
    std::function<std::unique_ptr<Model>(const SharedSetup&)> start;
    /// Declares the parameters that it adds to those of the scene.
    std::function<void(Binder&)> describe{};
    /// The columns that `run` prints after those of the scene.
    std::vector<Readout<Model>> columns{};
    /// The events that it adds to those of the scene.
    std::vector<const EventType*> events{};
    /// The overlays that its explainer draws, in the order of the legend.
    std::vector<const Overlay*> overlays{};
    /// Throws an InputError if this build cannot run it.
    void (*require)() = nullptr;
    /// Says what it lacks to run on a scene with these values, if anything.
    std::optional<Text> (*objection)(const Values&) = nullptr;
    /// Tells the user of a parameter that has another value while runs are compared.
    Text comparisonNote{};
    /// Tells the user what it cannot do on paths, if it runs on them but falls short.
    Text pathNote{};
    bool isDefault = false;
    /// It runs what the user brings, and so is left out of lists while it has an objection.
    bool isBroughtByUser = false;
    /// It replays the scene's log, and its run ends with that.
    bool playsLog = false;
    /// It moves the body as nature would, so that other runs are judged by it.
    bool isTruePath = false;

    /// Whether a list of the models to choose from has it.
    [[nodiscard]] bool isOffered(const Values& values) const {
        return !isBroughtByUser || objection == nullptr || !objection(values);
    }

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
