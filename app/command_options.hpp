#pragma once

#include <CLI/CLI.hpp>

#include "app/commands.hpp"

// Each declares the options of a command, which parsing then writes into it.
namespace hillhop::app {

void addOptions(CLI::App& app, WindowCommand& window);
void addOptions(CLI::App& app, RunCommand& run);
void addOptions(CLI::App& app, RenderCommand& render);
void addOptions(CLI::App& app, SweepCommand& sweep);
void addOptions(CLI::App& app, SkillCommand& skill);
void addOptions(CLI::App& app, FitCommand& fit);
void addOptions(CLI::App& app, ExportCommand& exported);
void addOptions(CLI::App& app, ParamsCommand& params);
void addOptions(CLI::App& app, PresetsCommand& presets);

}  // namespace hillhop::app
