#pragma once

#include "core/sim/model/model_spec.hpp"

namespace hillhop::hills {

/// The original demo. Its flaws are kept on purpose: it is what `chord` is compared with.
ModelSpec classicSpec();

}  // namespace hillhop::hills
