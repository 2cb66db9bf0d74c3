#pragma once

#include <map>

#include <CLI/CLI.hpp>

#include "app/commands.hpp"

// Options that several commands have.
namespace hillhop::app {

/// An option that takes one of some names, which CLI11 checks.
template <class Choice, class Target>
CLI::Option* addChoice(CLI::App& app, const std::string& flag, Target& target,
                       const std::map<std::string, Choice>& choices, const std::string& help) {
    const auto choose = [&target, choices](const std::string& name) { target = choices.at(name); };
    return app.add_option_function<std::string>(flag, choose, help)
        ->check(CLI::IsMember(choices).description(""));
}

/// Adds SCENE and the options that change the scene. Returns the SCENE option.
CLI::Option* addScene(CLI::App& app, SceneArguments& scene);
void addHuman(CLI::App& app, SceneArguments& scene);
/// `--pilot`, and the options of `addHuman`.
void addPilot(CLI::App& app, SceneArguments& scene);
void addGhosts(CLI::App& app, std::vector<std::string>& ghosts);
void addUnits(CLI::App& app, std::optional<UnitSystem>& units);

// Each overload declares a command's options. Parsing writes their values into the command.

void addOptions(CLI::App& app, WindowCommand& window);
void addOptions(CLI::App& app, RunCommand& run);
void addOptions(CLI::App& app, RenderCommand& render);
void addOptions(CLI::App& app, SweepCommand& sweep);
void addOptions(CLI::App& app, SkillCommand& skill);
void addOptions(CLI::App& app, FitCommand& fit);
void addOptions(CLI::App& app, CheckCommand& check);
void addOptions(CLI::App& app, ExportCommand& exported);
void addOptions(CLI::App& app, ParamsCommand& params);
void addOptions(CLI::App& app, PresetsCommand& presets);

}  // namespace hillhop::app
