#include "core/hills/drawing/scenery.hpp"

namespace hillhop::hills {

namespace {

/// Spin and work are left out of a run that has none.
std::vector<Bar> partsOf(const EnergyAccount& account) {
    std::vector<Bar> parts{{Text::tr("Kinetic energy"), account.kinetic, Role::Kinetic}};
    if (account.spin != 0)
        parts.push_back({Text::tr("Spin energy"), account.spin, Role::SpinEnergy});
    parts.push_back({Text::tr("Potential energy"), account.potential, Role::Potential});
    parts.push_back({Text::tr("Heat"), account.heat, Role::Heat});
    parts.push_back({Text::tr("Total energy"), account.total(), Role::Total});
    if (account.work != 0) parts.push_back({Text::tr("Work put in"), account.work, Role::Work});
    return parts;
}

Text remarkOn(const EnergyAccount& account) {
    const double rounding = 1e-3 + 1e-6 * (account.kinetic + std::abs(account.potential));
    return account.heat < -rounding
               ? Text::tr("The heat is below 0: this model has made energy from nothing.")
               : Text();
}

}  // namespace

BarChart energyBars(const EnergyAccount& account) {
    return {Text::tr("Energy per unit mass"), Unit::Energy, partsOf(account), remarkOn(account)};
}

std::vector<Reading> energyReadings(const EnergyAccount& account) {
    std::vector<Reading> readings;
    for (const Bar& part : partsOf(account))
        readings.push_back(Reading::number(part.label, part.value, Unit::Energy, part.role));
    if (const Text remark = remarkOn(account); !remark.empty()) readings.push_back({remark});
    return readings;
}

}  // namespace hillhop::hills
