#include "core/analysis/overview.hpp"

#include "core/sim/model/model.hpp"

namespace hillhop {

FrameIndex chunkOf(FrameIndex frame) {
    return frame - frame % kCheckpointPeriod;
}

void Block::include(const Block& other) {
    for (std::size_t i = 0; i < spreads.size(); ++i) spreads[i].include(other.spreads[i]);
    events.include(other.events);
    faults += other.faults;
}

std::size_t Overview::faultCount() const {
    std::size_t count = 0;
    for (const auto& block : blocks) count += block->faults;
    return count;
}

bool Overview::details(FrameIndex first, FrameIndex last) const {
    for (FrameIndex start = chunkOf(first); start <= last; start += kCheckpointPeriod) {
        if (!chunks.contains(start)) return false;
    }
    return true;
}

std::span<const Cell> Overview::cellsAt(FrameIndex frame) const {
    const auto chunk = chunks.find(chunkOf(frame));
    if (frame < 0 || chunk == chunks.end()) return {};
    const std::size_t width = lanes * columns;
    return std::span(chunk->second->cells)
        .subspan(static_cast<std::size_t>(frame - chunk->first) * width, width);
}

std::pair<std::size_t, std::size_t> Overview::blocksOver(FrameIndex first, FrameIndex last) const {
    if (blocks.empty()) return {};
    const auto index = [this](FrameIndex frame) {
        return std::min(static_cast<std::size_t>(frame / blockFrames), blocks.size());
    };
    return {index(first), index(last + blockFrames)};
}

bool Overview::mayHold(FrameIndex frame, const EventSet& types) const {
    return frame >= frames ||
           blocks[static_cast<std::size_t>(frame / blockFrames)]->events.overlaps(types);
}

}  // namespace hillhop
