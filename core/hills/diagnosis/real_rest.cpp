#include "core/hills/diagnosis/real_ball.hpp"
#include "core/hills/events.hpp"

namespace hillhop::hills {
namespace {

/// A ball is at rest, or crawls, if it does so for twice this many frames.
constexpr FrameIndex kHalfCrawl = 15;
/// What comes back within this many frames is the same episode.
constexpr FrameIndex kLongestPause = 60;

/// The frames up to one in which the ball has hardly moved, or has crawled at a steady pace.
struct Crawl {
    Vec2 from{};
    Vec2 to{};
    double doubt = 0;  ///< of a distance, in px

    [[nodiscard]] double speed() const { return distance(from, to) / (2 * kHalfCrawl); }
    [[nodiscard]] bool isRest() const { return distance(from, to) <= doubt; }
};

std::optional<Crawl> crawlUpTo(const PathOnGround& ball, FrameIndex last) {
    const Positions& path = ball.path;
    const FrameIndex first = last - 2 * kHalfCrawl;
    if (first < path.first) return std::nullopt;
    const Crawl crawl{path.at(first), path.at(last),
                      ball.world.ball.radius / 200 + 6 * path.noise.deviation};
    // A real ball that is this slow stops, or doubles its speed, within a few frames.
    if (crawl.speed() > 2 * ball.world.gravity.normal) return std::nullopt;
    // A short move within the noise may be a ball that is just stopping.
    if (!crawl.isRest() && distance(crawl.from, crawl.to) < 6 * crawl.doubt) return std::nullopt;
    for (FrameIndex frame = first + 1; frame < last; ++frame) {
        const double share = static_cast<double>(frame - first) / (2 * kHalfCrawl);
        if (distance(path.at(frame), lerp(crawl.from, crawl.to, share)) >
            crawl.doubt + crawl.speed())
            return std::nullopt;
    }
    return crawl;
}

/// How far a real ball that is pulled like this strays from any steady motion within a crawl.
double strayUnder(double pull, double airRate) {
    return pull * std::min(square(kHalfCrawl) / 2, kHalfCrawl / (4 * airRate + 1e-9));
}

std::optional<Event> faultIn(const PathOnGround& ball, const Crawl& crawl, FrameIndex frame) {
    const World& world = ball.world;
    const double gravity = std::min(world.gravity.normal, world.gravity.dive);
    const double airRate = world.physics.air.rateAt(crawl.speed());
    const auto fault = [&](const EventType& type, double found, double expected) {
        return Event{static_cast<double>(frame), &type, crawl.to, found, expected};
    };
    const auto wouldShow = [&](double pull) {
        return strayUnder(pull - airRate * crawl.speed(), airRate) >
               2 * (crawl.doubt + crawl.speed());
    };
    if (!ball.ground.contact(crawl.to, world.ball.radius)) {
        // A ball that hangs from the first frame is waiting for the game to begin.
        const bool hangs = crawl.isRest() && wouldShow(gravity) &&
                           distance(ball.path.at(ball.path.first), crawl.to) > crawl.doubt;
        return hangs ? std::optional(fault(kStall, 0, gravity)) : std::nullopt;
    }
    const std::optional<Patch> patch = ball.patchUnder(crawl.from, crawl.to, 2 * ball.skin());
    if (!patch || std::abs(ball.ground.clearance(crawl.to)) > ball.skin()) return std::nullopt;
    // A ball can jam in a slot.
    const auto across =
        ball.ground.contact(crawl.to + 2 * ball.skin() * patch->normal, ball.skin());
    if (across && dot(across->normal, patch->normal) < 0) return std::nullopt;
    const Material most = world.mostOf(patch->surfaces);
    if (most.belt > 0 || most.restitution > 1) return std::nullopt;

    const double steepness = std::abs(angleBetween(kUp, patch->normal));
    const double gentlest = std::max(0.0, steepness - patch->spread);
    const double steepest = steepness + patch->spread;
    const double grip = std::max(most.friction + 0.05, kLeastGrip);
    const double pull =
        gravity * (std::sin(gentlest) - grip * std::cos(gentlest)) / (1 + world.physics.inertia);
    if (crawl.isRest())
        return wouldShow(pull) ? std::optional(fault(kStall, 0, pull)) : std::nullopt;
    // A real ball can hop down any slope, by hops that noise hides.
    const bool mayHop = most.restitution > 0.3 && crawl.doubt > gravity;
    if (mayHop || crawl.to.y <= crawl.from.y || gentlest == 0 || patch->surfaces.size() > 1)
        return std::nullopt;

    // Only rolling resistance holds a ball that can turn.
    const double hold =
        world.physics.inertia > 0 ? std::min(most.friction, most.rolling) : most.friction;
    const double braking =
        gravity * (hold * std::cos(steepest) - std::sin(steepest)) / (1 + world.physics.inertia);
    return wouldShow(std::max(braking, pull)) ? std::optional(fault(kCreep, crawl.speed(), 0))
                                              : std::nullopt;
}

std::optional<Event> faultUpTo(const PathOnGround& ball, FrameIndex frame) {
    const std::optional<Crawl> crawl = crawlUpTo(ball, frame);
    return crawl ? faultIn(ball, *crawl, frame) : std::nullopt;
}

}  // namespace

std::optional<Event> judgeRest(const PathOnGround& ball, FrameIndex frame) {
    const std::optional<Event> fault = faultUpTo(ball, frame);
    for (FrameIndex ago = 1; fault && ago <= kLongestPause; ++ago) {
        if (faultUpTo(ball, frame - ago)) return std::nullopt;
    }
    return fault;
}

}  // namespace hillhop::hills
