#include "core/sim/model/game_rules.hpp"

#include <numeric>

namespace hillhop {

const std::vector<Option>& pilotOptions() {
    static const std::vector<Option> options{
        {"never", Text::tr("Never presses"), Text::tr("Leaves the button up.")},
        {"always", Text::tr("Always presses"), Text::tr("Holds the button down.")},
        {"random", Text::tr("Random"),
         Text::tr("Flips the button with a chance of 0.1 in each frame.")},
        {"human", Text::tr("Human"),
         Text::tr("Aims as the best pilot does, but mistimes each press and release.")},
        {"best", Text::tr("Best"), Text::tr("Looks ahead, and presses at just the right frames.")}};
    return options;
}

std::vector<double> Trials::results(PilotKind kind, std::string_view field) const {
    std::vector<double> all(kind == PilotKind::Random || kind == PilotKind::Human ? kSeeds : 1);
    for (std::size_t run = 0; run < all.size(); ++run)
        all[run] = play({kind, human.errorMillis, human.seed + run}, field);
    return all;
}

double meanOf(const std::vector<double>& results) {
    return std::accumulate(results.begin(), results.end(), 0.0) /
           static_cast<double>(results.size());
}

}  // namespace hillhop
