#pragma once

#include "core/hills/drawing/ball_explainer.hpp"

namespace hillhop::hills {

inline constexpr Overlay kSamplesOverlay{"samples", Text::phrase("Terrain samples"), Role::Sample,
                                         Swatch::Mark};
inline constexpr Overlay kPointsOverlay{"points", Text::phrase("Collision points"), Role::Contact,
                                        Swatch::Mark};
inline constexpr Overlay kChordOverlay{"chord", Text::phrase("Chord AB"), Role::Chord,
                                       Swatch::Line};
inline constexpr Overlay kMidpointOverlay{"midpoint", Text::phrase("Midpoint D"), Role::Midpoint,
                                          Swatch::Mark};
inline constexpr Overlay kCentreOverlay{"centre", Text::phrase("Centre O"), Role::Centre,
                                        Swatch::Mark};
inline constexpr Overlay kRimPointOverlay{"rim", Text::phrase("Rim point C"), Role::RimPoint,
                                          Swatch::Mark};
inline constexpr Overlay kBeforeOverlay{"before", Text::phrase("Before the push"), Role::BodyBefore,
                                        Swatch::Disc};
inline constexpr Overlay kCorrectionOverlay{"correction", Text::phrase("Correction"),
                                            Role::Correction, Swatch::Arrow};

inline std::vector<const Overlay*> arcadeOverlays() {
    return {&kSamplesOverlay,  &kPointsOverlay,   &kChordOverlay,  &kMidpointOverlay,
            &kCentreOverlay,   &kRimPointOverlay, &kBeforeOverlay, &kCorrectionOverlay,
            &kVelocityOverlay, &kEnergyOverlay,   &kGridOverlay};
}

}  // namespace hillhop::hills
