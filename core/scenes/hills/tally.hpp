#pragma once

#include <memory>
#include <vector>

#include "core/model/scene_kind.hpp"

namespace hillhop::hills {

std::vector<Column> summaryFields();
std::unique_ptr<Tally> startTally();

}  // namespace hillhop::hills
