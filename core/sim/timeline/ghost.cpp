#include "core/sim/timeline/ghost.hpp"

#include "core/base/errors.hpp"
#include "core/params/wording.hpp"
#include "core/sim/timeline/log.hpp"

namespace hillhop {
namespace {

SharedScene comparable(Scene scene) {
    for (const ParamId id : scene.schema().ids()) {
        if (const std::optional<double> value = scene.schema()[id].whileCompared)
            scene.changeFromStart({id}, *value, kLastFrame);
    }
    return std::make_shared<const Scene>(std::move(scene));
}

/// `main` must be comparable already.
FrameSource laneOf(const Ghost& ghost, const SharedScene& main) {
    if (ghost.isLog()) {
        Scene scene = *main;
        scene.setHolds({});
        playLog(scene, ghost.pinned->log());
        return std::make_shared<const Scene>(std::move(scene));
    }
    const SharedScene played = ghost.pinned ? comparable(*ghost.pinned) : main;
    FrameSource lane(played, ghost.model ? ghost.model : played->model());
    if (!ghost.start) return lane;

    const FrameIndex first = ghost.start->frame;
    Scene scene = played->flattenedAt(first);
    std::vector<Edit> later = played->edits();
    std::erase_if(later, [first](const Edit& edit) { return edit.frame <= first; });
    scene.setEdits(std::move(later));
    scene.setPlacements({});
    startBallAt(scene, ghost.start->centre, ghost.start->velocity.value_or(Vec2()));
    lane.scene = std::make_shared<const Scene>(std::move(scene));
    lane.first = first;
    return lane;
}

Text labelOfRun(const ModelSpec& model, const Scene& scene) {
    const std::string name = model.playsLog() ? scene.log().name : std::string();
    return name.empty() ? model.label : Text::tr("Log: %1").arg(name);
}

/// The first value that differs in a row which both have, if the parameter is named rows.
std::optional<Address> differingCell(const Values& then, const Values& now, ParamId id) {
    const auto* named = std::get_if<NamedRows>(&then.at(id));
    if (named == nullptr || then.keys().data() != now.keys().data()) return std::nullopt;
    for (const auto& [name, row] : named->rows) {
        for (std::size_t field = 0; field < row.size(); ++field) {
            Address cell = Address::inNamedRow(id, name, field);
            if (now.has(cell) && now.number(cell) != then.number(cell)) return cell;
        }
    }
    return std::nullopt;
}

}  // namespace

Lanes lanesOf(const SharedScene& main, std::span<const Ghost> ghosts) {
    if (ghosts.empty()) return {main};
    Lanes lanes{comparable(*main)};
    for (const Ghost& ghost : ghosts) {
        if (std::optional<Text> objection = ghost.objection(*main))
            throw InputError(std::move(*objection));
        lanes.push_back(laneOf(ghost, lanes.front().scene));
    }
    return lanes;
}

std::optional<Ghost> truePathFrom(const Playhead& playhead) {
    const SceneKind& kind = playhead.scene().kind();
    const auto truth = std::ranges::find_if(kind.models, &ModelSpec::isTruePath);
    if (truth == kind.models.end() || !playhead.isUnderWay()) return std::nullopt;
    const Frame frame = playhead.report();
    const auto cell = [&](std::string_view key) { return frame.cells[kind.column(key)].value(); };
    return Ghost{
        .model = *truth,
        .start = Placement{frame.index, frame.pose.unwrapped(), Vec2(cell("vx"), cell("vy"))}};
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
    if (!ghost.name.empty()) return Text::verbatim(ghost.name);
    if (ghost.start)
        return Text::tr("True path from frame %1").arg(static_cast<double>(ghost.start->frame));
    if (ghost.isLog()) return labelOfRun(*ghost.pinned->model(), *ghost.pinned);
    if (!ghost.pinned) return labelOfRun(ghost.model ? *ghost.model : *main.model(), main);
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
        const std::optional<Address> address = param.isScalar() ? Address{id}
                                               : same           ? differingCell(then, now, id)
                                                                : std::nullopt;
        if (!address) return Text::tr("Pinned: other %1").arg(param.label);
        return worded(
            [&schema, address = *address, value = then.number(*address)](const Units& units) {
                const Param& described = schema.describe(address);
                const Text shown =
                    units.isSi() ? valueText(described, value).in(units) : described.display(value);
                return Text::tr("Pinned: %1 = %2")
                    .arg(schema.labelOf(address, units.system))
                    .arg(shown);
            });
    }
    return Text::tr("Pinned");
}

std::vector<Text> labelsOf(const Scene& main, std::span<const Ghost> ghosts,
                           const std::string& name) {
    std::vector<Text> labels{name.empty() ? labelOfRun(*main.model(), main) : Text::verbatim(name)};
    for (const Ghost& ghost : ghosts) labels.push_back(labelOf(ghost, main));
    return labels;
}

}  // namespace hillhop
