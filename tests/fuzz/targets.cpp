#include "tests/fuzz/targets.hpp"

#include "core/analysis/report.hpp"
#include "core/io/scene_reader.hpp"
#include "core/io/scene_writer.hpp"
#include "core/io/terrain_table.hpp"
#include "core/io/text_file.hpp"
#include "core/io/viewed_scene_file.hpp"
#include "core/pictures/picture_files.hpp"
#include "core/terrain/point_terrain.hpp"
#include "tests/fuzz/expect.hpp"

namespace hillhop::fuzz {

void scene(std::string_view bytes) {
    const auto read = unlessRefused([&] { return parseScene(decodeText(std::string(bytes))); });
    if (!read) return;
    expect(parseScene(formatScene(*read)) == *read, "a saved scene opens the same");
    forEachFrame(std::make_shared<const Scene>(*read), 3, 1, [](const Frame& frame) {
        for (const Cell& cell : frame.cells)
            expect(std::isfinite(cell.value_or(0)), "every cell is finite");
    });
}

void table(std::string_view bytes) {
    const auto points =
        unlessRefused([&] { return parseTerrainTable(decodeText(std::string(bytes))).points; });
    if (!points) return;
    checkAscending("points", *points);
    expect(parseTerrainTable(formatTerrainTable(*points)).points == *points,
           "a saved table opens the same");
}

void picture(std::string_view bytes) {
    const auto viewed = unlessRefused([&] { return parseViewedScene(bytes); });
    if (!viewed) return;
    expect(*parseViewedScene(
                pngWithNote({std::array<std::uint8_t, 4>(), 1, 1}, formatViewedScene(*viewed)))
                   .scene == *viewed->scene,
           "a saved note opens the same");
}

}  // namespace hillhop::fuzz
