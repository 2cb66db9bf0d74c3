#pragma once

#include "core/analysis/overview.hpp"
#include "core/sim/timeline/ghost.hpp"

namespace hillhop {

struct OverviewGoal {
    /// The most frames that are held one by one.
    static constexpr FrameIndex kMostDetailed = 4096;

    FrameIndex last = 0;  ///< the last frame to summarise
    FrameIndex firstInView = 0;
    FrameIndex lastInView = 0;
    double divergenceDistance = 2;  ///< px

    bool operator==(const OverviewGoal&) const = default;
};

/// Builds the overview of a run and its ghosts, a chunk at a time, and keeps what a change of
/// scene leaves valid.
class OverviewScan {
public:
    explicit OverviewScan(const Lanes& lanes) { setLanes(lanes); }

    [[nodiscard]] const Overview& overview() const { return overview_; }

    void setLanes(const Lanes& lanes);
    void setGoal(const OverviewGoal& goal);

    /// Does the next piece of work. Returns false if none was left or if `proceed` gave up.
    bool advance(const Proceed& proceed = {});
    [[nodiscard]] bool isDone() const { return !nextChunk(); }

private:
    /// A search for the frame at which a lane parts from the main run.
    struct Divergence {
        FrameIndex clearUntil = 0;
        bool found = false;
    };

    [[nodiscard]] std::optional<FrameIndex> nextChunk() const;
    [[nodiscard]] bool isInView(FrameIndex chunk) const;
    [[nodiscard]] std::shared_ptr<const Chunk> replay(FrameIndex first, const Proceed& proceed);
    void outline(const Chunk& chunk);
    void searchDivergences(FrameIndex first, const Chunk& chunk);
    void skipClearBlocks();
    void forgetFrom(FrameIndex frame);

    std::vector<Run> runs_;
    OverviewGoal goal_;
    Overview overview_;
    std::vector<Divergence> divergences_;
};

}  // namespace hillhop
