#include "app/shared_options.hpp"

namespace hillhop::app {
namespace {

void addLogAndScript(CLI::App& app, SceneArguments& scene) {
    auto* log = app.add_option("--log", scene.log, "Play a recorded path in place of the model")
                    ->type_name("FILE");
    app.add_flag("--log-y-up", scene.logYUp, "A log's y is a height");
    app.add_option("--log-scale", scene.logScale, "Pixels for each unit of a log (1)")
        ->type_name("K");
    app.add_option("--log-columns", scene.logColumns,
                   "A log's columns, by name or by number from 1")
        ->type_name("T,X,Y[,VX,VY[,HELD]]");
    app.add_option("--script", scene.script, "Run this JavaScript as the model")
        ->type_name("FILE")
        ->excludes(log);
    app.add_flag("--allow-script", scene.allowScript, "Run the script that the scene carries");
}

}  // namespace

void addGhosts(CLI::App& app, std::vector<std::string>& ghosts) {
    app.add_option("--ghost", ghosts, "Show another model, or a log, beside it; repeatable")
        ->type_name("MODEL|FILE")
        ->allow_extra_args(false);
}

CLI::Option* addScene(CLI::App& app, SceneArguments& scene) {
    // `--help` lists these apart, after the command's own.
    app.option_defaults()->group("Options that change the scene");
    app.add_option("--set", scene.settings,
                   "Set a parameter to JSON, a string or a number with a unit; repeatable")
        ->type_name("KEY=VALUE")
        ->allow_extra_args(false);
    app.add_option("--hold", scene.holds, "Hold the button from frame A to frame B; repeatable")
        ->type_name("A:B")
        ->allow_extra_args(false);
    auto* terrain = app.add_option("--terrain", scene.terrain,
                                   "Take the ground from a table, an SVG drawing or a Tiled map")
                        ->type_name("FILE");
    app.add_option("--terrain-layer", scene.terrainLayer,
                   "Only this layer or group of a drawing or a map, by name or id")
        ->type_name("NAME")
        ->needs(terrain);
    app.add_flag("--terrain-y-up", scene.terrainYUp, "The file's y is a height")->needs(terrain);
    auto* scale = app.add_option("--terrain-scale", scene.terrainScale,
                                 "Pixels for each unit of the file (1)")
                      ->type_name("K")
                      ->needs(terrain);
    app.add_option("--terrain-columns", scene.terrainColumns,
                   "The table's x and y, by name or by number from 1")
        ->type_name("A,B")
        ->needs(terrain);
    app.add_flag("--terrain-fit", scene.terrainFit,
                 "Scale the ground to 4,000 px wide, and start above its left end")
        ->needs(terrain)
        ->excludes(scale);
    addLogAndScript(app, scene);
    app.option_defaults()->group("Options");
    return app
        .add_option("SCENE", scene.name,
                    "hills, jump, a preset, a scene file, or a PNG or SVG that hillhop exported")
        ->type_name("");
}

void addHuman(CLI::App& app, SceneArguments& scene) {
    app.add_option("--pilot-error", scene.pilotError,
                   "The human's timing error, as a standard deviation (40)")
        ->type_name("MS");
    app.add_option("--pilot-seed", scene.pilotSeed, "Fixes the chance in random and human (1)")
        ->type_name("N");
}

void addPilot(CLI::App& app, SceneArguments& scene) {
    app.add_option("--pilot", scene.pilot,
                   "Who plays in place of the holds: never, always, random, human or best")
        ->type_name("NAME")
        ->excludes("--hold");
    addHuman(app, scene);
}

void addUnits(CLI::App& app, std::optional<UnitSystem>& units) {
    addChoice<UnitSystem>(app, "--units", units,
                          {{"px", UnitSystem::Pixels}, {"si", UnitSystem::Si}},
                          "Pixels and frames with y down, or metres and seconds with y up")
        ->type_name("px|si");
}

}  // namespace hillhop::app
