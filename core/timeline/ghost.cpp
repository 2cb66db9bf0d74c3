#include "core/timeline/ghost.hpp"

#include "core/params/wording.hpp"
#include "core/text/errors.hpp"

namespace hillhop {
namespace {

SharedScene comparable(Scene scene) {
    for (const ParamId id : scene.schema().ids()) {
        if (const std::optional<double> value = scene.schema()[id].whileCompared)
            scene.changeFromStart({id}, *value, kLastFrame);
    }
    return std::make_shared<const Scene>(std::move(scene));
}

}  // namespace

Lanes lanesOf(const SharedScene& main, std::span<const Ghost> ghosts) {
    if (ghosts.empty()) return {main};
    Lanes lanes{comparable(*main)};
    for (const Ghost& ghost : ghosts) {
        if (std::optional<Text> objection = ghost.objection(*main))
            throw InputError(std::move(*objection));
        const SharedScene scene = ghost.pinned ? comparable(*ghost.pinned) : lanes.front().scene;
        lanes.emplace_back(scene, ghost.model ? ghost.model : scene->model());
    }
    return lanes;
}

std::optional<FrameIndex> retarget(std::vector<Run>& runs, const Lanes& lanes) {
    FrameIndex changed = runs.size() == lanes.size() ? kLastFrame : 0;
    while (runs.size() > lanes.size()) runs.pop_back();
    for (std::size_t i = 0; i < runs.size(); ++i)
        changed = std::min(changed, runs[i].setSource(lanes[i]).value_or(kLastFrame));
    while (runs.size() < lanes.size()) runs.emplace_back(lanes[runs.size()]);
    return changed < kLastFrame ? std::optional(changed) : std::nullopt;
}

Text labelOf(const Ghost& ghost, const Scene& main) {
    if (!ghost.pinned) return (ghost.model ? ghost.model : main.model())->label;
    const Schema& schema = ghost.pinned->schema();
    const Values then = ghost.pinned->valuesAt(kLastFrame);
    const Values now = main.valuesAt(kLastFrame);
    for (const ParamId id : schema.ids()) {
        const Param& param = schema[id];
        const std::optional<ParamId> same = now.find(param.key);
        if (same && then.at(id) == now.at(*same)) continue;
        if (param.isByName) {
            for (const auto& [name, value] : then.coefficients(id)) {
                if (!same || value != now.number({*same, {}, name}))
                    return Text::tr("Pinned: %1 = %2").arg(name).arg(param.display(value));
            }
        }
        if (!param.isScalar()) return Text::tr("Pinned: other %1").arg(param.label);
        return worded([param, value = then.number({id})](const Units& units) {
            const Text shown =
                units.isSi() ? valueText(param, value).in(units) : param.display(value);
            return Text::tr("Pinned: %1 = %2").arg(param.labelIn(units.system)).arg(shown);
        });
    }
    return Text::tr("Pinned");
}

std::vector<Text> labelsOf(const Scene& main, std::span<const Ghost> ghosts) {
    std::vector<Text> labels{main.model()->label};
    for (const Ghost& ghost : ghosts) labels.push_back(labelOf(ghost, main));
    return labels;
}

}  // namespace hillhop
