#include "core/timeline/ghost.hpp"

#include "core/text/numbers.hpp"

namespace hillhop {
namespace {

SharedScene comparable(Scene scene) {
    if (const std::optional<std::string_view> key = scene.kind().wrapKey) {
        scene.changeFromStart(scene.schema().address(*key), 0, kLastFrame);
    }
    return std::make_shared<const Scene>(std::move(scene));
}

}  // namespace

std::vector<SharedScene> lanesOf(const SharedScene& main, std::span<const Ghost> ghosts) {
    if (ghosts.empty()) return {main};
    std::vector<SharedScene> lanes{comparable(*main)};
    for (const Ghost& ghost : ghosts) {
        Scene scene = ghost.pinned ? *ghost.pinned : *main;
        if (!ghost.pinned) scene.change(scene.kind().model(), static_cast<double>(ghost.model));
        lanes.push_back(comparable(std::move(scene)));
    }
    return lanes;
}

std::optional<FrameIndex> retarget(std::vector<Run>& runs, const std::vector<SharedScene>& lanes) {
    FrameIndex changed = runs.size() == lanes.size() ? kLastFrame : 0;
    while (runs.size() > lanes.size()) runs.pop_back();
    for (std::size_t i = 0; i < runs.size(); ++i)
        changed = std::min(changed, runs[i].setScene(lanes[i]).value_or(kLastFrame));
    while (runs.size() < lanes.size()) runs.emplace_back(lanes[runs.size()]);
    return changed < kLastFrame ? std::optional(changed) : std::nullopt;
}

Text labelOf(const Ghost& ghost, const Scene& main) {
    if (!ghost.pinned) return main.kind().models().at(ghost.model).label;
    const Schema& schema = main.schema();
    const Values then = ghost.pinned->valuesAt(kLastFrame);
    const Values now = main.valuesAt(kLastFrame);
    for (const ParamId id : schema.ids()) {
        if (then.at(id) == now.at(id)) continue;
        const Param& param = schema[id];
        if (param.isList()) return Text::tr("Pinned: other %1").arg(param.key);
        const double value = then.number({id});
        return Text::tr("Pinned: %1 = %2")
            .arg(param.key)
            .arg(param.type == ParamType::Choice
                     ? std::string(param.options.at(static_cast<std::size_t>(value)).key)
                     : formatSignificant(value, 4));
    }
    return Text::tr("Pinned");
}

std::vector<Text> labelsOf(const Scene& main, std::span<const Ghost> ghosts) {
    std::vector<Text> labels{main.model().label};
    for (const Ghost& ghost : ghosts) labels.push_back(labelOf(ghost, main));
    return labels;
}

}  // namespace hillhop
