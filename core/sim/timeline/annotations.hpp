#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/sim/model/frame.hpp"

namespace hillhop {

/// A user's words, in English and perhaps in other languages. They are plain text, never markup.
class Wording {
public:
    using Versions = std::map<std::string, std::string, std::less<>>;  ///< by language, as "zh_CN"

    /// The version that is shown in any language which has none of its own.
    static constexpr std::string_view kFallback = "en";

    explicit Wording(std::string words = {})
        : Wording(Versions{{std::string(kFallback), std::move(words)}}) {}
    /// `versions` must not be empty.
    explicit Wording(Versions versions)
        : versions_(std::make_shared<const Versions>(std::move(versions))) {}

    [[nodiscard]] const Versions& versions() const { return *versions_; }
    [[nodiscard]] const std::string& in(std::string_view language) const;
    /// A copy with `words` in place of the version that `language` shows.
    [[nodiscard]] Wording reworded(std::string_view language, std::string words) const;

    bool operator==(const Wording& other) const { return versions() == other.versions(); }

private:
    [[nodiscard]] Versions::const_iterator versionFor(std::string_view language) const;

    std::shared_ptr<const Versions> versions_;  // shared, since each undo step copies a scene
};

/// The frames in which an annotation is on view, both ends included.
struct FramesShown {
    FrameIndex from = 0;
    FrameIndex to = kLastFrame;

    [[nodiscard]] bool contains(FrameIndex frame) const { return from <= frame && frame <= to; }
    bool operator==(const FramesShown&) const = default;
};

/// Words in a box on the picture.
struct Note {
    enum class Arrow { None, ToBody, ToPlace };

    static constexpr std::size_t kMostCharacters = 1000;
    static constexpr std::size_t kMostLanguages = 8;
    static constexpr Interval kOffsets{-1e4, 1e4};

    Wording text{};
    Arrow arrow = Arrow::None;
    /// Where the box stands unless it points to a place: from (0, 0), in the top left corner of the
    /// picture, to (1, 1), in the bottom right.
    Vec2 position{0.5, 0};
    Vec2 place{};         ///< in the scene's pixels
    Vec2 offset{0, -80};  ///< from that place to the middle of the box, in screen pixels
    FramesShown frames{};
    std::string phase{};  ///< the key of the only phase in which it shows, if not empty
    bool pauses = false;  ///< whether playback stops where the note first shows

    /// `phaseKey` is empty for a whole frame.
    [[nodiscard]] bool isShownAt(FrameIndex frame, std::string_view phaseKey) const {
        return frames.contains(frame) && (phase.empty() || phase == phaseKey);
    }
    /// Throws an InputError if it is beyond a limit.
    void validate() const;

    /// Compares `position`, `place` and `offset` only where the kind of arrow uses them.
    bool operator==(const Note& other) const;
};

/// A ruler between two points, or a protractor of three with its vertex in the middle.
struct Measurement {
    static constexpr std::size_t kLongestLabel = 100;  ///< in bytes

    std::vector<Vec2> points;
    FramesShown frames{};
    std::string label{};  ///< plain text that stands in place of the reading

    [[nodiscard]] bool isRuler() const { return points.size() == 2; }
    /// A ruler's length, in the scene's pixels.
    [[nodiscard]] double distance() const;
    /// A protractor's angle in radians, from its first arm to its second, clockwise on screen.
    [[nodiscard]] double turn() const;

    /// Throws an InputError if it is beyond a limit.
    void validate() const;

    bool operator==(const Measurement&) const = default;
};

/// The notes and measurements on a scene's picture. The run does not depend on them.
struct Annotations {
    static constexpr std::size_t kMostOfEach = 200;
    static constexpr Interval kCoordinates{-1e12, 1e12};

    std::vector<Note> notes{};
    std::vector<Measurement> measurements{};

    [[nodiscard]] bool empty() const { return notes.empty() && measurements.empty(); }
    /// The notes on view, in the order of the list. `phaseKey` is empty for a whole frame.
    [[nodiscard]] std::vector<const Note*> notesAt(FrameIndex frame,
                                                   std::string_view phaseKey = {}) const;
    /// A copy for a run that has `factor` frames for each of this one's.
    [[nodiscard]] Annotations retimed(double factor) const;
    /// Throws an InputError that names the item which is beyond a limit.
    void validate() const;
    static void checkCount(std::size_t count, std::size_t most);

    bool operator==(const Annotations&) const = default;
};

}  // namespace hillhop
