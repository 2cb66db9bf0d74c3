#pragma once

#include "core/model/spectator.hpp"

namespace hillhop::hills {

std::unique_ptr<Spectator> startSpectator();

}  // namespace hillhop::hills
