#include "core/hills/models/exact/disc.hpp"

#include <utility>

#include "core/hills/models/exact/contact_laws.hpp"

namespace hillhop::hills {
namespace {

/// The most arcs and flights in a frame. Past that the ball waits for the next frame where it is,
/// so that no parameters can make a step hang.
constexpr int kMostStretches = 20000;
/// Endless tiny bounces, as at a restitution of 1, become contact after this many in a frame.
constexpr int kMostBounces = 1000;
/// In rad. Contacts whose normals differ by less are a seam. A path that branches off along the
/// tangent is detected only after it has risen a little, and turned by less than this.
constexpr double kSeamAngle = 2e-4;
/// In frames: how far a flight is checked at once.
constexpr double kLookAhead = 16;

}  // namespace

void Disc::settle(DiscState& state) {
    Motion& motion = state.now;
    state.gravity = world_->gravity.when(state.held);
    const ContactLaws laws(*track_, physics_, state.gravity);
    if (physics_.inertia == 0) motion.rim = 0;
    motion.mode = Mode::Flying;
    if (const std::optional<ClosestPoint> closest =
            track_->ground().nearest(motion.centre, track_->radius() + 1e-7, motion.passage)) {
        const ContactLocation location =
            track_->locationAt(*closest, motion.centre, motion.passage);
        const double across = dot(motion.velocity, track_->contactFrame(location).normal);
        if (std::abs(across) <= laws.leastRebound() + 1e-12 &&
            !track_->letIn(motion.passage, location))
            laws.land(motion, location);
    }
    reanchor(state);
}

void Disc::step(DiscState& state, bool held, RegimeChanges* changes, double share) {
    changes_ = changes;
    bounces_ = 0;
    ++state.frame;
    state.held = held;
    state.eventful = false;
    state.topSpeed = 0;
    changeGravity(state, world_->gravity.when(held));
    double left = share;
    for (int stretch = 0; left > 0 && stretch < kMostStretches; ++stretch) {
        switch (state.now.mode) {
            case Mode::Flying: left -= fly(state, left); break;
            case Mode::Sliding:
            case Mode::Rolling:
            case Mode::Carried: left -= ride(state, left); break;
            case Mode::Resting:
            case Mode::Wedged: left -= rest(state, left); break;
        }
    }
}

void Disc::changeGravity(DiscState& state, double gravity) {
    if (std::exchange(state.gravity, gravity) == gravity) return;
    if (state.now.mode == Mode::Flying) return reanchor(state);
    const ContactLaws laws(*track_, physics_, gravity);
    state.now.mode == Mode::Wedged ? laws.wedge(state.now) : laws.goOn(state.now);
    if (state.now.mode == Mode::Flying) record(state, RegimeChangeKind::Takeoff, 0);
    reanchor(state);
}

double Disc::longestFlight(const DiscState& state) const {
    const Motion& motion = state.now;
    if (!motion.passage.passesAny() && !motion.passage.isInGate()) return kInfinity;
    const double pace = length(motion.velocity) + state.gravity;
    double longest = motion.passage.passesAny() ? track_->radius() / 2 / pace : kInfinity;
    if (!motion.passage.isInGate()) return longest;
    longest = std::min(longest, track_->moveInGate(motion.passage, motion.centre, pace) / pace);
    // A ball may be clear of a plank only at the very top of its flight.
    const double toTop =
        -motion.velocity.y / (state.gravity - physics_.air.rateAt(pace) * motion.velocity.y);
    return toTop > 1e-6 ? std::min(longest, toTop) : longest;
}

double Disc::fly(DiscState& state, double left) {
    Motion& motion = state.now;
    const bool hasAir = !physics_.air.isVacuum();
    if (hasAir && !std::exchange(arcIsBuilt_, true))
        airArc_.build(physics_.air, state.gravity, state.anchor);
    const double known = hasAir ? std::max(0.0, airArc_.duration() - state.elapsed) : kLookAhead;
    const double most = std::min({left, known, longestFlight(state)});
    const Flight path(*track_, motion, state.gravity, hasAir ? &airArc_ : nullptr, state.elapsed);
    const auto flyFor = [&](double time) {
        motion.centre = path.centre(time);
        motion.velocity = path.velocityAt(time);
        if (time > 0) motion.passage = track_->flown(motion.passage, motion.centre);
        motion.angle += motion.rim / track_->radius() * time;
        clearFor_ -= time;
        if (hasAir) state.elapsed += time;
        if (time == known) reanchor(state);
        return time;
    };
    if (clearFor_ < most) clearFor_ = path.clearTime(known);
    const std::optional<double> touch = path.firstTouch(most, clearFor_);
    const std::optional<ClosestPoint> closest =
        touch ? track_->ground().nearest(path.centre(*touch), 2 * track_->radius(), motion.passage)
              : std::nullopt;
    if (!closest) return flyFor(most);

    const ContactLocation location =
        track_->locationAt(*closest, path.centre(*touch), motion.passage);
    const Vec2 velocity = path.velocityAt(*touch);
    const double approach = -dot(velocity, track_->contactFrame(location).normal);
    // A rebound can start just inside the ground. That ball is leaving, not landing.
    if (-approach > 1e-5 * length(velocity))
        return flyFor(
            std::min(most, *touch + std::abs(track_->radius() - closest->distance) / -approach));

    const double taken = flyFor(*touch);
    if (!track_->ground().letIn(motion.passage, *closest, motion.centre - closest->at))
        land(state, location, 1 - left + taken);
    return taken;
}

void Disc::land(DiscState& state, const ContactLocation& location, double time) {
    Motion& motion = state.now;
    const Vec2 incoming = motion.velocity;
    const Vec2 normal = track_->contactFrame(location).normal;
    const ContactLocation last = motion.location;
    const bool bounces = ++bounces_ <= kMostBounces;
    const ContactLaws laws(*track_, physics_, state.gravity, bounces);
    const bool bounced = laws.land(motion, location);
    // Between walls that are all but parallel, each impact takes next to nothing from the speed.
    // Between belts that draw the ball in, each gives back what the last took.
    const auto isStuck = [&] {
        const ContactFrame other = track_->contactFrame(last);
        const bool isDrawn = laws.materialAt(last).belt != 0 || laws.materialAt(location).belt != 0;
        const bool touchesBoth =
            last.segment != location.segment && distance(other.centre, motion.centre) < 1e-6;
        return dot(other.normal, normal) < -0.99 || (isDrawn && touchesBoth);
    };
    if (!bounces && isStuck()) {
        motion.second = last;
        laws.wedge(motion);
    }
    record(state, RegimeChangeKind::Landing, time, -dot(incoming, normal), incoming);
    if (!bounced && motion.mode == Mode::Flying) record(state, RegimeChangeKind::Takeoff, time);
    reanchor(state);
}

double Disc::ride(DiscState& state, double left) {
    if (!std::exchange(arcIsBuilt_, true))
        arc_.build(*track_, physics_, state.gravity, state.anchor);
    const double taken = std::max(0.0, arc_.duration() - state.elapsed);
    if (left < taken) {
        state.elapsed += left;
        arc_.follow(*track_, state.elapsed, state.now);
        return left;
    }
    const Motion last = arc_.last(*track_);
    // A series can overflow on ground that bends within a millionth of a pixel.
    if (!std::isfinite(last.centre.x + last.centre.y + last.speed + last.rim + taken)) return left;
    state.now = last;
    leaveArc(state, 1 - left + taken);
    return taken;
}

void Disc::leaveArc(DiscState& state, double time) {
    Motion& motion = state.now;
    const ContactLaws laws(*track_, physics_, state.gravity);
    const double belt = laws.materialAt(motion.location).belt;
    const bool rolls = motion.mode == Mode::Rolling;
    if (rolls) motion.rim = motion.speed - belt;
    motion.passage = track_->ridden(motion.passage, motion.location);
    switch (arc_.end()) {
        case ArcEnd::Accuracy:
            if (track_->bounds().canPinch) laws.goOn(motion);
            break;
        case ArcEnd::Edge:
            laws.crossTo(motion, track_->next(motion.location, motion.way, motion.passage));
            break;
        case ArcEnd::Stop:
            motion.speed = 0;
            if (rolls) motion.rim = 0 - belt;
            laws.goOn(motion);
            break;
        case ArcEnd::Lift: motion.mode = Mode::Flying; break;
        case ArcEnd::Grip:
            if (physics_.inertia == 0 || motion.turn == 0) motion.speed = belt;
            motion.rim = motion.speed - belt;
            laws.goOn(motion);
            break;
        case ArcEnd::Halt:
            motion.rim = 0;
            if (rolls) motion.speed = belt;
            laws.goOn(motion);
            break;
        case ArcEnd::Through:
            track_->letIn(motion.passage, motion.location);
            motion.mode = Mode::Flying;
            break;
        case ArcEnd::Skid: laws.skid(motion); break;
        case ArcEnd::Pinch: knock(state, time); break;
    }
    if (motion.mode == Mode::Flying) record(state, RegimeChangeKind::Takeoff, time);
    reanchor(state);
}

void Disc::knock(DiscState& state, double time) {
    Motion& motion = state.now;
    const ContactLocation location =
        track_->locationAt(arc_.secondContact(), motion.centre, motion.passage);
    const ClosestPoint& met = arc_.secondContact();
    if (track_->ground().letIn(motion.passage, met, motion.centre - met.at)) return;
    const Vec2 normal = track_->contactFrame(location).normal;
    const double approach = -dot(motion.velocity, normal);
    // Where one path rises out of another along its tangent, the ball changes path without a
    // bounce.
    const bool isSeam = !track_->ground().isHeightField() &&
                        distance(normal, track_->contactFrame(motion.location).normal) < kSeamAngle;
    ContactLaws(*track_, physics_, state.gravity, !isSeam).pinch(motion, location);
    if (!isSeam) record(state, RegimeChangeKind::Knock, time, approach);
}

double Disc::rest(DiscState& state, double left) {
    Motion& motion = state.now;
    const auto [rate, target, power] = motion.mode == Mode::Wedged ? motion.wedged : WedgedSpin();
    const double gap = motion.rim - target;
    const bool stops = rate > 0 && rate * left >= std::abs(gap);
    const double taken = stops ? std::abs(gap) / rate : left;
    const double rim = stops ? target : motion.rim - std::copysign(rate * taken, gap);
    motion.work += power * taken;
    motion.angle += (motion.rim + rim) / 2 / track_->radius() * taken;
    motion.rim = rim;
    if (stops) {
        ContactLaws(*track_, physics_, state.gravity).wedge(motion);
        reanchor(state);
    }
    return taken;
}

void Disc::reanchor(DiscState& state) {
    if (state.now.mode != Mode::Flying)
        state.now.passage = track_->ridden(state.now.passage, state.now.location);
    state.anchor = state.now;
    state.elapsed = 0;
    arcIsBuilt_ = false;
    clearFor_ = 0;
}

void Disc::record(DiscState& state, RegimeChangeKind kind, double time, double approach,
                  Vec2 incoming) {
    state.eventful = true;
    state.topSpeed = std::max(state.topSpeed, speedWithSpin(state.now));
    if (changes_ != nullptr)
        changes_->push_back({kind, std::clamp(time, 0.0, 1.0), state.now, approach, incoming});
}

}  // namespace hillhop::hills
