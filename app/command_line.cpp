#include <map>

#include <CLI/CLI.hpp>

#include "app/command_options.hpp"
#include "app/commands.hpp"
#include "core/base/errors.hpp"
#include "core/base/words.hpp"
#include "core/io/scenes/scene_source.hpp"

namespace hillhop::app {
namespace {

/// The parser takes a misspelt command for a scene, and would blame the words that follow it.
void refuseMisspeltCommand(const CLI::App& app, const std::string& word) {
    if (word.empty() || word.starts_with('-') || word.find_first_of("./") != word.npos ||
        isBuiltIn(word))
        return;
    std::vector<std::string_view> names;
    for (const CLI::App* command : app.get_subcommands({})) names.push_back(command->get_name());
    throw InputError(excerpt(word),
                     Text::verbatim("no such command; " + suggestion(word, names).english()));
}

/// Handles `--option=` with no value. CLI11 reads `--caption=` as `--caption`, and so takes the
/// next word for its value. It also treats an empty value as absent.
std::vector<std::string> withEmptyValues(const CLI::App& app,
                                         const std::vector<std::string>& words) {
    const auto commands =
        app.get_subcommands([&](const CLI::App* any) { return any->get_name() == words.front(); });
    const CLI::App& command = commands.empty() ? app : *commands.front();
    std::vector<std::string> split;
    for (const std::string& word : words) {
        const CLI::Option* option =
            word.starts_with("--") && word.ends_with('=')
                ? command.get_option_no_throw(word.substr(0, word.size() - 1))
                : nullptr;
        if (option == nullptr || option->get_items_expected_max() == 0) {
            split.push_back(word);
        } else if (option->get_type_name() == "TEXT") {
            split.insert(split.end(), {option->get_name(), ""});
        } else {
            throw InputError(option->get_name(), Text::verbatim("nothing follows the ="));
        }
    }
    return split;
}

}  // namespace

Command parseCommandLine(std::vector<std::string> arguments) {
    CLI::App app("See why a collision feels as it does. With no command, opens the window.",
                 "hillhop");
    app.set_version_flag("--version", "hillhop " HILLHOP_VERSION);
    app.require_subcommand(0, 1);
    app.footer("Exit status: 0 done, 3 a failed check, 2 bad usage or input, 1 any other failure.");

    WindowCommand window;
    addOptions(app, window);
    std::map<const CLI::App*, Command> commands;
    const auto add = [&]<class Typed>(Typed empty, const char* name, const char* about) {
        CLI::App* parser = app.add_subcommand(name, about);
        addOptions(*parser, commands[parser].emplace<Typed>(std::move(empty)));
    };
    add(RunCommand(), "run", "Print a run's frames, events, summary or faults");
    add(CheckCommand(), "check",
        "Say what is wrong with a ball, where its speed went, and what to change");
    add(RenderCommand(), "render", "Draw a frame, or animate several");
    add(SweepCommand(), "sweep", "Print the summary of every combination of values");
    add(SkillCommand(), "skill", "Print how far each pilot gets, and so how much skill pays");
    add(FitCommand(), "fit", "Find the values that bring the model closest to a log");
    add(ExportCommand(), "export", "Write the scene, its ground or its physics to a file");
    add(ParamsCommand(), "params", "List every parameter of a kind of scene");
    add(PresetsCommand(), "presets", "List the built-in scenes");

    const std::string first = arguments.empty() ? "" : arguments.front();
    if (!arguments.empty()) arguments = withEmptyValues(app, arguments);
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
    if (window != WindowCommand()) {
        throw InputError(
            Text::verbatim("the command comes first, before the scene and its options"));
    }
    return commands.at(app.get_subcommands().front());
}

}  // namespace hillhop::app
