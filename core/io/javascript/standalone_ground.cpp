#include "core/io/javascript/standalone_ground.hpp"

#include <array>
#include <cmath>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/base/errors.hpp"
#include "core/ground/heights/outline.hpp"
#include "core/ground/heights/point_terrain.hpp"
#include "core/ground/paths/path_ground.hpp"
#include "core/hills/world.hpp"
#include "core/sim/timeline/playhead.hpp"

namespace hillhop {
namespace {

/// In px. The rest of the 0.01 px that a polyline may be off is left for rounding its numbers.
constexpr double kPolylineTolerance = 0.009;

double roundedTo(double value, double parts) {
    return std::round(value * parts) / parts;
}

/// The rows of an array, as many to a line as fit.
class ArrayRows {
public:
    template <class... Numbers>
    void add(Numbers... numbers) {
        constexpr std::size_t kLineWidth = 100;
        const std::string row = fmt::format(" [{}],", fmt::join(std::array{numbers...}, ", "));
        if (text_.empty() || text_.size() - lineStart_ + row.size() > kLineWidth) {
            lineStart_ = text_.size() + 1;
            text_ += "\n ";
        }
        text_ += row;
    }
    [[nodiscard]] std::string text() const { return '[' + text_ + "\n]"; }

private:
    std::string text_;
    std::size_t lineStart_ = 0;
};

std::string heightsCode(std::string_view pieces) {
    return fmt::format("const pieces = {};\nconst ground = new HeightGround(pieces, values);\n",
                       pieces);
}

StandaloneGround wavesInScript(const hills::World& world) {
    ArrayRows waves;
    for (const Harmonic& wave : world.heights().segment(0).harmonics)
        waves.add(wave.amplitude, wave.frequency, wave.phase);
    return {{"bisect", "waves", "heights"},
            heightsCode(fmt::format("wavePieces({{ base: {}, slope: {}, waves: {} }})",
                                    world.terrain.base, world.terrain.slope, waves.text()))};
}

StandaloneGround hillsInScript(const hills::TerrainSettings& terrain) {
    const HillShape& shape = terrain.hills;
    return {{"bisect", "hermite", "random", "hills", "heights"},
            heightsCode(fmt::format("hillPieces({{\n  base: {}, slope: {}, width: {}, height: {}, "
                                    "variation: {}, seed: {},\n}})",
                                    terrain.base, terrain.slope, shape.width, shape.height,
                                    shape.variation, shape.seed))};
}

StandaloneGround pointsInScript(const Rows& points, bool isSmooth,
                                std::span<const std::size_t> gaps) {
    ArrayRows rows;
    for (std::size_t i = 0; i < points.size(); ++i) rows.add(points[i][0], points[i][1]);
    return {{"bisect", "hermite", "points", "heights"},
            heightsCode(fmt::format("pointPieces({{ smooth: {}, gaps: [{}], points: {} }})",
                                    isSmooth, fmt::join(gaps, ", "), rows.text()))};
}

/// The x range that the ball covers up to frame `last`, with a margin for a different run.
Interval rangeOfRun(const SharedScene& scene, FrameIndex last) {
    constexpr double kRoom = 2000;
    Interval crossed = kEmptyInterval;
    for (Playhead playhead(scene);; playhead.advance()) {
        crossed.include(playhead.model().pose().at.x);
        if (playhead.frame() >= last)
            return {std::floor(crossed.from - kRoom), std::ceil(crossed.to + kRoom)};
    }
}

StandaloneGround formulaInScript(const Terrain& terrain, Interval range) {
    constexpr double kWidest = 2e6;
    // Sampling goes a stride at a time, so that a wild formula is refused before it fills the
    // memory.
    constexpr double kStride = 64;
    const Text tooMuch = Text::tr(
        "the formula would take over 1,000,000 points or 2,000,000 px; export fewer frames");
    if (range.size() > kWidest) throw InputError(tooMuch);
    std::vector<double> cells;
    std::vector<std::size_t> gaps;
    if (terrain.topAt(range.from) == kInfinity) gaps.push_back(0);
    for (int stride = 0; stride * kStride < range.size(); ++stride) {
        const Interval part{range.from + stride * kStride, range.from + (stride + 1) * kStride};
        for (const std::vector<Vec2>& line :
             outlines(terrain, part.within(range), kPolylineTolerance, 1e-4)) {
            for (const Vec2& point : line) {
                const double x = roundedTo(point.x, 1e6);
                if (!cells.empty() && x <= cells[cells.size() - 2]) continue;
                if (!cells.empty() && &point == &line.front()) gaps.push_back(cells.size() / 2);
                cells.insert(cells.end(), {x, roundedTo(point.y, 1e4)});
            }
        }
        if (cells.size() / 2 > kMostPoints) throw InputError(tooMuch);
    }
    if (cells.empty()) throw InputError(Text::tr("there is no ground in this stretch"));
    if (terrain.topAt(range.to) == kInfinity) gaps.push_back(cells.size() / 2);
    StandaloneGround ground = pointsInScript(Rows(2, cells), false, gaps);
    ground.note = Text::tr(
                      "the formula became a polyline within 0.01 px, from x = %1 to %2; beyond "
                      "that it is level")
                      .arg(range.from)
                      .arg(range.to);
    return ground;
}

/// Rows of x, y and station. The ends of spans are exact, so straight paths stay as they are.
std::string verticesOf(const PathIndex& index, const Chain& chain) {
    ArrayRows rows;
    Vec2 last = index.spans()[chain.first].from;
    rows.add(last.x, last.y, index.stationAt(chain.first, 0));
    const auto add = [&](Vec2 point, double station) {
        if (std::exchange(last, point) != point) rows.add(point.x, point.y, station);
    };
    for (std::size_t own = chain.first; own < chain.end; ++own) {
        const Span& span = index.spans()[own];
        const int chords = span.chordsFor(kPolylineTolerance);
        for (int i = 1; i < chords; ++i) {
            const double place = static_cast<double>(i) / chords;
            const Vec2 point = span.at(place);
            add({roundedTo(point.x, 1e4), roundedTo(point.y, 1e4)},
                roundedTo(index.stationAt(own, place), 1e4));
        }
        add(span.to, index.stationAt(own, 1));
    }
    return rows.text();
}

/// The rows of the stations from which a surface holds, and its number.
std::string coatsOf(const PathIndex& index) {
    ArrayRows rows;
    for (std::size_t span = 0; span < index.spans().size(); ++span) {
        if (span == 0 || index.spans()[span].surface != index.spans()[span - 1].surface)
            rows.add(index.stationAt(span, 0), static_cast<double>(index.spans()[span].surface));
    }
    return rows.text();
}

StandaloneGround pathsInScript(const PathGround& paths) {
    std::size_t chords = 0;
    for (const Span& span : paths.index().spans())
        chords += static_cast<std::size_t>(span.chordsFor(kPolylineTolerance));
    if (chords > kMostPoints)
        throw InputError(Text::tr("there are too many points; allowed: 1,000,000"));

    StandaloneGround ground{
        {"bisect", "paths"},
        "// A vertex is x, y and its station, which is how far along all the paths it lies.\n"
        "const ground = new PathGround([",
        Text::tr("the paths became polylines within 0.01 px")};
    for (const Chain& chain : paths.index().chains()) {
        const Vec2 way = paths.oneWayOf(chain);
        const std::string gate = way == Vec2() ? ""
                                               : fmt::format("gate: {{ id: {}, x: {}, y: {} }}, ",
                                                             paths.gateOf(chain), way.x, way.y);
        ground.code += fmt::format("{{ body: {}, {}vertices: {} }}, ",
                                   chain.isClosed ? std::to_string(chain.path) : "null", gate,
                                   verticesOf(paths.index(), chain));
    }
    ground.code += "], values);\n";
    const std::vector<Interval> stretches = paths.passableStretches();
    if (!paths.surfaces().empty()) {
        // A name has only letters, digits, _ and -.
        ground.code +=
            fmt::format("ground.coat([null, \"{}\"], {});\n",
                        fmt::join(paths.index().surfaceNames(), "\", \""), coatsOf(paths.index()));
    }
    if (stretches.empty() && !paths.hasGates()) return ground;
    ArrayRows rows;
    for (const Interval& stretch : stretches) rows.add(stretch.from, stretch.to);
    ground.parts.emplace_back("crossings");
    ground.code += fmt::format("ground.crossings = new Crossings(ground, {});\n", rows.text());
    return ground;
}

}  // namespace

StandaloneGround standaloneGroundOf(const SharedScene& scene, FrameIndex last) {
    const hills::World world(scene->start());
    switch (world.terrain.kind) {
        case hills::TerrainKind::Hills: return hillsInScript(world.terrain);
        case hills::TerrainKind::Points:
            return pointsInScript(world.terrain.points, world.terrain.smooth, {});
        case hills::TerrainKind::Paths: return pathsInScript(*world.ground->paths());
        case hills::TerrainKind::Formula:
            return formulaInScript(world.heights(), rangeOfRun(scene, last));
        case hills::TerrainKind::Waves: break;
    }
    return wavesInScript(world);
}

}  // namespace hillhop
