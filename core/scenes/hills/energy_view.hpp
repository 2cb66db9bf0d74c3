#pragma once

#include "core/model/explanation.hpp"
#include "core/scenes/hills/energy.hpp"

namespace hillhop::hills {

inline constexpr Overlay kEnergyOverlay{"energy", Text::phrase("Energy bars"), Role::Kinetic,
                                        Swatch::Panel};

BarChart energyBars(const EnergyAccount& account);
std::vector<Reading> energyReadings(const EnergyAccount& account);

}  // namespace hillhop::hills
