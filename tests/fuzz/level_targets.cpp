#include "core/base/path_data.hpp"
#include "core/ground/paths/path_index.hpp"
#include "core/io/levels/level_file.hpp"
#include "core/io/levels/level_scene.hpp"
#include "core/io/levels/terrain_drawing.hpp"
#include "core/io/scenes/catalog.hpp"
#include "tests/fuzz/expect.hpp"
#include "tests/fuzz/targets.hpp"

namespace hillhop::fuzz {

namespace {

void expectToReadBack(const Paths& paths) {
    const Paths again = takeLevel(levels::parseLevel(formatTerrainDrawing(
                                      paths, sceneKindNamed("hills").schema.defaults)))
                            .paths;
    expect(again == paths, "a drawing reads back exactly");
}

/// Takes what is visible, and then each of the first few layers.
void level(std::string_view bytes) {
    const auto read = unlessRefused([&] { return levels::parseLevel(std::string(bytes)); });
    if (!read) return;
    std::vector<levels::LevelChoices> choices(1);
    for (const std::string& title : layerTitles(*read)) {
        if (choices.size() < 3) choices.push_back({{{title}}});
    }
    for (const levels::LevelChoices& choice : choices) {
        const auto ground = unlessRefused([&] { return takeLevel(*read, choice); });
        if (!ground) continue;
        Values values = sceneKindNamed("hills").schema.defaults;
        if (&choice == choices.data()) unlessRefused([&] { return useLevel(values, *ground); });
        for (const std::string& data : ground->paths.texts())
            expect(!parsePathData(data).empty(), "every shape is valid path data");
    }
}

}  // namespace

void path(std::string_view bytes) {
    const auto read = unlessRefused([&] { return parsePathData(bytes); });
    if (!read) return;
    const auto again = unlessRefused([&] { return parsePathData(formatPathData(*read)); });
    expect(again == read, "saved path data reads the same");
    const Paths paths = Paths::parse({std::string(bytes)});
    const auto index = unlessRefused([&] { return paths.derived<PathIndex>(); });
    if (!index || (*index)->spans().empty()) return;
    for (std::size_t i = 0; i < (*index)->spans().size(); ++i)
        expect(std::isfinite((*index)->stationAt(i, 1) + length((*index)->spans()[i].at(0.5))),
               "every span is finite");
    expectToReadBack(paths);
}

// One reader tells the three apart, but each is fuzzed from examples of its own.
void drawing(std::string_view bytes) {
    level(bytes);
}

void map(std::string_view bytes) {
    level(bytes);
}

void godot(std::string_view bytes) {
    level(bytes);
}

}  // namespace hillhop::fuzz
