#include "core/base/random.hpp"
#include "core/ground/heights/outline.hpp"
#include "core/hills/play/artwork.hpp"

namespace hillhop::hills {

namespace {

/// A parallax layer. It is laid out in camera widths, so it hardly changes as the camera zooms.
struct Backcloth {
    Rect camera;
    Rect visible;
    double scrolled;  ///< in camera widths

    [[nodiscard]] double unit() const { return camera.x.size(); }
    /// `height` is above the camera's bottom edge.
    [[nodiscard]] Vec2 at(double along, double height) const {
        return {camera.x.from + (along - scrolled) * unit(), camera.y.to - height * unit()};
    }
    [[nodiscard]] Interval span() const {
        const Interval seen{(visible.x.from - camera.x.from) / unit(),
                            (visible.x.to - camera.x.from) / unit()};
        const Interval drawn = seen.within({-8, 8}).grown(0.01);
        return {drawn.from + scrolled, drawn.to + scrolled};
    }
};

/// A layer that scrolls by a camera's width while the ball goes `distance` px.
Backcloth backclothAt(double distance, double ballX, const Rect& camera, const Rect& visible) {
    return {camera, visible, std::fmod(ballX / distance, 1e6)};
}

void drawClouds(Picture& picture, const Backcloth& cloth) {
    constexpr double kApart = 0.34;
    const RandomTable table(1, 2);
    const Interval span = cloth.span().grown(kApart);
    for (auto i = std::llround(span.from / kApart); i <= std::llround(span.to / kApart); ++i) {
        const double size = 0.016 + 0.016 * table[3 * i];
        const double along = kApart * (static_cast<double>(i) + 0.6 * table[3 * i + 1]);
        const double height = 0.33 + 0.16 * table[3 * i + 2];
        // Three bulges on a level base.
        std::vector<Vec2> shape;
        constexpr int kSteps = 60;
        for (int step = 0; step <= kSteps; ++step) {
            const double x = -2.2 * std::cos(kPi * step / kSteps);
            const auto bulge = [x](double middle, double radius) {
                return std::sqrt(std::max(0.0, square(radius) - square(x - middle)));
            };
            shape.push_back(cloth.at(
                along + size * x, height + size * std::max({bulge(-1.45, 0.75), bulge(-0.15, 1.25),
                                                            bulge(1.3, 0.9)})));
        }
        picture.add(Role::Cloud, shape::Area{std::move(shape)});
    }
}

/// What lies between the surface moved down by `top`, and `bottom`.
std::vector<Vec2> groundBelow(std::vector<Vec2> surface, double top, double bottom) {
    for (Vec2& point : surface) point.y = std::min(point.y + top, bottom);
    surface.insert(surface.end(), {{surface.back().x, bottom}, {surface.front().x, bottom}});
    return surface;
}

void drawRidge(Picture& picture, const Backcloth& cloth, std::size_t layer) {
    const auto depth = static_cast<double>(layer);
    const Interval span = cloth.span();
    constexpr double kStep = 0.008;
    std::vector<Vec2> ridge;
    for (auto i = std::llround(span.from / kStep); i <= std::llround(span.to / kStep); ++i) {
        const double along = kStep * static_cast<double>(i);
        const double swell = std::sin((9 + 3 * depth) * along + 2 * depth) +
                             0.45 * std::sin((23 + 2 * depth) * along + depth);
        ridge.push_back(cloth.at(along, 0.225 - 0.045 * depth + (0.03 - 0.005 * depth) * swell));
    }
    if (ridge.empty()) return;
    picture.addTinted(Role::FarHill,
                      groundBelow(ridge, 0, std::max(cloth.visible.y.to, cloth.camera.y.to)),
                      layer);
    picture.add(Role::FarHillEdge, shape::Line{std::move(ridge)});
    picture.shapes.back().category = layer;
}

void drawStripes(Picture& picture, const Terrain& ground, const DrawRequest& request,
                 double bottom) {
    constexpr double kWidth = 64;
    constexpr std::int64_t kColours = 6;
    // Narrower stripes would only flicker.
    if (kWidth < 4 * request.pixel) return;
    // The stripes lean, but never so far that one would come out of a slope.
    const double lean = std::min(0.6, 0.9 / ground.steepestSlope());
    const double spill = lean * std::min(request.visible.y.size(), request.visible.x.size());
    const Interval span = request.visible.x.within({-kWorldEdge, kWorldEdge});
    for (auto i = std::llround(span.from / kWidth) - 1;
         i <= std::llround((span.to + spill) / kWidth); ++i) {
        const double left = kWidth * static_cast<double>(i);
        for (std::vector<Vec2>& stripe :
             outlines(ground, {left, left + kWidth}, request.pixel / 4, request.pixel)) {
            const auto footOf = [&](Vec2 top) {
                return Vec2(top.x - lean * (bottom - top.y), bottom);
            };
            stripe.insert(stripe.end(), {footOf(stripe.back()), footOf(stripe.front())});
            picture.addTinted(Role::Stripe, std::move(stripe),
                              static_cast<std::size_t>((i % kColours + kColours) % kColours));
        }
    }
}

}  // namespace

void drawDistance(Picture& picture, const Rect& camera, double ballX, const DrawRequest& request) {
    const Backcloth sky{camera, request.visible, 0};
    for (const auto& [radius, opacity] : {std::pair(0.085, 0.16), {0.062, 0.3}, {0.043, 1.0}})
        picture.add(Role::Sun, shape::Disc{sky.at(0.76, 0.29), radius * sky.unit()}, opacity);
    drawClouds(picture, backclothAt(40000, ballX, camera, request.visible));
    std::size_t layer = 0;
    for (const double distance : {24000, 13000, 7000})
        drawRidge(picture, backclothAt(distance, ballX, camera, request.visible), layer++);
}

void drawStripedGround(Picture& picture, const Terrain& ground, const DrawRequest& request) {
    const Rect area = request.visible.grown(4 * request.pixel);
    const auto surfaces = outlines(ground, area.x, request.pixel / 4, request.pixel);
    double bottom = area.y.to;
    for (const auto& surface : surfaces)
        bottom = std::max(bottom, std::ranges::max(surface, {}, &Vec2::y).y);
    for (const auto& surface : surfaces)
        picture.add(Role::Stripe, shape::Area{groundBelow(surface, 0, bottom)});
    drawStripes(picture, ground, request, bottom);
    for (const auto& surface : surfaces) {
        for (const double depth : {70, 170})
            picture.add(Role::Soil, shape::Area{groundBelow(surface, depth, bottom)});
        std::vector<Vec2> turf = surface;
        std::transform(surface.rbegin(), surface.rend(), std::back_inserter(turf),
                       [](Vec2 point) { return point + Vec2(0, 15); });
        picture.add(Role::Turf, shape::Area{std::move(turf)});
        picture.add(Role::TurfEdge, shape::Line{surface});
    }
}

}  // namespace hillhop::hills
