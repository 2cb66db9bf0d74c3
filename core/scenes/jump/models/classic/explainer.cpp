#include "core/scenes/jump/drawing/guides.hpp"
#include "core/scenes/jump/drawing/side_view.hpp"
#include "core/scenes/jump/models/classic/classic_model.hpp"
#include "core/scenes/jump/models/classic/zones.hpp"
#include "core/scenes/jump/piece_explainer.hpp"

namespace hillhop::jump {
namespace {

/// The questions that the decision asks, in order. They are its phases.
enum class Test : std::size_t { Inside, Nearer, Within };

Test reachedBy(const Instant& instant) {
    return instant.phase ? Test{*instant.phase} : Test::Within;
}

class ClassicExplainer final : public PieceExplainer {
public:
    explicit ClassicExplainer(const ClassicModel& model)
        : PieceExplainer(model, PieceShape::Pawn), model_(model) {}

    [[nodiscard]] std::vector<Phase> phases() const override {
        if (!game().isAtTouchdown()) return {};
        std::vector<Phase> phases{{"inside", Text::tr("inside?")},
                                  {"nearer", Text::tr("nearer line?")},
                                  {"within", Text::tr("within r?")}};
        if (model_.verdict().inside) phases.resize(1);
        for (Phase& phase : phases) phase.featured = true;
        return phases;
    }

private:
    void drawLines(Picture& picture, const DrawRequest& request, Vec2 box) const {
        const Leap leap = shownLeap();
        const double reach = 1.2 * world().piece.radius + 70;
        for (const Edge edge : {leap.farEdge(), leap.nearEdge()}) {
            const Region& top = world().top;
            const Vec2 along = unitOr(top.end(edge) - top.start(edge), {});
            const Polygon line{box + top.start(edge) - reach * along,
                               box + top.end(edge) + reach * along};
            if (request.shows(kLinesOverlay)) picture.add(Role::JudgedLine, shape::Line{line});
            if (!request.shows(kBandsOverlay) || reachedBy(request.instant) < Test::Within)
                continue;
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
            drawLines(explanation.backdrop, request,
                      game().flight ? model_.verdict().box : leap.target);
        if (!game().flight) return;

        const Verdict judged = model_.verdict();
        const Vec2 landing = game().flight->to;
        if (request.shows(kOutcomeOverlay) && (judged.inside || reached == Test::Within))
            drawOutcome(marks, landing, judged.outcome);
        if (request.shows(kLandingOverlay)) {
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
        const Verdict judged = model_.verdict();
        const Test reached = reachedBy(instant);
        std::vector<Reading> readings;
        for (const Test test : {Test::Inside, Test::Nearer, Test::Within}) {
            if (test <= reached && (test == Test::Inside || !judged.inside))
                readings.push_back({decision(judged, test)});
        }
        const Vec2 local = game().flight->to - judged.box;
        if (const std::optional<double> gap = model_.gapUnderTopple(judged);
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

    const ClassicModel& model_;
};

}  // namespace

std::unique_ptr<Explainer> ClassicModel::explainer() const {
    return std::make_unique<ClassicExplainer>(*this);
}

}  // namespace hillhop::jump
