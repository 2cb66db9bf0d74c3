#pragma once

#include <span>

#include "core/hills/diagnosis/losses.hpp"
#include "core/sim/timeline/scene.hpp"

// What to change in a game, for each cause of lost speed and each kind of fault.
namespace hillhop {

struct CauseOfLoss {
    std::string_view key;
    Phrase label;
    Phrase noun;  ///< as in "93 % of the lost energy went to …"
    std::string_view
        keys{};  ///< of the parameters that govern it in some model, with commas between
};

/// In the order of hills::Cause.
std::span<const CauseOfLoss> causesOfLoss();

/// A sentence, and then the setting's name in each engine that has one. For a built-in model, a
/// loss names the scene's own keys instead.
Text adviceOn(hills::Cause cause, const Scene& scene);
Text adviceOn(const EventType& fault);

}  // namespace hillhop
