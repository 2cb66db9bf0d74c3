#include "core/hills/arcade/narration.hpp"

#include "core/base/numbers.hpp"
#include "core/params/wording.hpp"

namespace hillhop::hills {
namespace {

using Readings = std::vector<Reading>;

Phase phaseOf(PhaseKind kind) {
    switch (kind) {
        case PhaseKind::Move: return {"move", Text::tr("move")};
        case PhaseKind::Detect: return {"detect", Text::tr("detect")};
        case PhaseKind::Chord: return {"chord", Text::tr("chord")};
        case PhaseKind::Correct: return {"correct", Text::tr("correct")};
        case PhaseKind::Curve: return {"curve", Text::tr("curve")};
        case PhaseKind::TakeBack:
        case PhaseKind::Wedge: return {"back", Text::tr("take back")};
        case PhaseKind::Rest: return {"rest", Text::tr("rest")};
        case PhaseKind::Slide: break;
    }
    return {"slide", Text::tr("slide")};
}

Text sentenceFor(SlopeKind slopeKind) {
    switch (slopeKind) {
        case SlopeKind::Downhill:
            return Text::tr("AB runs downhill: the ball turns along it and gains speed.");
        case SlopeKind::Uphill:
            return Text::tr("AB runs uphill: the ball turns along it, and may lose speed.");
        case SlopeKind::Level: return Text::tr("AB is level: the speed stays as it is.");
        case SlopeKind::AlreadyJudged:
            return Text::tr(
                "The ball turns along AB. Only the frame's first contact changes its speed.");
        case SlopeKind::OnePoint:
            return Text::tr("One point gives no direction, so the ball drops again.");
        case SlopeKind::Landing:
            return Text::tr(
                "The ball lands and turns along AB. Only the angle beyond the grace costs speed.");
        case SlopeKind::Corner:
            return Text::tr(
                "The ground turns by over 45°: the ball keeps only its speed along AB.");
        case SlopeKind::Leaving:
            return Text::tr("The ball is already moving away from AB, so it does not turn.");
        case SlopeKind::Riding:
            return Text::tr("The velocity turns along AB, and the speed follows from the height.");
        case SlopeKind::Wall: break;
    }
    return Text::tr("The ground rises more steeply than 80°: it is a wall.");
}

Text sentenceFor(const PushRule& rule, const ArcadeState& state) {
    if (state.frame == 0) return Text::tr("The start. Step forwards to see the first move.");
    if (state.hasStopped() && !state.isAtRest)
        return Text::tr("The ball has stopped, and slides down to where the ground holds it.");
    if (state.progress == Progress::AtWall)
        return Text::tr("A wall has stopped the ball. It keeps its speed, but gets no further.");
    if (state.progress == Progress::Stalled)
        return Text::tr("The ball is too slow to climb out, and has stalled.");
    if (state.isAtRest) return Text::tr("No way leads on from here, so the ball rests.");
    if (!state.touched) return Text::tr("No sample is inside the ball: nothing to correct.");
    return rule.sentence;
}

/// The slope's sign follows the y axis, which points down in px and up in SI units.
Text slopeText(double slope) {
    return worded([slope](const Units& units) {
        return Text::verbatim(formatFixed(units.isSi() ? -slope : slope, 3));
    });
}

void addPush(Readings& readings, const Settings& settings, const PushRule& rule,
             const Construction& built) {
    const bool fromNearest = !rule.isFromMidpoint;
    const double apart = distance(built.centre, built.anchor);
    readings.insert(
        readings.end(),
        {Reading::point(fromNearest ? Text::tr("Nearest point N") : Text::tr("Midpoint D"),
                        built.anchor, Role::Midpoint)
             .main(),
         Reading::point(Text::tr("Uncorrected centre O"), built.centre, Role::Centre),
         Reading::number(fromNearest ? Text::tr("From O to N") : Text::tr("From O to D"), apart,
                         Unit::Pixels)
             .being(fromNearest ? "|ON|" : "|OD|"),
         Reading::number(Text::tr("Correction length"), settings.ball.radius - apart, Unit::Pixels,
                         Role::Correction)
             .being(fromNearest ? "|CN| = r − |ON|" : "|CD| = r − |OD|")
             .main(),
         Reading::vector(Text::tr("Correction vector"), built.push, Unit::Pixels,
                         Role::Correction)});
}

}  // namespace

void addPoints(Readings& readings, const Construction& built) {
    readings.push_back(Reading{Text::tr("Collision points"),
                               Text::verbatim(std::to_string(built.points)), Role::Contact}
                           .main());
    if (built.points == 0) return;
    readings.push_back(Reading::point(Text::tr("First point A"), built.a, Role::Chord));
    readings.push_back(Reading::point(Text::tr("Last point B"), built.b, Role::Chord));
}

std::vector<Phase> phasesOf(const Trace& trace, const ArcadeState& result) {
    std::vector<Phase> phases;
    std::size_t round = 0;
    std::size_t featured = 0;
    for (std::size_t i = 0; i < trace.size(); ++i) {
        const TracedPhase& traced = trace[i];
        if (i > 0 && (traced.subStep != trace[i - 1].subStep || traced.pass != trace[i - 1].pass)) {
            ++round;
        }
        const bool isLargest =
            traced.kind == PhaseKind::Correct && traced.construction.push == result.largest.push;
        if (isLargest || !result.touched) featured = round;

        Phase& phase = phases.emplace_back(phaseOf(traced.kind));
        phase.round = round;
        phase.roundLabel = (traced.pass == 0 ? Text::tr("sub-step %1 of %2")
                                             : Text::tr("sub-step %1 of %2, pass %3"))
                               .arg(traced.subStep + 1)
                               .arg(trace.back().subStep + 1)
                               .arg(traced.pass + 1);
    }
    for (Phase& phase : phases) phase.featured = phase.round == featured;
    return phases;
}

std::vector<Reading> narrateFrame(const Settings& settings, const PushRule& rule,
                                  const ArcadeState& state) {
    Readings readings{{sentenceFor(rule, state)}};
    if (state.touched) {
        addPoints(readings, state.largest);
        addPush(readings, settings, rule, state.largest);
    } else {
        readings.push_back(
            Reading::vector(Text::tr("Heading"), state.heading, Unit::Speed).being("h").main());
        readings.push_back(Reading::number(Text::tr("Falling speed"), state.fall, Unit::Speed)
                               .being("fall")
                               .main());
    }
    return readings;
}

std::vector<Reading> narrateStepOver(const Settings& settings, const ArcadeState& before,
                                     const ArcadeState& now) {
    return {
        {Text::tr("The move stepped over the ground: no sample is inside the ball where it ends.")},
        Reading::number(Text::tr("Moved"), distance(before.centre, now.centre), Unit::Pixels,
                        Role::Velocity),
        Reading::number(Text::tr("Ball radius"), settings.ball.radius, Unit::Pixels)};
}

std::vector<Reading> narratePhase(const Settings& settings, const PushRule& rule,
                                  const ArcadeState& start, const Trace& trace, std::size_t phase) {
    const TracedPhase& traced = trace.at(phase);
    const ArcadeState& before = phase == 0 ? start : trace[phase - 1].state;
    const Vec2 moved = traced.state.centre - before.centre;
    Readings readings;
    switch (traced.kind) {
        case PhaseKind::Move:
            return {{Text::tr("The ball moves along its heading and falls, for this sub-step's "
                              "share of the frame.")},
                    Reading::vector(Text::tr("Heading"), traced.state.heading, Unit::Speed)
                        .being("h")
                        .main(),
                    Reading::number(Text::tr("Falling speed"), traced.state.fall, Unit::Speed)
                        .being("fall")
                        .main(),
                    Reading::vector(Text::tr("Moved"), moved, Unit::Pixels)
                        .being("(h + (0, fall)) / n")};
        case PhaseKind::Detect:
            readings = {{Text::tr("The samples inside the ball are the collision points.")}};
            addPoints(readings, traced.construction);
            break;
        case PhaseKind::Chord:
            readings = {{sentenceFor(traced.slopeKind)}};
            addPoints(readings, traced.construction);
            readings.push_back(Reading{Text::tr("Slope of AB"), slopeText(traced.slope)}.main());
            readings.push_back(Reading::number(Text::tr("Change of speed"),
                                               traced.state.speed - before.speed, Unit::Speed)
                                   .main());
            break;
        case PhaseKind::Correct:
            readings = {{sentenceFor(rule, traced.state)}};
            addPush(readings, settings, rule, traced.construction);
            break;
        case PhaseKind::Curve:
            readings = {
                {Text::tr("Ground between the samples is too far inside the rim. Its nearest point "
                          "serves as A, B and D.")}};
            addPoints(readings, traced.construction);
            break;
        case PhaseKind::TakeBack:
            return {{Text::tr("The pushes went underground, or further than the move accounts for, "
                              "so they are taken back.")},
                    Reading::vector(Text::tr("Moved"), moved, Unit::Pixels)};
        case PhaseKind::Wedge:
            return {
                {Text::tr(
                    "No push frees the ball: it is wedged, and stops where the sub-step began.")},
                Reading::vector(Text::tr("Moved"), moved, Unit::Pixels)};
        case PhaseKind::Rest: return {{sentenceFor(rule, traced.state)}};
        case PhaseKind::Slide:
            return {{sentenceFor(rule, traced.state)},
                    Reading::number(Text::tr("Falling speed"), traced.state.fall, Unit::Speed)
                        .being("fall")
                        .main(),
                    Reading::vector(Text::tr("Moved"), moved, Unit::Pixels)};
    }
    return readings;
}

}  // namespace hillhop::hills
