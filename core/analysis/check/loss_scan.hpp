#pragma once

#include "core/base/stop.hpp"
#include "core/hills/diagnosis/losses.hpp"
#include "core/sim/timeline/scene.hpp"

namespace hillhop {

/// Finds where the energy of a hills run went. Asked again of a log that has only grown, it takes
/// just the new rows.
class LossScan {
public:
    /// Up to frame `last`. The result is incomplete if `stop` is requested.
    hills::Losses lossesOf(const SharedScene& scene, FrameIndex last, const StopToken& stop = {});

private:
    SharedScene scanned_;
    hills::LossTally tally_;
};

}  // namespace hillhop
