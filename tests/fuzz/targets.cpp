#include "tests/fuzz/targets.hpp"

#include "core/adapters/formula/evaluation.hpp"
#include "core/adapters/pictures/picture_files.hpp"
#include "core/analysis/check/loss_scan.hpp"
#include "core/analysis/report.hpp"
#include "core/ground/heights/point_terrain.hpp"
#include "core/io/logs/log_import.hpp"
#include "core/io/scenes/scene_reader.hpp"
#include "core/io/scenes/scene_source.hpp"
#include "core/io/scenes/scene_writer.hpp"
#include "core/io/tables/terrain_table.hpp"
#include "core/io/text_file.hpp"
#include "core/params/formula.hpp"
#include "tests/fuzz/expect.hpp"

namespace hillhop::fuzz {

namespace {

void checkSavedAndRun(const Scene& scene) {
    expect(parseScene(formatScene(scene)) == scene, "a saved scene opens the same");
    forEachFrame(std::make_shared<const Scene>(scene), 3, 1, [](const Frame& frame) {
        for (const Cell& cell : frame.cells)
            expect(std::isfinite(cell.value_or(0)), "every cell is finite");
    });
}

}  // namespace

void scene(std::string_view bytes) {
    const auto read = unlessRefused([&] { return parseScene(decodeText(std::string(bytes))); });
    if (read) checkSavedAndRun(*read);
}

void table(std::string_view bytes) {
    const auto points =
        unlessRefused([&] { return parseTerrainTable(decodeText(std::string(bytes))).points; });
    if (!points) return;
    checkAscending("points", *points);
    expect(parseTerrainTable(formatTerrainTable(*points)).points == *points,
           "a saved table opens the same");
}

void log(std::string_view bytes) {
    const auto read = unlessRefused([&] { return parseLogTable(decodeText(std::string(bytes))); });
    // Two rows can span millions of frames, which are slow to study and show nothing new.
    if (!read || read->log.lastFrame() >= 1000) return;
    const std::optional<Scene> scene = unlessRefused([&] {
        Scene played = parseScene("{}");
        LogImport({}, *read, played, {}).applyTo(played);
        return played;
    });
    if (!scene) return;
    scene->validate();
    checkSavedAndRun(*scene);
    const hills::Losses losses =
        LossScan().lossesOf(std::make_shared<const Scene>(*scene), scene->lastFrame());
    expect(std::isfinite(losses.total()), "the losses are finite");
}

void formula(std::string_view bytes) {
    std::optional<Formula> read;
    try {
        read = readFormula(bytes);
    } catch (const FormulaError& error) {
        expect(error.offset() + error.length() <= bytes.size(), "a mistake is within the text");
        return;
    }
    Scene scene = parseScene(R"({"model": "exact", "terrain": {"kind": "formula"}})");
    Values values = scene.start();
    values.setFormula(values.address("terrain.formula").param, *read);
    scene.setStart(std::move(values));
    checkSavedAndRun(scene);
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
