#include "widgets/window/tour_stops.hpp"

namespace hillhop {

std::span<const TourStop> tourStops() {
    static const std::vector<TourStop> stops{
        {"close-up", 4, "move",
         Text::tr(
             "A landing, paused. The ball has moved first, and is now partly inside the hill.")},
        {"close-up", 4, "detect",
         Text::tr("Detect: the ground is a row of samples. Those inside the ball are the collision "
                  "points.")},
        {"close-up", 4, "chord",
         Text::tr(
             "The first and the last are A and B. The chord AB gives the ball its new direction.")},
        {"close-up", 4, "correct",
         Text::tr("D is the midpoint of AB, and the ray from O through D meets the rim at C. The "
                  "correction C→D pushes the ball out.")},
        {"close-up", 4, "",
         Text::tr("That was one frame. → steps to the next, and Shift+→ goes through any frame "
                  "phase by phase.")},
        {"right", 50, "inside",
         Text::tr("Now a jump. The piece has landed at P. Is P inside the region? Not quite.")},
        {"right", 50, "nearer",
         Text::tr(
             "So P is measured against the two lines across the jump. The far one is nearer.")},
        {"right", 50, "within",
         Text::tr("It is less than the piece's radius away, so part of the foot is on the box: it "
                  "topples.")},
        {"right", 100, "",
         Text::tr("Classic plays a scripted turn. Choose the Rigid model to see a real one, or "
                  "drag P to try others.")},
    };
    return stops;
}

}  // namespace hillhop
