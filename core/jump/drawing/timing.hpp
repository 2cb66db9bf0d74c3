#pragma once

#include "core/jump/game.hpp"
#include "core/sim/model/explanation.hpp"

namespace hillhop::jump {

/// The parts of a jump, for each of which other overlays matter.
enum class Stage { Aiming, Flight, Touchdown, Aftermath };

inline Stage stageOf(const Game& game) {
    if (!game.flight || game.frame == 0) return Stage::Aiming;
    if (!game.flight->touchdown) return Stage::Flight;
    return game.isAtTouchdown() ? Stage::Touchdown : Stage::Aftermath;
}

/// Whether there is time to study a jump, so that all that its readings name is drawn.
inline bool isStudied(const DrawRequest& request, const Game& game) {
    return request.isPaused && game.flight;
}

/// Whether an overlay is on and, if the request is timely, matters at this stage of the game.
inline bool isDue(const DrawRequest& request, const Overlay& overlay, const Game& game,
                  std::initializer_list<Stage> stages) {
    return request.shows(overlay) &&
           (!request.isTimely || std::ranges::find(stages, stageOf(game)) != stages.end());
}

/// The opacity of what explains a touchdown. It fades, since one frame of it would only flash.
inline double questionOpacity(const DrawRequest& request, const Game& game) {
    constexpr double kFadeFrames = 12;
    if (!request.isTimely || isStudied(request, game)) return 1;
    if (!game.flight || !game.flight->touchdown) return 0;
    return std::max(0.0,
                    1 - static_cast<double>(game.frame - *game.flight->touchdown) / kFadeFrames);
}

}  // namespace hillhop::jump
