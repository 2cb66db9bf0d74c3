#include "core/base/path_data.hpp"
#include "core/ground/paths/path_index.hpp"
#include "core/io/terrain_drawing.hpp"
#include "levels/level_file.hpp"
#include "tests/fuzz/expect.hpp"
#include "tests/fuzz/targets.hpp"

namespace hillhop::fuzz {

namespace {

void expectToReadBack(const Paths& paths) {
    const Paths again = levels::parseLevel(formatTerrainDrawing(paths))->ground({}).paths;
    expect(again == paths, "a drawing reads back exactly");
}

/// Takes what is visible, and then each of the first few layers.
void level(std::string_view bytes) {
    const auto read = unlessRefused([&] { return levels::parseLevel(std::string(bytes)); });
    if (!read) return;
    std::vector<std::optional<std::string>> choices{std::nullopt};
    for (const levels::Layer& layer : (*read)->layers()) {
        if (choices.size() < 5) choices.emplace_back(layer.title());
    }
    for (const std::optional<std::string>& choice : choices) {
        const auto ground = unlessRefused([&] { return (*read)->ground(choice); });
        if (!ground) continue;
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

// One reader tells the two apart, but each is fuzzed from examples of its own.
void drawing(std::string_view bytes) {
    level(bytes);
}

void map(std::string_view bytes) {
    level(bytes);
}

}  // namespace hillhop::fuzz
