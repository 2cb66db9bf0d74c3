#include "core/hills/drawing/scenery.hpp"

#include "core/hills/drawing/markings.hpp"
#include "core/params/point_list.hpp"

namespace hillhop::hills {
namespace {

/// A velocity is drawn as the distance that it covers in this many frames.
constexpr double kVelocityFrames = 5;

/// The ground's height around `x`, smoothed so that a camera can ride on it.
double groundLevel(const Terrain& ground, double x, double halfWidth, double ballY) {
    constexpr int kTaps = 24;
    double sum = 0;
    for (int tap = -kTaps; tap <= kTaps; ++tap) {
        const double share = static_cast<double>(tap) / kTaps;
        double y = ground.topAt(x + share * halfWidth);
        // A formula's gaps and poles must not drag the camera away from the ball.
        if (ground.isTiled())
            y = y < kInfinity ? ballY + (y - ballY) / (1 + square((y - ballY) / halfWidth / 2))
                              : ballY;
        sum += (1 + std::cos(kPi * share)) * y;
    }
    return sum / (2 * kTaps);
}

/// The area around the points, if they are few enough and close enough to be seen whole.
std::optional<Rect> arenaOf(const World& world, double width) {
    constexpr std::size_t kFewPoints = 200;
    const Rows& points = world.terrain.points;
    if (world.terrain.kind != TerrainKind::Points || points.size() > kFewPoints)
        return std::nullopt;
    Rect arena;
    for (std::size_t i = 0; i < points.size(); ++i) arena.include({points[i][0], points[i][1]});
    return arena.x.size() < 0.9 * width && arena.y.size() < 0.6 * width ? std::optional(arena)
                                                                        : std::nullopt;
}

/// What a camera shows of a level with these bounds: all of it if it is small enough, and else the
/// part around the ball, over at least `x`.
Rect frameOnLevel(const Rect& level, Vec2 centre, Interval x, double radius) {
    const double margin = radius + 0.05 * x.size();
    Rect whole = level.grown(margin);
    if (whole.x.size() < 2 * x.size() && whole.y.size() < 1.2 * x.size()) {
        // The camera stands still, with the level's top clear of the magnifier if the level is low.
        whole.x.cover(Interval{whole.x.middle(), whole.x.middle()}.grown(x.size() / 2));
        whole.y.to += margin;
        whole.y.include(whole.y.to - 0.55 * whole.x.size());
        // The camera zooms out after a departing ball, up to a limit, and then follows the ball.
        whole.cover(Rect::around(centre, Vec2(margin)));
        const Rect most = Rect::around(centre, Vec2(2 * x.size()));
        return {whole.x.within(most.x), whole.y.within(most.y)};
    }
    const double height = std::clamp(whole.y.size(), 0.6 * x.size(), x.size());
    const double room = std::max(0.0, (whole.y.size() - height) / 2);
    const double steady = Interval{whole.y.middle(), whole.y.middle()}.grown(room).clamp(centre.y);
    const double middle = Interval{centre.y, centre.y}.grown(height / 2 - margin).clamp(steady);
    return {x.grown((height / 0.6 - x.size()) / 2), Interval{middle, middle}.grown(height / 2)};
}

}  // namespace

void drawGround(Picture& picture, const Ground& ground, const Rect& visible, double pixel,
                const GroundLook& look) {
    const Rect area = visible.grown(4 * pixel);
    Picture bodies;
    Picture rails;
    std::optional<std::size_t> lastPath;
    Picture surfaces;
    Picture coats;
    for (Polyline& line : ground.outline(area, pixel)) {
        auto& [kind, points, path, surface] = line;
        if (surface != nullptr) {
            // Arrows must show whole. Other marks on a body go under the fills, as its edge does.
            const bool isOnTop =
                kind == Polyline::Kind::Rail || surface->belt != 0 || surface->oneWay != Vec2();
            drawSurface(isOnTop ? surfaces : coats, line, area, pixel);
        }
        if (kind == Polyline::Kind::Rail) {
            if (surface == nullptr) rails.add(Role::Rail, shape::Line{std::move(points)});
        } else if (kind == Polyline::Kind::Field) {
            std::vector<Vec2> body = points;
            const double bottom = std::max(area.y.to, std::ranges::max(body, {}, &Vec2::y).y);
            body.insert(body.end(), {{points.back().x, bottom}, {points.front().x, bottom}});
            picture.add(look.body, shape::Area{std::move(body)});
            picture.add(Role::Surface, shape::Line{std::move(points)});
        } else {
            picture.add(look.edge, shape::Line{points});
            if (std::exchange(lastPath, path) != path)
                bodies.add(look.body, shape::Area{{points.front()}});
            addSubpath(std::get<shape::Area>(bodies.shapes.back().geometry), points);
        }
    }
    // The fills go over the edges, and so hide those inside the ground.
    picture.append(coats);
    picture.append(bodies);
    picture.append(rails);
    picture.append(surfaces);
}

void drawBall(Picture& picture, const Ball& ball, double radius) {
    const Vec2 spoke = rotated({radius, 0}, ball.angle);
    picture.add(ball.held ? Role::BodyHeld : Role::Body, shape::Disc{ball.centre, radius});
    picture.add(Role::BodyDetail,
                shape::Line{{ball.centre + 0.35 * spoke, ball.centre + 0.9 * spoke}});
    if (ball.inertia == 0) return;
    // Where the mass is: a hoop has an inner rim, a disc a hub, and a sphere a meridian.
    const Vec2 axes = ball.inertia >= 0.8    ? Vec2(0.8)
                      : ball.inertia >= 0.45 ? Vec2(0.2)
                                             : Vec2(0.35, 0.97);
    constexpr int kChords = 48;
    shape::Line ellipse;
    for (int i = 0; i <= kChords; ++i)
        ellipse.points.push_back(
            ball.centre + rotated(axes * rotated({radius, 0}, 2 * kPi * i / kChords), ball.angle));
    picture.add(Role::BodyDetail, std::move(ellipse));
}

void drawVelocity(Picture& picture, const Ball& ball) {
    picture.add(Role::Velocity,
                shape::Arrow{ball.centre, ball.centre + kVelocityFrames * ball.velocity});
}

Rect surroundings(const Rect& bounds) {
    return bounds.grown(2 * std::max(bounds.x.size(), bounds.y.size()));
}

Inset magnifierOn(const Ground& ground, const Rect& bounds) {
    Inset inset{.bounds = bounds};
    drawGround(inset.picture, ground, surroundings(bounds), bounds.x.size() / kMagnifierPixels);
    return inset;
}

Inset magnifierInFlight(const World& world, const Ball& ball) {
    const double radius = world.ball.radius;
    Inset inset = magnifierOn(*world.ground, Rect::around(ball.centre, Vec2(2 * radius)));
    drawBall(inset.picture, ball, radius);
    inset.title = Text::tr("No contact");
    inset.isDimmed = true;
    return inset;
}

Framing frameBall(const World& world, Vec2 centre, std::optional<Interval> loop) {
    const double width = std::max(760.0, 8 * world.ball.radius);
    const double height = 0.6 * width;
    const double lead = std::copysign(0.12 * width, world.ball.velocity.x);
    Interval x = Interval{centre.x + lead, centre.x + lead}.grown(width / 2);
    if (const std::optional<Rect> level = world.ground->bounds())
        return {frameOnLevel(*level, centre, x, world.ball.radius), centre};
    const bool wrapsInView = loop && loop->size() <= 2 * width && centre.x >= loop->from;
    if (wrapsInView) x = loop->grown(1.5 * world.ball.radius);

    const double level = groundLevel(world.heights(), x.middle(), 0.7 * x.size(), centre.y);
    Interval y{level - 0.72 * height, level + 0.28 * height};
    if (const std::optional<Rect> arena = arenaOf(world, width); arena && !wrapsInView) {
        // The camera stands still, with room for the magnifier, until the ball nears its edge.
        const double still = arena->x.from + 0.45 * width;
        const double middle = Interval{centre.x, centre.x}
                                  .grown(0.42 * width)
                                  .clamp(std::min(still, arena->x.middle() + 0.15 * width));
        x = Interval{middle, middle}.grown(width / 2);
        y = {arena->y.to - 0.85 * height, arena->y.to + 0.15 * height};
    }
    // Pull back to keep both the ball and the ground in view, up to a point; then leave the ground.
    const double margin = world.ball.radius + 0.06 * height;
    y.include(centre.y - margin);
    y.include(centre.y + margin + 0.12 * height);
    y = y.within(Interval{centre.y, centre.y}.grown(3 * height));
    return {{x, y}, centre};
}

std::vector<Handle> gripsOn(const Ball& ball, double radius) {
    return {{.at = ball.centre,
             .hint = Text::tr("Pick up the ball"),
             .radius = radius,
             .grip = Grip::Body},
            {.at = ball.centre + kVelocityFrames * ball.velocity,
             .hint = Text::tr("Drag the ball's velocity"),
             .tether = ball.centre,
             .grip = Grip::Velocity,
             .framesOfVelocity = kVelocityFrames}};
}

std::vector<Handle> handlesOf(const World& world, const Rect& visible) {
    const Values& values = world.values;
    const Vec2 start = world.ball.start;
    std::vector<Handle> handles{
        {.at = start,
         .hint = Text::tr("Drag the ball's start"),
         .bindings = {{values.address("ball.x"), {1, 0}}, {values.address("ball.y"), {0, 1}}}},
        {.at = start + kVelocityFrames * world.ball.velocity,
         .hint = Text::tr("Drag the starting velocity"),
         .bindings = {{values.address("ball.vx"), {1 / kVelocityFrames, 0}},
                      {values.address("ball.vy"), {0, 1 / kVelocityFrames}}},
         .tether = start}};
    if (world.terrain.kind != TerrainKind::Points) return handles;

    // More handles than this could not be told apart; zooming in brings them back.
    constexpr std::size_t kMostHandles = 150;
    const Rows& points = world.terrain.points;
    const ParamId list = values.address("terrain.points").param;
    const std::size_t first = countLeftOf(points, visible.x.from);
    const std::size_t end = countLeftOf(points, visible.x.to);
    for (std::size_t i = first; i < end && end - first <= kMostHandles; ++i) {
        handles.push_back(
            {.at = {points[i][0], points[i][1]},
             .hint = Text::tr("Drag point %1").arg(static_cast<double>(i)),
             .bindings = {{{list, ListCell{i, 0}}, {1, 0}}, {{list, ListCell{i, 1}}, {0, 1}}}});
    }
    return handles;
}

}  // namespace hillhop::hills
