#include "app/pilot_flags.hpp"

#include "app/flag_values.hpp"
#include "app/output.hpp"
#include "core/text/errors.hpp"
#include "core/text/words.hpp"

namespace hillhop::app {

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
    if (scene->model()->playsLog)
        throw InputError("--pilot", Text::verbatim("a log has been played already"));
    return within("--pilot",
                  [&] { return std::make_shared<const Scene>(piloted(*scene, *pilot, last)); });
}

}  // namespace hillhop::app
