#pragma once

#include "core/scenes/hills/ball_explainer.hpp"

namespace hillhop::hills {

inline constexpr Overlay kContactOverlay{"contact", Text::phrase("Contact"), Role::Contact,
                                         Swatch::Mark};
inline constexpr Overlay kNormalOverlay{"normal", Text::phrase("Normal"), Role::Normal,
                                        Swatch::Arrow};
inline constexpr Overlay kForceOverlay{"force", Text::phrase("Support force"), Role::Force,
                                       Swatch::Arrow};

inline std::vector<const Overlay*> contactOverlays() {
    return {&kContactOverlay, &kNormalOverlay, &kForceOverlay, &kVelocityOverlay};
}

struct Touch {
    Vec2 at{};
    Vec2 normal{};
    double support = 0;  ///< per unit mass, in px/frame²
};

/// How the physical models show a contact.
struct ContactView {
    Ball ball;  ///< as it touches
    std::vector<Touch> touches{};
    bool current = false;  ///< if not, this is the last contact before a flight

    void explain(const World& world, const DrawRequest& request, Explanation& explanation) const;
    [[nodiscard]] std::vector<Reading> inspect(const World& world, Text sentence) const;
};

}  // namespace hillhop::hills
