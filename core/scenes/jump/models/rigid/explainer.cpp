#include "core/scenes/jump/drawing/guides.hpp"
#include "core/scenes/jump/drawing/side_view.hpp"
#include "core/scenes/jump/models/rigid/rigid_model.hpp"
#include "core/scenes/jump/models/rigid/zones.hpp"
#include "core/scenes/jump/piece_explainer.hpp"

namespace hillhop::jump {
namespace {

class RigidExplainer final : public PieceExplainer {
public:
    explicit RigidExplainer(const RigidModel& model)
        : PieceExplainer(model, PieceShape::Cylinder), model_(model) {}

    [[nodiscard]] std::vector<Phase> phases() const override {
        if (!game().isAtTouchdown()) return {};
        return {{.key = "section", .label = Text::tr("section"), .featured = true}};
    }

private:
    /// The one point that it turns about, if it has one.
    static std::optional<Vec2> pivotOf(const box2d::Body& body) {
        if (body.contactCount != 1) return std::nullopt;
        return body.contacts[0].at;
    }

    void drawZones(Picture& picture) const override {
        drawRigidZones(picture, world(), shownLeap());
    }

    void explainLanding(const DrawRequest& request, Explanation& explanation,
                        Picture& marks) const override {
        if (!game().flight) return;
        const Flight& flight = *game().flight;
        const auto [section, body, greatestTilt, stillFrames] = model_.shownFall();
        const Vec2 outward = toScreen(section.groundOutward);
        const Vec2 edge = flight.to - outward * section.beyond;
        if (request.shows(kSectionOverlay)) {
            const double reach = std::max(section.beyond, 0.0) + world().piece.height;
            explanation.backdrop.add(Role::JudgedLine, shape::Line{{edge - outward * section.depth,
                                                                    edge + outward * reach}});
        }
        if (request.shows(kOutcomeOverlay) && flight.outcome)
            drawOutcome(marks, flight.to, *flight.outcome);
        if (request.shows(kLandingOverlay)) {
            drawMeasure(marks, flight.to, edge, "d", std::abs(section.beyond));
            marks.addPoint(Role::Midpoint, flight.to, "P", kUp);
        }

        SideView view{.depth = section.depth,
                      .mirrored = outward.x < 0,
                      .foot = model_.footOf(body),
                      .tilt = body.angle,
                      .pivot = pivotOf(body),
                      .hasMass = true};
        for (const box2d::Contact& contact : body.touching()) view.contacts.push_back(contact.at);
        explanation.inset = view.draw(world(), request);
    }

    [[nodiscard]] Text sentence() const {
        const std::optional<Outcome> outcome = game().flight->outcome;
        if (!outcome)
            return Text::tr(
                "Box2D decides, in the section through P that is square to the nearest edge.");
        if (stands(*outcome))
            return Text::tr("It came to rest on the top → %1").arg(nameOf(*outcome));
        return (model_.landing().greatestTilt > kToppleTilt
                    ? Text::tr("Its tilt passed 45° → %1")
                    : Text::tr("It left the top without tilting past 45° → %1"))
            .arg(nameOf(*outcome));
    }

    [[nodiscard]] std::vector<Reading> inspectLanding(const Instant& /*instant*/) const override {
        const RigidFall fall = model_.shownFall();
        return {
            {sentence()},
            {Text::tr("Nearest edge"), Text::verbatim(nameOf(missAt(fall.section.edge, true))),
             Role::JudgedLine},
            Reading::number(Text::tr("P beyond the edge"), fall.section.beyond, Unit::Pixels,
                            Role::Midpoint),
            Reading::number(Text::tr("Mass beyond the edge"), fall.body.centre.x, Unit::Pixels,
                            Role::Mass),
            Reading::number(Text::tr("Greatest tilt"), degrees(fall.greatestTilt), Unit::Degrees),
            {Text::tr("Contacts"), Text::verbatim(std::to_string(fall.body.contactCount)),
             Role::Contact}};
    }

    const RigidModel& model_;
};

}  // namespace

std::unique_ptr<Explainer> RigidModel::explainer() const {
    return std::make_unique<RigidExplainer>(*this);
}

}  // namespace hillhop::jump
