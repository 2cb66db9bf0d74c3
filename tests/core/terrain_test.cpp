#include "core/scenes/hills/world.hpp"
#include "core/terrain/nearest.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/generators.hpp"

using namespace hillhop;
using namespace hillhop::test;

namespace {

std::shared_ptr<const Terrain> groundOf(const Settings& settings) {
    return hills::World(sceneOf("hills", settings)->start()).ground;
}

std::shared_ptr<const Terrain> anyGround() {
    return hills::World(notedScene("hills", anyWildTerrain())->start()).ground;
}

}  // namespace

class TerrainTest : public QObject {
    Q_OBJECT

private slots:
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
            const Foot foot = nearestFoot(*ground, centre, found + 1e-6).value();
            requireAtMost(std::abs(foot.at.y - ground->height(foot.at.x)), 1e-6,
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

QTEST_GUILESS_MAIN(TerrainTest)
#include "terrain_test.moc"
