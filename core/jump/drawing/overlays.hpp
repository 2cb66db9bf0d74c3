#pragma once

#include "core/sim/model/explanation.hpp"

namespace hillhop::jump {

inline constexpr Overlay kArcOverlay{"arc", Text::phrase("Arc"), Role::PathAhead, Swatch::Line};
inline constexpr Overlay kRegionOverlay{"region", Text::phrase("Landing region"), Role::Region,
                                        Swatch::Line};
inline constexpr Overlay kLandingOverlay{"landing", Text::phrase("Landing point"), Role::Centre,
                                         Swatch::Mark};
inline constexpr Overlay kOutcomeOverlay{"outcome", Text::phrase("Outcome"), Role::Verdict,
                                         Swatch::Panel};
inline constexpr Overlay kZonesOverlay{"zones", Text::phrase("Outcome zones"), Role::Tint,
                                       Swatch::Stripes};
inline constexpr Overlay kSideViewOverlay{"side", Text::phrase("Side view"), Role::Guide,
                                          Swatch::Panel};
inline constexpr Overlay kMeterOverlay{"meter", Text::phrase("Release window"), Role::MeterWindow,
                                       Swatch::Area};
inline constexpr Overlay kCourseOverlay{"course", Text::phrase("Course ahead"), Role::BoxLit,
                                        Swatch::Panel, true};
inline constexpr Overlay kMassOverlay{"mass", Text::phrase("Centre of mass"), Role::Mass,
                                      Swatch::Mark};
inline constexpr Overlay kPivotOverlay{"pivot", Text::phrase("Pivot"), Role::RimPoint,
                                       Swatch::Mark};
inline constexpr Overlay kContactsOverlay{"contacts", Text::phrase("Contacts"), Role::Contact,
                                          Swatch::Mark};

}  // namespace hillhop::jump
