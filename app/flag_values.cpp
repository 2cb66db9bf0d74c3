#include "app/flag_values.hpp"

#include <QFileInfo>
#include <cmath>

#include "app/output.hpp"
#include "core/analysis/parallel.hpp"
#include "core/base/errors.hpp"
#include "core/base/numbers.hpp"
#include "core/base/words.hpp"
#include "core/io/misfit.hpp"
#include "widgets/render/words.hpp"

namespace hillhop::app {

std::int64_t readWhole(std::string_view flag, std::string_view text, Interval allowed) {
    const std::optional<double> number = parseNumber(text);
    if (!number || !allowed.contains(*number) || *number != std::floor(*number)) {
        throw InputError(
            flag, misfit(text, Param{.valid = allowed, .type = ParamType::Integer}.allowed()));
    }
    return static_cast<std::int64_t>(*number);
}

double readNumber(std::string_view flag, std::string_view text, Interval allowed) {
    const std::optional<double> number = parseNumber(text);
    if (!number || !allowed.contains(*number))
        throw InputError(flag, misfit(text, Param{.valid = allowed}.allowed()));
    return *number;
}

FrameIndex readFrame(std::string_view flag, std::string_view text) {
    return readWhole(flag, text, {0, kLastFrame});
}

FrameRange readFrameRange(std::string_view flag, std::string_view text) {
    const auto ends = readParts(flag, text, ':', "A:B");
    const FrameRange range{readFrame(flag, ends[0]), readFrame(flag, ends[1])};
    if (range.from > range.to)
        throw InputError(flag, misfit(text, Text::verbatim("A:B, with A ≤ B")));
    return range;
}

std::vector<std::string_view> readParts(std::string_view flag, std::string_view text,
                                        char separator, std::string_view form) {
    std::vector<std::string_view> parts = split(text, separator);
    if (parts.size() != split(form, separator).size())
        throw InputError(flag, misfit(text, Text::verbatim(form)));
    return parts;
}

int readJobs(const std::optional<std::string>& text) {
    return text ? static_cast<int>(readWhole("--jobs", *text, {1, 1024})) : availableJobs();
}

std::size_t readSuffix(const std::string& file, const std::vector<std::string_view>& suffixes) {
    const std::string suffix = '.' + QFileInfo(toQString(file)).suffix().toLower().toStdString();
    const auto found = std::ranges::find(suffixes, suffix);
    if (found == suffixes.end())
        throw InputError(file, Text::tr("the name must end in %1").arg(join(suffixes, ", ")));
    return static_cast<std::size_t>(found - suffixes.begin());
}

FrameIndex readPilotedFrame(std::string_view flag, std::string_view text) {
    return readWhole(flag, text, {0, kMostPilotedFrames});
}

Pilot readHuman(const SceneArguments& arguments) {
    if (!arguments.holds.empty())
        throw InputError("--hold", Text::verbatim("pilots play in place of the holds"));
    Pilot human{PilotKind::Human};
    if (arguments.pilotError)
        human.errorMillis = readNumber("--pilot-error", *arguments.pilotError, Pilot::kErrors);
    if (arguments.pilotSeed)
        human.seed = static_cast<std::uint64_t>(
            readWhole("--pilot-seed", *arguments.pilotSeed, Pilot::kSeeds));
    return human;
}

std::optional<Pilot> readPilot(const SceneArguments& arguments) {
    if (!arguments.pilot) {
        if (arguments.pilotError || arguments.pilotSeed)
            throw InputError(arguments.pilotError ? "--pilot-error" : "--pilot-seed",
                             Text::verbatim("this needs --pilot"));
        return std::nullopt;
    }
    Pilot pilot = readHuman(arguments);
    pilot.kind = within("--pilot", [&] {
        return static_cast<PilotKind>(indexOfName(*arguments.pilot, keysOf(pilotOptions())));
    });
    if (arguments.pilotError && pilot.kind != PilotKind::Human)
        noteNoEffect("--pilot-error", "only the human makes errors");
    return pilot;
}

SharedScene playedBy(const std::optional<Pilot>& pilot, const SharedScene& scene, FrameIndex last) {
    if (!pilot) return scene;
    if (scene->model()->playsLog())
        throw InputError("--pilot", Text::verbatim("a log has been played already"));
    return within("--pilot",
                  [&] { return std::make_shared<const Scene>(piloted(*scene, *pilot, last)); });
}

}  // namespace hillhop::app
