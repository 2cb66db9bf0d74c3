#include "app/terrain_file.hpp"

#include "app/flag_values.hpp"
#include "app/output.hpp"
#include "core/base/errors.hpp"
#include "core/base/words.hpp"
#include "core/io/levels/level_file.hpp"
#include "core/io/levels/level_scene.hpp"
#include "core/io/scenes/scene_source.hpp"
#include "core/io/scenes/settings.hpp"

namespace hillhop::app {

namespace {

/// Changes the start values, and then lets `--set` overrule the change.
void changeStart(Scene& scene, const SceneArguments& arguments,
                 const std::function<void(Values&)>& change) {
    Values values = scene.start();
    change(values);
    scene.setStart(std::move(values));
    within("--set", [&] { applySettings(scene, arguments.settings); });
    scene.validate();
}

TableAxes axesOf(const SceneArguments& arguments) {
    return {
        arguments.terrainYUp,
        readNumber("--terrain-scale", arguments.terrainScale.value_or("1"), TableAxes::kScales)};
}

TerrainChoices tableChoicesOf(const SceneArguments& arguments) {
    if (!arguments.terrainLayers.empty() || !arguments.terrainRoles.empty())
        throw InputError(arguments.terrainLayers.empty() ? "--terrain-role" : "--terrain-layer",
                         Text::verbatim("only an .svg, .tmx, .tmj or .tscn file has layers"));
    TerrainChoices choices{.axes = axesOf(arguments), .fit = arguments.terrainFit};
    if (arguments.terrainColumns) {
        const auto names = readParts("--terrain-columns", *arguments.terrainColumns, ',', "A,B");
        choices.columns = {std::string(trimmed(names[0])), std::string(trimmed(names[1]))};
    }
    return choices;
}

Rows readTable(const std::string& file, const SceneArguments& arguments) {
    const TerrainTable table = loadTerrainTable(file, tableChoicesOf(arguments));
    if (table.columnGuess)
        note(file + ": " + table.columnGuess->english() + "; --terrain-columns picks others");
    for (const Text& remark : table.notes) note(file + ": " + remark.english());
    return table.points;
}

void useTable(Scene& scene, const SceneArguments& arguments) {
    const GroundTable& ground = scene.kind().ground.value();
    const std::string& file = arguments.terrain.value();
    changeStart(scene, arguments,
                [&](Values& values) { ground.usePoints(values, readTable(file, arguments)); });
    if (arguments.terrainFit) changeStart(scene, arguments, ground.startAtLeftEnd);
    if (const std::optional<Text> stray = ground.noteStrayStart(scene.start()))
        note(file + ": " + stray->english() + "; --terrain-fit starts it on the table");
}

levels::LevelChoices choicesOf(const SceneArguments& arguments) {
    if (arguments.terrainColumns)
        throw InputError("--terrain-columns", Text::verbatim("only a table has columns"));
    levels::LevelChoices choices{
        {arguments.terrainLayers}, axesOf(arguments), arguments.terrainFit};
    for (const std::string& text : arguments.terrainRoles) {
        const std::size_t equals = text.rfind('=');
        if (equals == std::string::npos)
            throw InputError("--terrain-role", Text::verbatim("expected NAME=ROLE"));
        const std::size_t role = within("--terrain-role", [&] {
            return indexOfName(text.substr(equals + 1), keysOf(levels::roleOptions()));
        });
        choices.roles.emplace_back(text.substr(0, equals), static_cast<levels::ShapeRole>(role));
    }
    return choices;
}

void useLevelFile(Scene& scene, const SceneArguments& arguments) {
    const std::string& file = arguments.terrain.value();
    const levels::LevelChoices choices = choicesOf(arguments);
    const levels::TakenLevel level =
        within(file, [&] { return takeLevel(levels::loadLevel(file), choices); });
    // A built-in scene's ball was meant for other ground.
    const auto isFree = [&](std::string_view key) {
        return std::ranges::none_of(arguments.settings, [key](std::string_view text) {
            return text.substr(0, text.find('=')) == key;
        });
    };
    const bool isOwn = !isBuiltIn(arguments.name);
    const levels::BallFreedom freedom{
        arguments.terrainFit || (!isOwn && isFree("ball.x") && isFree("ball.y")),
        !isOwn && isFree("ball.radius"), arguments.terrainFit};
    std::vector<Text> notes;
    // Twice, since --set may name the level's surfaces, and the start depends on what it sets.
    for (const levels::BallFreedom& each : {levels::BallFreedom{false}, freedom}) {
        changeStart(scene, arguments, [&](Values& values) {
            try {
                notes = useLevel(values, level, each);
            } catch (const InputError& error) {
                const bool hasChoice = level.paths.size() == 0 && !level.groups.empty();
                throw InputError(
                    file,
                    Text::verbatim(
                        error.what() +
                        std::string(hasChoice ? "; --terrain-role NAME=ground takes one" : "")));
            }
        });
    }
    if (level.groups.size() > 1)
        note(file + ": " + level.summary().english() + "; --terrain-role NAME=ROLE overrules");
    notes.insert(notes.begin(), level.notes.begin(), level.notes.end());
    for (const Text& remark : notes) note(file + ": " + remark.english());
    if (const std::optional<Text> stray = scene.kind().ground.value().noteStrayStart(scene.start()))
        note(file + ": " + stray->english() + "; ball.x and ball.y move it");
}

}  // namespace

void useTerrainFile(Scene& scene, const SceneArguments& arguments) {
    if (!scene.kind().ground)
        throw InputError("--terrain", Text::tr("this kind of scene has no terrain"));
    (levels::hasLevelSuffix(arguments.terrain.value()) ? useLevelFile : useTable)(scene, arguments);
}

GroundReader groundReaderOf(const SceneArguments& arguments) {
    const std::string& file = arguments.terrain.value();
    return levels::hasLevelSuffix(file) ? levelReader(file, choicesOf(arguments))
                                        : tableReader(file, tableChoicesOf(arguments));
}

}  // namespace hillhop::app
