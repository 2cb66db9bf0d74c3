#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/io/tables/run_tables.hpp"
#include "widgets/export/figure_renderer.hpp"
#include "widgets/render/language.hpp"

// Each command as the user typed it. Its `execute` parses the values and runs the command, and
// throws an InputError for bad input or an Error for any other failure.
namespace hillhop::app {

struct SceneArguments {
    std::string name;
    std::vector<std::string> settings;
    std::vector<std::string> holds;
    std::optional<std::string> terrain;
    bool terrainYUp = false;
    std::optional<std::string> terrainScale;
    std::optional<std::string> terrainColumns;
    std::vector<std::string> terrainLayers;
    std::vector<std::string> terrainRoles;
    bool terrainFit = false;
    std::optional<std::string> log;
    // These also apply to a log that `--ghost` or `--to` names.
    bool logYUp = false;
    std::optional<std::string> logScale;
    std::optional<std::string> logColumns;
    std::optional<double> logTime;  ///< in ms
    std::optional<std::string> logRate;
    std::optional<std::string> script;
    bool allowScript = false;
    std::optional<std::string> pilot;
    std::optional<std::string> pilotError;
    std::optional<std::string> pilotSeed;

    bool operator==(const SceneArguments&) const = default;
};

struct WindowCommand {
    SceneArguments scene;
    std::vector<std::string> ghosts;
    std::optional<UnitSystem> units;

    bool operator==(const WindowCommand&) const = default;
};

struct RunCommand {
    SceneArguments scene;
    std::optional<std::string> frames;
    std::string every = "1";
    std::optional<TableFormat> format;
    bool events = false;
    bool summary = false;
    bool faults = false;
    std::optional<UnitSystem> units;
};

struct RenderCommand {
    SceneArguments scene;
    std::string output;
    std::optional<std::string> frame;
    std::optional<std::string> phase;
    std::optional<std::string> size;
    std::optional<std::string> overlays;
    Look look = Look::Light;
    std::optional<std::string> view;
    std::optional<std::string> frames;
    Part part = Part::Scene;
    std::optional<std::string> strobe;
    std::vector<std::string> ghosts;
    std::optional<bool> playView;
    std::optional<UnitSystem> units;
    std::string caption;
    std::optional<std::string> textSize;
    Language language = Language::English;
    std::optional<std::string> plot;
    bool againstX = false;
    std::optional<bool> legend;
    bool noReadings = false;
    bool sheet = false;
    std::optional<std::string> every;
};

struct SweepCommand {
    SceneArguments scene;
    std::vector<std::string> varied;
    std::optional<std::string> frames;
    bool skill = false;
    std::optional<std::string> jobs;
    std::optional<std::string> shard;
    std::optional<std::string> field;
    std::string output;
    std::optional<UnitSystem> units;
};

struct SkillCommand {
    SceneArguments scene;
    std::string frames = "2000";
};

struct FitCommand {
    SceneArguments scene;
    std::string target;
    std::vector<std::string> free;
    std::optional<std::string> output;
    std::optional<std::string> frames;
    std::optional<std::string> jobs;
    std::optional<UnitSystem> units;
};

struct CheckCommand {
    SceneArguments scene;
    std::optional<std::string> frames;
    bool isJson = false;
    std::vector<std::string> allowed;
    std::optional<std::string> output;
};

/// Thrown once `check` has printed its report, if all is not well.
class CheckFailed : public std::exception {};

struct ExportCommand {
    SceneArguments scene;
    std::string output;
    std::string frames = "2000";
    std::optional<std::string> frameMillis;
};

struct ParamsCommand {
    std::string kind;
    bool markdown = false;
};

struct PresetsCommand {};

/// `--help` and `--version`.
struct PrintCommand {
    std::string text;
};

using Command =
    std::variant<WindowCommand, RunCommand, RenderCommand, SweepCommand, SkillCommand, FitCommand,
                 CheckCommand, ExportCommand, ParamsCommand, PresetsCommand, PrintCommand>;

Command parseCommandLine(std::vector<std::string> arguments);

void execute(const WindowCommand& command);
void execute(const RunCommand& command);
void execute(const RenderCommand& command);
void execute(const SweepCommand& command);
void execute(const SkillCommand& command);
void execute(const FitCommand& command);
void execute(const CheckCommand& command);
void execute(const ExportCommand& command);
void execute(const ParamsCommand& command);
void execute(const PresetsCommand& command);
void execute(const PrintCommand& command);

}  // namespace hillhop::app
