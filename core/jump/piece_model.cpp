#include "core/jump/piece_model.hpp"

#include "core/jump/columns.hpp"
#include "core/jump/events.hpp"
#include "core/jump/piece_explainer.hpp"

namespace hillhop::jump {

PieceModel::PieceModel(const SharedSetup& setup)
    : world_(setup, &dynamic_cast<const World&>(*setup)), games_{Game(*world_), Game(*world_)} {}

void PieceModel::enter(const SharedSetup& setup) {
    world_ = {setup, &dynamic_cast<const World&>(*setup)};
    games_.now.resizeBoxes(*world_);
}

void PieceModel::step(bool held) {
    games_.before = games_.now;
    Game& game = games_.now;
    if (game.play(*world_, held)) {
        touchDown(game);
    } else if (game.activity == Activity::Falling) {
        fall(game);
    }
}

Flight PieceModel::playLanding(Vec2 point, std::optional<Vec2> from) {
    Game& trial = games_.now;
    const Leap leap = trial.course.leap(*world_);
    trial.activity = Activity::Flying;
    trial.flight = Flight{.leap = leap,
                          .from = from.value_or(leap.start.centre),
                          .to = point,
                          .takeoff = trial.frame + 1 - world_->jump.flightFrames};
    while (!trial.flight->outcome) step(false);
    return *trial.flight;
}

std::unique_ptr<PieceModel> PieceModel::copy() const {
    std::unique_ptr<PieceModel> other = spare();
    if (other) other->restore(save());
    return other;
}

Pose PieceModel::pose() const {
    const Stance& stance = game().stance;
    return {.at = stance.foot + kUp * stance.height, .attempt = game().attempt};
}

void PieceModel::report(Frame& frame) const {
    const Game& now = game();
    readInto(frame.cells, gameColumns(), now);
    if (!now.flight) return;

    const Flight& flight = *now.flight;
    const auto time = static_cast<double>(now.frame);
    if (now.frame == (flight.scripted ? 0 : flight.takeoff + 1))
        frame.events.push_back({static_cast<double>(flight.takeoff), &kTakeoff, flight.from});
    if (!flight.outcome && now.isAtTouchdown())
        frame.events.push_back({time, &kTouchdown, flight.to});
    if (flight.outcome && flight.decided == now.frame) {
        addFaults(frame);
        frame.events.push_back(
            {time, &kOutcomeEvents.at(static_cast<std::size_t>(*flight.outcome)), flight.to});
    }
}

std::unique_ptr<Explainer> PieceModel::explainer() const {
    return std::make_unique<PieceExplainer>(*this);
}

}  // namespace hillhop::jump
