#include "core/jump/drawing/side_view.hpp"
#include "core/jump/models/classic/classic_model.hpp"
#include "core/jump/models/classic/zones.hpp"
#include "core/jump/piece_explainer.hpp"
#include "core/params/wording.hpp"

namespace hillhop::jump {
namespace {

/// The questions that the decision asks, in order. They are its phases.
enum class Test : std::size_t { Inside, Nearer, Within };

Test reachedBy(const Instant& instant) {
    return instant.phase ? Test{*instant.phase} : Test::Within;
}

class ClassicExplainer final : public PieceExplainer {
public:
    explicit ClassicExplainer(const ClassicModel& model) : PieceExplainer(model), model_(model) {}

    [[nodiscard]] std::vector<Phase> phases() const override {
        if (!game().isAtTouchdown()) return {};
        std::vector<Phase> phases{{"inside", Text::tr("on the box?")},
                                  {"nearer", Text::tr("which edge?")},
                                  {"within", Text::tr("does it topple?")}};
        if (model_.verdict().inside) phases.resize(1);
        for (Phase& phase : phases) phase.featured = true;
        return phases;
    }

private:
    [[nodiscard]] Box judgedBox() const {
        const Leap leap = shownLeap();
        return game().flight ? leap.boxNearest(game().flight->to) : leap.target;
    }

    /// The line of one of the two edges across the jump, with how far it is and how far from it a
    /// piece topples.
    void drawLine(Picture& picture, const DrawRequest& request, BoxEdge edge,
                  double opacity) const {
        const auto [number, box, top] = judgedBox();
        const Vec2 reach =
            unitOr(top.end(edge) - top.start(edge), {}) * (1.2 * world().piece.radius + 20);
        const Polygon line{box + top.start(edge) - reach, box + top.end(edge) + reach};
        if (request.shows(kLinesOverlay)) picture.add(Role::JudgedLine, shape::Line{line}, opacity);
        if (request.shows(kBandsOverlay) && reachedBy(request.instant) == Test::Within &&
            (!request.isTimely || decides(edge))) {
            const Vec2 limit = world().piece.radius * top.side(edge).outward;
            // Only the limit on the piece's side of the line is in question.
            const double side =
                game().flight ? top.side(edge).distance(game().flight->to - box) : 0;
            for (const double sign : {1, -1}) {
                if (!request.isTimely || sign * side >= 0)
                    picture.add(Role::Band, shape::Line{translated(line, sign * limit)}, opacity);
            }
        }
        if (!game().flight || !request.shows(kLinesOverlay) || opacity < 1) return;
        const Verdict judged = model_.verdict();
        if (judged.inside && !isStudied(request, game())) return;
        const double away = edge == shownLeap().farEdge() ? judged.d1 : judged.d2;
        const Text words =
            Text::tr("%1, %2 away").arg(labelOf(edge)).arg(quantity(away, Unit::Pixels, 1));
        const Vec2 end = std::ranges::max(line, {}, &Vec2::y);
        picture.add(Role::JudgedLine, shape::Label{end, words, {end.x - middleOf(line).x, 0}});
    }

    [[nodiscard]] Picture zonesOf(const Leap& leap) const override {
        return classicZones(world(), leap);
    }

    [[nodiscard]] bool decides(BoxEdge edge) const {
        const Verdict judged = model_.verdict();
        return !judged.inside && edge == judged.edge;
    }

    [[nodiscard]] bool isInQuestion(BoxEdge edge, const DrawRequest& request) const {
        const Test reached = reachedBy(request.instant);
        if (reached == Test::Inside) return false;
        return !request.isTimely || isStudied(request, game()) || reached == Test::Nearer ||
               decides(edge);
    }

    std::optional<Inset> explainLanding(const DrawRequest& request,
                                        Picture& guides) const override {
        const double opacity = questionOpacity(request, game());
        for (const BoxEdge edge : {shownLeap().farEdge(), shownLeap().nearEdge()}) {
            if (opacity > 0 && isInQuestion(edge, request))
                drawLine(guides, request, edge, opacity);
        }
        if (!game().flight) return {};
        return sideView(model_.verdict()).draw(world(), request);
    }

    [[nodiscard]] std::optional<Outcome> outcomeAt(const Instant& instant) const override {
        const Verdict judged = model_.verdict();
        if (!judged.inside && reachedBy(instant) != Test::Within) return {};
        return judged.outcome;
    }

    [[nodiscard]] SideView sideView(const Verdict& judged) const {
        const Flight& flight = *game().flight;
        const Box box = judgedBox();
        const HalfPlane line = box.top.side(judged.edge);
        const Stance stance = flight.touchdown ? game().stance : Stance();
        SideView view{.mirrored = senseOf(judged.edge) < 0,
                      .foot = {line.distance(flight.to - box.centre), -stance.height},
                      .tilt = std::abs(stance.tilt)};
        for (const Vec2 corner : box.top.corners)
            view.depth = std::max(view.depth, -line.distance(corner));
        if (judged.withinRadius && !judged.inside) view.pivot = view.foot;
        return view;
    }

    [[nodiscard]] Reading decision(const Verdict& judged, Test test) const {
        if (judged.inside) return {Text::tr("It comes down inside the region.")};
        if (test == Test::Inside) return {Text::tr("It comes down outside the region.")};
        if (test == Test::Nearer) {
            return Reading{Text::tr("The %1 is nearer.").arg(labelOf(judged.edge))}.being(
                judged.farIsNearer ? "d1 < d2" : "d1 ≥ d2");
        }
        const Text words =
            judged.withinRadius
                ? Text::tr("It is %1 from that edge, within its radius of %2, so it topples.")
                : Text::tr("It is %1 from that edge, beyond its radius of %2, so it falls.");
        return Reading{words.arg(quantity(judged.edgeDistance(), Unit::Pixels, 1))
                           .arg(quantity(world().piece.radius, Unit::Pixels))}
            .being(std::string(judged.farIsNearer ? "d1" : "d2") +
                   (judged.withinRadius ? " < r → " : " ≥ r → ") +
                   std::string(nameOf(judged.outcome)));
    }

    [[nodiscard]] std::vector<Reading> inspectLanding(const Instant& instant) const override {
        const Verdict judged = model_.verdict();
        const Test reached = reachedBy(instant);
        std::vector<Reading> readings;
        for (const Test test : {Test::Inside, Test::Nearer, Test::Within}) {
            if (test <= reached && (test == Test::Inside || !judged.inside))
                readings.push_back(decision(judged, test));
        }
        const Vec2 local = game().flight->to - judgedBox().centre;
        if (const std::optional<double> gap = model_.gapUnderTopple(judged);
            gap && reached == Test::Within) {
            readings.push_back({Text::tr("It topples on air: the lines are infinite, and the edge "
                                         "itself is %1 away.")
                                    .arg(quantity(*gap, Unit::Pixels, 1))});
        }
        if (sideView(judged).sinksThroughFloor(world())) {
            readings.push_back(
                {Text::tr("The script turns the piece by a set angle, even through the floor.")});
        }
        readings.push_back(Reading::vector(Text::tr("Landing point, from the box"), local,
                                           Unit::Pixels, Role::Centre)
                               .being("P"));
        if (reached == Test::Inside) return readings;
        const auto distanceTo = [](BoxEdge edge, double away) {
            return Reading::number(Text::tr("To the %1").arg(labelOf(edge)), away, Unit::Pixels,
                                   Role::JudgedLine)
                .main();
        };
        readings.push_back(distanceTo(shownLeap().farEdge(), judged.d1).being("d1"));
        readings.push_back(distanceTo(shownLeap().nearEdge(), judged.d2).being("d2"));
        return readings;
    }

    const ClassicModel& model_;
};

}  // namespace

std::unique_ptr<Explainer> ClassicModel::explainer() const {
    return std::make_unique<ClassicExplainer>(*this);
}

}  // namespace hillhop::jump
