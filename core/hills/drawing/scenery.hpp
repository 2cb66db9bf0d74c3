#pragma once

#include "core/hills/ball_model.hpp"
#include "core/hills/energy.hpp"
#include "core/sim/model/explanation.hpp"
#include "core/sim/model/picture.hpp"

// The parts of the picture that do not depend on the model.
namespace hillhop::hills {

/// A magnifier is drawn for about this many pixels across its bounds.
inline constexpr double kMagnifierPixels = 400;

/// The roles in which bodies are drawn.
struct GroundLook {
    Role body = Role::Ground;
    Role edge = Role::GroundEdge;
};

/// Bodies are filled, so that those which abut or overlap look like one. Rails are lines.
void drawGround(Picture& picture, const Ground& ground, const Rect& visible, double pixel,
                const GroundLook& look = {});
void drawBall(Picture& picture, const Ball& ball, double radius);
void drawVelocity(Picture& picture, const Ball& ball);

/// A magnifier that shows `bounds`, with the ground drawn in.
Inset magnifierOn(const Ground& ground, const Rect& bounds);
/// The magnifier of a frame with no contact.
Inset magnifierInFlight(const World& world, const Ball& ball);
/// All that a magnifier of any likely shape has in view.
Rect surroundings(const Rect& bounds);

/// The camera holds all of a short `loop`, and otherwise follows the ball.
Framing frameBall(const World& world, Vec2 centre, std::optional<Interval> loop);
/// The handles that pick up the ball and its velocity.
std::vector<Handle> gripsOn(const Ball& ball, double radius);
/// The handles of the start and of the ground.
std::vector<Handle> handlesOf(const World& world, const Rect& visible);

inline constexpr Overlay kEnergyOverlay{"energy", Text::phrase("Energy bars"), Role::Kinetic,
                                        Swatch::Panel};

BarChart energyBars(const EnergyAccount& account);
std::vector<Reading> energyReadings(const EnergyAccount& account);

}  // namespace hillhop::hills
