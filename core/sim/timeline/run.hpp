#pragma once

#include <deque>
#include <vector>

#include "core/sim/timeline/playhead.hpp"

namespace hillhop {

/// Called during a long replay with the frame reached. Returns false to give up.
using Proceed = std::function<bool(FrameIndex reached)>;

inline constexpr FrameIndex kContactSearchFrames = 600;

/// Reaches any frame of a scene by replaying from a bookmark. The bookmarks thin out as the run
/// grows, so its memory is bounded.
class Run {
public:
    explicit Run(FrameSource source);

    [[nodiscard]] const SharedScene& scene() const { return source_.scene; }
    /// Keeps the bookmarks that the new source leaves valid. Returns the first frame that may
    /// differ.
    std::optional<FrameIndex> setSource(FrameSource source);

    [[nodiscard]] Playhead at(FrameIndex frame) { return *reach(frame, {}); }
    /// A playhead at `frame`, or nothing if `proceed` gives up.
    [[nodiscard]] std::optional<Playhead> reach(FrameIndex frame, const Proceed& proceed);
    /// Takes one step, and bookmarks the result if that is due.
    void advance(Playhead& playhead);

    /// The nearest frame with a contact, within kContactSearchFrames either way from the airborne
    /// `frame`. A tie goes to the earlier frame. Finds none if `proceed` gives up.
    [[nodiscard]] std::optional<FrameIndex> nearestContact(FrameIndex frame,
                                                           const Proceed& proceed);

    /// How many steps `at(frame)` takes.
    [[nodiscard]] FrameIndex stepsTo(FrameIndex frame) const {
        return frame - bookmarkBefore(frame).frame;
    }
    [[nodiscard]] std::size_t bookmarkCount() const { return spaced_.size() + recent_.size(); }

private:
    /// Frames in a row in which the body is airborne, as far as they have been searched.
    struct Flight {
        FrameRange frames{0, -1};
        bool hasTakeOff = false;  ///< the frame before them has a contact
        bool hasLanding = false;  ///< the frame after them has one
    };

    // These return false if `proceed` gives up.
    bool followFlightBack(FrameIndex first, const Proceed& proceed);
    bool followFlightOn(FrameIndex last, const Proceed& proceed);
    [[nodiscard]] const Playhead::Bookmark& bookmarkBefore(FrameIndex frame) const;
    void remember(const Playhead& playhead);
    void thinOut();

    FrameSource source_;
    FrameIndex spacing_ = kCheckpointPeriod;
    std::vector<Playhead::Bookmark> spaced_;  ///< the i-th is at frame i · spacing_
    std::deque<Playhead::Bookmark> recent_;   ///< between those, so that playback stays cheap
    /// The last flight searched, cached since playback asks again in every frame.
    Flight flight_;
};

}  // namespace hillhop
