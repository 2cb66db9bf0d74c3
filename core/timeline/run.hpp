#pragma once

#include <deque>
#include <vector>

#include "core/timeline/playhead.hpp"

namespace hillhop {

/// Reaches any frame of a scene by replaying from a bookmark. The bookmarks thin out as the run
/// grows, so its memory is bounded. Copies are independent and can go to another thread.
class Run {
public:
    explicit Run(SharedScene scene);

    [[nodiscard]] const SharedScene& scene() const { return scene_; }
    /// Keeps the bookmarks that the new scene leaves valid.
    void setScene(SharedScene scene);

    [[nodiscard]] Playhead at(FrameIndex frame);
    /// Takes one step, and bookmarks the result if that is due.
    void advance(Playhead& playhead);

    /// How many steps `at(frame)` takes.
    [[nodiscard]] FrameIndex stepsTo(FrameIndex frame) const {
        return frame - bookmarkBefore(frame).frame;
    }
    [[nodiscard]] std::size_t bookmarkCount() const { return spaced_.size() + recent_.size(); }

private:
    [[nodiscard]] const Playhead::Bookmark& bookmarkBefore(FrameIndex frame) const;
    void remember(const Playhead& playhead);
    void thinOut();

    SharedScene scene_;
    FrameIndex spacing_ = kCheckpointPeriod;
    std::vector<Playhead::Bookmark> spaced_;  ///< the i-th is at frame i · spacing_
    std::deque<Playhead::Bookmark> recent_;   ///< between those, so that playback stays cheap
};

}  // namespace hillhop
