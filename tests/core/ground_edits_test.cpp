#include "core/ground/heights/point_terrain.hpp"
#include "core/ground/paths/path_index.hpp"
#include "core/params/point_list.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/property.hpp"
#include "tests/support/scenes.hpp"
#include "tests/support/suite.hpp"

namespace ground_edits_test {

using namespace hillhop;
using namespace hillhop::test;

namespace {

std::size_t anyBelow(std::size_t end) {
    return static_cast<std::size_t>(anyWhole(0, static_cast<int>(end) - 1));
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
    const std::size_t index = anyBelow(points.size());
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

void requireSearchesToAgree(const Terrain& terrain, const std::vector<Vec2>& points) {
    const std::size_t first = anyBelow(points.size());
    const std::size_t last = std::max(first, anyBelow(points.size()));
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

}  // namespace

class GroundEditsTest : public QObject {
    Q_OBJECT

private slots:
    void searchesFindEditedPoints() {
        QVERIFY(holdsForAll(60, [] {
            std::vector<Vec2> points =
                gentlePoints(anyTruth() ? anyWhole(1, 3) : anyWhole(4, 4000));
            const bool smooth = anyTruth();
            Rows rows = rowsOf(points);
            for (int edit = 0; edit < 8; ++edit) {
                editAnyPoint(points, rows);
                require(rows == rowsOf(points), "the rows are the points");
                requireSearchesToAgree(PointTerrain(rows, smooth, 2), points);
            }
        }));
    }

    void aBadPointIsNamed() {
        Scene scene = *sceneOf("hills", {"terrain.kind=points"});
        const ParamId list = scene.schema().address("terrain.points").param;
        scene.replaceRows(list, rowsOf(gentlePoints(3000)));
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

    void copiesOfPathsShareOneIndexUntilTheLastGoes() {
        std::weak_ptr<const PathIndex> index;
        {
            const std::vector<Paths> copies(2, Paths::parse({"M 0 0 H 90"}));
            index = copies[0].derived<PathIndex>();
            QCOMPARE(copies[1].derived<PathIndex>(), index.lock());
        }
        QVERIFY(index.expired());
    }

    void theSamePointsCanBeBothStraightAndSmooth() {
        const Rows rows(2, {0, 0, 10, 10, 20, 0});
        QCOMPARE(PointTerrain(rows, false, 2).height(5), 5.0);
        QCOMPARE(PointTerrain(rows, true, 2).height(5), 6.25);
    }
};

const Suite kSuite = Suite::of<GroundEditsTest, QCoreApplication>("ground_edits_test");

}  // namespace ground_edits_test

#include "ground_edits_test.moc"
