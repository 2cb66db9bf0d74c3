#include "app/arguments.hpp"
#include "app/headless.hpp"
#include "core/text/errors.hpp"
#include "widgets/export/photographer.hpp"
#include "widgets/export/png.hpp"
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

FigureOptions readOptions(const RenderCommand& command) {
    FigureOptions options;
    if (command.size) options.size = readSize(*command.size);
    if (command.theme)
        options.look = static_cast<Look>(
            readName("--theme", *command.theme, {"light", "dark", "transparent"}));
    return options;
}

Staging readStaging(const RenderCommand& command) {
    Staging staging(readScene(command.scene));
    if (command.frame) staging.frame = readFrame("--frame", *command.frame);
    if (command.view) staging.viewport = readViewport(*command.view);
    if (command.overlays) {
        staging.overlays = within(
            "--overlays", [&] { return overlaysNamed(staging.scene->kind(), *command.overlays); });
    }
    if (command.phase) {
        const Playhead playhead = Run(staging.scene).at(staging.frame);
        staging.phase =
            within("--phase", [&] { return phaseNamed(playhead.model(), *command.phase); });
    }
    return staging;
}

}  // namespace

void execute(const RenderCommand& command) {
    const QString path = toQString(command.output);
    if (!path.endsWith(".png", Qt::CaseInsensitive)) {
        throw InputError(command.output, Text::tr("the name must end in %1").arg(".png"));
    }
    const FigureOptions options = readOptions(command);
    Photographer photographer(readStaging(command), options);

    const Headless headless;
    saveFile(path, encodePng(photographer.figure().toImage(options.size)));
}

}  // namespace hillhop::app
