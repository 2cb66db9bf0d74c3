#pragma once

#include <memory>

#include "core/jump/game.hpp"
#include "core/sim/model/model.hpp"

namespace hillhop::jump {

/// A model of jump. The game is the same for all; a model says what happens from touchdown on.
class PieceModel : public Model {
public:
    void step(bool held) final;
    [[nodiscard]] Pose pose() const final;
    void report(Frame& frame) const final;
    /// Shows the boxes and the piece, and nothing of how a landing is judged.
    [[nodiscard]] std::unique_ptr<Explainer> explainer() const override;

    [[nodiscard]] const World& world() const { return *world_; }
    [[nodiscard]] const LastStep<Game>& games() const { return games_; }
    [[nodiscard]] const Game& game() const { return games_.now; }
    [[nodiscard]] Leap nextLeap() const { return game().course.leap(*world_); }

    /// A model in the same state, to try landings on. Null if the model has no `spare`.
    [[nodiscard]] std::unique_ptr<PieceModel> copy() const;
    /// Stands the piece at the centre of its box, ready to jump.
    void standAtStart() { games_.now.tryAgain(*world_); }
    /// The same, on the next box.
    void skipBox() {
        games_.now.course.extend(*world_);
        standAtStart();
    }

    /// Plays a jump from the piece's box that lands at `point`, until its outcome is known.
    Flight playLanding(Vec2 point, std::optional<Vec2> from = {});

protected:
    explicit PieceModel(const SharedSetup& setup);

    [[nodiscard]] SharedSetup setup() const { return world_; }
    void enter(const SharedSetup& setup);
    void resume(const LastStep<Game>& games) { games_ = games; }

    /// A model of the same kind at frame 0. With none there is no charge meter and no forecast.
    [[nodiscard]] virtual std::unique_ptr<PieceModel> spare() const { return nullptr; }
    virtual void touchDown(Game& game) = 0;
    /// One step after touchdown. The last one calls Game::finish.
    virtual void fall(Game& game) = 0;
    /// Adds what was wrong with the outcome, in the frame that decides it.
    virtual void addFaults(Frame& /*frame*/) const {}

private:
    std::shared_ptr<const World> world_;
    LastStep<Game> games_;
};

/// The base of a jump model whose state after touchdown is a plain `Landing`, and whose own
/// parameters are a `Tuning`. The model supplies `touchDown` and `fall`.
template <class Landing, class Tuning>
class PieceModelOf : public PieceModel {
public:
    void retune(const SharedSetup& setup) final {
        enter(setup);
        tuning_ = settingsFrom<Tuning>(setup->values);
        dropCaches();
    }

    [[nodiscard]] ModelState save() const final {
        return ModelState::of(std::pair(games(), landing_));
    }

    void restore(const ModelState& state) final {
        const auto& [games, landing] = state.as<std::pair<LastStep<Game>, Landing>>();
        resume(games);
        landing_ = landing;
        dropCaches();
    }

    [[nodiscard]] const Tuning& tuning() const { return tuning_; }
    [[nodiscard]] const Landing& landing() const { return landing_; }

protected:
    explicit PieceModelOf(const SharedSetup& setup)
        : PieceModel(setup), tuning_(settingsFrom<Tuning>(setup->values)) {}

    [[nodiscard]] Landing& landing() { return landing_; }
    /// Discards data derived from the state, after an edit or a restore.
    virtual void dropCaches() {}

private:
    Tuning tuning_;
    Landing landing_{};
};

}  // namespace hillhop::jump
