
#include <fmt/format.h>

#include "app/flag_values.hpp"
#include "app/output.hpp"
#include "app/scene_flags.hpp"
#include "core/analysis/retime.hpp"
#include "core/base/errors.hpp"
#include "core/base/numbers.hpp"
#include "core/base/words.hpp"
#include "core/io/javascript/standalone_script.hpp"
#include "core/io/levels/terrain_drawing.hpp"
#include "core/io/scenes/scene_source.hpp"
#include "core/io/tables/terrain_table.hpp"
#include "core/io/text_file.hpp"
#include "core/sim/model/common_params.hpp"
#include "core/sim/model/explainer.hpp"
#include "core/sim/timeline/playhead.hpp"

namespace hillhop::app {

namespace {

const GroundTable& groundOf(const Scene& scene) {
    if (!scene.kind().ground) throw InputError(Text::tr("this kind of scene has no terrain"));
    return *scene.kind().ground;
}

/// The x range that the body covers up to frame `last`, plus its width on either side.
Interval stretchCrossed(const SharedScene& scene, FrameIndex last) {
    Playhead playhead(scene);
    const double width = playhead.explainer()->body(1).bounds().x.size();
    Interval crossed = kEmptyInterval;
    for (;; playhead.advance()) {
        crossed.include(playhead.model().pose().at.x);
        if (playhead.frame() == last) return crossed.grown(1.5 * width);
    }
}

std::string asScene(const ViewedScene& viewed, FrameIndex /*last*/) {
    return formatAsOpened(viewed);
}

std::string asTable(const ViewedScene& viewed, FrameIndex last) {
    const GroundPoints table =
        groundOf(*viewed.scene).points(viewed.scene->start(), stretchCrossed(viewed.scene, last));
    for (const Text& text : table.notes) note(text.english());
    return formatTerrainTable(table.points);
}

std::string asDrawing(const ViewedScene& viewed, FrameIndex last) {
    const GroundTable& ground = groundOf(*viewed.scene);
    return formatTerrainDrawing(
        ground.paths(viewed.scene->start(), stretchCrossed(viewed.scene, last)),
        viewed.scene->start());
}

std::string asScript(const ViewedScene& viewed, FrameIndex last) {
    StandaloneScript script = standaloneScriptOf(viewed.scene, last);
    for (const Text& text : script.notes) note(text.english());
    return std::move(script.text);
}

struct ExportFormat {
    std::string_view key;  ///< the suffix
    std::string (*write)(const ViewedScene&, FrameIndex last);
};

constexpr std::array kExportFormats{ExportFormat{".json", asScene}, ExportFormat{".csv", asTable},
                                    ExportFormat{".svg", asDrawing}, ExportFormat{".js", asScript}};

double readFrameMillis(std::string_view text) {
    return within("--frame-ms", [&] { return Units().read(text, frameMillisParam()); });
}

/// A sentence on how far the run of `converted` is from that of `original`, up to frame `last`.
std::string accountOfStray(const SharedScene& original, const SharedScene& converted,
                           FrameIndex last) {
    const Stray stray = measureStray(original, converted, last);
    const Units si = Units::of(original->start(), UnitSystem::Si);
    const auto seconds = [&si](FrameIndex frame) {
        return formatSignificant(si.shown(static_cast<double>(frame), Unit::Frames), 6) + " s";
    };
    const std::string opening = fmt::format("Over {} ({} frames before conversion), {} strays by ",
                                            seconds(last), last, original->model()->key);
    constexpr double kRounding = 5e-4;
    if (stray.most < kRounding) return opening + "0 px: it is the same run.\n";
    std::string account =
        opening + fmt::format("up to {:.3f} px, at {}.", stray.most, seconds(stray.mostAt));
    if (stray.visibleFrom)
        account += fmt::format(" It is first over {} px off at {}.", Stray::kVisible,
                               seconds(*stray.visibleFrom));
    const bool hasTimedInput =
        !original->holds().empty() || !original->edits().empty() || !original->placements().empty();
    if (hasTimedInput) {
        account += " Holds, edits and placements moved to the nearest frame.";
    } else if (stray.isOfStepFreeModel) {
        account += " The laws are the same, but this motion is chaotic and magnifies rounding.";
    }
    return account + "\n";
}

}  // namespace

void execute(const ExportCommand& command) {
    const ExportFormat& format =
        kExportFormats.at(readSuffix(command.output, keysOf(kExportFormats)));
    refuseToReplace(command.output, command.scene, {}, format.write == asScene);
    const FrameIndex last = readFrame("--frames", command.frames);
    const std::optional<double> frameMillis =
        command.frameMillis ? std::optional(readFrameMillis(*command.frameMillis)) : std::nullopt;
    const std::optional<Pilot> pilot = readPilot(command.scene);
    ViewedScene viewed = sceneFromArguments(command.scene);
    viewed.scene = playedBy(pilot, viewed.scene, last);
    noteUnread(command.scene.settings, lanesOf(viewed.scene, viewed.view.ghosts));
    std::string account;
    if (frameMillis && format.write != asScene && format.write != asScript) {
        noteNoEffect("--frame-ms", "the ground alone has no rates");
    } else if (frameMillis) {
        const SharedScene original = viewed.scene;
        viewed = within("after --frame-ms", [&] { return retimed(viewed, *frameMillis); });
        account = accountOfStray(original, viewed.scene, last);
    }
    const std::string bytes =
        within(command.output, [&] { return reopenable(format.write(viewed, last)); });
    saveOutput(command.output, bytes);
    print(account);
}

}  // namespace hillhop::app
