#pragma once

#include "core/sim/model/explainer.hpp"

namespace hillhop::hills {

std::unique_ptr<Spectator> startSpectator();

}  // namespace hillhop::hills
