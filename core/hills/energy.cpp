#include "core/hills/energy.hpp"

namespace hillhop::hills {

EnergyLedger::EnergyLedger(const Settings& settings, const Ball& start) {
    initial_ = -accountOf(settings, start).heat;
}

void EnergyLedger::setDiving(const Settings& settings, const Ball& ball, bool isDiving) {
    work_ = accountOf(settings, ball).work - ball.work;
    divingFrom_ = isDiving ? std::optional(ball.centre.y) : std::nullopt;
}

void EnergyLedger::edit(const EnergyAccount& former, const Settings& settings, const Ball& ball) {
    divingFrom_.reset();
    work_ = former.work - ball.work;
    work_ += former.heat - accountOf(settings, ball).heat;
}

EnergyAccount EnergyLedger::accountOf(const Settings& settings, const Ball& ball) const {
    const GravitySettings& gravity = settings.gravity;
    EnergyAccount account{.kinetic = lengthSquared(ball.velocity) / 2,
                          .spin = ball.spinEnergy,
                          .potential = gravity.normal * (settings.zero - ball.centre.y),
                          .work = work_ + ball.work};
    if (divingFrom_)
        account.work += (gravity.dive - gravity.normal) * (ball.centre.y - *divingFrom_);
    account.heat = initial_ + account.work - account.total();
    return account;
}

}  // namespace hillhop::hills
