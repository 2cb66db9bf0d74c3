#pragma once

#include "core/hills/ball.hpp"
#include "core/hills/settings.hpp"

namespace hillhop::hills {

/// Where a ball's energy is, per unit mass.
struct EnergyAccount {
    double kinetic = 0;  ///< of the centre's motion
    double spin = 0;
    double potential = 0;  ///< at the usual gravity
    double work = 0;       ///< put in by dives, edits, bumpers and belts
    double heat = 0;       ///< lost so far, and negative if the model has made energy

    /// The initial energy plus the work put in.
    [[nodiscard]] double total() const { return kinetic + spin + potential + heat; }
};

/// Tracks a run's energy balance. It is updated only at an edit and when the button changes, so it
/// costs a step nothing. Heat is what is otherwise unaccounted for.
class EnergyLedger {
public:
    EnergyLedger() = default;
    EnergyLedger(const Settings& settings, const Ball& start);

    [[nodiscard]] bool isDiving() const { return divingFrom_.has_value(); }
    /// Starts or ends a dive, for the steps from `ball` on.
    void setDiving(const Settings& settings, const Ball& ball, bool isDiving);
    /// Counts as work the energy that an edit changed. `former` is the account before the edit.
    void edit(const EnergyAccount& former, const Settings& settings, const Ball& ball);

    [[nodiscard]] EnergyAccount accountOf(const Settings& settings, const Ball& ball) const;

    bool operator==(const EnergyLedger&) const = default;

private:
    double initial_ = 0;
    double work_ = 0;                   ///< of edits and of past dives
    std::optional<double> divingFrom_;  ///< the y at which the present dive began
};

}  // namespace hillhop::hills
