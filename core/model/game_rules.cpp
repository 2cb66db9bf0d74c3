#include "core/model/game_rules.hpp"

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

double Trials::mean(PilotKind kind, const std::function<double(const Model&)>& result) const {
    const int runs = kind == PilotKind::Random || kind == PilotKind::Human ? kSeeds : 1;
    Pilot pilot{kind, human.errorMillis, human.seed};
    double sum = 0;
    for (int run = 0; run < runs; ++run, ++pilot.seed) sum += result(*play(pilot));
    return sum / runs;
}

}  // namespace hillhop
