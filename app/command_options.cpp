#include "app/command_options.hpp"

namespace hillhop::app {
namespace {

void addLogAndScript(CLI::App& app, SceneArguments& scene) {
    auto* log = app.add_option("--log", scene.log, "Play a recorded path in place of the model")
                    ->type_name("FILE");
    app.add_flag("--log-y-up", scene.logYUp, "A log's y is a height");
    app.add_option("--log-scale", scene.logScale,
                   "Pixels for each unit of a log (1, or a film's metre)")
        ->type_name("K");
    addChoice<double>(app, "--log-time", scene.logTime, {{"s", 1000}, {"ms", 1}, {"us", 1e-3}},
                      "The unit of a log's times")
        ->type_name("s|ms|us");
    app.add_option("--log-rate", scene.logRate,
                   "Frames a second, of a log with frame numbers or no times")
        ->type_name("HZ");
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
    // `--help` lists these options separately, after the command's own.
    app.option_defaults()->group("Options that change the scene");
    app.add_option("--set", scene.settings,
                   "Set a parameter to JSON, a string or a number with a unit; repeatable")
        ->type_name("KEY=VALUE")
        ->allow_extra_args(false);
    app.add_option("--hold", scene.holds, "Hold the button from frame A to frame B; repeatable")
        ->type_name("A:B")
        ->allow_extra_args(false);
    auto* terrain =
        app.add_option("--terrain", scene.terrain,
                       "Take the ground from a table, an SVG drawing, a Tiled map or a Godot scene")
            ->type_name("FILE");
    app.add_option("--terrain-layer", scene.terrainLayers,
                   "Only this layer or group of a level, by name or id; repeatable")
        ->type_name("NAME")
        ->allow_extra_args(false)
        ->needs(terrain);
    app.add_option("--terrain-role", scene.terrainRoles,
                   "Make a layer, class or name of a level ground, one-way, start, goal, hazard or "
                   "ignore; repeatable")
        ->type_name("NAME=ROLE")
        ->allow_extra_args(false)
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

namespace {

void addPresentation(CLI::App& app, RenderCommand& render) {
    app.add_option("--caption", render.caption, "Words under the picture")->type_name("TEXT");
    app.add_option("--text-size", render.textSize,
                   "The smallest text's height; lines grow with it (12 at 1280x720)")
        ->type_name("PX");
    addChoice<Language>(app, "--lang", render.language,
                        {{"en", Language::English}, {"zh_CN", Language::SimplifiedChinese}},
                        "The language of the picture's words")
        ->type_name("en|zh_CN");
    app.add_option("--plot", render.plot, "Draw a graph of these columns of `run`, or of distance")
        ->type_name("COLUMN,...");
    app.add_flag("--against-x", render.againstX, "A graph has x along the bottom, not time");
    app.add_flag_function(
        "--legend,!--no-legend", [&render](std::int64_t count) { render.legend = count > 0; },
        "Draw the legend, or leave it out");
    app.add_flag("--no-readings", render.noReadings, "A page leaves out the readings");
    auto* sheet = app.add_flag("--sheet", render.sheet,
                               "Labelled panels at one scale: the phases of --frame, or --frames");
    app.add_option("--every", render.every, "Frames between a sheet's panels (1)")
        ->type_name("K")
        ->needs(sheet);
}

}  // namespace

void addOptions(CLI::App& app, WindowCommand& window) {
    addScene(app, window.scene);
    addPilot(app, window.scene);
    addGhosts(app, window.ghosts);
    addUnits(app, window.units);
}

void addOptions(CLI::App& app, SkillCommand& skill) {
    addScene(app, skill.scene)->required();
    addHuman(app, skill.scene);
    app.add_option("--frames", skill.frames, "The last frame of each run (2000)")->type_name("N");
}

void addOptions(CLI::App& app, RunCommand& run) {
    addScene(app, run.scene)->required();
    addPilot(app, run.scene);
    addUnits(app, run.units);
    app.add_option("--frames", run.frames, "The last frame (300, or all of a log)")->type_name("N");
    auto* every =
        app.add_option("--every", run.every, "Print only every K-th frame")->type_name("K");
    addChoice<TableFormat>(app, "--format", run.format,
                           {{"csv", TableFormat::Csv}, {"json", TableFormat::JsonLines}},
                           "csv, or json with one object a line")
        ->type_name("csv|json");
    auto* events =
        app.add_flag("--events", run.events, "Print the events instead")->excludes(every);
    auto* summary = app.add_flag("--summary", run.summary, "Print the summary instead")
                        ->excludes(events)
                        ->excludes(every);
    app.add_flag("--faults", run.faults, "Print what went wrong instead")
        ->excludes(events)
        ->excludes(summary)
        ->excludes(every);
}

void addOptions(CLI::App& app, RenderCommand& render) {
    addScene(app, render.scene)->required();
    addPilot(app, render.scene);
    addUnits(app, render.units);
    addPresentation(app, render);
    app.add_option("-o,--output", render.output, "A .png, .svg, .pdf, .gif or .html file")
        ->type_name("FILE")
        ->required();
    app.add_option("--frame", render.frame, "The frame to draw (0)")->type_name("N");
    app.add_option("--frames", render.frames,
                   "The frames of a GIF, a page, a sheet, a strobe or the plots; or numbered PNGs")
        ->type_name("A:B");
    app.add_option("--phase", render.phase, "Stop within the frame, as at detect or chord")
        ->type_name("NAME");
    app.add_option("--size", render.size, "In pixels (1280x720)")->type_name("WxH");
    app.add_option("--overlays", render.overlays, "Names with commas between, all or none")
        ->type_name("LIST");
    addChoice<Look>(app, "--theme", render.look,
                    {{"light", Look::Light},
                     {"dark", Look::Dark},
                     {"transparent", Look::Transparent},
                     {"print", Look::Print}},
                    "light, dark, transparent, or print for black and white")
        ->type_name("NAME");
    app.add_option("--view", render.view,
                   "The centre and the width of the view, in the scene's pixels")
        ->type_name("X,Y,WIDTH");
    addChoice<Part>(
        app, "--part", render.part,
        {{"scene", Part::Scene}, {"magnifier", Part::Magnifier}, {"plots", Part::Plots}},
        "scene, magnifier or plots")
        ->type_name("NAME");
    app.add_option("--strobe", render.strobe, "Draw the body once in every K frames")
        ->type_name("K");
    app.add_flag_function(
        "--play-view,!--no-play-view",
        [&render](std::int64_t count) { render.playView = count > 0; },
        "The game's camera, scenery and score, or the construction");
    addGhosts(app, render.ghosts);
}

void addOptions(CLI::App& app, SweepCommand& sweep) {
    addScene(app, sweep.scene);
    addPilot(app, sweep.scene);
    addUnits(app, sweep.units);
    app.add_flag("--skill", sweep.skill, "Print the fields of `skill` in place of the summary")
        ->excludes("--pilot")
        ->excludes("--hold");
    // `--vary` takes several values, and so also a SCENE that follows it.
    app.callback([&sweep] {
        const auto scene = std::ranges::find_if(
            sweep.varied, [](const std::string& word) { return word.find('=') == word.npos; });
        if (!sweep.scene.name.empty()) return;
        if (scene == sweep.varied.end() || sweep.varied.size() == 1)
            throw CLI::RequiredError("SCENE");
        sweep.scene.name = *scene;
        sweep.varied.erase(scene);
    });
    app.add_option("--vary", sweep.varied,
                   "Values from FROM to TO, or a list as in model=classic,chord; repeatable")
        ->type_name("KEY=FROM:TO:COUNT")
        ->required();
    app.add_option("--frames", sweep.frames,
                   "The last frame of each run (300, or 2000 with --skill)")
        ->type_name("N");
    app.add_option("--jobs", sweep.jobs, "Threads (one for each core)")->type_name("N");
    auto* shard = app.add_option("--shard", sweep.shard, "Only the I-th of N shares of the rows")
                      ->type_name("I/N");
    auto* map = app.add_option("--map", sweep.field, "Also draw this field over two varied keys")
                    ->type_name("FIELD")
                    ->excludes(shard);
    map->needs(app.add_option("-o,--output", sweep.output, "The map's .png file")
                   ->type_name("FILE")
                   ->needs(map));
}

void addOptions(CLI::App& app, FitCommand& fit) {
    addScene(app, fit.scene)->required();
    addUnits(app, fit.units);
    app.add_option("--to", fit.target, "The log to come close to")
        ->type_name("FILE")
        ->required()
        ->excludes("--log");
    app.add_option("--free", fit.free, "A number to find, perhaps within a range; repeatable")
        ->type_name("KEY[=LO:HI]")
        ->required();
    app.add_option("--frames", fit.frames, "The last frame to compare (the log's, to 10000)")
        ->type_name("N");
    app.add_option("--jobs", fit.jobs, "Threads (one for each core)")->type_name("N");
    app.add_option("-o,--output", fit.output, "Write the fitted scene to this .json file")
        ->type_name("FILE");
}

void addOptions(CLI::App& app, CheckCommand& check) {
    addScene(app, check.scene)->required();
    addPilot(app, check.scene);
    app.add_option("--frames", check.frames, "The last frame (2000, or all of a log)")
        ->type_name("N");
    addChoice<bool>(app, "--format", check.isJson, {{"text", false}, {"json", true}},
                    "A report to read, or one for a program")
        ->type_name("text|json");
    app.add_option("--allow", check.allowed, "Kinds of fault that do not fail the check")
        ->type_name("KIND,…")
        ->allow_extra_args(false);
    app.add_option("-o,--output", check.output,
                   "Write the scene, with the winning presses, to this .json file")
        ->type_name("FILE");
}

void addOptions(CLI::App& app, ExportCommand& exported) {
    addScene(app, exported.scene)->required();
    addPilot(app, exported.scene);
    app.add_option("--frame-ms", exported.frameMillis, "Convert the scene to frames of this length")
        ->type_name("MS");
    app.add_option("-o,--output", exported.output,
                   "The scene as .json or as .js that runs alone, or its ground as a .csv table "
                   "or an .svg drawing")
        ->type_name("FILE")
        ->required();
    app.add_option(
           "--frames", exported.frames,
           "The last frame of the run, which bounds endless ground and a pilot's holds (2000)")
        ->type_name("N");
}

void addOptions(CLI::App& app, ParamsCommand& params) {
    app.add_option("KIND", params.kind, "hills or jump")->type_name("")->required();
    app.add_flag("--markdown", params.markdown, "As a Markdown table");
}

void addOptions(CLI::App& /*app*/, PresetsCommand& /*presets*/) {}

}  // namespace hillhop::app
