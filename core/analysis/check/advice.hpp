#pragma once

#include <span>

#include "core/hills/diagnosis/losses.hpp"

// What to change in a game, for each cause of lost speed and each kind of fault.
namespace hillhop {

struct CauseOfLoss {
    std::string_view key;
    Phrase label;
    Phrase noun;  ///< as in "93 % of the lost energy went to …"
};

/// In the order of hills::Cause.
std::span<const CauseOfLoss> causesOfLoss();

/// A sentence, and then the setting's name in each engine that has one.
Text adviceOn(hills::Cause cause);
Text adviceOn(const EventType& fault);

}  // namespace hillhop
