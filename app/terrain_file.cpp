#include "app/terrain_file.hpp"

#include "app/flag_values.hpp"
#include "app/output.hpp"
#include "core/base/errors.hpp"
#include "core/base/words.hpp"
#include "core/io/text_file.hpp"
#include "levels/level_file.hpp"

namespace hillhop::app {

namespace {

Rows readTable(const std::string& file, const SceneArguments& arguments, TableAxes axes) {
    if (arguments.terrainLayer)
        throw InputError("--terrain-layer",
                         Text::verbatim("only an .svg, .tmx or .tmj file has layers"));
    TerrainChoices choices{.axes = axes, .fit = arguments.terrainFit};
    if (arguments.terrainColumns) {
        const auto names = readParts("--terrain-columns", *arguments.terrainColumns, ',', "A,B");
        choices.columns = {std::string(trimmed(names[0])), std::string(trimmed(names[1]))};
    }
    const TerrainTable table = loadTerrainTable(file, choices);
    if (table.columnGuess)
        note(file + ": " + table.columnGuess->english() + "; --terrain-columns picks others");
    for (const Text& remark : table.notes) note(file + ": " + remark.english());
    return table.points;
}

/// Whether picking a layer could give other ground than taking all that is visible.
bool offersAChoice(const std::vector<levels::Layer>& layers) {
    return layers.size() > 1 ||
           (layers.size() == 1 && (layers[0].hasTiles || !layers[0].isVisible));
}

Paths readLevel(const std::string& file, const SceneArguments& arguments, TableAxes axes) {
    if (arguments.terrainColumns)
        throw InputError("--terrain-columns", Text::verbatim("only a table has columns"));
    return within(file, [&] {
        const std::unique_ptr<const levels::Level> level = levels::parseLevel(readFile(file));
        // The layers are listed first, since picking another may fix an error below.
        if (const auto layers = level->layers(); !arguments.terrainLayer && offersAChoice(layers))
            note(file + ": all that is visible is taken; --terrain-layer picks one of " +
                 levels::listOf(layers));
        const levels::LevelGround ground =
            levels::groundOf(*level, {arguments.terrainLayer, axes, arguments.terrainFit});
        for (const Text& remark : ground.notes) note(file + ": " + remark.english());
        return ground.paths;
    });
}

}  // namespace

void useTerrainFile(Scene& scene, const SceneArguments& arguments) {
    if (!scene.kind().ground)
        throw InputError("--terrain", Text::tr("this kind of scene has no terrain"));
    const std::string& file = arguments.terrain.value();
    const TableAxes axes{
        arguments.terrainYUp,
        readNumber("--terrain-scale", arguments.terrainScale.value_or("1"), TableAxes::kScales)};
    Values values = scene.start();
    if (levels::hasLevelSuffix(file)) {
        scene.kind().ground->usePaths(values, readLevel(file, arguments, axes));
    } else {
        scene.kind().ground->usePoints(values, readTable(file, arguments, axes));
    }
    scene.setStart(std::move(values));
}

}  // namespace hillhop::app
