#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "core/base/vec.hpp"
#include "core/params/param.hpp"
#include "core/sim/model/set_of.hpp"

namespace hillhop {

using FrameIndex = std::int64_t;

/// Far beyond any run, and still exact as a double.
inline constexpr FrameIndex kLastFrame = 1'000'000'000'000'000;

/// A range of frames, with both ends included.
struct FrameRange {
    FrameIndex from = 0;
    FrameIndex to = 0;
};

enum class ColumnType { Number, Name, Truth };

/// A column of `run`, or a field of its summary.
struct Column {
    std::string_view key;
    Unit unit = Unit::None;
    ColumnType type = ColumnType::Number;
    std::vector<std::string_view> names{};  ///< a Name cell is an index into these
    Text title{};                           ///< what a person sees in place of the key
    std::vector<Text> nameTitles{};         ///< and in place of each name
    Text siTitle{};                         ///< where `title` is untrue in metres and seconds

    static Column titled(std::string_view key, Text title, Unit unit = Unit::None) {
        return {.key = key, .unit = unit, .title = std::move(title)};
    }

    /// A column along y, which has another title in SI units, where y points up.
    static Column vertical(std::string_view key, Text downwards, Text upwards, Unit unit) {
        return {
            .key = key, .unit = unit, .title = std::move(downwards), .siTitle = std::move(upwards)};
    }

    [[nodiscard]] Text label(UnitSystem system = UnitSystem::Pixels) const {
        if (system == UnitSystem::Si && !siTitle.empty()) return siTitle;
        return title.empty() ? Text::verbatim(key) : title;
    }
    /// A cell for a person to read.
    [[nodiscard]] Text display(double value) const;
};

/// A value in a column. It is empty where nothing applies.
using Cell = std::optional<double>;

/// One cell for each column.
using Cells = std::vector<Cell>;

/// A column, with the way to read its cell from a `Subject`.
template <class Subject>
struct Readout {
    Column column;
    Cell (*read)(const Subject&) = nullptr;
};

template <class Subject>
std::vector<Column> columnsOf(const std::vector<Readout<Subject>>& readouts) {
    std::vector<Column> columns;
    columns.reserve(readouts.size());
    for (const Readout<Subject>& readout : readouts) columns.push_back(readout.column);
    return columns;
}

/// Fills the leading entries of `cells`, which grows if it must.
template <class Subject>
void readInto(Cells& cells, const std::vector<Readout<Subject>>& readouts, const Subject& subject) {
    if (cells.size() < readouts.size()) cells.resize(readouts.size());
    for (std::size_t i = 0; i < readouts.size(); ++i) cells[i] = readouts[i].read(subject);
}

enum class Severity {
    Normal,
    Landmark,  ///< worth stopping at in the window, and not listed by `run`
    Fault,
    Suspect,  ///< a likely fault, judged by a threshold: shown in the window, not listed by `run`
};

/// A kind of event. Each is a constant, which events point to.
struct EventType {
    std::string_view key;
    Phrase label;
    Severity severity = Severity::Normal;
    Phrase account{};  ///< one sentence, with the event's `found` as %1 and `expected` as %2
    bool leavesGround = false;
    Unit unit = Unit::Pixels;  ///< of `found` and `expected`

    [[nodiscard]] bool isFault() const {
        return severity == Severity::Fault || severity == Severity::Suspect;
    }
    [[nodiscard]] bool isListed() const {
        return severity == Severity::Normal || severity == Severity::Fault;
    }
};

using EventSet = SetOf<EventType>;

struct Event {
    double time = 0;
    const EventType* type = nullptr;
    Vec2 at{};
    double found = 0;
    double expected = 0;

    /// The first frame that shows the event.
    [[nodiscard]] FrameIndex frame() const { return static_cast<FrameIndex>(std::ceil(time)); }

    bool operator==(const Event&) const = default;
};

/// A take-off is reported this many frames late, since it counts only if the ball stays up.
inline constexpr FrameIndex kTakeoffDelay = 2;
/// No event is reported later than this. A collision is judged by the frames after it.
inline constexpr FrameIndex kEventDelay = 5;

/// Where the ball or the piece is drawn.
struct Pose {
    Vec2 at{};
    double wrapped = 0;  ///< how far wrapping has moved it back along x
    int attempt = 0;     ///< how often it has been picked up, or put back for another try

    [[nodiscard]] Vec2 unwrapped() const { return {at.x + wrapped, at.y}; }
    /// Whether the body moves from here to `next`, rather than being moved.
    [[nodiscard]] bool leadsTo(const Pose& next) const {
        return wrapped == next.wrapped && attempt == next.attempt;
    }

    bool operator==(const Pose&) const = default;
};

/// All that is reported about one frame.
struct Frame {
    FrameIndex index = 0;
    Pose pose;
    Cells cells;
    std::vector<Event> events;  ///< that became known in the step to this frame
    /// An input: whether the column `energy` measures height from `units.zero`, like other heights,
    /// or from y = 0, as in a table in pixels.
    bool hasCommonZero = false;

    bool operator==(const Frame&) const = default;
};

}  // namespace hillhop
