#pragma once

#include <functional>
#include <optional>

#include "core/base/stop.hpp"
#include "core/sim/timeline/scene.hpp"

// Whole runs, from frame 0 to `last`, in constant memory.
namespace hillhop {

/// Throws the model's failure, if any, as an InputError. The walks over a run below do so too.
void throwIfStopped(const Model& model);

/// Remarks on values of the scene that are valid but may be unintended.
std::vector<Remark> remarksOn(const SharedScene& scene);

/// Visits frames 0, `every`, 2 · `every` and so on.
void forEachFrame(const SharedScene& scene, FrameIndex last, FrameIndex every,
                  const std::function<void(const Frame&)>& visit,
                  UnitSystem system = UnitSystem::Pixels);

/// Visits the events in order of time.
void forEachEvent(const SharedScene& scene, FrameIndex last,
                  const std::function<void(const Event&)>& visit);

/// Visits the faults in order of time. Those of a log are found in all of its rows, even where the
/// frames pass over some.
void forEachFault(const SharedScene& scene, FrameIndex last,
                  const std::function<void(const Event&)>& visit);

/// One cell for each summary field. It is incomplete if `stop` is requested.
Cells summarise(const SharedScene& scene, FrameIndex last, const StopToken& stop = {});

/// Replays a script's steps in reverse order, and warns of the earliest frame whose result differs.
/// Checks up to `last`, and 1,000 frames at most. Other models pass at once.
std::optional<Text> replayWarning(const SharedScene& scene, FrameIndex last);

}  // namespace hillhop
