#pragma once

#include "tests/support/property.hpp"
#include "tests/support/scenes.hpp"

// Generated scenes, for use inside a property.
namespace hillhop::test {

using Settings = std::vector<std::string>;

Settings operator+(Settings first, const Settings& second);

/// Like sceneOf, and prints the command that repeats the case if it fails.
SharedScene notedScene(const std::string& name, const Settings& settings);

/// Hills that a game might have.
Settings anyGentleWaves();
Settings anyPoints(Interval gaps, double rise);
/// Of any kind, with cliffs, and with valleys far narrower than a ball.
Settings anyWildTerrain();
/// Thin walls, spikes, cliffs, slots, steep valleys and half-pipes, smooth or straight, or waves
/// that are as steep. The samples may be far apart.
Settings anySharpTerrain();
/// A closed room of square and sloping tiles, with a ball near its top.
Settings anyTileLevel();
/// A cup, a rounded V, a shaft or a bent lane that is just the ball's size, or a hair off it, with
/// the ball on its way in.
Settings anySnugFit();
/// A closed room with rails and bodies of every kind of surface, in air, with a spinning ball.
Settings anyPlayground();
/// Speed limits and rules under which a ball may crawl, or run out of speed.
Settings anyArcadeRules();
Settings anyOrdinaryBall();
/// Any valid radius and speed, with a start that may be buried.
Settings anyExtremeBall();
Settings anyMaterial();
Settings anyHolds(int frames);

/// Gives an editable number another value from its slider's range, if the scene stays valid.
void makeAnyEdit(Scene& scene, FrameIndex frame);
/// Of any kind and model, with holds and edits.
SharedScene anyRecording(int frames);

/// The same scene with x turned into −x.
SharedScene mirrored(const Scene& scene);
/// The same scene moved along x.
SharedScene shifted(const Scene& scene, double shift);

}  // namespace hillhop::test
