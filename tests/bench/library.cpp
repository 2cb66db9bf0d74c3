#include <benchmark/benchmark.h>
#include <hillhop/hillhop.h>
#include <hillhop/hillhop.hpp>

#include "tests/bench/peers.hpp"
#include "tests/support/scenes.hpp"

namespace hillhop::test {
namespace {

/// A step of `wings` through C against one in C++, and a copy of it in steps of the baseline.
void library(benchmark::State& state) {
    const SharedScene scene = sceneOf("wings");
    const double gravity = scene->start().number(scene->schema().address("gravity.normal"));
    std::vector<double> steps;
    std::vector<double> copies;
    while (state.KeepRunning()) {
        Simulation game = Simulation::load("wings");
        hillhop_sim* sim = hillhop_load("wings");
        const std::unique_ptr<Peer> baseline = box2dPeer(*scene);
        double inC = 0;
        double inCpp = 0;
        for (int round = 0; round < 10; ++round) {
            inC += timeOfSteps([&] { hillhop_step(sim, round % 2); });
            inCpp += timeOfSteps([&] { game.step(round % 2 != 0); });
        }
        steps.push_back(inC / inCpp);
        copies.push_back(timeOfSteps([&] { hillhop_free(hillhop_clone(sim)); }) /
                         timeOfSteps([&] { baseline->step(gravity); }));
        hillhop_free(sim);
    }
    state.counters["step_in_c"] = medianOf(steps);
    state.counters["copy_in_baseline_steps"] = medianOf(copies);
}
BENCHMARK(library)->Iterations(101)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace hillhop::test
