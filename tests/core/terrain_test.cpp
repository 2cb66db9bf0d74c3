#include "core/ground/heights/nearest.hpp"
#include "core/ground/heights/point_terrain.hpp"
#include "core/hills/world.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/generators.hpp"
#include "tests/support/suite.hpp"

namespace terrain_test {

using namespace hillhop;
using namespace hillhop::test;

namespace {

std::shared_ptr<const Terrain> groundOf(const Settings& settings) {
    return std::dynamic_pointer_cast<const Terrain>(
        hills::World(sceneOf("hills", settings)->start()).ground);
}

std::shared_ptr<const Terrain> anyGround() {
    return std::dynamic_pointer_cast<const Terrain>(
        hills::World(notedScene("hills", anyWildTerrain())->start()).ground);
}

}  // namespace

class TerrainTest : public QObject {
    Q_OBJECT

private slots:
    void runsShareTheIndexOfTheirPoints() {
        Scene scene = *sceneOf("hills", {"terrain.kind=points"});
        const hills::World first(scene.start());
        scene.change(scene.schema().address("ball.radius"), 9);
        const hills::World second(scene.start());
        QVERIFY(dynamic_cast<const PointTerrain&>(*second.ground)
                    .sharesIndexWith(dynamic_cast<const PointTerrain&>(*first.ground)));
        scene.change(scene.schema().address("terrain.smooth"), 1);
        QVERIFY(hills::World(scene.start()).ground->topAt(100) != first.ground->topAt(100));
    }

    void wavesFollowTheirFormula() {
        const auto ground =
            groundOf({"terrain.slope=0.1",
                      R"(terrain.waves=[{"amplitude":40,"wavelength":500,"phase":0.5},{}])"});
        VERIFY_NEAR(
            ground->height(123),
            400 + 12.3 + 40 * std::cos(2 * kPi * 123 / 500 + 0.5) + 50 * std::cos(123 / 50.0),
            1e-10);
    }

    void distanceToASlopeIsSigned() {
        const auto ground = groundOf({"terrain.waves=[]", "terrain.slope=0.75"});
        VERIFY_NEAR(signedDistance(*ground, {0, 300}), 80, 1e-10);
        VERIFY_NEAR(signedDistance(*ground, {0, 450}), -40, 1e-10);
        VERIFY_NEAR(liftedClear(*ground, {0, 450}, 20).y, 375, 1e-9);
    }

    void pointsAreJoinedStraightAndLevelBeyond() {
        const auto ground =
            groundOf({"terrain.kind=points", "terrain.points=[[0,100],[10,200],[110,0]]"});
        for (const Vec2 point :
             {Vec2(-1e6, 100), Vec2(5, 150), Vec2(10, 200), Vec2(85, 50), Vec2(1e6, 0)}) {
            VERIFY_NEAR(ground->height(point.x), point.y, 1e-12);
        }
    }

    void aSplineNeverOvershoots() {
        QVERIFY(holdsForAll(100, [] {
            const auto ground =
                groundOf(anyPoints({0.5, 400}, 300) + Settings{"terrain.smooth=true"});
            const Segment segment =
                ground->segment(1 + anyWhole(0, static_cast<int>(ground->segmentIndexAt(1e9)) - 2));
            const double y = segment.height(anyNumber(segment.x.from, segment.x.to));
            requireAtMost((y - segment.height(segment.x.from)) * (y - segment.height(segment.x.to)),
                          1e-9, "the overshoot");
        }));
    }

    void hillsJoinSmoothlyAnywhere() {
        QVERIFY(holdsForAll(100, [] {
            const auto ground =
                groundOf({"terrain.kind=hills", setting("terrain.seed", anyWhole(0, 999)),
                          "terrain.variation=1"});
            const double x = anyNumber(-1e8, 1e8);
            const Segment segment = ground->segment(ground->segmentIndexAt(x));
            const Derivatives next =
                ground->segment(ground->segmentIndexAt(x) + 1).derivativesAt(segment.x.to);
            require(segment.x.contains(x), "the right segment");
            requireAtMost(std::abs(segment.derivativesAt(segment.x.to).y - next.y) +
                              std::abs(segment.derivativesAt(segment.x.to).slope - next.slope),
                          1e-9, "the step");
        }));
    }

    void badPointsAreRefusedWithTheirIndex() {
        const auto refusal = [](const std::string& list) {
            return refusalOf([&] {
                sceneOf("hills", {"terrain.kind=points", "terrain.points=" + list});
            });
        };
        VERIFY_CONTAINS(refusal("[[0,0],[5,0],[3,0]]"),
                        "terrain.points.2: x = 3 comes after x = 5");
        VERIFY_CONTAINS(refusal("[[0,0],[0,1]]"), "terrain.points.1: x = 0 repeats");
        VERIFY_CONTAINS(refusal("[[0,0],[1,null]]"), "terrain.points.1: y: null");
        VERIFY_CONTAINS(refusal("[[0,0],[1,1e999]]"), "terrain.points.1");
        VERIFY_CONTAINS(refusal("[[0,0],[1,NaN]]"), "terrain.points.1");
        VERIFY_CONTAINS(refusal("[]"), "at least one point");
    }

    void samplesAndBandsAgreeWithHeights() {
        QVERIFY(holdsForAll(200, [] {
            const auto ground = anyGround();
            const SampleIndex first = anyWhole(-2000, 2000);
            std::array<double, Terrain::kBlockSize> heights{};
            ground->sample(first, heights);
            const double left = static_cast<double>(first) * ground->spacing();
            const Band band = ground->band({left, left + Terrain::kBlockSize * ground->spacing()});
            for (std::size_t i = 0; i < heights.size(); ++i) {
                const double x = left + static_cast<double>(i) * ground->spacing();
                requireAtMost(std::abs(heights[i] - ground->height(x)), 1e-6, "a sample's error");
                requireAtMost(band.distanceBound({x, heights[i]}), 1e-6,
                              "the distance to the band");
            }
        }));
    }

    void noPointOfTheGroundIsNearerThanTheNearest() {
        QVERIFY(holdsForAll(300, [] {
            const auto ground = anyGround();
            const double x = anyNumber(-1000, 1000);
            const Vec2 centre(x, ground->height(x) + anyNumber(-300, 300));
            const double found = std::abs(signedDistance(*ground, centre));
            double scanned = kInfinity;
            for (int i = -3000; i <= 3000; ++i) {
                const double at = x + found * i / 3000;
                scanned = std::min(scanned, distance(centre, Vec2(at, ground->height(at))));
            }
            requireAtMost(found, scanned + 1e-9, "the distance");
            const ClosestPoint closest = closestPointOn(*ground, centre, found + 1e-6).value();
            requireAtMost(std::abs(closest.at.y - ground->height(closest.at.x)), 1e-6,
                          "the foot's height error");
        }));
    }

    void aLiftedBallJustTouches() {
        QVERIFY(holdsForAll(200, [] {
            const auto ground = anyGround();
            const double radius = anyMagnitude(0.5, 500);
            const Vec2 lifted = liftedClear(*ground, {anyNumber(-1000, 1000), 1e5}, radius);
            requireAtMost(std::abs(signedDistance(*ground, lifted) - radius), 1e-7, "the gap");
        }));
    }
};

const Suite kSuite = Suite::of<TerrainTest, QCoreApplication>("terrain_test");

}  // namespace terrain_test

#include "terrain_test.moc"
