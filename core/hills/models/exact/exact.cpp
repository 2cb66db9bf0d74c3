#include "core/hills/models/exact/exact.hpp"

#include "core/hills/events.hpp"
#include "core/hills/models/exact/contact_laws.hpp"
#include "core/hills/models/exact/exact_model.hpp"
#include "core/hills/physical/contact_view.hpp"

namespace hillhop::hills {

ExactModel::ExactModel(const SharedSetup& setup) : BallModelOf(setup), disc_(world(), tuning()) {
    const Vec2 centre = world().liftedStart();
    DiscState start{.now = {.centre = centre,
                            .velocity = world().ball.velocity,
                            .rim = tuning().spinAtStart() * world().ball.radius,
                            .passage = world().ground->passageAt(centre)}};
    disc_.settle(start);
    begin(start);
}

Ball ExactModel::ballIn(const Motion& motion, bool held) const {
    const double radius = world().ball.radius;
    const double spin = motion.rim / radius;
    const int contacts =
        motion.mode == Mode::Wedged ? 2 : static_cast<int>(motion.mode != Mode::Flying);
    return {
        .centre = motion.centre,
        .velocity = motion.velocity,
        .speed = length(motion.velocity),
        .angle = motion.angle,
        .spin = spin,
        .spinEnergy = tuning().spinEnergy(spin, radius),
        .inertia = tuning().inertia,
        .contacts = contacts,
        .held = held,
        .passage = contacts == 0 ? motion.passage : track().ridden(motion.passage, motion.location),
        .work = motion.work};
}

std::vector<Touch> ExactModel::touchesIn(const Motion& motion) const {
    if (motion.mode == Mode::Flying) return {};
    return ContactLaws(track(), tuning(), now().gravity).touches(motion);
}

RegimeChanges ExactModel::changes() const {
    RegimeChanges changes;
    if (!now().eventful) return changes;
    DiscState state = before();
    disc_.fresh().step(state, now().held, &changes);
    return changes;
}

std::optional<Vec2> ExactModel::placeInStep(double share) const {
    DiscState state = before();
    disc_.fresh().step(state, now().held, nullptr, share);
    return state.now.centre;
}

std::optional<double> ExactModel::topSpeedInStep() const {
    double belt = 0;
    for (const Surface& surface : world().ground->surfaces())
        belt = std::max(belt, std::abs(surface.belt));
    return std::max(disc_.speedWithSpin(before().now), now().topSpeed) + now().gravity + belt;
}

Arrival ExactModel::arrivalAt(const Event& landing) const {
    for (const RegimeChange& change : changes()) {
        if (change.kind != RegimeChangeKind::Landing || timeOf(change) != landing.time) continue;

        const Vec2 normal = track().contactFrame(change.after.location).normal;
        return Arrival::between(change.incoming, quarterTurn(normal));
    }
    return {};
}

void ExactModel::adapt(DiscState& state, const World& former) {
    state.now.centre =
        world().unburied({.centre = state.now.centre, .passage = state.now.passage}, former);
    disc_.settle(state);
}

void ExactModel::put(DiscState& state, Vec2 centre, std::optional<Vec2> velocity) {
    state.now.centre = centre;
    state.now.passage = world().ground->passageAt(centre);
    state.now.velocity = velocity.value_or(state.now.velocity);
    disc_.settle(state);
}

void ExactModel::carry(DiscState& state, Vec2 centre, double turn) {
    state.now.centre = centre;
    state.now.velocity = rotated(state.now.velocity, turn);
}

void ExactModel::addEvents(Frame& frame) const {
    for (const RegimeChange& change : changes()) {
        if (change.kind == RegimeChangeKind::Knock) continue;
        const EventType& type = change.kind == RegimeChangeKind::Landing ? kLanding : kTakeoff;
        frame.events.push_back({timeOf(change), &type, change.after.centre});
    }
}

ModelSpec exactSpec() {
    return {.key = "exact",
            .label = Text::tr("Exact"),
            .help = Text::tr("What a real disc does on the true curve."),
            .start = startModel<ExactModel>,
            .describe = describeAll<Physics>,
            .overlays = contactOverlays(),
            .mainKeys = {"gravity.normal"},
            .isTruePath = true};
}

}  // namespace hillhop::hills
