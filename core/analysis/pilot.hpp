#pragma once

#include "core/base/stop.hpp"
#include "core/sim/timeline/scene.hpp"

namespace hillhop {

/// A pilot plays at most this many frames, since its presses are all kept.
inline constexpr FrameIndex kMostPilotedFrames = 10'000'000;
inline constexpr FrameIndex kUsualSkillFrames = 2000;

/// `scene` with the pilot's presses up to frame `last` in place of its holds. A later `last` only
/// adds presses. It is incomplete if `stop` is requested. Throws an InputError if `last` is too
/// far.
Scene piloted(const Scene& scene, const Pilot& pilot, FrameIndex last, const StopToken& stop = {});

/// One cell for each of the kind's skill fields. Only the error and the seed of `human` count.
SkillReport measureSkill(const Scene& scene, const Pilot& human, FrameIndex last,
                         const StopToken& stop = {});

}  // namespace hillhop
