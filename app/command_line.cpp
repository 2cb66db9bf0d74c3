#include <map>

#include <CLI/CLI.hpp>

#include "app/commands.hpp"
#include "core/io/scene_source.hpp"
#include "core/text/errors.hpp"
#include "core/text/words.hpp"

namespace hillhop::app {
namespace {

/// An option that takes one of some names, which CLI11 checks.
template <class Choice, class Target>
CLI::Option* addChoice(CLI::App& app, const std::string& flag, Target& target,
                       const std::map<std::string, Choice>& choices, const std::string& help) {
    const auto choose = [&target, choices](const std::string& name) { target = choices.at(name); };
    return app.add_option_function<std::string>(flag, choose, help)
        ->check(CLI::IsMember(choices).description(""));
}

void addOwnGame(CLI::App& app, SceneArguments& scene) {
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

void addGhosts(CLI::App& app, std::vector<std::string>& ghosts) {
    app.add_option("--ghost", ghosts, "Show another model, or a log, beside it; repeatable")
        ->type_name("MODEL|FILE")
        ->allow_extra_args(false);
}

CLI::Option* addScene(CLI::App& app, SceneArguments& scene) {
    app.add_option("--set", scene.settings, "Set a parameter to JSON or a plain string; repeatable")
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
    addOwnGame(app, scene);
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

CLI::App* addSkill(CLI::App& app, SkillCommand& skill) {
    CLI::App* command =
        app.add_subcommand("skill", "Print how far each pilot gets, and so how much skill pays");
    addScene(*command, skill.scene)->required();
    addHuman(*command, skill.scene);
    command->add_option("--frames", skill.frames, "The last frame of each run (2000)")
        ->type_name("N");
    return command;
}

CLI::App* addRun(CLI::App& app, RunCommand& run) {
    CLI::App* command = app.add_subcommand("run", "Print a run's frames, events or summary");
    addScene(*command, run.scene)->required();
    addPilot(*command, run.scene);
    addUnits(*command, run.units);
    command->add_option("--frames", run.frames, "The last frame (300, or all of a log)")
        ->type_name("N");
    auto* every =
        command->add_option("--every", run.every, "Print only every K-th frame")->type_name("K");
    addChoice<TableFormat>(*command, "--format", run.format,
                           {{"csv", TableFormat::Csv}, {"json", TableFormat::JsonLines}},
                           "csv, or json with one object a line")
        ->type_name("csv|json");
    auto* events =
        command->add_flag("--events", run.events, "Print the events instead")->excludes(every);
    auto* summary = command->add_flag("--summary", run.summary, "Print the summary instead")
                        ->excludes(events)
                        ->excludes(every);
    command->add_flag("--faults", run.faults, "Print what went wrong instead")
        ->excludes(events)
        ->excludes(summary)
        ->excludes(every);
    return command;
}

void addPresentation(CLI::App& app, RenderCommand& render) {
    app.add_option("--caption", render.caption, "Words under the picture")->type_name("TEXT");
    app.add_option("--text-size", render.textSize,
                   "The smallest text's height; lines grow with it (12 at 1280x720)")
        ->type_name("PX");
    addChoice<Language>(app, "--lang", render.language,
                        {{"en", Language::English}, {"zh_CN", Language::SimplifiedChinese}},
                        "The language of the picture's words")
        ->type_name("en|zh_CN");
    auto* sheet = app.add_flag("--sheet", render.sheet,
                               "Labelled panels at one scale: the phases of --frame, or --frames");
    app.add_option("--every", render.every, "Frames between a sheet's panels (1)")
        ->type_name("K")
        ->needs(sheet);
}

CLI::App* addRender(CLI::App& app, RenderCommand& render) {
    CLI::App* command = app.add_subcommand("render", "Draw a frame, or animate several");
    addScene(*command, render.scene)->required();
    addPilot(*command, render.scene);
    addUnits(*command, render.units);
    addPresentation(*command, render);
    command->add_option("-o,--output", render.output, "A .png, .svg, .pdf, .gif or .html file")
        ->type_name("FILE")
        ->required();
    command->add_option("--frame", render.frame, "The frame to draw (0)")->type_name("N");
    command
        ->add_option(
            "--frames", render.frames,
            "The frames of a GIF, a page, a sheet, a strobe or the plots; or numbered PNGs")
        ->type_name("A:B");
    command->add_option("--phase", render.phase, "Stop within the frame, as at detect or chord")
        ->type_name("NAME");
    command->add_option("--size", render.size, "In pixels (1280x720)")->type_name("WxH");
    command->add_option("--overlays", render.overlays, "Names with commas between, all or none")
        ->type_name("LIST");
    addChoice<Look>(
        *command, "--theme", render.look,
        {{"light", Look::Light}, {"dark", Look::Dark}, {"transparent", Look::Transparent}},
        "light, dark or transparent")
        ->type_name("NAME");
    command
        ->add_option("--view", render.view,
                     "The centre and the width of the view, in the scene's pixels")
        ->type_name("X,Y,WIDTH");
    addChoice<Part>(
        *command, "--part", render.part,
        {{"scene", Part::Scene}, {"magnifier", Part::Magnifier}, {"plots", Part::Plots}},
        "scene, magnifier or plots")
        ->type_name("NAME");
    command->add_option("--strobe", render.strobe, "Draw the body once in every K frames")
        ->type_name("K");
    command->add_flag_function(
        "--play-view,!--no-play-view",
        [&render](std::int64_t count) { render.playView = count > 0; },
        "The game's camera, scenery and score, or the construction");
    addGhosts(*command, render.ghosts);
    return command;
}

CLI::App* addSweep(CLI::App& app, SweepCommand& sweep) {
    CLI::App* command =
        app.add_subcommand("sweep", "Print the summary of every combination of values");
    addScene(*command, sweep.scene);
    addPilot(*command, sweep.scene);
    addUnits(*command, sweep.units);
    command->add_flag("--skill", sweep.skill, "Print the fields of `skill` in place of the summary")
        ->excludes("--pilot")
        ->excludes("--hold");
    // `--vary` takes several values, and so also a SCENE that follows it.
    command->callback([&sweep] {
        const auto scene = std::ranges::find_if(
            sweep.varied, [](const std::string& word) { return word.find('=') == word.npos; });
        if (!sweep.scene.name.empty()) return;
        if (scene == sweep.varied.end() || sweep.varied.size() == 1)
            throw CLI::RequiredError("SCENE");
        sweep.scene.name = *scene;
        sweep.varied.erase(scene);
    });
    command
        ->add_option("--vary", sweep.varied,
                     "Values from FROM to TO, or a list as in model=classic,chord; repeatable")
        ->type_name("KEY=FROM:TO:COUNT")
        ->required();
    command
        ->add_option("--frames", sweep.frames,
                     "The last frame of each run (300, or 2000 with --skill)")
        ->type_name("N");
    command->add_option("--jobs", sweep.jobs, "Threads (one for each core)")->type_name("N");
    auto* shard =
        command->add_option("--shard", sweep.shard, "Only the I-th of N shares of the rows")
            ->type_name("I/N");
    auto* map =
        command->add_option("--map", sweep.field, "Also draw this field over two varied keys")
            ->type_name("FIELD")
            ->excludes(shard);
    map->needs(command->add_option("-o,--output", sweep.output, "The map's .png file")
                   ->type_name("FILE")
                   ->needs(map));
    return command;
}

CLI::App* addFit(CLI::App& app, FitCommand& fit) {
    CLI::App* command =
        app.add_subcommand("fit", "Find the values that bring the model closest to a log");
    addScene(*command, fit.scene)->required();
    addUnits(*command, fit.units);
    command->add_option("--to", fit.target, "The log to come close to")
        ->type_name("FILE")
        ->required()
        ->excludes("--log");
    command->add_option("--free", fit.free, "A number to find, perhaps within a range; repeatable")
        ->type_name("KEY[=LO:HI]")
        ->required();
    command->add_option("--frames", fit.frames, "The last frame to compare (the log's, to 10000)")
        ->type_name("N");
    command->add_option("--jobs", fit.jobs, "Threads (one for each core)")->type_name("N");
    command->add_option("-o,--output", fit.output, "Write the fitted scene to this .json file")
        ->type_name("FILE");
    return command;
}

CLI::App* addExport(CLI::App& app, ExportCommand& exported) {
    CLI::App* command = app.add_subcommand("export", "Write the scene, or its ground, to a file");
    addScene(*command, exported.scene)->required();
    addPilot(*command, exported.scene);
    command
        ->add_option("--frame-ms", exported.frameMillis,
                     "Convert the scene to frames of this length")
        ->type_name("MS");
    command
        ->add_option("-o,--output", exported.output,
                     "The scene as .json or as .js that runs alone, or its ground as a .csv table "
                     "or an .svg drawing")
        ->type_name("FILE")
        ->required();
    command
        ->add_option(
            "--frames", exported.frames,
            "The last frame of the run, which bounds endless ground and a pilot's holds (2000)")
        ->type_name("N");
    return command;
}

/// The first word is taken for a scene, and the parser would blame whatever follows it.
void refuseMisspeltCommand(const CLI::App& app, const std::string& word) {
    if (word.empty() || word.starts_with('-') || word.find_first_of("./") != word.npos ||
        isBuiltIn(word))
        return;
    std::vector<std::string_view> names;
    for (const CLI::App* command : app.get_subcommands({})) names.push_back(command->get_name());
    throw InputError(excerpt(word),
                     Text::verbatim("no such command; " + suggestion(word, names).english()));
}

}  // namespace

Command parseCommandLine(std::vector<std::string> arguments) {
    CLI::App app("See why a collision feels as it does. With no command, opens the window.",
                 "hillhop");
    app.set_version_flag("--version", "hillhop " HILLHOP_VERSION);
    app.require_subcommand(0, 1);
    app.footer("Exit status: 0 done, 2 bad usage or input, 1 any other failure.");

    WindowCommand window;
    RunCommand run;
    RenderCommand render;
    SweepCommand sweep;
    SkillCommand skill;
    FitCommand fit;
    ExportCommand exported;
    ParamsCommand params;
    addScene(app, window.scene);
    addPilot(app, window.scene);
    addGhosts(app, window.ghosts);
    const CLI::App* runs = addRun(app, run);
    const CLI::App* renders = addRender(app, render);
    const CLI::App* sweeps = addSweep(app, sweep);
    const CLI::App* skills = addSkill(app, skill);
    const CLI::App* fits = addFit(app, fit);
    const CLI::App* exports = addExport(app, exported);
    CLI::App* lists = app.add_subcommand("params", "List every parameter of a kind of scene");
    lists->add_option("KIND", params.kind, "hills or jump")->type_name("")->required();
    lists->add_flag("--markdown", params.markdown, "As a Markdown table");
    app.add_subcommand("presets", "List the built-in scenes");

    const std::string first = arguments.empty() ? "" : arguments.front();
    try {
        std::ranges::reverse(arguments);
        app.parse(arguments);
    } catch (const CLI::Success& request) {
        std::ostringstream text;
        app.exit(request, text, text);
        return PrintCommand{text.str()};
    } catch (const CLI::ParseError& error) {
        if (app.get_subcommands().empty()) refuseMisspeltCommand(app, first);
        throw InputError(Text::verbatim(std::string(error.what()) + "\nSee hillhop --help."));
    }

    if (app.get_subcommands().empty()) return window;
    if (window.scene != SceneArguments() || !window.ghosts.empty()) {
        throw InputError(
            Text::verbatim("the command comes first, before the scene and its options"));
    }
    if (runs->parsed()) return run;
    if (renders->parsed()) return render;
    if (sweeps->parsed()) return sweep;
    if (skills->parsed()) return skill;
    if (fits->parsed()) return fit;
    if (exports->parsed()) return exported;
    if (lists->parsed()) return params;
    return PresetsCommand{};
}

}  // namespace hillhop::app
