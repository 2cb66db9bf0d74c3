#pragma once

#include <QIcon>

#include "core/sim/model/explanation.hpp"

class QToolButton;

// Icons are painted when needed, so they are sharp at any scale and follow the theme.
namespace hillhop {

enum class Glyph {
    Play,
    Pause,
    Back,
    Forward,
    PhaseBack,
    PhaseForward,
    Start,
    Restart,
    Camera,
    Add,
    Remove,
    Pin,
    Pinned,
    Open,
    Closed,
    Pen,
    Loop,
    Ramp,
    HalfPipe,
    Gap,
    Note,
    Ruler,
    Protractor
};

QIcon iconOf(Glyph glyph);
QIcon iconOf(Swatch swatch, Role role);
/// A ghost in the colour of its lane.
QIcon laneIcon(std::size_t lane);

/// A small flat button. `name` is its tooltip and what a screen reader says.
QToolButton* glyphButton(Glyph glyph, const QString& name);

}  // namespace hillhop
