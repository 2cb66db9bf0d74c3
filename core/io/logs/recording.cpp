#include "core/io/logs/recording.hpp"

#include <algorithm>
#include <limits>

#include <boost/algorithm/string/predicate.hpp>

#include "core/base/errors.hpp"
#include "core/base/recording/regression.hpp"
#include "core/base/words.hpp"
#include "core/io/misfit.hpp"
#include "core/io/tables/table_rows.hpp"

namespace hillhop {
namespace {

constexpr Dimension kLength{1, 0, 0};
constexpr Dimension kTime{0, 1, 0};
constexpr Dimension kSpeed{1, -1, 0};

bool isAnyOf(std::string_view word, std::initializer_list<std::string_view> names) {
    return std::ranges::any_of(names,
                               [&](std::string_view name) { return boost::iequals(word, name); });
}

std::vector<std::size_t> numericOf(const LogColumns& columns) {
    std::vector numeric{columns.y};
    for (const auto& column : {columns.time, columns.x, columns.vx, columns.vy}) {
        if (column) numeric.push_back(*column);
    }
    return numeric;
}

[[noreturn]] void refuseLogWithoutRows() {
    throw InputError(Text::tr("the log is empty: no row has a time, an x and a y"));
}

/// Counts rows that are left out, for a note.
struct LeftOut {
    std::size_t count = 0;
    std::size_t firstLine = 0;

    void add(std::size_t line) { firstLine = count++ == 0 ? line : std::min(firstLine, line); }
};

class SampleReader {
public:
    SampleReader(std::string_view text, const TableLayout& layout, const LogChoices& choices,
                 Recording& recording)
        : layout_(layout),
          choices_(choices),
          recording_(recording),
          columns_(recording.columns),
          rows_(text, layout, numericOf(columns_), recording.notes) {
        rows_.obeyUnits();
        const auto timeUnit =
            columns_.time ? unitOfColumn(layout, *columns_.time, kTime) : std::nullopt;
        recording.isTimed = columns_.time && (!timeUnit || timeUnit->frames == 0);
        if (recording.isTimed)
            tick_ = choices.timeUnit.value_or(timeUnit ? 1000 * timeUnit->size : 1000);
        recording.isInSeconds = tick_ == 1000;
        isTickAssumed_ = recording.isTimed && !choices.timeUnit && !timeUnit;

        recording.unit = unitOfColumn(layout, columns_.y, kLength);
        const auto unitOfX = columns_.x ? unitOfColumn(layout, *columns_.x, kLength) : std::nullopt;
        if (!recording.unit) recording.unit = unitOfX;
        if (unitOfX) xFactor_ = inUnitOfY(*unitOfX);
        velocityFactors_ = {velocityFactorOf(columns_.vx), velocityFactorOf(columns_.vy)};
    }

    void read() {
        std::vector<LogSample>& samples = recording_.samples;
        for (double index = 0; rows_.next(); ++index) {
            if (isUnmarked(columns_.y) && (!columns_.x || isUnmarked(*columns_.x))) {
                missed_.add(rows_.line());
                continue;
            }
            if (samples.size() == kMostLogRows)
                refuseLine(rows_.line(), Text::tr("there are too many rows; allowed: 2,000,000"));
            const Vec2 centre(columns_.x ? xFactor_ * required(*columns_.x) : 0,
                              required(columns_.y));
            add({columns_.time ? required(*columns_.time) : index,
                 {centre, velocity(), isHeld()},
                 rows_.line()});
        }
        if (samples.empty()) refuseLogWithoutRows();
        if (samples.size() == 1 && repeated_.count > 0) refuseRepeat(repeated_.firstLine);
        dropMarkers({columns_.x ? -xFactor_ : 0, -1}, false);
        dropMarkers({}, true);
        countFromZero();
        rows_.noteSkipped(recording_.notes);
        if (missed_.count == 0) return;
        recording_.notes.push_back(
            Text::tr("rows in which the ball was not marked are left out: %1, from line %2")
                .arg(static_cast<double>(missed_.count))
                .arg(static_cast<double>(missed_.firstLine)));
    }

private:
    [[nodiscard]] double inUnitOfY(const CompoundUnit& unit) const {
        const CompoundUnit own = recording_.unit.value_or(unit);
        return unit.size / own.size * std::pow(choices_.metre, own.pixels - unit.pixels);
    }

    /// With no unit, a velocity is for each second beside times, and else for each frame.
    [[nodiscard]] double velocityFactorOf(std::optional<std::size_t> column) const {
        const auto unit = column ? unitOfColumn(layout_, *column, kSpeed) : std::nullopt;
        if (!unit) return recording_.isTimed ? 1e-3 : 1;
        const double frameMillis = choices_.rate ? 1000 / *choices_.rate : choices_.frameMillis;
        const double eachMilli = unit->frames != 0 ? 1 / frameMillis : 1e-3;
        return (recording_.unit ? inUnitOfY(*unit) : unit->size) * eachMilli *
               (recording_.isTimed ? 1 : frameMillis);
    }

    /// Tracker leaves a cell empty where the ball was not marked, and other trackers write NaN.
    [[nodiscard]] bool isUnmarked(std::size_t column) const {
        return isAnyOf(rows_.cell(column), {"", "nan"});
    }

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

    [[noreturn]] void refuseRepeat(std::size_t line) const {
        refuseLine(line, Text::tr("the time repeats that of the row before, %1")
                             .arg(recording_.samples.back().time));
    }

    void add(const LogSample& sample) {
        constexpr double kShortestStep = 1e-6;
        std::vector<LogSample>& samples = recording_.samples;
        if (samples.empty() || (sample.time - samples.back().time) * tick_ >= kShortestStep)
            return samples.push_back(sample);
        if (sample.time < samples.back().time) {
            refuseLine(sample.line, Text::tr("time runs backwards, from %1 to %2")
                                        .arg(samples.back().time)
                                        .arg(sample.time));
        }
        // A game that logs as it draws writes a step again until it takes the next.
        if (sample.row.centre != samples.back().row.centre) refuseRepeat(sample.line);
        repeated_.add(sample.line);
    }

    /// Leaves out each run of rows at `marker` that the ball leaps to and from. A path may begin at
    /// the origin, so that `needsBothSides`.
    void dropMarkers(Vec2 marker, bool needsBothSides) {
        std::vector<LogSample>& samples = recording_.samples;
        const auto count = std::ssize(samples);
        const auto at = [&](std::ptrdiff_t i) {
            return samples[static_cast<std::size_t>(i)].row.centre;
        };
        std::vector<double> moves;
        for (std::ptrdiff_t i = 1; i < count; ++i) {
            if (at(i) != marker && at(i - 1) != marker && at(i) != at(i - 1))
                moves.push_back(distance(at(i), at(i - 1)));
        }
        if (moves.empty()) return;
        const double leap = 8 * medianOf(std::move(moves));
        const auto leaps = [&](std::ptrdiff_t i) {
            return i < 0 || i >= count ? !needsBothSides : distance(at(i), marker) > leap;
        };
        std::vector<LogSample> kept;
        for (std::ptrdiff_t first = 0, end = 1; first < count; first = end++) {
            while (end < count && at(end) == at(first)) ++end;
            const bool isMissed = at(first) == marker && leaps(first - 1) && leaps(end);
            for (const LogSample& sample :
                 std::span(samples.begin() + first, samples.begin() + end))
                isMissed ? missed_.add(sample.line) : kept.push_back(sample);
        }
        samples = std::move(kept);
    }

    void countFromZero() {
        std::vector<LogSample>& samples = recording_.samples;
        const double first = samples.front().time;
        std::vector<double> steps;
        for (std::size_t i = 1; i < samples.size(); ++i)
            steps.push_back(samples[i].time - samples[i - 1].time);
        if (const double step = medianOf(std::move(steps)); isTickAssumed_ && step >= 1) {
            throw InputError(Text::tr("the times have no unit, and are %1 apart; name the column "
                                      "time_s, time_ms or frame, or give --log-time s|ms|us")
                                 .arg(step, 0));
        }
        for (LogSample& sample : samples) sample.time = (sample.time - first) * tick_;
    }

    /// A component that the row lacks is NaN.
    [[nodiscard]] Vec2 velocity() const {
        const auto part = [this](std::optional<std::size_t> column) {
            const std::optional<double> number = column ? rows_.number(*column) : std::nullopt;
            return !number || std::isnan(*number) ? std::numeric_limits<double>::quiet_NaN()
                                                  : finite(*number, *column);
        };
        return velocityFactors_ * Vec2(part(columns_.vx), part(columns_.vy));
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
    const LogChoices& choices_;
    Recording& recording_;
    const LogColumns& columns_;
    TableRows rows_;
    double tick_ = 1;  ///< one unit of the time column, in ms or in frames
    bool isTickAssumed_ = false;
    double xFactor_ = 1;
    Vec2 velocityFactors_{};
    LeftOut missed_;
    LeftOut repeated_;
};

}  // namespace

void refuseEmptyLog(std::string_view text) {
    if (text.find_first_of("0123456789") == text.npos) refuseLogWithoutRows();
}

Recording readRecording(std::string_view text, const LogChoices& choices) {
    refuseEmptyLog(text);
    const TableLayout layout = sniffLayout(text);
    Recording recording{.firstDataLine = layout.firstDataLine};
    recording.columns = choices.columns.empty() ? logColumnsByHeader(layout, recording.notes)
                                                : logColumnsChosen(layout, choices.columns);
    if (!recording.columns.time && !choices.rate && !choices.keepsFrames) {
        refuseLine(std::max<std::size_t>(layout.headerLine, 1),
                   Text::tr("no column is named t / time / frame; name one so, or give the rows "
                            "of a second with --log-rate"));
    }
    if (!recording.columns.x && choices.columns.empty() && layout.numeric.size() > 2)
        recording.notes.push_back(
            Text::tr("no column is named x, so the ball only rises and falls"));
    SampleReader(text, layout, choices, recording).read();
    return recording;
}

}  // namespace hillhop
