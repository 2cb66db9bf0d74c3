#include "core/params/point_list.hpp"
#include "core/terrain/paths/editing/knob_edits.hpp"
#include "core/terrain/paths/editing/reviser.hpp"
#include "core/terrain/paths/path_index.hpp"
#include "core/terrain/point_terrain.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/property.hpp"
#include "tests/support/scenes.hpp"
#include "tests/support/suite.hpp"

namespace ground_edits_test {

using namespace hillhop;
using namespace hillhop::editing;
using namespace hillhop::test;

namespace {

constexpr int kBlock = Rows::kBlockRows;

std::size_t anyBelow(std::size_t end) {
    return static_cast<std::size_t>(anyWhole(0, static_cast<int>(end) - 1));
}

/// Mostly beside a multiple of `period`, where the seams are.
std::size_t anyNearSeam(std::size_t end, std::size_t period) {
    if (anyWhole(0, 3) == 0) return anyBelow(end);
    return std::clamp<std::size_t>(period * anyBelow(end / period + 2) + anyBelow(7), 3, end + 2) -
           3;
}

std::vector<Vec2> gentlePoints(int count) {
    std::vector<Vec2> points(static_cast<std::size_t>(count));
    for (int i = 0; Vec2 & point : points) {
        point = {10.0 * i + 3 * std::sin(i), 400 + 40 * std::cos(i / 9.0)};
        ++i;
    }
    return points;
}

/// Moves, removes or adds one point of both.
void editAnyPoint(std::vector<Vec2>& points, Rows& rows) {
    const std::size_t index = anyNearSeam(points.size(), kBlock);
    const auto place = points.begin() + static_cast<std::ptrdiff_t>(index);
    const double before = index > 0 ? points[index - 1].x : place->x - 10;
    const Vec2 point(std::lerp(before, place->x, anyNumber(0.3, 0.7)), anyNumber(-900, 900));
    const int kind = anyWhole(0, 3);
    if (kind == 0 && points.size() > 1) {
        points.erase(place);
        rows = rows.spliced(index, 1, {});
    } else if (kind == 1) {
        points.insert(place, point);
        rows = rows.spliced(index, 0, std::array{point.x, point.y});
    } else {
        *place = point;
        rows = rows.spliced(index, 1, std::array{point.x, point.y});
    }
}

std::vector<double> numbersOf(const Terrain& terrain, std::size_t points) {
    std::vector<double> numbers{terrain.steepestSlope(), terrain.tightestValley(),
                                terrain.sharpestCrest(), terrain.blur()};
    for (SegmentIndex i = 0; i <= static_cast<SegmentIndex>(points); ++i) {
        const Segment segment = terrain.segment(i);
        numbers.insert(numbers.end(), {segment.x.from, segment.x.to, segment.origin});
        numbers.insert(numbers.end(), segment.cubic.begin(), segment.cubic.end());
    }
    return numbers;
}

void requireSearchesToAgree(const Terrain& terrain, const std::vector<Vec2>& points) {
    const std::size_t first = anyNearSeam(points.size(), kBlock);
    const std::size_t last = std::max(first, anyNearSeam(points.size(), kBlock));
    const double x = points[first].x;
    require(terrain.segmentIndexAt(x) == static_cast<SegmentIndex>(first + 1) &&
                terrain.segmentIndexAt(x - 1e-7) == static_cast<SegmentIndex>(first),
            "a point starts its segment");
    Interval heights = kEmptyInterval;
    for (std::size_t i = first; i <= last; ++i) heights.include(points[i].y);
    const Band band = terrain.wideBand({x, points[last].x});
    requireAtMost(distance(Vec2(band.middleY, band.halfThickness),
                           Vec2(heights.middle(), heights.size() / 2)),
                  1e-9, "between a band and its points");
}

/// Lines, curves, corners, rounded bends and loops, some of which cross the track.
std::string longSubpath(int motifs, double y) {
    const std::array parts{" l 30 5",
                           " c 10 0 20 -20 30 -20",
                           " s 20 15 30 15",
                           " h 20",
                           " h 9 a 9 9 0 0 1 9 9 a 9 9 0 0 0 9 9 h 9",
                           " l 40 0 l -20 -20 l 0 40 l 40 -20",
                           " h 50 a 30 30 0 0 0 0 -60 a 30 30 0 0 0 0 60 h 50"};
    std::string text = " M 0 " + std::to_string(y);
    const std::size_t kinds = anyOf<std::size_t>({4, parts.size()});
    for (int i = 0; i < motifs; ++i)
        text += parts[anyWhole(0, 7) == 0 ? anyBelow(kinds) : anyBelow(4)];
    return anyWhole(0, 2) == 0 ? text + " v 300 H 0 z" : text;
}

Drawing anyLongDrawing() {
    return Drawing(
        Texts({"M 0 -400 h 90", longSubpath(anyWhole(100, 700), 0) + longSubpath(150, 900),
               longSubpath(5, 2000)}));
}

Vec2 anyOffset() {
    const double most = anyOf<double>({3, 80, 2000});
    return {anyNumber(-most, most), anyNumber(-most, most)};
}

Spot anySpot(const Drawing& drawing) {
    const std::size_t route = anyBelow(drawing.routes().size());
    return {
        route,
        {anyNearSeam(drawing.routes()[route].edges.size(), kSectionStrokes), anyNumber(0.1, 0.9)}};
}

Knob anyKnobNear(const Drawing& drawing, const Spot& spot) {
    const Vec2 node = drawing.routes()[spot.route].node(spot.place.edge);
    std::vector<Knob> knobs = drawing.knobsIn(Rect::around(node, Vec2(35)), 0.1);
    knobs.push_back({.route = spot.route, .kind = Knob::Kind::Whole});
    return anyOf(knobs);
}

/// All that a model can learn from it, even the order in which a search finds the spans.
std::vector<double> numbersOf(const PathIndex& index) {
    std::vector<double> numbers;
    const auto add = [&](auto... values) { (numbers.push_back(static_cast<double>(values)), ...); };
    const SpanList spans = index.spans();
    for (std::size_t i = 0; i < spans.size(); ++i) {
        const TracedSpan& span = spans[i];
        for (const Vec2 point : {span.from, span.to, span.at(0.3), span.leaving, span.arriving})
            add(point.x, point.y);
        const Chain& chain = index.chainOf(i);
        add(index.stationAt(i, 0), span.size, index.cornerless(i).from, index.cornerless(i).to,
            chain.first, chain.end, chain.path, chain.isClosed, chain.bounds.y.from);
    }
    for (const Crossing& crossing : index.crossings()) add(crossing.first, crossing.second);
    index.tree().forEachIn(index.bounds(), add);
    return numbers;
}

template <class List>
std::size_t countChanged(const List& before, const List& after) {
    std::size_t count = 0;
    for (std::size_t i = 0; i < after.size(); ++i) count += before[i] != after[i] ? 1U : 0U;
    return count;
}

}  // namespace

class GroundEditsTest : public QObject {
    Q_OBJECT

private slots:
    void editedPointsEqualThoseIndexedAfresh() {
        QVERIFY(holdsForAll(60, [] {
            std::vector<Vec2> points =
                gentlePoints(std::max(1, kBlock * anyWhole(0, 4) + anyWhole(-2, 3)));
            const bool smooth = anyTruth();
            Rows rows = rowsOf(points);
            PointTerrain edited(rows, smooth, 2);
            for (int edit = 0; edit < 8; ++edit) {
                editAnyPoint(points, rows);
                require(rows == rowsOf(points), "the rows are the points");
                edited = PointTerrain(rows, smooth, 2, &edited);
                const PointTerrain fresh(rowsOf(points), smooth, 2);
                require(numbersOf(edited, points.size()) == numbersOf(fresh, points.size()),
                        "the grounds are the same");
                requireSearchesToAgree(edited, points);
            }
        }));
    }

    void aBadPointIsFoundInAnyBlock() {
        Scene scene = *sceneOf("hills", {"terrain.kind=points"});
        const ParamId list = scene.schema().address("terrain.points").param;
        scene.replaceRows(list, rowsOf(gentlePoints(3 * kBlock)));
        const auto refusalWith = [&](ListCell cell, double value) {
            Scene changed = scene;
            changed.change({list, cell}, value);
            return refusalOf([&] { changed.validate(); });
        };
        QCOMPARE(refusalWith({2000, 1}, 5), "");
        VERIFY_CONTAINS(refusalWith({2000, 1}, 2e9), "terrain.points.2000.y");
        VERIFY_CONTAINS(refusalWith({2000, 1}, std::nan("")), "terrain.points.2000.y");
        VERIFY_CONTAINS(refusalWith({2000, 0}, 0), "terrain.points.2000:");
        VERIFY_CONTAINS(refusalWith({1024, 0}, 0), "terrain.points.1024:");
        VERIFY_CONTAINS(refusalWith({1023, 0}, 1e6), "terrain.points.1024:");
    }

    void aDragOfAnExcerptIsThatOfTheWholeRoute() {
        QVERIFY(holdsForAll(40, [] {
            const Drawing drawing = anyLongDrawing();
            for (int drag = 0; drag < 10; ++drag) {
                const Spot spot = anySpot(drawing);
                const Knob knob = anyKnobNear(drawing, spot);
                const Vec2 offset = anyOffset();
                const auto textWith = [&](std::size_t index, const Route& route) {
                    return drawing.revised(Revision::of(index, route));
                };
                if (offset == Vec2()) continue;
                const Route& route = drawing.routes()[spot.route];
                require(drawing.revised(dragged(drawing, spot, offset, 0)) ==
                            textWith(spot.route, withPlaceDragged(route, spot.place, offset, 0)),
                        "of a spot");
                const Route& held = drawing.routes()[knob.route];
                require(drawing.revised(dragged(drawing, knob, offset, 0)) ==
                            textWith(knob.route, withKnobDragged(held, knob, offset, 0)),
                        "of a knob");
            }
        }));
    }

    void draggedPathsEqualThoseIndexedAfresh() {
        QVERIFY(holdsForAll(25, [] {
            Drawing drawing = anyLongDrawing();
            auto index = std::make_unique<PathIndex>(drawing.texts());
            for (int drag = 0; drag < 3; ++drag) {
                const Spot spot = anySpot(drawing);
                const std::optional<Knob> knob =
                    anyTruth() ? std::optional(anyKnobNear(drawing, spot)) : std::nullopt;
                Reviser reviser(drawing);
                Texts texts;
                for (int move = 0; move < 4; ++move) {
                    const Revision revision = knob ? dragged(drawing, *knob, anyOffset(), 5)
                                                   : dragged(drawing, spot, anyOffset(), 5);
                    texts = reviser.revised(revision);
                    const Texts joined(drawing.revised(revision).items());
                    require(texts.items() == joined.items() && texts == joined, "the same text");
                    index = std::make_unique<PathIndex>(texts, index.get());
                    require(numbersOf(*index) == numbersOf(PathIndex(joined)), "the same ground");
                }
                drawing = Drawing(texts);
            }
        }));
    }

    void aMoveMakesOnlyWhatItTouchesAnew() {
        const Rows rows = rowsOf(gentlePoints(20 * kBlock));
        const Rows moved = rows.spliced(5000, 1, std::array{rows[5000][0], 0.0});
        QCOMPARE(countChanged(rows.blocks(), moved.blocks()), 1);

        std::string path = "M 0 0";
        for (int i = 0; i < 1000; ++i) path += "l 10 5 l 10 -5";
        const Drawing drawing{Texts({path})};
        const auto textsAfter = [](const Drawing& from, std::size_t node) {
            const Knob knob{0, node, Knob::Kind::Node, from.routes()[0].node(node)};
            return from.revised(dragged(from, knob, {1, 1}, 0));
        };
        const Texts first = textsAfter(drawing, 300);
        const Texts second = textsAfter(Drawing(first), 1500);
        QVERIFY(first != second);
        QCOMPARE(countChanged(first.pieces()[0], second.pieces()[0]), 1);
        const PathIndex former(first);
        QCOMPARE(countChanged(former.sections(), PathIndex(second, &former).sections()), 1);
    }
};

const Suite kSuite = Suite::of<GroundEditsTest, QCoreApplication>("ground_edits_test");

}  // namespace ground_edits_test

#include "ground_edits_test.moc"
