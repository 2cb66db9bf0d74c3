#include "core/hills/play/artwork.hpp"

namespace hillhop::hills {

namespace {

std::vector<Vec2> starAt(Vec2 centre, double size, double turn) {
    std::vector<Vec2> corners;
    constexpr int kCorners = 10;
    corners.reserve(kCorners);
    for (int i = 0; i < kCorners; ++i)
        corners.push_back(
            centre + rotated({0, (i % 2 == 0 ? 1 : 0.45) * -size}, turn + 2 * kPi * i / kCorners));
    return corners;
}

}  // namespace

void drawBird(Picture& picture, const Ball& ball, double radius, double time) {
    const Vec2 forward = unitOr(ball.velocity, {1, 0});
    const Vec2 down = quarterTurn(forward) * (forward.x < 0 ? -1.0 : 1.0);
    const auto at = [&](double ahead, double below) {
        return ball.centre + radius * (ahead * forward + below * down);
    };
    const Role plumage = ball.held ? Role::BirdHeld : Role::Bird;
    picture.add(plumage,
                shape::Area{{at(-0.8, -0.3), at(-1.55, -0.55), at(-1.4, 0.1), at(-0.8, 0.3)}});
    picture.add(Role::BirdBeak, shape::Area{{at(0.85, -0.27), at(1.55, 0.03), at(0.85, 0.3)}});
    picture.add(plumage, shape::Disc{ball.centre, radius});
    const double lift = ball.held || ball.contacts > 0 ? 0 : 0.65 + 0.55 * std::sin(0.5 * time);
    picture.add(Role::BirdWing,
                shape::Area{{at(0.15, 0), at(-0.3, -0.12 - 0.6 * lift), at(-0.9, 0.1 - lift),
                             at(-0.5, 0.42), at(-0.05, 0.42)}});
    picture.add(Role::BirdWing, shape::Disc{at(0.45, -0.32), 0.3 * radius});
    picture.add(Role::BirdEye, shape::Disc{at(0.54, -0.32), 0.15 * radius});
}

void drawStreak(Picture& picture, Role role, std::span<const Vec2> places, double radius) {
    if (places.size() < 3) return;
    std::vector<Vec2> outline(2 * places.size());
    for (std::size_t i = 0; i < places.size(); ++i) {
        const Vec2 way = places[std::min(i + 1, places.size() - 1)] - places[i == 0 ? 0 : i - 1];
        const double share = static_cast<double>(i) / static_cast<double>(places.size());
        const Vec2 aside = 0.7 * radius * share * quarterTurn(unitOr(way, {}));
        outline[i] = places[i] + aside;
        outline[outline.size() - 1 - i] = places[i] - aside;
    }
    picture.add(role, shape::Area{std::move(outline)}, 0.75);
}

void drawBurst(Picture& picture, Vec2 centre, double size, double progress) {
    constexpr int kStars = 8;
    const double spread = size * (0.35 + 0.65 * (1 - square(1 - progress)));
    picture.add(Role::Sun, shape::Disc{centre, 0.75 * spread}, 0.55 * (1 - progress));
    for (int i = 0; i < kStars; ++i) {
        const double angle = 2 * kPi * i / kStars + 0.6 * progress;
        picture.add(Role::Reward,
                    shape::Area{starAt(centre + rotated({spread, 0}, angle),
                                       0.2 * size * (1 - 0.5 * progress), 3 * progress)},
                    1 - square(progress));
    }
}

}  // namespace hillhop::hills
