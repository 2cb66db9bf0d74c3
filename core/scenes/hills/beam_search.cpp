#include "core/scenes/hills/beam_search.hpp"

#include <algorithm>
#include <bitset>

#include "core/scenes/hills/score.hpp"

namespace hillhop::hills {

namespace {

constexpr std::size_t kWidth = 20;
constexpr FrameIndex kBlockFrames = 4;
constexpr std::size_t kBlocks = 40;
/// A difference in velocity counts as the distance that it makes in this many frames.
constexpr double kHorizonFrames = 8;

/// A flip must gain this many frames' travel, or a plan would be full of useless taps.
constexpr double kFlipFrames = 0.6;

/// One way to play the first blocks.
struct Line {
    ModelState state;
    std::bitset<kBlocks> presses{};  ///< for each block
    bool held = false;
    double cost = 0;  ///< in px, of its flips
    double promise = 0;
    Ball ball{};
    Distance distance{};
};

/// In px: where the ball is, and how far its energy would soon take it.
double promiseOf(const World& world, const Ball& ball, const Distance& distance) {
    const double reached = world.travel() * distance.reached();
    if (distance.hasEnded()) return reached;
    const double reach = 40 * world.ball.radius;
    const double height =
        world.ground->floorOver(Interval{ball.centre.x, ball.centre.x}.grown(reach)) -
        ball.centre.y;
    const double pace =
        std::sqrt(std::max(0.0, square(ball.speed) + 2 * world.gravity.normal * height));
    return reached + kHorizonFrames * pace;
}

/// In px: how far apart a press of one block takes two balls in flight.
double effectOfPress(const GravitySettings& gravity) {
    return 1 + std::abs(gravity.dive - gravity.normal) * kBlockFrames *
                   (kBlockFrames / 2.0 + kHorizonFrames);
}

/// Keeps the most promising lines. One that is within `alike` px of a better one must wait for
/// room.
void prune(std::vector<Line>& lines, double alike) {
    std::ranges::stable_sort(lines, std::greater(), &Line::promise);
    std::vector<Line> kept;
    for (const double apart : {alike, alike / 4, alike / 16}) {
        std::vector<Line> waiting;
        for (Line& line : lines) {
            const auto isAlike = [&](const Line& other) {
                return line.held == other.held &&
                       distance(line.ball.centre, other.ball.centre) +
                               kHorizonFrames * distance(line.ball.velocity, other.ball.velocity) <
                           apart;
            };
            const bool isKept = kept.size() < kWidth && std::ranges::none_of(kept, isAlike);
            (isKept ? kept : waiting).push_back(std::move(line));
        }
        lines = std::move(waiting);
    }
    lines = std::move(kept);
}

Plan planOf(std::bitset<kBlocks> presses, bool held) {
    Plan plan{.goodFor = kBlockFrames * FrameIndex{kBlocks} / 4};
    for (std::size_t block = 0; block < kBlocks; ++block) {
        if (std::exchange(held, presses[block]) != presses[block])
            plan.flips.push_back(kBlockFrames * static_cast<FrameIndex>(block));
    }
    return plan;
}

}  // namespace

Plan searchAhead(BallModel& spare, bool held) {
    const double effect = effectOfPress(spare.world().gravity);

    const Distance travelled(spare.world().ball.start.x);
    std::vector<Line> lines{{.state = spare.save(), .held = held, .distance = travelled}};
    for (std::size_t block = 0; block < kBlocks; ++block) {
        std::vector<Line> longer;
        longer.reserve(2 * lines.size());
        for (const Line& line : lines) {
            for (const bool down : {line.held, !line.held}) {
                spare.restore(line.state);
                for (FrameIndex frame = 0; frame < kBlockFrames; ++frame) spare.step(down);
                // It steers into a script's error, which would otherwise only look like bad play.
                if (spare.failure())
                    return planOf(std::bitset(line.presses).set(block, down), held);
                const Ball ball = spare.ball();
                Distance distance = line.distance;
                distance.add(spare.world(), ball);
                const double cost = line.cost + (down == line.held ? 0 : kFlipFrames * ball.speed);
                longer.push_back({spare.save(), std::bitset(line.presses).set(block, down), down,
                                  cost, promiseOf(spare.world(), ball, distance) - cost, ball,
                                  distance});
            }
        }
        prune(longer, effect);
        lines = std::move(longer);
    }
    return planOf(lines.front().presses, held);
}

}  // namespace hillhop::hills
