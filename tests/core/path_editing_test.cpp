#include "core/ground/editing/knob_edits.hpp"
#include "core/ground/editing/moves.hpp"
#include "core/ground/editing/nodes.hpp"
#include "core/ground/editing/pen.hpp"
#include "core/ground/editing/ready_shapes.hpp"
#include "core/ground/paths/fitting.hpp"
#include "core/ground/paths/path_index.hpp"
#include "core/hills/world.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/property.hpp"
#include "tests/support/scenes.hpp"
#include "tests/support/suite.hpp"

namespace path_editing_test {

using namespace hillhop;
using namespace hillhop::editing;
using namespace hillhop::test;

namespace {

constexpr auto kLevel = "M 0 500 H 2000";
constexpr auto kHilly = "M 0 300 C 200 300 300 500 600 500 S 900 400 1200 400 L 2000 400";

Drawing drawingOf(const std::vector<std::string>& paths) {
    return Drawing(Paths::parse(paths));
}

Route routeOf(const std::string& path) {
    return drawingOf({path}).routes().front();
}

std::string textOf(const Route& route) {
    return drawingOf({}).revised({.added = {route}}).texts().at(0);
}

Drawing after(const Drawing& drawing, const Revision& revision) {
    return Drawing(drawing.revised(revision));
}

Drawing withShape(const Drawing& drawing, ReadyShape shape, Vec2 point, double size) {
    return after(drawing, inserted(drawing, insertionOf(drawing, shape, point, size, 10)));
}

/// The angles by which the paths turn at their corners, as the models will find them.
std::vector<double> cornersOf(const Drawing& drawing) {
    const PathIndex index(drawing.paths());
    std::vector<double> corners;
    for (std::size_t i = 0; i < index.spans().size(); ++i) {
        const std::optional<std::size_t> next = index.neighbour(i, 1);
        const double angle =
            next ? angleBetween(index.spans()[i].arriving, index.spans()[*next].leaving) : 0;
        if (std::abs(angle) > 1e-7) corners.push_back(angle);
    }
    return corners;
}

double distanceTo(const Route& route, Vec2 point) {
    return distance(route.pose(route.placeNearest(point)).at, point);
}

Knob sizeKnobOf(const Drawing& drawing) {
    return drawing.knobNearest(0, Knob::Kind::Size, {}).value();
}

Vec2 anyOffset(double most) {
    return {anyNumber(-most, most), anyNumber(-most, most)};
}

}  // namespace

class PathEditingTest : public QObject {
    Q_OBJECT

private slots:
    void fittedPathsFollowTheGroundSmoothly() {
        QVERIFY(holdsForAll(20, [] {
            const hills::World world(
                sceneOf("hills", {anyTruth() ? "terrain.kind=hills" : "terrain.kind=waves",
                                  setting("terrain.seed", anyWhole(0, 99)),
                                  setting("terrain.slope", anyNumber(-1, 1))})
                    ->start());
            const double tolerance = anyMagnitude(1e-3, 1);
            const Paths texts =
                Paths::parse({formatPathData(pathOf(world.heights(), {-300, 2000}, tolerance))});
            const PathIndex index(texts);
            for (int x = -300; x <= 2000; x += 3)
                requireAtMost(std::abs(index.topAt(x) - world.heights().height(x)), tolerance,
                              "the error");
            require(cornersOf(Drawing(texts)).empty(), "there is no corner");
            requireAtMost(static_cast<double>(Drawing(texts).edgeCount()), 70, "the edges");
        }));
    }

    void fittedPathsKeepCornersAndMergeLines() {
        const hills::World world(
            sceneOf("hills",
                    {"terrain.kind=points", "terrain.points=[[0,0],[64,32],[128,64],[256,0]]"})
                ->start());
        QCOMPARE(formatPathData(pathOf(world.heights(), {-50, 300}, 0.1)),
                 "M -50 0 L 0 0 L 128 64 L 256 0 L 300 0");
    }

    void aNodeComesAndGoesWithoutChangingTheShape() {
        for (const char* path :
             {"M 0 0 L 90 40", "M 0 0 C 50 -80 200 90 160 10", "M 0 0 A 70 70 0 1 1 100 20"}) {
            const Route route = routeOf(path);
            const Route split = withNodeAt(route, {0, 0.3});
            const Route whole = withoutNode(split, 1);
            QCOMPARE(split.nodeCount(), 3);
            QCOMPARE(whole.edges.at(0).kind, route.edges[0].kind);
            for (const double share : {0.1, 0.5, 0.9}) {
                VERIFY_NEAR(distanceTo(split, route.edges[0].at(share)), 0, 1e-3);
                VERIFY_NEAR(distance(whole.edges[0].at(share), route.edges[0].at(share)), 0, 1e-9);
            }
        }
        const Route ellipse = withNodeAt(routeOf("M 100 0 A 100 40 0 1 1 0 -40"), {0, 0.8});
        for (const Edge& part : ellipse.edges)
            VERIFY_NEAR(length(part.at(0.4) / Vec2(100, 40)), 1, 1e-9);
    }

    void aTangentTurnsTheOtherOnlyAtASmoothNode() {
        const Route smooth = withTangentAt(routeOf(kHilly), 1, Side::After, {630, 540});
        VERIFY_NEAR(distance(smooth.edges[0].in, Vec2(420, 260)), 0, 1e-9);
        QCOMPARE(withTangentAt(routeOf(kHilly), 2, Side::Before, {1000, 350}).edges[1].in,
                 Vec2(1000, 400));
        const Route corner = routeOf("M 0 0 C 10 0 40 30 50 50 C 60 30 90 0 100 0");
        QCOMPARE(withTangentAt(corner, 1, Side::After, {70, 70}).edges[0], corner.edges[0]);
    }

    void aNodeSwitchesBetweenCornerAndSmooth() {
        const Route corner = routeOf("M 0 0 L 60 60 L 120 0");
        const Route smooth = withNodeToggled(corner, 1);
        VERIFY_NEAR(distance(smooth.edges[0].direction(1), Vec2(1, 0)), 0, 1e-12);
        QVERIFY(smooth.isSmooth(1));
        QCOMPARE(textOf(withNodeToggled(smooth, 1)), textOf(corner));
    }

    void shapesAreSplicedInTangentially() {
        QVERIFY(holdsForAll(60, [] {
            Route route = routeOf(kHilly);
            const Vec2 point =
                route.pose({static_cast<std::size_t>(anyWhole(0, 2)), anyNumber(0.3, 0.7)}).at;
            if (anyTruth()) route.edges = reversed(route.edges);
            const Drawing track = drawingOf({textOf(route)});
            const double size = anyNumber(10, 70);

            const Drawing loop = withShape(track, ReadyShape::Loop, point, size);
            require(loop.routes().size() == 1 && cornersOf(loop).empty(),
                    "a loop is one smooth rail");
            const PathIndex index(loop.paths());
            require(!index.crossings().empty(), "a loop touches its track");
            for (const Crossing& crossing : index.crossings())
                requireAtMost(distance(index.pointAt(crossing.first), point), 1, "from its foot");
            require(sizeKnobOf(loop).at.y < point.y, "a loop stands up");
            requireAtMost(std::abs(distance(sizeKnobOf(loop).at, point) - 2 * size), 1e-2,
                          "its height's error");

            const Drawing pipe = withShape(track, ReadyShape::HalfPipe, point, size);
            require(pipe.routes().size() == 1 && cornersOf(pipe).empty(), "a half-pipe is smooth");
            require(sizeKnobOf(pipe).at.y > point.y + size / 2, "a half-pipe hangs down");
            require(cornersOf(withShape(track, ReadyShape::Ramp, point, size)).size() == 2,
                    "a ramp has corners only at its lip and behind it");
        }));
    }

    void aGapCutsARailAndOpensABody() {
        QCOMPARE(
            withShape(drawingOf({kLevel}), ReadyShape::Gap, {1000, 503}, 125).paths().texts()[0],
            "M 0 500 L 875 500 M 1125 500 L 2000 500");
        QCOMPARE(withShape(drawingOf({"M 0 0 H 512 V 100 H 0 Z"}), ReadyShape::Gap, {256, 0}, 64)
                     .paths()
                     .texts()[0],
                 "M 320 0 L 512 0 L 512 100 L 0 100 L 0 0 L 192 0");
    }

    void awayFromPathsAShapeStandsAlone() {
        for (const ReadyShape shape :
             {ReadyShape::Loop, ReadyShape::Ramp, ReadyShape::HalfPipe, ReadyShape::Gap}) {
            const Drawing drawing = withShape(drawingOf({kLevel}), shape, {500, 100}, 40);
            QCOMPARE(drawing.paths().size(), 2);
            QCOMPARE(drawing.paths().texts()[0], kLevel);
            QVERIFY(cornersOf(drawing).empty());
        }
    }

    void aLoopIsResizedSlidAndDeletedAsATrueCircle() {
        const Drawing drawing = withShape(drawingOf({kLevel}), ReadyShape::Loop, {500, 500}, 50);
        QCOMPARE(
            after(drawing, dragged(drawing, sizeKnobOf(drawing), {17, -100}, 0)).paths().texts()[0],
            "M 0 500 L 500 500 A 100 100 0 0 0 600 400 A 100 100 0 0 0 500 300 "
            "A 100 100 0 0 0 400 400 A 100 100 0 0 0 500 500 L 2000 500");
        QCOMPARE(after(drawing, dragged(drawing, Spot{0, {2, 0.5}}, {500, -40}, 0)).paths(),
                 withShape(drawingOf({kLevel}), ReadyShape::Loop, {1000, 500}, 50).paths());
        QCOMPARE(after(drawing, erased(drawing, sizeKnobOf(drawing))).paths().texts()[0],
                 "M 0 500 L 2000 500");
    }

    void aGrowingHalfPipeSwallowsTheNodesInItsWay() {
        const Drawing drawing = withShape(drawingOf({"M 0 500 H 900 H 1100 H 2000"}),
                                          ReadyShape::HalfPipe, {1000, 500}, 50);
        const Drawing grown = after(drawing, dragged(drawing, sizeKnobOf(drawing), {0, 130}, 0));
        QVERIFY(cornersOf(grown).empty());
        VERIFY_NEAR(grown.routes()[0].edges.front().to.x, 1000 - 3 * 65, 1e-6);
        VERIFY_NEAR(grown.routes()[0].edges.at(2).radii.x, 150, 1e-6);
    }

    void theLipOfARampKeepsItATangentArc() {
        const Route ramp = withNodeMoved(routeOf("M 0 0 H 100 A 50 50 0 0 0 150 -50"), 2, {30, 10});
        QVERIFY(ramp.edges[1].isArc());
        VERIFY_NEAR(distance(ramp.edges[1].ellipse().centre, Vec2(100, -100)), 0, 1e-9);
    }

    void noDragPutsACornerInASmoothTrack() {
        QVERIFY(holdsForAll(150, [] {
            Drawing drawing = withShape(drawingOf({kHilly}), ReadyShape::Loop, {1600, 400}, 60);
            drawing = withShape(drawing, ReadyShape::HalfPipe, {600, 500}, 50);
            for (int edit = 0; edit < 3; ++edit) {
                const Knob knob = anyOf(drawing.knobsIn({{-500, 2500}, {-500, 1000}}, 0.5));
                drawing = after(drawing, dragged(drawing, knob, anyOffset(40), 0));
                note(drawing.paths().texts()[0]);
                const Route& route = drawing.routes().at(0);
                for (std::size_t node = 1; node < route.edges.size(); ++node)
                    requireAtMost(distance(route.edges[node - 1].direction(1),
                                           route.edges[node].direction(0)),
                                  1e-7, "a kink");
                require(std::ranges::count_if(route.edges, &Edge::isArc) >= 8,
                        "the arcs are still arcs");
            }
        }));
    }

    void anyEditsLeaveValidPaths() {
        QVERIFY(holdsForAll(150, [] {
            Drawing drawing = drawingOf(
                {"M 0 0 L 200 0 L 200 0 Q 300 0 300 100 A 60 30 20 1 0 200 200 M 0 90 h 70 v 70 z",
                 "M 50 300 a 40 40 0 0 1 80 0 a 40 40 0 0 1 -80 0 z M 300 300 c 90 -90 90 90 0 0 "
                 "z"});
            for (int edit = 0; edit < 8 && !drawing.routes().empty(); ++edit) {
                const auto index = static_cast<std::size_t>(
                    anyWhole(0, static_cast<int>(drawing.routes().size()) - 1));
                const Route& route = drawing.routes()[index];
                const Spot spot{index, route.placeNearest(anyOffset(400))};
                const Vec2 point = route.pose(spot.place).at;
                std::vector<Knob> knobs = drawing.knobsIn(Rect::around(point, Vec2(150)), 0.3);
                knobs.push_back({.route = index, .kind = Knob::Kind::Whole});
                const Knob knob = anyOf(knobs);
                const auto shape = static_cast<ReadyShape>(anyWhole(0, 3));
                drawing = after(
                    drawing,
                    anyOf<Revision>(
                        {dragged(drawing, knob, anyOffset(200), 30),
                         dragged(drawing, spot, anyOffset(200), 5), erased(drawing, knob),
                         Revision::of(index, withNodeToggled(route, spot.place.edge)),
                         Revision::of(index, route.isClosed ? openedAt(route, spot.place.edge)
                                                            : closed(route)),
                         inserted(drawing,
                                  insertionOf(drawing, shape, point, anyNumber(5, 90), 10))}));
                for (const std::string& text : drawing.paths().texts()) note(text);
                require(PathIndex(drawing.paths()).chains().size() == drawing.routes().size(),
                        "each route is ground");
            }
        }));
    }

    void anEditKeepsTheTextOfOtherPaths() {
        const Drawing drawing = drawingOf({"m0,0h10", "m0,20h10m0,5v5", "m0,40h10"});
        const Knob knob{1, 0, Knob::Kind::Node, {0, 20}};
        QCOMPARE(drawing.revised(dragged(drawing, knob, {1, 2}, 0)),
                 Paths::parse({"m0,0h10", "M 1 22 L 10 20 M 10 25 L 10 30", "m0,40h10"}));
        QCOMPARE(drawing.revised(Revision::of(1, drawing.routes()[1])), drawing.paths());
    }

    void anEndSnapsOntoAnotherAndJoinsIt() {
        const Drawing two = drawingOf({"M 0 0 H 100", "M 300 50 H 200"});
        QCOMPARE(two.revised(dragged(two, Knob{0, 1, Knob::Kind::Node, {100, 0}}, {97, 48}, 10)),
                 Paths::parse({"M 0 0 L 200 50 L 300 50"}));
        const Drawing one = drawingOf({"M 0 0 H 100 V 100 H 0"});
        QCOMPARE(one.revised(dragged(one, Knob{0, 3, Knob::Kind::Node, {0, 100}}, {2, -97}, 10)),
                 Paths::parse({"M 0 0 L 100 0 L 100 100 Z"}));
    }

    void thePenDrawsSmoothlyAndJoinsRails() {
        const Drawing rails = drawingOf({"M 0 0 H 100", "M 400 90 H 500"});
        const std::vector<Waypoint> round{{{0, -50}}, {{50, 0}}, {{0, 50}}, {{-50, 0}}, {{0, -50}}};
        const Route circle = routeThrough(rails, round);
        QVERIFY(circle.isClosed);
        for (const Edge& edge : circle.edges) VERIFY_NEAR(length(edge.at(0.5)), 50, 0.5);

        const std::vector<Waypoint> link{{{100, 0}, false, rails.endNear({100, 0}, 1)},
                                         {{250, 200}},
                                         {{400, 90}, false, rails.endNear({400, 90}, 1)}};
        const Drawing joined = after(rails, drawn(rails, link));
        QCOMPARE(joined.routes().size(), 1);
        QCOMPARE(joined.edgeCount(), 4);
        QVERIFY(cornersOf(joined).empty());
    }

    void aFreehandStrokeBecomesAFewNodes() {
        std::vector<Vec2> stroke;
        for (int x = 0; x <= 600; x += 3) stroke.emplace_back(x, 80 * std::sin(x / 70.0) + x % 2);
        std::vector<Waypoint> waypoints;
        for (const Vec2 point : keyPointsOf(stroke, 6)) waypoints.push_back({point});
        QVERIFY(waypoints.size() < 16);
        const Route route = routeThrough(drawingOf({}), waypoints);
        for (const Vec2 point : stroke) VERIFY_NEAR(distanceTo(route, point), 0, 6);
    }

    void nodesShowOnlyWhereTheyAreNotDense() {
        std::string teeth = "M 0 0";
        for (int i = 0; i < 50'000; ++i) teeth += "l1 1l1-1";
        const Drawing drawing = drawingOf({teeth, "M 100 300 H 700"});
        QCOMPARE(drawing.knobsIn({{0, 1000}, {-100, 500}}, 1).size(), 2);
        QCOMPARE(drawing.knobsIn({{5000.5, 5020.5}, {-5, 5}}, 0.02).size(), 20);
        QCOMPARE(drawing.spotNear({70'000.4, 0.5}, 1).value().place.edge, 70'000);
    }
};

const Suite kSuite = Suite::of<PathEditingTest, QCoreApplication>("path_editing_test");

}  // namespace path_editing_test

#include "path_editing_test.moc"
