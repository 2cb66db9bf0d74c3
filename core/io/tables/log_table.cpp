#include "core/io/tables/log_table.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include <boost/algorithm/string/predicate.hpp>
#include <utf8.h>

#include "core/base/errors.hpp"
#include "core/base/numbers.hpp"
#include "core/base/words.hpp"
#include "core/io/misfit.hpp"
#include "core/io/text_file.hpp"
#include "core/params/units.hpp"
#include "core/params/wording.hpp"
#include "core/sim/timeline/log_samples.hpp"
#include "core/sim/timeline/playhead.hpp"

namespace hillhop {
namespace {

using Names = std::initializer_list<std::string_view>;

bool isAnyOf(std::string_view word, Names names) {
    return std::ranges::any_of(names,
                               [&](std::string_view name) { return boost::iequals(word, name); });
}

std::optional<std::size_t> firstNamed(const TableLayout& layout, Names names) {
    for (const std::string_view name : names) {
        if (const std::optional<std::size_t> column = layout.columnNamed(name)) return column;
    }
    return std::nullopt;
}

LogColumns logColumnsByHeader(const TableLayout& layout) {
    const auto required = [&](Names names) {
        if (const std::optional<std::size_t> column = firstNamed(layout, names)) return *column;
        refuseLine(layout.headerLine > 0 ? layout.headerLine : layout.firstDataLine,
                   Text::tr("no column is named %1; name one so, or choose among these: %2")
                       .arg(join(std::span(names.begin(), names.size()), " / "))
                       .arg(layout.describeAll()));
    };
    // Seconds come first, since the file's frames may not be as long as the scene's.
    return {required({"t", "time", "frame"}),
            required({"x"}),
            required({"y"}),
            firstNamed(layout, {"vx", "v_x", "v_{x}", "v {x}", "vel_x", "velocity_x"}),
            firstNamed(layout, {"vy", "v_y", "v_{y}", "v {y}", "vel_y", "velocity_y"}),
            layout.columnNamed("held")};
}

LogColumns logColumnsChosen(const TableLayout& layout, const std::vector<std::string>& choices) {
    std::array<std::optional<std::size_t>, 6> chosen{};
    for (std::size_t i = 0; i < chosen.size(); ++i) {
        const std::string choice = i < choices.size() ? choices[i] : std::string();
        if (i >= 3 && choice.empty()) continue;
        const std::size_t column = layout.columnChosen(choice);
        if (std::ranges::count(chosen, std::optional(column)) > 0)
            throw InputError(Text::tr("column %1 is chosen twice").arg(layout.describe(column)));
        chosen.at(i) = column;
    }
    return {*chosen[0], *chosen[1], *chosen[2], chosen[3], chosen[4], chosen[5]};
}

/// What the header says of the column of times.
enum class TimeUnit { Seconds, Millis, Frames };

TimeUnit timeUnitOf(const TableLayout& layout, std::size_t column) {
    const std::string_view name =
        column < layout.names.size() ? std::string_view(layout.names[column]) : std::string_view();
    if (boost::iequals(trimmed(name.substr(0, name.find_first_of("(["))), "frame"))
        return TimeUnit::Frames;
    return name.ends_with("(ms)") || name.ends_with("[ms]") ? TimeUnit::Millis : TimeUnit::Seconds;
}

std::vector<std::size_t> numericOf(const LogColumns& columns) {
    std::vector numeric{columns.time, columns.x, columns.y};
    for (const std::optional<std::size_t>& column : {columns.vx, columns.vy}) {
        if (column) numeric.push_back(*column);
    }
    return numeric;
}

/// Turns the rows of a table into samples, in pixels and frames.
class SampleReader {
public:
    SampleReader(std::string_view text, const TableLayout& layout, const LogChoices& choices,
                 LogTable& table)
        : layout_(layout),
          columns_(table.columns),
          notes_(table.notes),
          rows_(text, layout, numericOf(columns_), notes_),
          scale_(choices.axes.scale * Vec2(1, choices.axes.yUp ? -1 : 1)) {
        const TimeUnit unit = timeUnitOf(layout, columns_.time);
        if (unit == TimeUnit::Frames) return;
        velocityTime_ = choices.frameMillis / 1000;
        frameTime_ = unit == TimeUnit::Millis ? choices.frameMillis : velocityTime_;
    }

    std::vector<LogSample> read() {
        std::vector<LogSample> samples;
        std::size_t gaps = 0;
        std::size_t firstGap = 0;
        while (rows_.next()) {
            // Tracker, the video analysis tool, leaves x and y empty where the ball was not marked.
            if (rows_.cell(columns_.x).empty() && rows_.cell(columns_.y).empty()) {
                if (gaps++ == 0) firstGap = rows_.line();
                continue;
            }
            if (samples.size() == kMostLogRows)
                refuseLine(rows_.line(), Text::tr("there are too many rows; allowed: 2,000,000"));
            samples.push_back({time(), {centre(), velocity(), isHeld()}});
        }
        rows_.noteSkipped(notes_);
        if (gaps > 0) {
            notes_.push_back(Text::tr("rows with no x and y are left out: %1, from line %2")
                                 .arg(static_cast<double>(gaps))
                                 .arg(static_cast<double>(firstGap)));
        }
        return samples;
    }

private:
    [[nodiscard]] double required(std::size_t column) const {
        const std::optional<double> number = rows_.number(column);
        if (!number)
            refuseLine(rows_.line(), Text::tr("column %1 is empty").arg(layout_.describe(column)));
        return finite(*number, column);
    }

    [[nodiscard]] double finite(double number, std::size_t column) const {
        if (std::isfinite(number)) return number;
        refuseLine(rows_.line(), Text::tr("\"%1\" in column %2 is not a finite number")
                                     .arg(excerpt(rows_.cell(column)))
                                     .arg(layout_.describe(column)));
    }

    double time() {
        constexpr double kShortestStep = 1e-6;
        const double given = required(columns_.time);
        if (!firstTime_) {
            firstTime_ = lastTime_ = given;
            return 0;
        }
        if (given < lastTime_) {
            refuseLine(rows_.line(),
                       Text::tr("time runs backwards, from %1 to %2").arg(lastTime_).arg(given));
        }
        if ((given - lastTime_) / frameTime_ < kShortestStep)
            refuseLine(rows_.line(),
                       Text::tr("the time repeats that of the row before, %1").arg(given));
        lastTime_ = given;
        const double frames = (given - *firstTime_) / frameTime_;
        try {
            checkLogLength(frames);
        } catch (const InputError& error) {
            refuseLine(rows_.line(), error.message());
        }
        return frames;
    }

    [[nodiscard]] Vec2 centre() const {
        return {rows_.checkedPlace(required(columns_.x) * scale_.x, LogRow::kPlaces),
                rows_.checkedPlace(required(columns_.y) * scale_.y, LogRow::kPlaces)};
    }

    /// A component that the row lacks is NaN.
    [[nodiscard]] Vec2 velocity() const {
        const auto part = [this](std::optional<std::size_t> column, double scale) {
            const std::optional<double> number = column ? rows_.number(*column) : std::nullopt;
            if (!number || std::isnan(*number)) return std::numeric_limits<double>::quiet_NaN();
            return LogRow::kVelocities.clamp(finite(*number, *column) * scale * velocityTime_) +
                   0.0;
        };
        return {part(columns_.vx, scale_.x), part(columns_.vy, scale_.y)};
    }

    [[nodiscard]] bool isHeld() const {
        const std::string_view cell =
            columns_.held ? rows_.cell(*columns_.held) : std::string_view();
        if (isAnyOf(cell, {"", "0", "false", "no"})) return false;
        if (isAnyOf(cell, {"1", "true", "yes"})) return true;
        const std::optional<SpeltNumber> number = speltNumber(cell);
        if (number && (number->value == 0 || number->value == 1)) return number->value == 1;
        refuseLine(rows_.line(), misfit(cell, Text::verbatim("0, 1, true, false")));
    }

    const TableLayout& layout_;
    const LogColumns& columns_;
    std::vector<Text>& notes_;
    TableRows rows_;
    Vec2 scale_;
    double frameTime_ = 1;     ///< one frame, in the unit of the time column
    double velocityTime_ = 1;  ///< one frame, in the time unit of the velocity columns
    std::optional<double> firstTime_;
    double lastTime_ = 0;
};

/// Warns of velocities that are plainly in other units than the positions and the times.
void noteStrangeVelocities(std::span<const LogSample> samples, std::vector<Text>& notes) {
    constexpr double kFarOff = 5;
    constexpr std::size_t kFewestRows = 10;
    double moved = 0;
    double claimed = 0;
    for (std::size_t i = 1; i < samples.size(); ++i) {
        const double speed = length(samples[i].row.velocity);
        if (std::isnan(speed)) continue;
        moved += distance(samples[i - 1].row.centre, samples[i].row.centre);
        claimed += speed * (samples[i].time - samples[i - 1].time);
    }
    const bool agree = claimed <= kFarOff * moved && moved <= kFarOff * claimed;
    if (agree || moved < 1 || samples.size() < kFewestRows) return;
    notes.push_back(Text::tr("vx and vy are %1 times what x and y show; they are read per frame "
                             "beside a column of frames, and otherwise per second")
                        .arg(formatSignificant(claimed / moved, 3)));
}

/// The time from row to row, in frames, if it is always about the same and is not one frame.
std::optional<double> evenStepOf(std::span<const LogSample> samples) {
    if (samples.size() < 3) return std::nullopt;
    const double step = samples.back().time / static_cast<double>(samples.size() - 1);
    for (std::size_t i = 1; i < samples.size(); ++i) {
        if (std::abs(samples[i].time - samples[i - 1].time - step) > step / 10) return std::nullopt;
    }
    return std::abs(step - 1) > LogSample::kOnTime ? std::optional(step) : std::nullopt;
}

[[noreturn]] void refuseLogWithoutRows() {
    throw InputError(Text::tr("the log is empty: no row has a time, an x and a y"));
}

}  // namespace

void refuseEmptyLog(std::string_view text) {
    if (text.find_first_of("0123456789") == text.npos) refuseLogWithoutRows();
}

LogTable parseLogTable(std::string_view text, const LogChoices& choices) {
    refuseEmptyLog(text);
    const TableLayout layout = sniffLayout(text);
    LogTable table{.log = {},
                   .columns = choices.columns.empty() ? logColumnsByHeader(layout)
                                                      : logColumnsChosen(layout, choices.columns)};
    std::vector<LogSample> samples = SampleReader(text, layout, choices, table).read();
    if (samples.empty()) refuseLogWithoutRows();
    noteStrangeVelocities(samples, table.notes);
    if (const std::optional<double> step = evenStepOf(samples);
        step && timeUnitOf(layout, table.columns.time) != TimeUnit::Frames)
        table.ownFrameMillis = *step * choices.frameMillis;
    deriveVelocities(samples);
    table.log.rows = framesOf(samples);
    table.rowTimes.reserve(samples.size());
    for (const LogSample& sample : samples) table.rowTimes.push_back(sample.time);
    return table;
}

LogTable loadLogTable(const std::filesystem::path& path, const LogChoices& choices) {
    LogTable table =
        within(pathName(path), [&] { return parseLogTable(decodeText(readFile(path)), choices); });
    table.log.name = logNameOf(path);
    return table;
}

std::string logNameOf(const std::filesystem::path& path) {
    // A scene file is UTF-8, and a file's name need not be.
    return utf8::replace_invalid(pathName(path.filename()));
}

namespace {

Rect boundsOfLog(const Log& log) {
    Rect bounds;
    for (FrameIndex frame = 0; frame <= log.lastFrame(); ++frame)
        bounds.include(log.at(frame).centre);
    return bounds;
}

double ballRadiusIn(const Scene& scene) {
    return scene.start().number(scene.schema().address("ball.radius"));
}

}  // namespace

void layFloor(Scene& scene, const Log& log, LogFloor floor) {
    if (floor == LogFloor::OfScene) return;
    const double level =
        floor == LogFloor::AtZero ? 0 : boundsOfLog(log).y.to + ballRadiusIn(scene);
    const Schema& schema = scene.schema();
    const ParamId waves = schema.address("terrain.waves").param;
    scene.replaceRows(waves, Rows(schema[waves].fields.size(), {}));
    for (const auto& [key, value] :
         {std::pair("terrain.kind", schema.defaultOf(schema.address("terrain.kind"))),
          {"terrain.slope", 0},
          {"terrain.base", level},
          {"units.zero", level}})
        scene.changeFromStart(schema.address(key), value, kLastFrame);
}

std::optional<Text> hintAtPlacing(const Log& log, Scene scene, bool yUp) {
    const double radius = ballRadiusIn(scene);
    if (length(boundsOfLog(log).size()) < radius) {
        return Text::
            tr("the path is smaller than the ball; if the table is in metres, one unit is %1 px")
                .arg(Units::of(scene.start(), UnitSystem::Si).metre);
    }
    if (!yUp) return std::nullopt;

    constexpr FrameIndex kFramesSeen = 2000;
    const std::size_t clearance = scene.kind().column("clearance");
    playLog(scene, log);
    double nearest = kInfinity;
    for (Playhead playhead(std::make_shared<const Scene>(std::move(scene)));
         playhead.frame() < std::min(log.lastFrame(), kFramesSeen); playhead.advance())
        nearest =
            std::min(nearest, std::abs(playhead.report().cells[clearance].value_or(kInfinity)));
    if (nearest < 4 * radius || nearest == kInfinity) return std::nullopt;
    return Text::tr(
               "the ball stays %1 from the ground; its height of 0 is at y = 0, so move the ground "
               "there")
        .arg(quantity(nearest, Unit::Pixels, 0));
}

}  // namespace hillhop
