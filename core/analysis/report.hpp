#pragma once

#include <functional>
#include <optional>
#include <stop_token>

#include "core/sim/timeline/scene.hpp"

// Whole runs, from frame 0 to `last`, in constant memory.
namespace hillhop {

/// Throws a stopped run's failure as an InputError, as each of these does when it comes to one.
void throwIfStopped(const Model& model);

/// What is allowed in it, and yet may not be meant.
std::vector<Remark> remarksOn(const SharedScene& scene);

/// Visits frames 0, `every`, 2 · `every` and so on.
void forEachFrame(const SharedScene& scene, FrameIndex last, FrameIndex every,
                  const std::function<void(const Frame&)>& visit,
                  UnitSystem system = UnitSystem::Pixels);

/// Visits the events in order of time.
void forEachEvent(const SharedScene& scene, FrameIndex last,
                  const std::function<void(const Event&)>& visit);

/// One cell for each summary field. It is incomplete if `stop` is requested.
Cells summarise(const SharedScene& scene, FrameIndex last, const std::stop_token& stop = {});

/// Takes the steps of a script's run again, last to first, and says at which frame one first gives
/// another result. It checks up to `last`, and 1,000 frames at most. Other models pass at once.
std::optional<Text> replayWarning(const SharedScene& scene, FrameIndex last);

}  // namespace hillhop
