#include "core/io/levels/ground_reader.hpp"

#include "core/hills/ground_table.hpp"
#include "core/io/levels/level_file.hpp"
#include "core/io/levels/level_scene.hpp"

namespace hillhop {

GroundReader levelReader(std::filesystem::path path, levels::LevelChoices choices) {
    return [path = std::move(path), choices = std::move(choices)](Values& values) {
        useLevel(values, takeLevel(levels::loadLevel(path), choices), {.start = false});
    };
}

GroundReader tableReader(std::filesystem::path path, TerrainChoices choices) {
    return [path = std::move(path), choices = std::move(choices)](Values& values) {
        hills::groundTable().usePoints(values, loadTerrainTable(path, choices).points);
    };
}

}  // namespace hillhop
