#include "core/hills/play/game_rules.hpp"

#include <algorithm>
#include <bitset>

#include "core/ground/zone_map.hpp"
#include "core/hills/tally.hpp"

namespace hillhop::hills {

namespace {

constexpr std::size_t kWidth = 20;
constexpr FrameIndex kBlockFrames = 4;
constexpr std::size_t kBlocks = 40;
/// A difference in velocity counts as the distance that it makes in this many frames.
constexpr double kHorizonFrames = 8;

/// A press or release must gain this many frames' travel, or a plan would be full of useless taps.
constexpr double kFlipFrames = 0.6;

/// A candidate of the beam search: the button's state in each block of frames so far.
struct Candidate {
    ModelState state;
    std::bitset<kBlocks> presses{};  ///< for each block
    bool held = false;
    double cost = 0;  ///< the penalty for its presses and releases, in px
    double promise = 0;
    Ball ball{};
    Distance distance{};
};

/// In px: more than any distance within a search.
constexpr double kPrize = 1e10;
/// In px: what a frame's delay at the goal costs.
constexpr double kPriceOfFrame = 1e4;

/// In px: how far the ball has got, or how near to a goal, and how far its energy would soon take
/// it.
double promiseOf(const BallModel& model, const Ball& ball, const Distance& distance) {
    const World& world = model.world();
    const Finish& finish = model.finish();
    double reached = world.travel() * distance.reached();
    if (finish.goal) {
        reached += kPrize - kPriceOfFrame * *finish.goal;
    } else if (const auto toGoal =
                   world.zoneMap ? world.zoneMap->distanceToGoal(ball.centre) : std::nullopt) {
        reached = finish.hazard ? -kPrize + kPriceOfFrame * *finish.hazard : -*toGoal;
    }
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

/// Keeps the most promising candidates. For variety, a candidate within `alike` px of a better one
/// is kept only if room is left.
void prune(std::vector<Candidate>& lines, double alike) {
    std::ranges::stable_sort(lines, std::greater(), &Candidate::promise);
    std::vector<Candidate> kept;
    for (const double apart : {alike, alike / 4, alike / 16}) {
        std::vector<Candidate> waiting;
        for (Candidate& line : lines) {
            const auto isAlike = [&](const Candidate& other) {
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
    std::vector<Candidate> lines{{.state = spare.save(), .held = held, .distance = travelled}};
    for (std::size_t block = 0; block < kBlocks; ++block) {
        std::vector<Candidate> longer;
        longer.reserve(2 * lines.size());
        for (const Candidate& line : lines) {
            for (const bool down : {line.held, !line.held}) {
                spare.restore(line.state);
                for (FrameIndex frame = 0; frame < kBlockFrames; ++frame) spare.step(down);
                // Return the plan that triggers a script's error, which would otherwise look like
                // bad play.
                if (spare.failure())
                    return planOf(std::bitset(line.presses).set(block, down), held);
                const Ball ball = spare.ball();
                Distance distance = line.distance;
                distance.add(spare, ball);
                const double cost = line.cost + (down == line.held ? 0 : kFlipFrames * ball.speed);
                longer.push_back({spare.save(), std::bitset(line.presses).set(block, down), down,
                                  cost, promiseOf(spare, ball, distance) - cost, ball, distance});
            }
        }
        prune(longer, effect);
        lines = std::move(longer);
    }
    return planOf(lines.front().presses, held);
}

namespace {

/// In px. A pilot that covers under one radius per 100 frames, and under 20 radii in all, gets
/// nowhere: its distance is only where a swing or a fall happened to leave it.
double leastHeadway(const World& world, FrameIndex frames) {
    return world.ball.radius * std::min(static_cast<double>(frames) / 100, 20.0);
}

SkillReport measureSkill(const Trials& trials) {
    const std::unique_ptr<Model> start = trials.start();
    const World& world = static_cast<const BallModel&>(*start).world();
    SkillReport skill;
    // The search comes first, so that it wins a tie.
    using enum PilotKind;
    skill.cells.resize(pilotOptions().size());
    std::pair furthest(-kInfinity, Best);
    for (const PilotKind kind : {Best, Never, Always, Random, Human}) {
        std::vector<double> distances = trials.results(kind, "distance");
        for (double& distance : distances) {
            distance *= world.travel();
            if (distance > furthest.first) furthest = {distance, kind};
        }
        skill.cells[static_cast<std::size_t>(kind)] = meanOf(distances);
    }
    skill.cells.back() = furthest.first;
    if (furthest.second != Best) {
        skill.notes.push_back(
            Text::tr("best is a run of the pilot \"%1\", which went further than the search")
                .arg(pilotOptions()[static_cast<std::size_t>(furthest.second)].key));
    }
    const double naive = std::max({*skill.cells[0], *skill.cells[1], *skill.cells[2]});
    const bool hasRatio = naive > leastHeadway(world, trials.frames);
    skill.cells.push_back(hasRatio ? Cell(furthest.first / naive) : std::nullopt);
    if (!hasRatio)
        skill.notes.push_back(Text::tr(
            "skill is empty: the first three pilots get nowhere, so a ratio would mean nothing"));
    return skill;
}

}  // namespace

GameRules gameRules() {
    std::vector<Column> fields;
    for (const Option& pilot : pilotOptions())
        fields.push_back(
            Column::titled(pilot.key, Text::tr("Distance: %1").arg(pilot.label), Unit::Pixels));
    fields.push_back(Column::titled("skill", Text::tr("How much skill pays")));
    return {.plan = [](Model& spare,
                       bool held) { return searchAhead(static_cast<BallModel&>(spare), held); },
            .skillFields = std::move(fields),
            .skillHelp = Text::tr("Skill is the best pilot's distance over the greatest of the "
                                  "first three. Near 1, timing makes no difference."),
            .measureSkill = measureSkill};
}

}  // namespace hillhop::hills
