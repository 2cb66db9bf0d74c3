#pragma once

#include <limits>
#include <map>
#include <memory>
#include <span>
#include <vector>

#include "core/sim/model/frame.hpp"

namespace hillhop {

/// The least and the greatest of some values. Floats are enough for a picture, at half the memory.
struct Spread {
    float low = std::numeric_limits<float>::infinity();
    float high = -std::numeric_limits<float>::infinity();

    [[nodiscard]] bool empty() const { return low > high; }
    void include(const Spread& other) {
        *this = {std::min(low, other.low), std::max(high, other.high)};
    }
};

/// Every value and event of kCheckpointPeriod frames.
struct Chunk {
    std::vector<Cell> cells;    ///< by frame, then by channel
    std::vector<Event> events;  ///< of the main run
};

/// A summary of many frames: the range of each channel, and which events occur.
struct Block {
    std::vector<Spread> spreads;  ///< by channel
    EventSet events;
    std::size_t faults = 0;

    void include(const Block& other);
};

/// What is known of a run and its ghosts: an outline of all of it, in bounded memory, and every
/// frame of a stretch. Copies share their data.
///
/// A channel is one column of one lane. After the scene's own columns, each lane has one more: its
/// distance from the main run.
struct Overview {
    std::size_t lanes = 0;
    std::size_t columns = 0;  ///< per lane, including the distance column
    FrameIndex frames = 0;    ///< how many frames the blocks cover
    FrameIndex blockFrames = 0;
    std::vector<std::shared_ptr<const Block>> blocks;
    std::map<FrameIndex, std::shared_ptr<const Chunk>> chunks;  ///< by first frame
    std::vector<Event> faults;                                  ///< the first few thousand
    std::vector<std::optional<FrameIndex>> divergences;  ///< where each lane leaves the main run

    [[nodiscard]] std::size_t channel(std::size_t lane, std::size_t column) const {
        return lane * columns + column;
    }
    [[nodiscard]] std::size_t distanceColumn() const { return columns - 1; }
    [[nodiscard]] std::size_t faultCount() const;

    /// Whether every frame from `first` to `last` is held in a chunk.
    [[nodiscard]] bool details(FrameIndex first, FrameIndex last) const;
    /// All channels of a frame, or none if its chunk is not held.
    [[nodiscard]] std::span<const Cell> cellsAt(FrameIndex frame) const;
    /// The blocks that overlap these frames, as indices.
    [[nodiscard]] std::pair<std::size_t, std::size_t> blocksOver(FrameIndex first,
                                                                 FrameIndex last) const;
    /// False only if it is known that no event of these types is in the chunk that holds `frame`.
    [[nodiscard]] bool mayHold(FrameIndex frame, const EventSet& types) const;
};

/// The first frame of the chunk that holds `frame`.
FrameIndex chunkOf(FrameIndex frame);

}  // namespace hillhop
