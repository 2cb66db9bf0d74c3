#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "core/sim/model/model.hpp"

namespace hillhop {

// The interface between a kind of scene and the automatic players (pilots) of its game.

enum class PilotKind { Never, Always, Random, Human, Best };

/// Who presses the button in place of the user.
struct Pilot {
    static constexpr Interval kErrors{0, 10000};
    static constexpr Interval kSeeds{0, 4294967295};

    PilotKind kind = PilotKind::Best;
    double errorMillis = 40;  ///< the standard deviation of a human's timing
    std::uint64_t seed = 1;

    bool operator==(const Pilot&) const = default;
};

/// One for each PilotKind.
const std::vector<Option>& pilotOptions();

/// The best play from some frame on. Its frames count from there.
struct Plan {
    std::vector<FrameIndex> flips;  ///< the steps in which the button changes, in order
    FrameIndex goodFor = 1;         ///< after this many steps it should be made again
};

/// Runs of one scene, from which its skill is measured.
struct Trials {
    static constexpr int kSeeds = 8;

    Pilot human;
    FrameIndex frames = 0;  ///< of each run
    /// A model at frame 0, to try things on.
    std::function<std::unique_ptr<Model>()> start;
    /// A field of the summary, after a pilot has played the whole run.
    std::function<double(const Pilot&, std::string_view field)> play;

    /// The summary's `field` for a pilot of this kind: one result for each of kSeeds seeds if the
    /// pilot is random or human, otherwise just one.
    [[nodiscard]] std::vector<double> results(PilotKind kind, std::string_view field) const;
};

double meanOf(const std::vector<double>& results);

/// How hard one jump of a course is.
struct JumpOdds {
    double gap = 0;
    bool isInReach = false;
    double windowMillis = 0;  ///< from the shortest hold that lands it to the longest
    double chance = 0;        ///< that a human lands it
    double stillGoing = 0;    ///< and all before it
};

/// A row of results, with the caveats needed to interpret it.
struct SkillReport {
    Cells cells{};
    std::vector<Text> notes{};
    std::vector<JumpOdds> jumps{};  ///< in a game that has a course
};

struct GameRules {
    /// Changes start values that would play a part of the game for the pilot.
    void (*handOver)(Values&) = nullptr;
    /// Looks ahead on `spare`, which it may leave in any state. `held` is the button's state now.
    Plan (*plan)(Model& spare, bool held) = nullptr;
    std::vector<Column> skillFields;
    Text skillHelp;  ///< how to read `skillFields`
    /// One cell for each of `skillFields`.
    SkillReport (*measureSkill)(const Trials&) = nullptr;
};

}  // namespace hillhop
