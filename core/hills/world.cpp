#include "core/hills/world.hpp"

#include <tuple>

#include "core/base/errors.hpp"
#include "core/ground/heights/formula_terrain.hpp"
#include "core/ground/heights/point_terrain.hpp"
#include "core/ground/heights/wave_terrain.hpp"
#include "core/ground/paths/path_ground.hpp"
#include "core/ground/zone_map.hpp"
#include "core/params/binder.hpp"

namespace hillhop::hills {
namespace {

/// The phase less its whole turns, where it would otherwise round x out of the angle and make the
/// ground rough by over 1e-12 px. Sine and cosine reduce it exactly, and alike for both signs.
double reducedPhase(double phase, double amplitude) {
    const bool roughens = std::abs(phase) > 2 * kPi && std::abs(phase * amplitude) > 1e4;
    return roughens ? std::atan2(std::sin(phase), std::cos(phase)) : phase;
}

std::vector<Harmonic> harmonicsOf(const Rows& waves) {
    std::vector<Harmonic> harmonics;
    for (std::size_t i = 0; i < waves.size(); ++i) {
        const auto wave = waves[i];
        if (wave[0] != 0)
            harmonics.push_back({wave[0], 2 * kPi / wave[1], reducedPhase(wave[2], wave[0])});
    }
    return harmonics;
}

/// Only what shapes the ground is set, so that equal grounds have equal units.
Units unitsOfFormula(const Settings& settings) {
    if (settings.terrain.formulaUnits == UnitSystem::Pixels) return {};
    return {UnitSystem::Si, settings.metre, settings.zero};
}

std::shared_ptr<const Ground> groundOfFormula(const Settings& settings) {
    // A predefined name may have no coefficient.
    Formula formula{settings.terrain.formula.text};
    std::vector<double> numbers;
    for (const auto& [name, number] : settings.terrain.coefficients) {
        formula.names.push_back(name);
        numbers.push_back(number);
    }
    return std::make_shared<FormulaTerrain>(std::move(formula), std::move(numbers),
                                            settings.terrain.spacing, unitsOfFormula(settings));
}

std::shared_ptr<const Ground> groundOfPaths(const Settings& settings, const Values& values) {
    std::shared_ptr<const PathIndex> index = settings.terrain.paths.derived<PathIndex>();
    std::vector<Surface> surfaces;
    for (const std::string& name : index->surfaceNames())
        surfaces.push_back(surfaceNamed(values, name));
    return std::make_shared<PathGround>(std::move(index), settings.ball.radius,
                                        settings.terrain.spacing, std::move(surfaces));
}

std::shared_ptr<const Ground> makeGround(const Settings& settings, const Values& values) {
    const TerrainSettings& terrain = settings.terrain;
    switch (terrain.kind) {
        case TerrainKind::Paths: return groundOfPaths(settings, values);
        case TerrainKind::Hills:
            return std::make_shared<HillTerrain>(terrain.base, terrain.slope, terrain.hills,
                                                 terrain.spacing);
        case TerrainKind::Points:
            return std::make_shared<PointTerrain>(terrain.points, terrain.smooth, terrain.spacing);
        case TerrainKind::Formula: return groundOfFormula(settings);
        case TerrainKind::Waves: break;
    }
    return std::make_shared<WaveTerrain>(terrain.base, terrain.slope, harmonicsOf(terrain.waves),
                                         terrain.spacing);
}

}  // namespace

World::World(Values given)
    : Setup(std::move(given)),
      Settings(settingsFrom<Settings>(values)),
      physics(settingsFrom<Physics>(values)),
      ground(makeGround(*this, values)),
      zoneMap(zoneMapOf(zones)) {}

bool World::hasGroundOf(const Setup& other) const {
    const auto& world = dynamic_cast<const World&>(other);
    const TerrainSettings& theirs = world.terrain;
    const auto agreeOn = [&](auto... fields) {
        return ((terrain.*fields == theirs.*fields) && ...);
    };
    const auto shapeOf = [](const HillShape& hills) {
        return std::tie(hills.width, hills.height, hills.variation, hills.seed);
    };
    using Of = TerrainSettings;
    if (terrain.kind != theirs.kind) return false;
    switch (terrain.kind) {
        case TerrainKind::Hills:
            return agreeOn(&Of::base, &Of::slope) &&
                   shapeOf(terrain.hills) == shapeOf(theirs.hills);
        case TerrainKind::Points: return agreeOn(&Of::points, &Of::smooth);
        case TerrainKind::Paths: return agreeOn(&Of::paths);
        case TerrainKind::Formula:
            return agreeOn(&Of::formula, &Of::coefficients) &&
                   unitsOfFormula(*this) == unitsOfFormula(world);
        case TerrainKind::Waves: break;
    }
    return agreeOn(&Of::base, &Of::slope, &Of::waves);
}

Material World::mostOf(std::span<const Surface* const> met) const {
    Material most;
    for (const Surface* surface : met) {
        const Material& own = physics.materialOf(surface);
        most = {std::max(most.friction, own.friction), std::max(most.restitution, own.restitution),
                std::max(most.rolling, own.rolling), std::max(most.belt, std::abs(own.belt))};
    }
    return most;
}

const Terrain& World::heights() const {
    if (ground->heights() == nullptr)
        throw InputError(Text::tr("this ground is not one height for each x"));
    return *ground->heights();
}

Vec2 World::liftedStart() const {
    return ground->lifted(ball.start, ball.radius);
}

std::optional<ContactShift> World::contactShiftFrom(const World& former, const Ball& moved) const {
    const double gap = std::max(0.0, former.clearance(moved));
    const auto normalAt = [&](const World& world, Vec2 centre) -> std::optional<Vec2> {
        const std::optional<GroundContact> near =
            world.query(moved.passage).nearest(centre, 2 * (world.ball.radius + gap));
        return near ? std::optional(near->normal) : std::nullopt;
    };
    const std::optional<Vec2> before = normalAt(former, moved.centre);
    if (!before) return std::nullopt;
    Vec2 centre = moved.centre + (ball.radius - former.ball.radius) * *before;
    if (!hasGroundOf(former)) {
        const double top = ground->topAt(moved.centre.x);
        if (top == kInfinity) return std::nullopt;
        centre = ground->lifted({moved.centre.x, top}, ball.radius + gap);
    }
    const Vec2 after = normalAt(*this, centre).value_or(*before);
    return ContactShift{centre, angleBetween(*before, after),
                        cross(*before, moved.velocity) < 0 ? -1.0 : 1.0};
}

Vec2 World::unburied(const Ball& moved, const World& before) const {
    const Vec2 centre = moved.centre;
    const double earlier = before.clearance(moved);
    const bool wasLost = earlier < -before.ball.radius;
    // Ground can also rise so far that the ball is clear beneath it.
    const bool isPassed = ground->isAbove(centre) && !before.ground->isAbove(centre);
    if (wasLost || (!isPassed && clearance(moved) >= std::min(earlier, 0.0))) return centre;
    const Vec2 lifted = ground->lifted(centre, ball.radius);
    // A one-way surface buries nothing, but a ball that has grown on one stays on it.
    const std::optional<GroundContact> plank = query(moved.passage).contact(lifted, -1e-6);
    if (!plank || plank->surface == nullptr) return lifted;
    return ground->lifted(plank->at + ball.radius * plank->normal, ball.radius);
}

}  // namespace hillhop::hills
