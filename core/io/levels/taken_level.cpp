#include "core/io/levels/taken_level.hpp"

#include <map>

#include "core/base/errors.hpp"
#include "core/base/words.hpp"
#include "core/ground/paths/path_index.hpp"
#include "core/hills/surfaces.hpp"

namespace hillhop::levels {
namespace {

bool hasLength(const Subpath& subpath) {
    return std::ranges::any_of(subpath.strokes, [&](const Stroke& stroke) {
        return stroke.to != subpath.start || (stroke.kind == StrokeKind::Bezier &&
                                              (stroke.out != stroke.to || stroke.in != stroke.to));
    });
}

bool holds(const Rect& outer, const Rect& inner, double slack) {
    const Rect room = outer.grown(slack);
    return room.contains({inner.x.from, inner.y.from}) && room.contains({inner.x.to, inner.y.to});
}

/// Whether a path is one rectangle that covers the page.
bool fillsPage(const Path& path, const Rect& page) {
    if (path.size() != 1 || !path.front().isClosed || path.front().strokes.size() > 4) return false;
    const Rect bounds = boundsOf(path);
    return holds(bounds, page, 0.01 * std::min(page.x.size(), page.y.size())) &&
           std::abs(windingOf(path.front())) > 1.98 * bounds.x.size() * bounds.y.size();
}

bool isGround(ShapeRole role) {
    return role == ShapeRole::Ground || role == ShapeRole::OneWay;
}

struct Part {
    CastShape cast;
    Outline outline{};
};

/// Reads the geometry of the shapes that have a use, and takes back the roles that it belies.
class Parts {
public:
    Parts(const Level& level, const RoleChoices& choices) : omissions(level.omissions) {
        std::size_t strokes = 0;
        for (CastShape& cast : castShapes(level, choices)) {
            Part& part = all.emplace_back(Part{std::move(cast)});
            if (part.cast.role == ShapeRole::Ignore) continue;
            part.outline = part.cast.shape.outline();
            checkStrokes(strokes += strokesIn(part.outline.path));
            check(part);
        }
        if (level.page) dropBackdrops(*level.page);
        for (const Part& part : all) {
            if (!isGround(part.cast.role)) continue;
            ground.cover(boundsOf(part.outline.path));
            if (part.cast.moves)
                omissions.add(
                    Text::phrase(
                        "shapes that move in the game stay where they are placed: %1, as %2"),
                    part.cast.group);
        }
        for (Part& part : all) {
            if (part.cast.isExit && part.cast.role == ShapeRole::Goal &&
                isBelowGround(boundsOf(part.outline.path)))
                part.cast.role = ShapeRole::Hazard;
        }
    }

    std::vector<Part> all;
    Omissions omissions;
    Rect ground;

private:
    void check(Part& part) {
        const Path& path = part.outline.path;
        if (path.empty() || (isGround(part.cast.role) && std::ranges::none_of(path, hasLength))) {
            part.cast.role = ShapeRole::Ignore;
        } else if (const std::optional<Rect>& clip = part.cast.shape.clip;
                   clip && !holds(*clip, boundsOf(path), 1e-6)) {
            omissions.add(
                Text::phrase("clips and masks are ignored, and their shapes taken whole: %1"));
        }
    }

    void dropBackdrops(const Rect& page) {
        auto grounds =
            std::ranges::count_if(all, [](const Part& part) { return isGround(part.cast.role); });
        for (auto& [cast, outline] : all) {
            if (!isGround(cast.role) || cast.shape.traits.role || !fillsPage(outline.path, page))
                continue;
            if (!cast.shape.isFilled) {
                // A frame is a wall around the level.
                Subpath& frame = outline.path.front();
                frame.strokes.push_back({.to = frame.start});
                frame.isClosed = false;
                outline.data.clear();
            } else if (--grounds > 0) {
                cast.role = ShapeRole::Ignore;
                omissions.add(Text::phrase("a backdrop that fills the page is left out"));
            }
        }
    }

    /// A drain lies level with the ends of the walls, give or take a little. A door stands upright.
    [[nodiscard]] bool isBelowGround(const Rect& exit) const {
        return exit.y.from >=
               ground.y.to - (exit.x.size() > exit.y.size() ? 0.01 * ground.y.size() : 0);
    }
};

/// Gives each set of values a surface, named after the first shape that has it.
class SurfaceNames {
public:
    std::string nameFor(const CastShape& cast) {
        Traits traits = cast.shape.traits;
        if (cast.role == ShapeRole::OneWay && !traits.surface.back()) traits.passTowards(kUp);
        const bool isStated = traits.role && !traits.className.empty();
        if (!traits.hasSurface() && !isStated) return {};
        const std::string stem =
            allowedIn(traits.className.empty() ? cast.group : traits.className);
        const auto [known, isNew] = names_.try_emplace({stem, traits.surface}, stem);
        if (!isNew) return known->second;
        if (static_cast<double>(names_.size()) > hills::surfacesParam().valid.to)
            throw InputError(Text::tr("the level has too many surfaces; allowed: 256"));
        for (int number = 2; surfaces.rows.contains(known->second); ++number)
            known->second = stem + '-' + std::to_string(number);
        surfaces[known->second].assign(traits.surface.begin(), traits.surface.end());
        return known->second;
    }

    NamedRows surfaces = hills::noSurfaces();

private:
    static std::string allowedIn(std::string name) {
        constexpr std::size_t kLongest = 60;
        for (char& letter : name) {
            const auto code = static_cast<unsigned char>(letter);
            if (code < 128 && std::isalnum(code) == 0 && letter != '_') letter = '-';
        }
        return name.empty() || name.size() > kLongest ? "surface" : name;
    }

    std::map<std::pair<std::string, decltype(Traits::surface)>, std::string> names_;
};

Transform placingOf(const Rect& ground, const LevelChoices& choices) {
    const double down = choices.axes.yUp ? -1 : 1;
    if (!choices.fit || ground.x.size() < 0)
        return Transform::scale(choices.axes.scale * Vec2(1, down));
    if (ground.x.size() == 0) throw InputError(Text::tr("the ground has no width to fit"));
    return Transform::shift({0, 400}) *
           Transform::scale(TerrainChoices::kFittedWidth / ground.x.size() * Vec2(1, down)) *
           Transform::shift({-ground.x.from, choices.axes.yUp ? -ground.y.to : -ground.y.from});
}

std::vector<SharedPath> placed(const Outline& outline, const Transform& placing) {
    if (!outline.data.empty() && placing == Transform()) return {SharedPath::parse(outline.data)};
    Path path = placing == Transform() ? outline.path : transformed(outline.path, placing);
    if (!outline.isUnion) return {SharedPath(std::move(path))};
    std::vector<SharedPath> paths;
    for (Subpath& subpath : path) paths.emplace_back(Path{std::move(subpath)});
    return paths;
}

std::vector<ShapeGroup> groupsOf(const std::vector<Part>& parts) {
    std::vector<ShapeGroup> groups;
    std::map<std::pair<std::string_view, ShapeRole>, std::size_t> places;
    for (const auto& [cast, outline] : parts) {
        if (cast.role == ShapeRole::Ignore && cast.shape.visibility == LevelShape::Visibility::Off)
            continue;
        const auto [place, isNew] = places.try_emplace({cast.group, cast.role}, groups.size());
        if (isNew) groups.push_back({cast.group, cast.role});
        ++groups[place->second].count;
    }
    std::ranges::stable_sort(groups, {}, &ShapeGroup::role);
    return groups;
}

}  // namespace

Text TakenLevel::summary() const {
    constexpr std::size_t kMostNames = 6;
    const std::array heads{Text::tr("ground: %1"), Text::tr("one-way: %1"),
                           Text::tr("start: %1"),  Text::tr("goal: %1"),
                           Text::tr("hazard: %1"), Text::tr("left out: %1")};
    Text all;
    for (auto first = groups.begin(); first != groups.end();) {
        const auto end = std::ranges::upper_bound(groups, first->role, {}, &ShapeGroup::role);
        Text list;
        for (const ShapeGroup& group :
             std::span(first, std::min(kMostNames, static_cast<std::size_t>(end - first)))) {
            const Text item = Text::tr("%1 (%2)")
                                  .arg(group.name.empty() ? Text::tr("unnamed")
                                                          : Text::verbatim(excerpt(group.name)))
                                  .arg(static_cast<double>(group.count));
            list = list.empty() ? item : Text::tr("%1, %2").arg(list).arg(item);
        }
        if (std::cmp_greater(end - first, kMostNames))
            list = Text::tr("%1 and %2 more")
                       .arg(list)
                       .arg(static_cast<double>(end - first) - kMostNames);
        const Text part = heads.at(static_cast<std::size_t>(first->role)).arg(list);
        all = all.empty() ? part : Text::tr("%1; %2").arg(all).arg(part);
        first = end;
    }
    return all;
}

TakenLevel takeLevel(const Level& level, const LevelChoices& choices) {
    const Parts parts(level, choices);
    const Transform placing = placingOf(parts.ground, choices);
    TakenLevel taken{.groups = groupsOf(parts.all), .notes = parts.omissions.notes()};
    std::vector<GroundPath> paths;
    SurfaceNames surfaces;
    bool hasOwnStart = false;
    for (const auto& [cast, outline] : parts.all) {
        if (cast.role == ShapeRole::Ignore) continue;
        if (cast.role == ShapeRole::Start) {
            if (hasOwnStart || (taken.start && !cast.isOwnWord)) continue;
            taken.start = placing(boundsOf({outline.path.front()}).centre());
            hasOwnStart = cast.isOwnWord;
            continue;
        }
        for (SharedPath& path : placed(outline, placing)) {
            if (isGround(cast.role)) {
                paths.push_back({std::move(path), surfaces.nameFor(cast)});
            } else {
                const std::string& name =
                    cast.shape.traits.role ? cast.shape.traits.className : cast.group;
                taken.zones.push_back(
                    {name, cast.role == ShapeRole::Goal ? ZoneKind::Goal : ZoneKind::Hazard,
                     std::move(path)});
            }
        }
    }
    taken.paths = Paths(std::move(paths));
    taken.surfaces = std::move(surfaces.surfaces);
    return taken;
}

}  // namespace hillhop::levels
