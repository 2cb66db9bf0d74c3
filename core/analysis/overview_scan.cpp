#include "core/analysis/overview_scan.hpp"

namespace hillhop {
namespace {

constexpr std::size_t kMostBlocks = 16384;
constexpr std::size_t kMostFaults = 2000;

float toFloat(double value) {
    return static_cast<float>(std::clamp(value, -1e38, 1e38));
}

}  // namespace

void OverviewScan::setLanes(const Lanes& lanes) {
    const std::optional<FrameIndex> changed = retarget(runs_, lanes);
    if (changed == 0) {
        overview_ = {.lanes = lanes.size(),
                     .columns = lanes.front().scene->kind().columns.size() + 1,
                     .blockFrames = kCheckpointPeriod};
        overview_.divergences.resize(lanes.size());
        divergences_.assign(lanes.size(), {});
    } else if (changed) {
        // Events are reported up to kEventDelay frames late, so a change affects earlier frames
        // too.
        forgetFrom(std::max<FrameIndex>(0, *changed - kEventDelay));
    }
}

void OverviewScan::forgetFrom(FrameIndex frame) {
    overview_.chunks.erase(overview_.chunks.lower_bound(chunkOf(frame)), overview_.chunks.end());
    if (frame >= overview_.frames) return;
    overview_.blocks.resize(static_cast<std::size_t>(frame / overview_.blockFrames));
    overview_.frames = std::ssize(overview_.blocks) * overview_.blockFrames;
    std::erase_if(overview_.faults,
                  [this](const Event& fault) { return fault.frame() >= overview_.frames; });
    for (std::size_t lane = 0; lane < divergences_.size(); ++lane) {
        if (divergences_[lane].clearUntil < overview_.frames) continue;
        divergences_[lane] = {overview_.frames};
        overview_.divergences[lane].reset();
    }
}

void OverviewScan::setGoal(const OverviewGoal& goal) {
    if (goal.divergenceDistance != goal_.divergenceDistance) {
        std::ranges::fill(divergences_, Divergence());
        std::ranges::fill(overview_.divergences, std::nullopt);
    }
    goal_ = goal;
    std::erase_if(overview_.chunks, [this](const auto& entry) { return !isInView(entry.first); });
    skipClearBlocks();
}

bool OverviewScan::isInView(FrameIndex chunk) const {
    return goal_.lastInView - goal_.firstInView <= OverviewGoal::kMostDetailed &&
           chunk >= chunkOf(goal_.firstInView) && chunk <= goal_.lastInView;
}

std::optional<FrameIndex> OverviewScan::nextChunk() const {
    for (FrameIndex chunk = chunkOf(goal_.firstInView); isInView(chunk) && chunk < overview_.frames;
         chunk += kCheckpointPeriod) {
        if (!overview_.chunks.contains(chunk)) return chunk;
    }
    for (const Divergence& divergence : std::span(divergences_).subspan(1)) {
        if (!divergence.found && divergence.clearUntil < overview_.frames)
            return divergence.clearUntil;
    }
    if (overview_.frames <= goal_.last) return overview_.frames;
    return std::nullopt;
}

bool OverviewScan::advance(const Proceed& proceed) {
    const std::optional<FrameIndex> first = nextChunk();
    const std::shared_ptr<const Chunk> chunk = first ? replay(*first, proceed) : nullptr;
    if (!chunk) return false;
    if (*first == overview_.frames) outline(*chunk);
    if (isInView(*first)) overview_.chunks[*first] = chunk;
    searchDivergences(*first, *chunk);
    skipClearBlocks();
    return true;
}

std::shared_ptr<const Chunk> OverviewScan::replay(FrameIndex first, const Proceed& proceed) {
    const FrameIndex end = first + kCheckpointPeriod;
    const std::size_t width = overview_.lanes * overview_.columns;
    auto chunk = std::make_shared<Chunk>();
    chunk->cells.resize(kCheckpointPeriod * width);
    std::array<std::optional<Vec2>, kCheckpointPeriod> mainPath{};
    Frame frame{.hasCommonZero = true};
    for (std::size_t lane = 0; lane < runs_.size(); ++lane) {
        std::optional<Playhead> playhead = runs_[lane].reach(first, proceed);
        if (!playhead) return nullptr;
        for (; playhead->frame() < end + (lane == 0 ? kEventDelay : 0);
             runs_[lane].advance(*playhead)) {
            if (proceed && !proceed(playhead->frame())) return nullptr;
            playhead->report(frame);
            for (const Event& event : frame.events) {
                if (lane == 0 && event.frame() >= first && event.frame() < end)
                    chunk->events.push_back(event);
            }
            if (frame.index >= end || !playhead->isUnderWay()) continue;
            const auto row = static_cast<std::size_t>(frame.index - first);
            const auto cells =
                std::span(chunk->cells)
                    .subspan(row * width + overview_.channel(lane, 0), overview_.columns);
            std::copy_n(frame.cells.begin(),
                        std::min(frame.cells.size(), overview_.distanceColumn()), cells.begin());
            if (lane == 0) mainPath.at(row) = frame.pose.at;
            if (lane > 0 && mainPath.at(row))
                cells.back() = distance(frame.pose.at, *mainPath.at(row));
        }
    }
    std::ranges::stable_sort(chunk->events, {}, &Event::time);
    return chunk;
}

void OverviewScan::outline(const Chunk& chunk) {
    Block block{.spreads = std::vector<Spread>(overview_.lanes * overview_.columns)};
    for (auto cell = chunk.cells.begin(); cell != chunk.cells.end();) {
        for (Spread& spread : block.spreads) {
            if (const Cell& value = *cell++) spread.include({toFloat(*value), toFloat(*value)});
        }
    }
    for (const Event& event : chunk.events) {
        block.events.set(*event.type);
        if (!event.type->isFault()) continue;
        ++block.faults;
        if (overview_.faults.size() < kMostFaults) overview_.faults.push_back(event);
    }

    auto& blocks = overview_.blocks;
    if (blocks.size() == kMostBlocks && overview_.frames % overview_.blockFrames == 0) {
        for (std::size_t i = 0; i < kMostBlocks / 2; ++i) {
            Block pair = *blocks[2 * i];
            pair.include(*blocks[2 * i + 1]);
            blocks[i] = std::make_shared<const Block>(std::move(pair));
        }
        blocks.resize(kMostBlocks / 2);
        overview_.blockFrames *= 2;
    }
    if (overview_.frames % overview_.blockFrames != 0) {
        block.include(*blocks.back());
        blocks.pop_back();
    }
    blocks.push_back(std::make_shared<const Block>(std::move(block)));
    overview_.frames += kCheckpointPeriod;
}

void OverviewScan::searchDivergences(FrameIndex first, const Chunk& chunk) {
    for (std::size_t lane = 1; lane < divergences_.size(); ++lane) {
        Divergence& divergence = divergences_[lane];
        if (divergence.found || divergence.clearUntil != first) continue;
        std::size_t cell = overview_.channel(lane, overview_.distanceColumn());
        for (; cell < chunk.cells.size() && chunk.cells[cell] <= goal_.divergenceDistance;
             cell += overview_.lanes * overview_.columns) {
            ++divergence.clearUntil;
        }
        divergence.found = cell < chunk.cells.size();
        if (divergence.found) overview_.divergences[lane] = divergence.clearUntil;
    }
}

void OverviewScan::skipClearBlocks() {
    for (std::size_t lane = 1; lane < divergences_.size(); ++lane) {
        Divergence& divergence = divergences_[lane];
        while (!divergence.found && divergence.clearUntil < overview_.frames) {
            const FrameIndex index = divergence.clearUntil / overview_.blockFrames;
            const Block& block = *overview_.blocks[static_cast<std::size_t>(index)];
            if (block.spreads[overview_.channel(lane, overview_.distanceColumn())].high >=
                toFloat(goal_.divergenceDistance))
                break;
            divergence.clearUntil = std::min((index + 1) * overview_.blockFrames, overview_.frames);
        }
    }
}

}  // namespace hillhop
