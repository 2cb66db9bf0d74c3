#pragma once

#include "core/hills/drawing/ball_explainer.hpp"

namespace hillhop::hills {

inline constexpr Overlay kContactOverlay{"contact", Text::phrase("Contact"), Role::Contact,
                                         Swatch::Mark};
inline constexpr Overlay kNormalOverlay{"normal", Text::phrase("Normal"), Role::Normal,
                                        Swatch::Arrow};
inline constexpr Overlay kForceOverlay{"force", Text::phrase("Support force"), Role::Force,
                                       Swatch::Arrow};

inline constexpr Overlay kFrictionOverlay{"friction", Text::phrase("Friction force"),
                                          Role::Friction, Swatch::Arrow};
inline constexpr Overlay kWeightOverlay{"weight", Text::phrase("Weight"), Role::Weight,
                                        Swatch::Arrow};

inline std::vector<const Overlay*> contactOverlays() {
    return {&kContactOverlay, &kNormalOverlay,   &kForceOverlay,  &kFrictionOverlay,
            &kWeightOverlay,  &kVelocityOverlay, &kEnergyOverlay, &kGridOverlay};
}

/// How the physical models show a contact.
struct ContactView {
    Ball ball;
    std::vector<Touch> touches{};  ///< none in flight

    /// `shown` is the ball where it is drawn, which may be between two frames.
    void draw(Picture& picture, const World& world, const Ball& shown,
              const DrawRequest& request) const;
    [[nodiscard]] Inset magnify(const World& world, const DrawRequest& request) const;
    [[nodiscard]] std::vector<Reading> inspect(const World& world, Text sentence) const;
};

}  // namespace hillhop::hills
