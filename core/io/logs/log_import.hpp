#pragma once

#include "core/io/logs/log_scene.hpp"

namespace hillhop {

/// A log's file, with what the user has said of how to read it.
struct LogSource {
    std::filesystem::path path{};
    LogChoices choices{};
    std::optional<LogFloor> floor{};

    /// `choices`, with the part that comes from the scene.
    [[nodiscard]] LogChoices choicesFor(const Scene& scene, const GivenParams& given) const;
};

/// A log that has been read and studied, ready to be a scene's run.
struct LogImport {
    LogImport() = default;
    /// Throws an InputError if the scene cannot have the log's frames.
    LogImport(LogSource from, LogTable read, Scene scene, const GivenParams& given);

    /// Gives the scene the log's frames, floor and ball, and plays it.
    void applyTo(Scene& scene) const;

    LogSource source;
    LogTable table;
    LogFloor floor = LogFloor::OfScene;
    LogFindings findings;
};

/// The scene with a log of one row as its run, so that it is valid whatever its own model made of
/// the ground, and is quick to retime.
Scene withEmptyLog(Scene scene);

}  // namespace hillhop
