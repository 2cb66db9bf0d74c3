#include "core/scenes/jump/classic.hpp"

#include "core/scenes/jump/drawing/guides.hpp"
#include "core/scenes/jump/drawing/side_view.hpp"
#include "core/scenes/jump/drawing/zones.hpp"
#include "core/scenes/jump/kind.hpp"
#include "core/scenes/jump/piece_model.hpp"

namespace hillhop::jump {
namespace {

/// The questions that the decision asks, in order. They are its phases.
enum class Test : std::size_t { Inside, Nearer, Within };

Test reachedBy(const Instant& instant) {
    return instant.phase ? Test{*instant.phase} : Test::Within;
}

struct Fall {
    Verdict verdict;
    double elapsedMillis = 0;
};

class ClassicModel final : public PieceModel {
public:
    explicit ClassicModel(const SharedWorld& world) : PieceModel(world) {}
    ClassicModel(SharedWorld world, const Games& games, const Fall& fall)
        : PieceModel(std::move(world), games), fall_(fall) {}

    [[nodiscard]] Checkpoint checkpoint() const override {
        return [world = sharedWorld(), games = games(), fall = fall_] {
            return std::make_unique<ClassicModel>(world, games, fall);
        };
    }

    [[nodiscard]] std::vector<Phase> phases() const override {
        if (!isAtTouchdown()) return {};
        std::vector<Phase> phases{{"inside", Text::tr("inside?")},
                                  {"nearer", Text::tr("nearer line?")},
                                  {"within", Text::tr("within r?")}};
        if (fall_.verdict.inside) phases.resize(1);
        for (Phase& phase : phases) phase.featured = true;
        return phases;
    }

private:
    /// During the flight, the one to come.
    [[nodiscard]] Verdict verdict() const {
        const Flight& flight = *game().flight;
        return flight.touchdown ? fall_.verdict : judgeFlight(flight);
    }

    [[nodiscard]] Verdict judgeFlight(const Flight& flight) const {
        return judge(world().top, world().piece.radius, flight.leap, flight.to);
    }

    /// 1 if a topple over this edge is clockwise, and otherwise -1.
    static double senseOf(Edge edge) {
        return edge == Edge::Right || edge == Edge::Bottom ? 1 : -1;
    }

    void touchDown(Game& game) override {
        fall_ = {judgeFlight(*game.flight)};
        game.decide(fall_.verdict.outcome, fall_.verdict.edgeDistance());
        if (fall_.verdict.inside) game.finish(world());
    }

    void fall(Game& game) override {
        const Verdict& verdict = fall_.verdict;
        const ToppleSettings& topple = world().topple;
        const double toppleMillis = verdict.farIsNearer ? topple.farMillis : topple.nearMillis;
        fall_.elapsedMillis += world().frameMillis;
        const double share = std::min(
            1.0, fall_.elapsedMillis / (verdict.withinRadius ? toppleMillis : topple.dropMillis));
        // It gathers speed, as things that fall do.
        if (verdict.withinRadius) {
            const double angle = verdict.farIsNearer ? topple.farAngle : topple.nearAngle;
            game.stance.tilt = senseOf(verdict.edge) * radians(angle) * square(share);
        } else {
            game.stance.height = -world().box.height * square(share);
        }
        if (share == 1) game.finish(world());
    }

    void drawLines(Picture& picture, const DrawRequest& request, Vec2 box) const {
        const Leap leap = shownLeap();
        const double reach = 1.2 * world().piece.radius + 70;
        for (const Edge edge : {leap.farEdge(), leap.nearEdge()}) {
            const Region& top = world().top;
            const Vec2 along = unitOr(top.end(edge) - top.start(edge), {});
            const Polygon line{box + top.start(edge) - reach * along,
                               box + top.end(edge) + reach * along};
            if (request.shows(Show::Lines)) picture.add(Role::JudgedLine, shape::Line{line});
            if (!request.shows(Show::Bands) || reachedBy(request.instant) < Test::Within) continue;
            for (const double side : {1, -1}) {
                picture.add(Role::Band, shape::Line{translated(line, side * world().piece.radius *
                                                                         top.side(edge).outward)});
            }
        }
    }

    void drawZones(Picture& picture) const override {
        drawClassicZones(picture, world(), shownLeap());
    }

    void explainLanding(const DrawRequest& request, Explanation& explanation,
                        Picture& marks) const override {
        const Test reached = reachedBy(request.instant);
        const Leap leap = shownLeap();

        if (reached >= Test::Nearer)
            drawLines(explanation.backdrop, request, game().flight ? verdict().box : leap.target);
        if (!game().flight) return;

        const Verdict judged = verdict();
        const Vec2 landing = game().flight->to;
        if (request.shows(Show::Outcome) && (judged.inside || reached == Test::Within))
            drawOutcome(marks, landing, judged.outcome);
        if (request.shows(Show::Landing)) {
            const auto measure = [&](Edge edge, std::string_view name, double value) {
                const HalfPlane line = world().top.side(edge);
                drawMeasure(marks, landing,
                            landing - line.outward * line.distance(landing - judged.box), name,
                            value);
            };
            if (reached >= Test::Nearer && !judged.inside) {
                measure(leap.farEdge(), "d1", judged.d1);
                measure(leap.nearEdge(), "d2", judged.d2);
            }
            marks.addPoint(Role::Midpoint, landing, "P", kUp);
        }
        explanation.inset = sideView(judged).draw(world(), request);
    }

    [[nodiscard]] SideView sideView(const Verdict& judged) const {
        const Flight& flight = *game().flight;
        const HalfPlane line = world().top.side(judged.edge);
        const Stance stance = flight.touchdown ? game().stance : Stance();
        SideView view{.mirrored = senseOf(judged.edge) < 0,
                      .foot = {line.distance(flight.to - judged.box), -stance.height},
                      .tilt = std::abs(stance.tilt)};
        for (const Vec2 corner : world().top.corners)
            view.depth = std::max(view.depth, -line.distance(corner));
        if (judged.withinRadius && !judged.inside) view.pivot = view.foot;
        return view;
    }

    [[nodiscard]] Text decision(const Verdict& judged, Test test) const {
        const std::string_view name = nameOf(judged.outcome);
        if (judged.inside) return Text::tr("P is inside the region → %1").arg(name);
        if (test == Test::Inside) return Text::tr("P is outside the region.");
        if (test == Test::Nearer) {
            return (judged.farIsNearer ? Text::tr("d1 = %1 < d2 = %2: the far line is nearer.")
                                       : Text::tr("d1 = %1 ≥ d2 = %2: the near line is nearer."))
                .arg(judged.d1, 1)
                .arg(judged.d2, 1);
        }
        return (judged.withinRadius ? Text::tr("%1 = %2 < r = %3 → %4")
                                    : Text::tr("%1 = %2 ≥ r = %3 → %4"))
            .arg(judged.farIsNearer ? "d1" : "d2")
            .arg(judged.edgeDistance(), 1)
            .arg(world().piece.radius)
            .arg(name);
    }

    [[nodiscard]] std::vector<Reading> inspectLanding(const Instant& instant) const override {
        const Verdict judged = verdict();
        const Test reached = reachedBy(instant);
        std::vector<Reading> readings;
        for (const Test test : {Test::Inside, Test::Nearer, Test::Within}) {
            if (test <= reached && (test == Test::Inside || !judged.inside))
                readings.push_back({decision(judged, test)});
        }
        const Vec2 local = game().flight->to - judged.box;
        if (const std::optional<double> gap = gapUnderTopple(judged);
            gap && reached == Test::Within) {
            readings.push_back({Text::tr("It topples on air: the lines are infinite, and the edge "
                                         "itself is %1 px away.")
                                    .arg(*gap, 1)});
        }
        readings.insert(readings.end(),
                        {Reading::point(Text::tr("P, from the box"), local, Role::Midpoint),
                         Reading::number(Text::tr("d1, to the far line"), judged.d1, Unit::Pixels,
                                         Role::JudgedLine),
                         Reading::number(Text::tr("d2, to the near line"), judged.d2, Unit::Pixels,
                                         Role::JudgedLine)});
        return readings;
    }

    /// How far away the edge is, if the piece topples over one that its foot does not reach.
    [[nodiscard]] std::optional<double> gapUnderTopple(const Verdict& judged) const {
        const Region& top = world().top;
        const Vec2 local = game().flight->to - judged.box;
        const double gap =
            distance(local, nearestOnSegment(top.start(judged.edge), top.end(judged.edge), local));
        return !judged.inside && judged.withinRadius && gap >= world().piece.radius
                   ? std::optional(gap)
                   : std::nullopt;
    }

    void reportFaults(Frame& frame) const override {
        if (const std::optional<double> gap = gapUnderTopple(fall_.verdict)) {
            frame.events.push_back({static_cast<double>(frame.index),
                                    static_cast<std::size_t>(Happening::OnAir), game().flight->to,
                                    *gap, world().piece.radius});
        }
    }

    Fall fall_;
};

}  // namespace

std::unique_ptr<Model> startClassic(const SharedWorld& world) {
    return std::make_unique<ClassicModel>(world);
}

}  // namespace hillhop::jump
