#pragma once

#include "core/model/model.hpp"
#include "core/scenes/jump/game.hpp"

namespace hillhop::jump {

/// What the jump models have in common: the game, the columns and the isometric picture.
/// A model adds what happens from touchdown on, and its own account of that.
class PieceModel : public Model {
public:
    void step(bool held) final;
    void retune(const Values& values) override { world_ = std::make_shared<const World>(values); }

    [[nodiscard]] Pose pose() const final;
    [[nodiscard]] Frame frame() const final;
    [[nodiscard]] Framing framing(double blend) const final;
    [[nodiscard]] Explanation explain(const DrawRequest& request) const final;
    [[nodiscard]] std::vector<Reading> inspect(const Instant& instant) const final;
    [[nodiscard]] Picture body(double blend) const final;

    [[nodiscard]] const World& world() const { return *world_; }
    [[nodiscard]] const Game& game() const { return games_.now; }
    /// Plays out, on a copy, a jump from the piece's box that lands at `point`.
    [[nodiscard]] Flight tryLanding(Vec2 point) const;

protected:
    struct Games {
        Game before;
        Game now;
    };

    explicit PieceModel(const SharedWorld& world)
        : PieceModel(world, {Game(*world), Game(*world)}) {}
    PieceModel(SharedWorld world, const Games& games) : world_(std::move(world)), games_(games) {}

    [[nodiscard]] const SharedWorld& sharedWorld() const { return world_; }
    [[nodiscard]] const Games& games() const { return games_; }
    [[nodiscard]] bool isAtTouchdown() const {
        return game().flight && game().flight->touchdown == game().frame;
    }
    /// The jump on show: the last one, until the next is charged.
    [[nodiscard]] Leap shownLeap() const {
        return game().flight ? game().flight->leap : game().course.leap();
    }

    virtual void touchDown(Game& game) = 0;
    /// One step after touchdown. It ends by calling Game::finish.
    virtual void fall(Game& game) = 0;

    virtual void reportFaults(Frame& /*frame*/) const {}

    virtual void drawZones(Picture& picture) const = 0;
    /// Adds what lies in the plane of the tops to the backdrop, and the rest to `marks`.
    virtual void explainLanding(const DrawRequest& request, Explanation& explanation,
                                Picture& marks) const = 0;
    /// Called only if there is a flight.
    [[nodiscard]] virtual std::vector<Reading> inspectLanding(const Instant& instant) const = 0;

private:
    SharedWorld world_;
    Games games_;
};

}  // namespace hillhop::jump
