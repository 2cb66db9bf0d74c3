#include "widgets/canvas/handle_drag.hpp"

#include "widgets/controls/rounding.hpp"
#include "widgets/render/words.hpp"

namespace hillhop {

HandleDrag::HandleDrag(Session& session, Handle handle, Vec2 grabbedAt)
    : session_(session),
      handle_(std::move(handle)),
      grabbedAt_(grabbedAt),
      gesture_(session.document().newGesture()) {
    Values values = session.values();
    if (handle_.initialRows)
        values.setRows(handle_.bindings.front().address.param, *handle_.initialRows);
    for (const Binding& binding : handle_.bindings)
        startValues_.push_back(values.number(binding.address));

    const FrameIndex frame = session.view().frame;
    const std::vector<Placement>& placements = session.scene().placements();
    const auto earlier = std::ranges::find(placements, frame, &Placement::frame);
    placed_ = earlier != placements.end() ? *earlier
                                          : Placement{frame, handle_.tether.value_or(handle_.at)};
}

Placement HandleDrag::placementBy(Vec2 offset, double pixel) const {
    Placement placement = placed_;
    if (handle_.grip == Grip::Body) {
        placement.centre = roundedToward(handle_.at + offset, pixel);
    } else {
        const double frames = handle_.framesOfVelocity;
        placement.velocity =
            roundedToward((handle_.at + offset - handle_.tether.value()) / frames, pixel / frames);
    }
    return placement;
}

Document::Mutation HandleDrag::movedBy(Vec2 offset, double pixel) const {
    return [this, offset, pixel](Scene& scene) {
        if (handle_.grip != Grip::None && offset != Vec2()) scene.place(placementBy(offset, pixel));
        if (handle_.initialRows)
            scene.replaceRows(handle_.bindings.front().address.param, *handle_.initialRows);
        for (std::size_t i = 0; i < startValues_.size(); ++i) {
            const auto& [address, gradient] = handle_.bindings[i];
            if (!scene.start().has(address)) return;
            const Param& param = scene.schema().describe(address);
            const double moved = startValues_[i] + dot(gradient, offset);
            const double value = param.type == ParamType::Choice
                                     ? std::round(moved)
                                     : roundedToward(moved, pixel * length(gradient));
            session_.assign(scene, address, param.valid.clamp(value));
        }
    };
}

void HandleDrag::moveTo(Vec2 pointer, double pixel) {
    Document& document = session_.document();
    Vec2 wanted = pointer - grabbedAt_;
    if (document.allows(movedBy(wanted, pixel))) {
        reached_ = wanted;
    } else {
        while (distance(reached_, wanted) > pixel / 2) {
            const Vec2 middle = (reached_ + wanted) / 2.0;
            (document.allows(movedBy(middle, pixel)) ? reached_ : wanted) = middle;
        }
    }
    document.change(shown(handle_.hint), movedBy(reached_, pixel), gesture_);
}

}  // namespace hillhop
