#include "core/io/levels/level_scene.hpp"

#include "core/base/errors.hpp"
#include "core/ground/paths/tracing.hpp"
#include "core/hills/ground_table.hpp"
#include "core/hills/world.hpp"

namespace hillhop::levels {
namespace {

/// Adds a zone. One that is a line or a point is thickened by `radius`.
void addZone(const Zone& zone, double radius, std::vector<Zone>& zones) {
    const Path& path = zone.shape.subpaths();
    const auto hasArea = [](const Subpath& subpath) {
        return subpath.isClosed && windingOf(subpath) != 0;
    };
    if (std::ranges::all_of(path, hasArea)) return zones.push_back(zone);
    const auto addCapsule = [&](Vec2 from, Vec2 to) {
        const Vec2 along = unitOr(to - from, {1, 0});
        const Path capsule = capsuleIn(Rect{{0, distance(from, to)}, {0, 0}}.grown(radius));
        zones.push_back({zone.name, zone.kind,
                         SharedPath(transformed(capsule, {along, quarterTurn(along), from}))});
        if (zones.size() > Zone::kMostInScene)
            throw InputError(Text::tr("the level has too many zones; allowed: 10,000"));
    };
    for (const Subpath& subpath : path) {
        const std::vector<Span> spans = traceSubpath(subpath, kMostStrokes);
        if (spans.empty()) addCapsule(subpath.start, subpath.start);
        for (const Span& span : spans) {
            const double chords = span.chordsFor(radius / 4);
            for (int i = 0; i < chords; ++i)
                addCapsule(span.at(i / chords), span.at((i + 1) / chords));
        }
    }
}

/// Finds room for a ball in a level.
class Room {
public:
    explicit Room(const Values& values)
        : world_(values), ground_(*world_.ground, 0, {.gates = {Passage::kEveryGate}}) {}

    [[nodiscard]] const hills::BallSettings& ball() const { return world_.ball; }

    /// The centre of a ball that has been eased out of the ground from `point`, if there is room
    /// nearby.
    [[nodiscard]] std::optional<Vec2> near(Vec2 point, double radius) const {
        constexpr int kMostPushes = 32;
        // A start may be on the floor, or a little in it.
        const Vec2 first = world_.ground->lifted(point, radius / 100);
        Vec2 centre = first;
        for (int push = 0; push < kMostPushes && distance(first, centre) <= 1.5 * radius; ++push) {
            const std::optional<GroundContact> touch = ground_.nearest(centre, radius * (1 - 1e-9));
            if (!touch)
                return ground_.distanceTo(centre) > 0 ? std::optional(centre) : std::nullopt;
            // In short moves, so that it cannot get through a rail.
            centre += std::min(radius - touch->distance,
                               0.9 * ground_.distanceTo(centre) + radius / 200) *
                      touch->normal;
        }
        return std::nullopt;
    }

    /// Whether there is ground on all four sides.
    [[nodiscard]] bool isInside(Vec2 point) const {
        const double reach = length(world_.ground->bounds().value().size());
        return ground_.distanceTo(point) > 0 &&
               std::ranges::all_of(std::array{kUp, -kUp, Vec2(1, 0), Vec2(-1, 0)}, [&](Vec2 way) {
                   return ground_.sweep(point, reach * way, reach / 10'000).has_value();
               });
    }

    /// A roomy place high on the left, if much of the level is walled in. A loop makes no room.
    [[nodiscard]] std::optional<Vec2> placeInside() const {
        constexpr int kSide = 32;
        constexpr double kLeastShare = 0.35;
        const Rect bounds = world_.ground->bounds().value();
        std::vector<std::pair<Vec2, double>> inside;
        double free = 0;
        double widest = 0;
        for (int i = 0; i < kSide * kSide; ++i) {
            const std::div_t cell = std::div(i, kSide);
            const Vec2 point = Vec2(bounds.x.from, bounds.y.from) +
                               bounds.size() * (Vec2(cell.quot, cell.rem) + 0.5) / double{kSide};
            const double clearance = ground_.distanceTo(point);
            if (clearance > 0) ++free;
            if (!isInside(point)) continue;
            inside.emplace_back(point, clearance);
            widest = std::max(widest, clearance);
        }
        if (static_cast<double>(inside.size()) <= kLeastShare * free) return std::nullopt;
        const double enough = std::min(widest, std::max(widest / 2, 1.2 * ball().radius));
        const Vec2 place = std::ranges::find_if(inside, [&](const auto& each) {
                               return each.second >= enough;
                           })->first;
        const Vec2 round(std::round(place.x), std::round(place.y));
        return enough > 2 ? round : place;
    }

private:
    hills::World world_;
    GroundQuery ground_;
};

/// Starts the ball at `place`, and makes it smaller if it must.
void startAt(Vec2 place, const Room& room, bool mayShrink, Values& values,
             std::vector<Text>& notes) {
    constexpr double kLeastRadius = 0.5;
    const double wanted = room.ball().radius;
    double radius = wanted;
    while (radius >= kLeastRadius && !room.near(place, radius))
        radius = radius > 2 ? std::floor(0.9 * radius) : radius / 2;
    if (radius < kLeastRadius) radius = wanted;
    if (radius < wanted) {
        notes.push_back(
            (mayShrink
                 ? Text::tr("a ball of radius %1 does not fit at the start, so the radius is %2")
                 : Text::tr("a ball of radius %1 does not fit at the start; one of %2 does"))
                .arg(wanted)
                .arg(radius));
    }
    const Vec2 centre = room.near(place, radius).value_or(place);
    values.set(values.address("ball.x"), centre.x);
    values.set(values.address("ball.y"), centre.y);
    if (mayShrink) values.set(values.address("ball.radius"), radius);
}

std::vector<Text> placeBall(Values& values, const TakenLevel& level, const BallFreedom& freedom) {
    const GroundTable table = hills::groundTable();
    const Room room(values);
    const Vec2 own = room.ball().start;
    std::vector<Text> notes;
    if (level.start) {
        startAt(*level.start, room, freedom.radius, values, notes);
    } else if (const std::optional<Vec2> inside = room.placeInside()) {
        if (!freedom.mustMove && room.isInside(own) && room.near(own, room.ball().radius) == own)
            return notes;
        notes.push_back(
            Text::tr("the level has no start, so the ball starts in free space inside it"));
        startAt(*inside, room, freedom.radius, values, notes);
    } else if (freedom.mustMove || table.noteStrayStart(values)) {
        table.startAtLeftEnd(values);
        if (!freedom.mustMove)
            notes.push_back(
                Text::tr("the ball would miss the ground, so it starts above its left end"));
    }
    return notes;
}

}  // namespace

std::vector<Text> useLevel(Values& values, const TakenLevel& level, const BallFreedom& freedom) {
    if (level.paths.size() == 0) {
        Text problem = Text::tr("there is no shape to make ground of");
        if (!level.groups.empty()) problem = Text::tr("%1; %2").arg(problem).arg(level.summary());
        for (const Text& note : level.notes) problem = Text::tr("%1; %2").arg(problem).arg(note);
        throw InputError(problem);
    }
    hills::groundTable().usePaths(values, level.paths);
    values.setNamedRows(values.address(hills::kSurfacesKey).param, level.surfaces);
    std::vector<Text> notes =
        freedom.start ? placeBall(values, level, freedom) : std::vector<Text>();

    std::vector<Zone> zones;
    for (const Zone& zone : level.zones)
        addZone(zone, values.number(values.address("ball.radius")), zones);
    if (!zones.empty()) values.setZones(values.address("zones").param, Zones(std::move(zones)));
    return notes;
}

}  // namespace hillhop::levels
