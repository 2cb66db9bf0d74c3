
#include "app/flag_values.hpp"
#include "app/headless.hpp"
#include "app/log_file.hpp"
#include "app/output.hpp"
#include "app/scene_flags.hpp"
#include "core/base/errors.hpp"
#include "core/base/words.hpp"
#include "core/io/scenes/presets.hpp"
#include "core/io/scenes/scene_source.hpp"
#include "core/io/scenes/view_file.hpp"
#include "widgets/export/exporter.hpp"
#include "widgets/export/page.hpp"
#include "widgets/export/safe_file.hpp"
#include "widgets/render/words.hpp"

namespace hillhop::app {
namespace {

QSize readSize(std::string_view text) {
    const auto sides = readParts("--size", text, 'x', "WxH");
    const auto side = [](std::string_view digits) {
        return static_cast<int>(readWhole("--size", digits, {1, kLargestPictureSide}));
    };
    return {side(sides[0]), side(sides[1])};
}

Viewport readViewport(std::string_view text) {
    constexpr Interval kAnywhere{-1e12, 1e12};
    const auto parts = readParts("--view", text, ',', "X,Y,WIDTH");
    return {{readNumber("--view", parts[0], kAnywhere), readNumber("--view", parts[1], kAnywhere)},
            readNumber("--view", parts[2], Viewport::kWidths)};
}

void readSheet(const RenderCommand& command, FigureOptions& options) {
    if (command.strobe || command.phase || options.part == Part::Plots ||
        (command.frame && command.frames))
        throw InputError("--sheet",
                         Text::verbatim("it shows the phases of --frame N, or else --frames A:B; "
                                        "it takes no --phase, --strobe or plots"));
    if (command.every && !command.frames)
        throw InputError("--every", Text::verbatim("this needs --frames A:B"));
    options.sheet = command.every ? readWhole("--every", *command.every, {1, kLastFrame}) : 1;
    if (!command.frames) options.size = phaseSheetSize(options.textSize);
}

Text titleOf(const std::string& scene) {
    if (const Preset* preset = findPreset(scene)) return preset->title;
    return isBuiltIn(scene) ? Text() : titleOfFile(scene);
}

FigureOptions readOptions(const RenderCommand& command) {
    FigureOptions options{.look = command.look,
                          .part = command.plot ? Part::Plots : command.part,
                          .caption = toQString(command.caption),
                          .language = command.language,
                          .title = titleOf(command.scene.name),
                          .withReadings = !command.noReadings};
    if (command.plot && command.part == Part::Magnifier)
        throw InputError("--plot",
                         Text::verbatim("it draws a graph, and --part asks for the magnifier"));

    if (command.textSize)
        options.textSize = readNumber("--text-size", *command.textSize, kTextSizes);
    if (command.sheet) readSheet(command, options);
    if (command.size) options.size = readSize(*command.size);

    if (command.frames) options.frames = readFrameRange("--frames", *command.frames);
    if (command.strobe) options.strobe = readWhole("--strobe", *command.strobe, {1, kLastFrame});
    if (command.strobe && options.part != Part::Scene)
        throw InputError("--strobe", Text::verbatim("only the scene can be a strobe picture"));
    return options;
}

FileFormat formatNamed(const std::string& file) {
    // In the order of FileFormat.
    return static_cast<FileFormat>(readSuffix(file, {".png", ".svg", ".pdf", ".gif", ".html"}));
}

/// The format that the file's name and the options make together.
FileFormat readFormat(const RenderCommand& command, const FigureOptions& options,
                      FileFormat format) {
    if (command.sheet && format >= FileFormat::Gif)
        throw InputError("--sheet",
                         Text::verbatim("a sheet is one picture; write a PNG, an SVG or a PDF"));
    if (command.sheet) return format;
    const bool animated = format >= FileFormat::Gif ||
                          (options.frames && options.strobe == 0 && options.part != Part::Plots);
    if (!animated) return format;
    if (!options.frames)
        throw InputError(command.output,
                         Text::verbatim(format == FileFormat::Gif ? "a GIF needs --frames A:B"
                                                                  : "a page needs --frames A:B"));
    if (command.frame || command.phase)
        throw InputError("--frames", Text::verbatim("an animation takes no --frame or --phase"));
    if (format == FileFormat::Png) return FileFormat::NumberedPngs;
    if (format == FileFormat::Html) within("--frames", [&] { checkPageFrames(*options.frames); });
    if (format < FileFormat::Gif)
        throw InputError("--frames",
                         Text::verbatim("an SVG or a PDF holds one picture; add --sheet or "
                                        "--strobe K, or write a GIF or PNGs"));
    return format;
}

/// Reports a failed run on standard error. The picture shows the failure too, but pictures made in
/// a batch are not all looked at.
void noteFailure(const ViewedScene& viewed, const FigureOptions& options) {
    if (!viewed.scene->model()->isBroughtByUser) return;
    const Playhead last =
        Run(viewed.scene).at(options.frames ? options.frames->to : viewed.view.frame);
    if (const std::optional<Text> failure = last.model().failure()) note(failure->english());
}

ViewedScene readMoment(const RenderCommand& command, const FigureOptions& options,
                       ViewedScene viewed) {
    if (command.frame) {
        viewed.view.frame = readFrame("--frame", *command.frame);
        viewed.view.phase.reset();
    }
    viewed.scene =
        playedBy(readPilot(command.scene), viewed.scene, lastFrameShown(viewed.view, options));
    addNamedGhosts(viewed, command.ghosts, command.scene);
    const FrameIndex last = viewed.scene->lastFrame();
    if (std::max(viewed.view.frame, options.frames ? options.frames->to : 0) > last)
        note("the log ends at frame " + std::to_string(last) + ", and so does the picture");
    viewed.view.frame = std::min(viewed.view.frame, last);
    if (command.units) viewed.view.units = *command.units;
    viewed.view.withLegend = command.legend.value_or(viewed.view.withLegend);
    if (command.againstX) viewed.view.plots.againstX = true;
    if (command.plot)
        viewed.view.plots.columns =
            within("--plot", [&] { return plottedNamed(viewed.scene->kind(), *command.plot); });
    if (command.view) viewed.view.camera.fixed = readViewport(*command.view);
    if (command.overlays) {
        viewed.view.overlaysAreTimely = false;
        viewed.view.overlays = within(
            "--overlays", [&] { return overlaysNamed(viewed.scene->kind(), *command.overlays); });
    }
    if (command.playView.value_or(false) && viewed.scene->kind().startSpectator == nullptr)
        throw InputError("--play-view", Text::verbatim("this kind of scene has none"));
    viewed.view.isPlayView = command.playView.value_or(viewed.view.isPlayView && !command.overlays);
    if (command.phase) {
        const Playhead playhead =
            Run(lanesOf(viewed.scene, viewed.view.ghosts).front()).at(viewed.view.frame);
        viewed.view.phase = within("--phase", [&] { return phaseNamed(playhead, *command.phase); });
    }
    return viewed;
}

}  // namespace

void execute(const RenderCommand& command) {
    FigureOptions options = readOptions(command);
    const FileFormat named = formatNamed(command.output);
    const ViewedScene opened = sceneFromArguments(command.scene);
    if (named >= FileFormat::Gif && !options.frames) options.frames = framesOfNotes(*opened.scene);
    const FileFormat format = readFormat(command, options, named);
    refuseToReplace(command.output, command.scene, command.ghosts,
                    named == FileFormat::Png || named == FileFormat::Svg);
    const ViewedScene viewed = readMoment(command, options, opened);
    noteUnread(command.scene.settings, lanesOf(viewed.scene, viewed.view.ghosts));
    if (options.part == Part::Plots) {
        for (const auto& [flag, value] : {std::pair("--view", command.view),
                                          {"--overlays", command.overlays},
                                          {"--phase", command.phase}}) {
            if (value) noteNoEffect(flag, "the plots do not show the scene");
        }
    } else if (command.againstX) {
        noteNoEffect("--against-x", "there is no graph; add --plot");
    }
    if (command.noReadings && format != FileFormat::Html)
        noteNoEffect("--no-readings", "only a page has readings");
    noteFailure(viewed, options);
    const Headless headless;
    const StopSignals stopSignals;
    TerminalProgress progress(true);
    exportFigure(viewed, options, format, command.output, [&](double share) {
        progress.report(share);
        return StopSignals::received() == 0;
    });
}

}  // namespace hillhop::app
