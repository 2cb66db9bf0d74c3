#include "widgets/export/photographer.hpp"

namespace hillhop {
namespace {

/// A large picture is the usual one made sharper, so its lines and words keep their proportions.
QRectF layoutArea(QSize pixels) {
    const QSize usual = FigureOptions().size;
    const double zoom =
        std::min(1.0 * pixels.width() / usual.width(), 1.0 * pixels.height() / usual.height());
    return {{}, QSizeF(pixels) / std::max(1.0, zoom)};
}

}  // namespace

Photographer::Photographer(Staging staging, const FigureOptions& options)
    : staging_(std::move(staging)), options_(options), run_(staging_.scene) {}

Figure Photographer::figureAt(FrameIndex frame) {
    const Shot shot{.moment = capture(run_, frame),
                    .instant = {.phase = frame == staging_.frame ? staging_.phase : std::nullopt},
                    .overlays = staging_.overlays,
                    .theme = Theme(options_.look)};
    const QRectF area = layoutArea(options_.size);
    const std::optional<Viewport>& viewport = staging_.viewport;
    return sceneFigure(shot, viewport ? View{area, viewport->centre, area.width() / viewport->width}
                                      : followingView(shot, area));
}

}  // namespace hillhop
