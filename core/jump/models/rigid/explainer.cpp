#include "core/jump/drawing/side_view.hpp"
#include "core/jump/models/rigid/rigid_model.hpp"
#include "core/jump/models/rigid/zones.hpp"
#include "core/jump/piece_explainer.hpp"

namespace hillhop::jump {
namespace {

class RigidExplainer final : public PieceExplainer {
public:
    explicit RigidExplainer(const RigidModel& model) : PieceExplainer(model), model_(model) {}

    [[nodiscard]] std::vector<Phase> phases() const override {
        if (!game().isAtTouchdown()) return {};
        return {{.key = "section", .label = Text::tr("simulated slice"), .featured = true}};
    }

private:
    /// The one point that the body pivots about, if it has one.
    static std::optional<Vec2> pivotOf(const box2d::Body& body) {
        if (body.contactCount != 1) return std::nullopt;
        return body.contacts[0].at;
    }

    [[nodiscard]] Picture zonesOf(const Leap& leap) const override {
        return rigidZones(world(), leap);
    }

    std::optional<Inset> explainLanding(const DrawRequest& request,
                                        Picture& guides) const override {
        if (!game().flight) return {};
        const Flight& flight = *game().flight;
        const auto [section, body, greatestTilt, stillFrames] = model_.shownFall();
        const Vec2 outward = toScreen(section.groundOutward);
        const Vec2 edge = flight.to - outward * section.beyond;
        const double opacity = questionOpacity(request, game());
        if (request.shows(kSectionOverlay) && opacity > 0) {
            const double reach = std::max(section.beyond, 0.0) + world().piece.height;
            guides.add(Role::JudgedLine,
                       shape::Line{{edge - outward * section.depth, edge + outward * reach}},
                       opacity);
        }
        // Box2D collides the block, not the pawn, so without its outline a fallen pawn would seem
        // to hover.
        if (request.shows(kSectionOverlay) && flight.touchdown &&
            game().activity != Activity::Ready) {
            guides.add(Role::BodyBefore,
                       shape::Area{viewAt(request.instant.blend).figurine().block()});
        }

        SideView view{.depth = section.depth,
                      .mirrored = outward.x < 0,
                      .foot = model_.footOf(body),
                      .tilt = body.angle,
                      .pivot = pivotOf(body),
                      .isSimulated = true};
        for (const box2d::Contact& contact : body.touching()) view.contacts.push_back(contact.at);
        return view.draw(world(), request);
    }

    [[nodiscard]] Text sentence() const {
        const std::optional<Outcome> outcome = game().flight->outcome;
        if (!outcome) return Text::tr("Box2D decides, in a slice square to the nearest edge.");
        if (stands(*outcome)) return Text::tr("It came to rest on the top.");
        return model_.landing().greatestTilt > kToppleTilt
                   ? Text::tr("Its tilt passed 45°.")
                   : Text::tr("It left the top without tilting past 45°.");
    }

    [[nodiscard]] std::vector<Reading> inspectLanding(const Instant& /*instant*/) const override {
        const RigidFall fall = model_.shownFall();
        return {
            {sentence()},
            {Text::tr("Nearest edge"), labelOf(fall.section.edge), Role::JudgedLine},
            Reading::number(Text::tr("Landing past the edge"), fall.section.beyond, Unit::Pixels,
                            Role::Centre)
                .being("d")
                .main(),
            Reading::number(Text::tr("Mass beyond the edge"), fall.body.centre.x, Unit::Pixels,
                            Role::Mass),
            Reading::number(Text::tr("Greatest tilt"), degrees(fall.greatestTilt), Unit::Degrees)
                .being("max |angle|")
                .main(),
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
