#include "core/sim/timeline/log.hpp"

#include <algorithm>

#include "core/base/errors.hpp"

namespace hillhop {

std::vector<Hold> holdsOf(const Log& log) {
    std::vector<Hold> holds;
    for (FrameIndex frame = 1; frame <= log.lastFrame(); ++frame) {
        if (!log.at(frame).held) continue;
        if (holds.empty() || holds.back().to != frame - 1) holds.push_back({frame - 1, frame});
        holds.back().to = frame;
    }
    return holds;
}

bool takesLogs(const SceneKind& kind) {
    return std::ranges::any_of(kind.models, &ModelSpec::playsLog);
}

void playLog(Scene& scene, const Log& log) {
    const SceneKind& kind = scene.kind();
    if (!takesLogs(kind)) throw InputError(Text::tr("this kind of scene cannot play a log"));
    scene.setLog(log);
    const auto player = std::ranges::find_if(kind.models, &ModelSpec::playsLog);
    scene.change(kind.model(), static_cast<double>(player - kind.models.begin()));

    if (std::vector<Hold> holds = holdsOf(log); !holds.empty()) scene.setHolds(std::move(holds));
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
