#include "core/sim/timeline/log.hpp"

#include <algorithm>

#include "core/base/errors.hpp"

namespace hillhop {

std::vector<Hold> Log::holds() const {
    std::vector<Hold> holds;
    for (FrameIndex frame = 1; frame <= lastFrame(); ++frame) {
        if (!at(frame).held) continue;
        if (holds.empty() || holds.back().to != frame - 1) holds.push_back({frame - 1, frame});
        holds.back().to = frame;
    }
    return holds;
}

bool takesLogs(const SceneKind& kind) {
    return std::ranges::any_of(kind.models, &ModelSpec::playsLog);
}

Log logIn(const Scene& scene) {
    if (!takesLogs(scene.kind())) return {};
    const Values& values = scene.start();
    const auto& names = values.texts(values.address(kLogNameKey).param).items();
    return {names.empty() ? std::string() : names.front(),
            values.rows(values.address(kLogRowsKey).param)};
}

void playLog(Scene& scene, const Log& log) {
    const SceneKind& kind = scene.kind();
    if (!takesLogs(kind)) throw InputError(Text::tr("this kind of scene cannot play a log"));
    scene.replaceRows(kind.schema.address(kLogRowsKey).param, log.rows);
    scene.replaceTexts(kind.schema.address(kLogNameKey).param, Texts({log.name}));
    const auto player = std::ranges::find_if(kind.models, &ModelSpec::playsLog);
    scene.change(kind.model(), static_cast<double>(player - kind.models.begin()));

    if (std::vector<Hold> holds = log.holds(); !holds.empty()) scene.setHolds(std::move(holds));
    scene.setPlacements({});
    startBallAt(scene, log.at(0).centre, log.at(0).velocity);
}

Ghost ghostOf(const Log& log, const SceneKind& kind) {
    Scene holder(kind);
    playLog(holder, log);
    return {.pinned = std::make_shared<const Scene>(std::move(holder))};
}

void startBallAt(Scene& scene, Vec2 centre, Vec2 velocity) {
    for (const auto& [key, value] : ballStartOf(centre, velocity)) {
        const Address address = scene.schema().address(key);
        scene.change(address, scene.schema()[address.param].valid.clamp(value));
    }
}

}  // namespace hillhop
