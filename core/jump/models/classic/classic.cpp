#include "core/jump/models/classic/classic.hpp"

#include "core/jump/drawing/overlays.hpp"
#include "core/jump/models/classic/classic_model.hpp"

namespace hillhop::jump {
namespace {

constexpr EventType kOnAir{"on-air", Text::phrase("Topple on air"), Severity::Suspect,
                           Text::phrase("The piece topples though the edge itself is %1 away, "
                                        "more than r = %2: the judged lines are infinite.")};

}  // namespace

void describe(Binder& bind, ToppleSettings& topple) {
    constexpr Interval kMillis{1, 60000};
    bind.group(Text::tr("Topple"));
    bind.number(topple.farAngle,
                {.key = "topple.far_angle",
                 .label = Text::tr("Turn, right or top edge"),
                 .help = Text::tr(
                     "How far the piece turns when it topples on, over the right or the top edge."),
                 .unit = Unit::Degrees,
                 .valid = {0, 360},
                 .slider = {0, 180}});
    bind.number(topple.farMillis,
                {.key = "topple.far_ms",
                 .label = Text::tr("Time, right or top edge"),
                 .help = Text::tr("How long a topple over the right or the top edge takes."),
                 .unit = Unit::Millis,
                 .valid = kMillis,
                 .slider = {100, 3000}});
    bind.number(
        topple.nearAngle,
        {.key = "topple.near_angle",
         .label = Text::tr("Turn, left or bottom edge"),
         .help = Text::tr(
             "How far the piece turns when it topples back, from the left or the bottom edge."),
         .unit = Unit::Degrees,
         .valid = {0, 360},
         .slider = {0, 180}});
    bind.number(topple.nearMillis,
                {.key = "topple.near_ms",
                 .label = Text::tr("Time, left or bottom edge"),
                 .help = Text::tr("How long a topple from the left or the bottom edge takes."),
                 .unit = Unit::Millis,
                 .valid = kMillis,
                 .slider = {100, 3000}});
    bind.number(topple.dropMillis,
                {.key = "topple.drop_ms",
                 .label = Text::tr("Time of a straight fall"),
                 .help = Text::tr("How long a straight fall to the floor takes."),
                 .unit = Unit::Millis,
                 .valid = kMillis,
                 .slider = {100, 3000}});
}

Verdict ClassicModel::verdict() const {
    const Flight& flight = *game().flight;
    return flight.touchdown ? landing().verdict : judgeFlight(flight);
}

Verdict ClassicModel::judgeFlight(const Flight& flight) const {
    return judge(flight.leap, world().piece.radius, flight.to);
}

void ClassicModel::touchDown(Game& game) {
    landing() = {judgeFlight(*game.flight)};
    game.decide(landing().verdict.outcome, landing().verdict.edgeDistance());
    if (landing().verdict.inside) game.finish(world());
}

void ClassicModel::fall(Game& game) {
    const Verdict& verdict = landing().verdict;
    const ToppleSettings& topple = tuning();
    const double toppleMillis = verdict.farIsNearer ? topple.farMillis : topple.nearMillis;
    landing().elapsedMillis += world().frameMillis;
    const double share = std::min(
        1.0, landing().elapsedMillis / (verdict.withinRadius ? toppleMillis : topple.dropMillis));
    // The share is squared, so that the fall accelerates.
    if (verdict.withinRadius) {
        const double angle = verdict.farIsNearer ? topple.farAngle : topple.nearAngle;
        game.stance.tilt = senseOf(verdict.edge) * radians(angle) * square(share);
    } else {
        game.stance.height = -world().box.height * square(share);
    }
    if (share == 1) game.finish(world());
}

std::optional<double> ClassicModel::gapUnderTopple(const Verdict& judged) const {
    const Flight& flight = *game().flight;
    const auto& [number, centre, top] = flight.leap.boxNearest(flight.to);
    const Vec2 local = flight.to - centre;
    const double gap =
        distance(local, nearestOnSegment(top.start(judged.edge), top.end(judged.edge), local));
    return !judged.inside && judged.withinRadius && gap >= world().piece.radius ? std::optional(gap)
                                                                                : std::nullopt;
}

void ClassicModel::addFaults(Frame& frame) const {
    if (const std::optional<double> gap = gapUnderTopple(landing().verdict)) {
        frame.events.push_back({static_cast<double>(frame.index), &kOnAir, game().flight->to, *gap,
                                world().piece.radius});
    }
}

ModelSpec classicSpec() {
    return {.key = "classic",
            .label = Text::tr("Classic"),
            .help = Text::tr("The original game's nine outcomes, each with a scripted fall."),
            .start = startModel<ClassicModel>,
            .describe = describeAll<ToppleSettings>,
            .events = {&kOnAir},
            .overlays = {&kArcOverlay, &kRegionOverlay, &kLinesOverlay, &kBandsOverlay,
                         &kLandingOverlay, &kOutcomeOverlay, &kZonesOverlay, &kSideViewOverlay,
                         &kPivotOverlay, &kMeterOverlay, &kCourseOverlay},
            .isDefault = true};
}

}  // namespace hillhop::jump
