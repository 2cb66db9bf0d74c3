#include "core/hills/play/spectator.hpp"

#include "core/hills/drawing/markings.hpp"
#include "core/hills/drawing/scenery.hpp"
#include "core/hills/play/artwork.hpp"
#include "core/hills/play/chase_camera.hpp"
#include "core/hills/tally.hpp"
#include "core/params/wording.hpp"

namespace hillhop::hills {

namespace {

constexpr std::size_t kStreakFrames = 26;
constexpr double kRewardMillis = 800;

/// All that the Play view keeps of a run.
struct Memory {
    Frame frame;
    Score score;
    LastStep<ChaseCamera> cameras;
    std::vector<Vec2> streak;  ///< the last centres, the newest last
};

class PlayExplainer final : public Explainer {
public:
    PlayExplainer(const BallModel& model, const Memory& memory) : model_(model), memory_(memory) {}

    [[nodiscard]] Framing framing(double blend) const override {
        const Rect before = memory_.cameras.before.bounds();
        const Rect now = memory_.cameras.now.bounds();
        return {Rect::around(lerp(before.centre(), now.centre(), blend),
                             lerp(before.size(), now.size(), blend) / 2.0),
                model_.ballAt(blend).centre, true};
    }

    [[nodiscard]] Explanation explain(const DrawRequest& request) const override {
        const double blend = request.instant.blend;
        Ball ball = model_.ballAt(blend);
        ball.held = ball.held || request.isPressed;
        Explanation explanation{.scoreboard = inspect(request.instant)};
        const Rect camera = framing(blend).bounds;
        drawDistance(explanation.backdrop, camera, ball.centre.x, request);
        if (const Ground& ground = *model_.world().ground; ground.bounds()) {
            drawGround(explanation.backdrop, ground, request.visible, request.pixel,
                       {Role::Stripe, Role::TurfEdge});
        } else {
            drawStripedGround(explanation.backdrop, model_.world().heights(), request);
        }
        drawZones(explanation.backdrop, model_.world(), request.visible, request.pixel);

        std::vector<Vec2> streak = memory_.streak;
        streak.back() = ball.centre;
        drawStreak(explanation.foreground, memory_.score.chain > 0 ? Role::Reward : Role::Streak,
                   streak, radius());
        drawReward(explanation.foreground, ball.centre, 0.04 * camera.x.size(), timeAt(blend));
        drawBird(explanation.foreground, ball, radius(), timeAt(blend));
        if (model_.shareOfFall()) explanation.handles = gripsOn(model_.ball(), radius());
        return explanation;
    }

    [[nodiscard]] std::vector<Reading> inspect(const Instant& /*instant*/) const override {
        const Score& score = memory_.score;
        const double travelled = model_.world().travel() * score.distance.value();
        // In a game, "px/frame" would only be clutter.
        const auto speed = [stored = model_.ball().speed](const Units& units) {
            return units.isSi() ? quantity(stored, Unit::Speed, 1).in(units)
                                : Text::tr("%1").arg(stored, 1);
        };
        return {{Text::tr("Distance"), quantity(travelled, Unit::Pixels, 0)},
                {Text::tr("Speed"), worded(speed)},
                {Text::tr("Chain"), Text::tr("×%1").arg(score.chain),
                 score.chain > 0 ? std::optional(Role::Reward) : std::nullopt}};
    }

    [[nodiscard]] Picture body(double blend) const override {
        Picture picture;
        drawBird(picture, model_.ballAt(blend), radius(), timeAt(blend));
        return picture;
    }

private:
    [[nodiscard]] double radius() const { return model_.world().ball.radius; }
    [[nodiscard]] double timeAt(double blend) const {
        return static_cast<double>(memory_.frame.index) - 1 + blend;
    }

    /// The reward is drawn at the ball, which soon leaves the place of the landing behind.
    void drawReward(Picture& picture, Vec2 centre, double size, double time) const {
        const Score& score = memory_.score;
        if (!score.lastPerfect || score.chain == 0) return;
        const double progress = std::max(0.0, time - score.lastPerfect->time) *
                                model_.world().frameMillis / kRewardMillis;
        if (progress >= 1) return;
        size = std::max(size, 2.5 * radius());
        drawBurst(picture, centre, size, progress);
        picture.add(Role::Verdict,
                    shape::Label{centre + 1.2 * size * kUp,
                                 score.chain > 1 ? Text::tr("Perfect ×%1").arg(score.chain)
                                                 : Text::tr("Perfect")});
    }

    const BallModel& model_;
    const Memory& memory_;
};

class BallSpectator final : public Spectator {
public:
    [[nodiscard]] std::unique_ptr<Spectator> clone() const override {
        return std::make_unique<BallSpectator>(*this);
    }

    void watch(const Model& watched, FrameIndex frame) override {
        const auto& model = static_cast<const BallModel&>(watched);
        const bool wasMoved = frame == 0 || !memory_.frame.pose.leadsTo(model.pose());
        memory_.frame.index = frame;
        memory_.frame.pose = model.pose();
        memory_.score.add(model, model.ball(), memory_.frame);

        auto& [before, now] = memory_.cameras;
        const Ball ball = model.ball();
        if (wasMoved) {
            now.cutTo(model.world(), ball);
            memory_.streak.clear();
        }
        before = now;
        if (!wasMoved) now.follow(model.world(), ball);
        if (memory_.streak.size() == kStreakFrames) memory_.streak.erase(memory_.streak.begin());
        memory_.streak.push_back(ball.centre);
    }

    [[nodiscard]] std::unique_ptr<Explainer> explainer(const Model& model) const override {
        return std::make_unique<PlayExplainer>(static_cast<const BallModel&>(model), memory_);
    }

private:
    Memory memory_;
};

}  // namespace

std::unique_ptr<Spectator> startSpectator() {
    return std::make_unique<BallSpectator>();
}

}  // namespace hillhop::hills
