#include "core/analysis/survey.hpp"

#include "core/timeline/ghost.hpp"

namespace hillhop {
namespace {

constexpr std::size_t kMostBlocks = 16384;
constexpr std::size_t kMostFaults = 2000;

float toFloat(double value) {
    return static_cast<float>(std::clamp(value, -1e38, 1e38));
}

}  // namespace

void Survey::setLanes(const std::vector<SharedScene>& lanes) {
    const std::optional<FrameIndex> changed = retarget(runs_, lanes);
    if (changed == 0) {
        overview_ = {.lanes = lanes.size(),
                     .columns = lanes.front()->kind().columns.size() + 1,
                     .blockFrames = kCheckpointPeriod};
        overview_.partings.resize(lanes.size());
        partings_.assign(lanes.size(), {});
    } else if (changed) {
        // A late event can make a change felt in the frames just before it.
        forgetFrom(std::max<FrameIndex>(0, *changed - kEventDelay));
    }
}

void Survey::forgetFrom(FrameIndex frame) {
    overview_.chunks.erase(overview_.chunks.lower_bound(chunkOf(frame)), overview_.chunks.end());
    if (frame >= overview_.frames) return;
    overview_.blocks.resize(static_cast<std::size_t>(frame / overview_.blockFrames));
    overview_.frames = std::ssize(overview_.blocks) * overview_.blockFrames;
    std::erase_if(overview_.faults,
                  [this](const Event& fault) { return fault.frame() >= overview_.frames; });
    for (std::size_t lane = 0; lane < partings_.size(); ++lane) {
        if (partings_[lane].clearUntil < overview_.frames) continue;
        partings_[lane] = {overview_.frames};
        overview_.partings[lane].reset();
    }
}

void Survey::setGoal(const SurveyGoal& goal) {
    if (goal.partingDistance != goal_.partingDistance) {
        std::ranges::fill(partings_, Parting());
        std::ranges::fill(overview_.partings, std::nullopt);
    }
    goal_ = goal;
    std::erase_if(overview_.chunks, [this](const auto& entry) { return !isInView(entry.first); });
    skipClearBlocks();
}

bool Survey::isInView(FrameIndex chunk) const {
    return goal_.lastInView - goal_.firstInView <= SurveyGoal::kMostDetailed &&
           chunk >= chunkOf(goal_.firstInView) && chunk <= goal_.lastInView;
}

std::optional<FrameIndex> Survey::nextChunk() const {
    for (FrameIndex chunk = chunkOf(goal_.firstInView); isInView(chunk) && chunk < overview_.frames;
         chunk += kCheckpointPeriod) {
        if (!overview_.chunks.contains(chunk)) return chunk;
    }
    for (const Parting& parting : std::span(partings_).subspan(1)) {
        if (!parting.found && parting.clearUntil < overview_.frames) return parting.clearUntil;
    }
    if (overview_.frames <= goal_.last) return overview_.frames;
    return std::nullopt;
}

bool Survey::advance(const Proceed& proceed) {
    const std::optional<FrameIndex> first = nextChunk();
    const std::shared_ptr<const Chunk> chunk = first ? replay(*first, proceed) : nullptr;
    if (!chunk) return false;
    if (*first == overview_.frames) outline(*chunk);
    if (isInView(*first)) overview_.chunks[*first] = chunk;
    searchPartings(*first, *chunk);
    skipClearBlocks();
    return true;
}

std::shared_ptr<const Chunk> Survey::replay(FrameIndex first, const Proceed& proceed) {
    const FrameIndex end = first + kCheckpointPeriod;
    const std::size_t width = overview_.lanes * overview_.columns;
    auto chunk = std::make_shared<Chunk>();
    chunk->cells.resize(kCheckpointPeriod * width);
    std::array<Vec2, kCheckpointPeriod> mainPath{};
    for (std::size_t lane = 0; lane < runs_.size(); ++lane) {
        std::optional<Playhead> playhead = runs_[lane].reach(first, proceed);
        if (!playhead) return nullptr;
        for (; playhead->frame() < end + (lane == 0 ? kEventDelay : 0);
             runs_[lane].advance(*playhead)) {
            if (proceed && !proceed(playhead->frame())) return nullptr;
            const Frame frame = playhead->model().frame();
            for (const Event& event : frame.events) {
                if (lane == 0 && event.frame() >= first && event.frame() < end)
                    chunk->events.push_back(event);
            }
            if (frame.index >= end) continue;
            const auto row = static_cast<std::size_t>(frame.index - first);
            const auto cells =
                std::span(chunk->cells)
                    .subspan(row * width + overview_.channel(lane, 0), overview_.columns);
            std::copy_n(frame.cells.all.begin(), overview_.distanceColumn(), cells.begin());
            if (lane == 0) mainPath.at(row) = frame.pose.at;
            if (lane > 0) cells.back() = distance(frame.pose.at, mainPath.at(row));
        }
    }
    std::ranges::stable_sort(chunk->events, {}, &Event::time);
    return chunk;
}

void Survey::outline(const Chunk& chunk) {
    Block block{.spreads = std::vector<Spread>(overview_.lanes * overview_.columns)};
    for (auto cell = chunk.cells.begin(); cell != chunk.cells.end();) {
        for (Spread& spread : block.spreads) {
            if (const Cell& value = *cell++) spread.include({toFloat(*value), toFloat(*value)});
        }
    }
    for (const Event& event : chunk.events) {
        block.events.set(event.type);
        if (!runs_.front().scene()->kind().events[event.type].isFault()) continue;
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

void Survey::searchPartings(FrameIndex first, const Chunk& chunk) {
    for (std::size_t lane = 1; lane < partings_.size(); ++lane) {
        Parting& parting = partings_[lane];
        if (parting.found || parting.clearUntil != first) continue;
        std::size_t cell = overview_.channel(lane, overview_.distanceColumn());
        for (; cell < chunk.cells.size() && chunk.cells[cell] <= goal_.partingDistance;
             cell += overview_.lanes * overview_.columns) {
            ++parting.clearUntil;
        }
        parting.found = cell < chunk.cells.size();
        if (parting.found) overview_.partings[lane] = parting.clearUntil;
    }
}

void Survey::skipClearBlocks() {
    for (std::size_t lane = 1; lane < partings_.size(); ++lane) {
        Parting& parting = partings_[lane];
        while (!parting.found && parting.clearUntil < overview_.frames) {
            const FrameIndex index = parting.clearUntil / overview_.blockFrames;
            const Block& block = *overview_.blocks[static_cast<std::size_t>(index)];
            if (block.spreads[overview_.channel(lane, overview_.distanceColumn())].high >=
                toFloat(goal_.partingDistance))
                break;
            parting.clearUntil = std::min((index + 1) * overview_.blockFrames, overview_.frames);
        }
    }
}

}  // namespace hillhop
