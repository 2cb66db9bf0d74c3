#include "app/arguments.hpp"

#include "app/log_file.hpp"
#include "app/output.hpp"
#include "app/scripts.hpp"
#include "app/terrain_file.hpp"
#include "core/analysis/pilot.hpp"
#include "core/io/scene_source.hpp"
#include "core/io/settings.hpp"
#include "core/text/errors.hpp"
#include "core/text/numbers.hpp"
#include "core/text/words.hpp"
#include "levels/level_file.hpp"

namespace hillhop::app {
namespace {

[[noreturn]] void refuse(std::string_view flag, std::string_view text, const Text& allowed) {
    throw InputError(flag, Text::tr("%1 does not fit here; allowed: %2")
                               .arg("\"" + excerpt(text) + "\"")
                               .arg(allowed));
}

void applySetFlags(Scene& scene, const SceneArguments& arguments) {
    within("--set", [&] { applySettings(scene, arguments.settings); });
}

/// Puts the ball on ground from a file if it should be, or else says if it misses that ground.
void settleStart(Scene& scene, const SceneArguments& arguments) {
    const GroundTable& ground = scene.kind().ground.value();
    const std::string& file = arguments.terrain.value();
    scene.validate();
    // A ball that misses a level only falls, and a built-in start was meant for other ground.
    const bool isLevel = levels::hasLevelSuffix(file);
    if (arguments.terrainFit ||
        (isLevel && isBuiltIn(arguments.name) && ground.noteStrayStart(scene.start()))) {
        Values moved = scene.start();
        ground.startAtLeftEnd(moved);
        // The start depends on the radius, and yet --set has the last word on the start too.
        Scene started = scene;
        started.setStart(moved);
        applySetFlags(started, arguments);
        if (arguments.terrainFit) {
            scene = started;
        } else if (started.start() == moved) {
            scene = started;
            note(file + ": the ball would miss the ground, so it starts above its left end");
        }
    }
    if (const std::optional<Text> stray = ground.noteStrayStart(scene.start()))
        note(file + ": " + stray->english() +
             (isLevel ? "; ball.x and ball.y move it" : "; --terrain-fit starts it on the table"));
}

void useLogFile(Scene& scene, const SceneArguments& arguments) {
    const Log log = readLogFile(arguments.log.value(), arguments, scene).log;
    playLog(scene, log);
    // --set has the last word on the start of the models beside the log, but not on the model.
    const Address model = scene.kind().model();
    const double player = scene.start().number(model);
    applySetFlags(scene, arguments);
    scene.change(model, player);
}

}  // namespace

std::int64_t readWhole(std::string_view flag, std::string_view text, Interval allowed) {
    const std::optional<double> number = parseNumber(text);
    if (!number || !allowed.contains(*number) || *number != std::floor(*number)) {
        refuse(flag, text, Param{.valid = allowed, .type = ParamType::Integer}.allowed());
    }
    return static_cast<std::int64_t>(*number);
}

double readNumber(std::string_view flag, std::string_view text, Interval allowed) {
    const std::optional<double> number = parseNumber(text);
    if (!number || !allowed.contains(*number))
        refuse(flag, text, Param{.valid = allowed}.allowed());
    return *number;
}

FrameIndex readFrame(std::string_view flag, std::string_view text) {
    return readWhole(flag, text, {0, kLastFrame});
}

FrameRange readFrameRange(std::string_view flag, std::string_view text) {
    const auto ends = readParts(flag, text, ':', "A:B");
    const FrameRange range{readFrame(flag, ends[0]), readFrame(flag, ends[1])};
    if (range.from > range.to) refuse(flag, text, Text::verbatim("A:B, with A ≤ B"));
    return range;
}

std::vector<std::string_view> readParts(std::string_view flag, std::string_view text,
                                        char separator, std::string_view form) {
    std::vector<std::string_view> parts = split(text, separator);
    if (parts.size() != split(form, separator).size()) refuse(flag, text, Text::verbatim(form));
    return parts;
}

ViewedScene sceneFromArguments(const SceneArguments& arguments) {
    return requireTrust(amended(openScene(arguments.name), arguments), arguments);
}

ViewedScene amended(ViewedScene viewed, const SceneArguments& arguments) {
    viewed = withScriptFlags(std::move(viewed), arguments);
    Scene scene = *viewed.scene;
    if (arguments.terrain) useTerrainFile(scene, arguments);
    applySetFlags(scene, arguments);
    if (arguments.terrain) settleStart(scene, arguments);
    if (arguments.log) useLogFile(scene, arguments);
    for (const std::string& hold : arguments.holds) {
        const auto [from, to] = readFrameRange("--hold", hold);
        scene.addHold({from, to});
    }
    scene.validate();

    viewed.scene = std::make_shared<const Scene>(std::move(scene));
    return viewed;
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
    if (scene->model()->playsLog)
        throw InputError("--pilot", Text::verbatim("a log has been played already"));
    return within("--pilot",
                  [&] { return std::make_shared<const Scene>(piloted(*scene, *pilot, last)); });
}

void noteUnread(const std::vector<std::string>& settings, const Lanes& runs) {
    const SceneKind& kind = runs.front().scene->kind();
    for (const ParamId id : kind.schema.ids()) {
        const std::string_view key = kind.schema[id].key;
        const auto sets = [&](std::string_view text) {
            return text.starts_with(key) && text.find_first_of(".=", key.size()) == key.size();
        };
        const auto reads = [&](const FrameSource& run) -> bool {
            return kind.usage(run.scene->start(), *run.model)[static_cast<std::size_t>(id)];
        };
        if (std::ranges::any_of(settings, sets) && std::ranges::none_of(runs, reads))
            noteNoEffect(key, "the model, or the kind of terrain or box, does not use it");
    }
}

}  // namespace hillhop::app
