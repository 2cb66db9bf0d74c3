#include "core/io/logs/log_table.hpp"

#include <utf8.h>

#include "core/base/errors.hpp"
#include "core/base/numbers.hpp"
#include "core/io/logs/film.hpp"
#include "core/io/logs/log_clock.hpp"
#include "core/io/text_file.hpp"

namespace hillhop {
namespace {

bool isFilm(const Recording& recording, const LogChoices& choices) {
    constexpr double kWidestFilm = 20;  // m
    if (recording.unit) return recording.unit->pixels == 0;
    const auto isNear = [](const LogSample& sample) {
        return std::max(std::abs(sample.row.centre.x), std::abs(sample.row.centre.y)) <=
               kWidestFilm;
    };
    return recording.isInSeconds && !choices.hasGround && !choices.scale &&
           std::ranges::all_of(recording.samples, isNear);
}

/// Returns how many of the recording's units of time a frame has.
double takeClock(Recording& recording, const LogChoices& choices, LogTable& table) {
    constexpr Interval kFrameMillis{1, 10'000};
    table.frameMillis = choices.frameMillis;
    if (recording.isTimed && recording.samples.size() > 1) {
        table.ownFrameMillis = takeStep(recording.samples);
    } else if (choices.rate) {
        table.ownFrameMillis = 1000 / *choices.rate;
    }
    if (recording.isTimed && choices.rate)
        table.notes.push_back(Text::tr("the log has times, so its rate is not needed"));
    if (!table.ownFrameMillis) return recording.isTimed ? table.frameMillis : 1;

    double& step = *table.ownFrameMillis;
    const double own = recording.isTimed ? step : 1;
    // A step that was typed with a few digits is the same step.
    if (std::abs(step / choices.frameMillis - 1) < (choices.keepsFrames ? 5e-4 : 1e-9))
        step = choices.frameMillis;
    if (!choices.keepsFrames) table.frameMillis = kFrameMillis.clamp(step);
    return own * table.frameMillis / step;
}

void takeAxes(const Recording& recording, const LogChoices& choices, LogTable& table) {
    table.isFilm = isFilm(recording, choices);
    const double unit = recording.unit ? recording.unit->size : 1;
    const std::vector<LogSample>& samples = recording.samples;
    const Positions path{
        [&](FrameIndex row) { return samples[static_cast<std::size_t>(row)].row.centre; }, 0,
        std::ssize(samples) - 1};
    table.axes = {choices.yUp.value_or(table.isFilm && fallsTowardsLowerY(path)),
                  choices.scale.value_or(table.isFilm ? unit * choices.metre : 1)};
    // A film's heights are the scene's, but a y that the user turns keeps its 0.
    if (table.axes.yUp && !choices.yUp) table.zero = choices.zero;
}

void convert(std::vector<LogSample>& samples, const LogTable& table, double frame) {
    const Vec2 scale = table.axes.scale * Vec2(1, table.axes.yUp ? -1 : 1);
    const Param places{.unit = Unit::Pixels, .valid = LogRow::kPlaces};
    for (auto& [time, row, line] : samples) {
        time /= frame;
        row.centre = row.centre * scale + Vec2(0, table.zero);
        for (const int axis : {0, 1})
            row.velocity[axis] =
                LogRow::kVelocities.clamp(row.velocity[axis] * scale[axis] * frame) + 0.0;
        try {
            checkLogLength(time);
            places.check(row.centre.x);
            places.check(row.centre.y);
        } catch (const InputError& error) {
            refuseLine(line, error.message());
        }
    }
}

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

}  // namespace

LogTable parseLogTable(std::string_view text, const LogChoices& choices) {
    Recording recording = readRecording(text, choices);
    LogTable table{.columns = recording.columns,
                   .firstDataLine = recording.firstDataLine,
                   .notes = std::move(recording.notes)};
    const double frame = takeClock(recording, choices, table);
    takeAxes(recording, choices, table);
    convert(recording.samples, table, frame);
    table.samples = std::move(recording.samples);
    noteStrangeVelocities(table.samples, table.notes);
    deriveVelocities(table.samples);
    table.log.rows = framesOf(table.samples);
    if (table.ownFrameMillis && *table.ownFrameMillis < table.frameMillis &&
        *table.ownFrameMillis >= 1) {
        table.log.rowsPerFrame = table.frameMillis / *table.ownFrameMillis;
        table.log.finer = framesOf(retimedSamples(table.samples, 1 / table.log.rowsPerFrame));
    }
    return table;
}

std::string readLogText(const std::filesystem::path& path) {
    if (hasSuffix(path, {".mp4", ".mov", ".m4v", ".avi", ".mkv", ".webm", ".mpg", ".wmv", ".gif"}))
        throw InputError(
            Text::tr("this is a video; mark the ball in a tool such as Tracker, and export its "
                     "table of t, x and y"));
    if (hasSuffix(path, {".trk", ".trz"}))
        throw InputError(
            Text::tr("this is a project of Tracker; export its table with File ▸ Export ▸ Data"));
    if (hasSuffix(path, {".cmbl", ".gmbl", ".vmbl", ".ambl"}))
        throw InputError(
            Text::tr("this is a project of Logger Pro or another of Vernier's tools; export its "
                     "table as CSV from the File menu"));
    return decodeText(readFile(path));
}

LogTable loadLogTable(const std::filesystem::path& path, const LogChoices& choices) {
    LogTable table =
        within(pathName(path), [&] { return parseLogTable(readLogText(path), choices); });
    table.log.name = logNameOf(path);
    return table;
}

std::string logNameOf(const std::filesystem::path& path) {
    // A scene file is UTF-8, and a file's name need not be.
    return utf8::replace_invalid(pathName(path.filename()));
}

}  // namespace hillhop
