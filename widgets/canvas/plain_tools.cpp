#include "widgets/canvas/plain_tools.hpp"

#include "widgets/render/words.hpp"

namespace hillhop {

bool PanTool::press(const Pointer& pointer) {
    last_ = pointer.onScreen;
    return pointer.button != Qt::LeftButton;
}

void PanTool::drag(const Pointer& pointer) {
    View panned = canvas().view;
    panned.centre += panned.toWorld(std::exchange(last_, pointer.onScreen)) - pointer.at;
    session().changeView([&](ViewState& view) {
        view.camera = {panned.viewport(), view.camera.zoom};
    });
}

void PanTool::release(const Pointer& /*pointer*/) {
    if (session().view().camera.fixed) session().messages().say(tr("Press F to follow again."));
}

const Overlay* LegendTool::switchAt(QPointF pointer) const {
    for (const auto& [overlay, box] : canvas().switches) {
        if (box.contains(pointer)) return overlay;
    }
    return nullptr;
}

std::optional<Hover> LegendTool::hover(const Pointer& pointer) {
    const Overlay* overlay = switchAt(pointer.onScreen);
    if (overlay == nullptr) return std::nullopt;
    return Hover{Qt::PointingHandCursor,
                 tr("Click to show or hide it (%1)").arg(toQString(overlay->key))};
}

bool LegendTool::press(const Pointer& pointer) {
    const Overlay* overlay = switchAt(pointer.onScreen);
    if (overlay != nullptr)
        session().changeView([&](ViewState& view) { view.overlays.toggle(*overlay); });
    return overlay != nullptr;
}

std::optional<FrameIndex> MagnifierTool::frameAt(QPointF pointer) const {
    return canvas().magnifier.contains(pointer) ? canvas().magnifiedFrame : std::nullopt;
}

std::optional<Hover> MagnifierTool::hover(const Pointer& pointer) {
    const std::optional<FrameIndex> frame = frameAt(pointer.onScreen);
    if (!frame) return std::nullopt;
    return Hover{Qt::PointingHandCursor, tr("Click to go to frame %1").arg(*frame)};
}

bool MagnifierTool::press(const Pointer& pointer) {
    const std::optional<FrameIndex> frame = frameAt(pointer.onScreen);
    if (frame) {
        session().player().setPlaying(false);
        session().player().seek(*frame);
    }
    return frame.has_value();
}

bool GameButtonTool::press(const Pointer& /*pointer*/) {
    session().player().setButtonDown(true);
    return true;
}

void GameButtonTool::release(const Pointer& /*pointer*/) {
    session().player().setButtonDown(false);
}

}  // namespace hillhop
