#pragma once

#include <QFlags>
#include <functional>

namespace hillhop {

/// What has changed in a session. Each is announced by the one part that owns the fact.
enum class Change : unsigned {
    Scene = 1U << 0U,   ///< the document's scene
    Origin = 1U << 1U,  ///< the scene's file, or what was last saved
    Press = 1U << 2U,   ///< the game's button went down or up
    Ghosts = 1U << 3U,
    Moment = 1U << 4U,    ///< the frame or the phase on view, or the run's content at that frame
    Picture = 1U << 5U,   ///< only the camera, or the blend between frames
    Display = 1U << 6U,   ///< overlays, plots and other choices
    Playback = 1U << 7U,  ///< playing, speed, the loop or the pauses
    TimeSpan = 1U << 8U,  ///< what the overview is asked to cover
    Overview = 1U << 9U,
    Map = 1U << 10U,
    Message = 1U << 11U,
    Kind = 1U << 12U,    ///< the kind of scene, and so its parameters, columns and overlays
    Lanes = 1U << 13U,   ///< the main run or a ghost has another source
    Opened = 1U << 14U,  ///< another scene was opened
    PlayView = 1U << 15U,
    Pilot = 1U << 16U,       ///< the pilot's switch or settings, or the skill figures
    Paths = 1U << 17U,       ///< the paths that are edited, the mode, or the chosen knob
    Annotating = 1U << 18U,  ///< what a click would add, or the chosen annotation
    ScriptFile = 1U << 19U,  ///< the file that the script follows, or its error
    SourceFile = 1U << 20U,  ///< what a followed log showed, or a level that waits to be taken
    Losses = 1U << 21U,      ///< or the cause that is marked
};

Q_DECLARE_FLAGS(Changes, Change)

/// How a part of a session tells the session of a change.
using Announce = std::function<void(Changes)>;

}  // namespace hillhop

Q_DECLARE_OPERATORS_FOR_FLAGS(hillhop::Changes)
