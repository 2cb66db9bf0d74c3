#include "core/base/numbers.hpp"
#include "core/ground/heights/nearest.hpp"
#include "core/hills/world.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/generators.hpp"
#include "tests/support/suite.hpp"

namespace distance_test {

using namespace hillhop;
using namespace hillhop::test;

namespace {

std::shared_ptr<const Terrain> groundOf(const SharedScene& scene) {
    return std::dynamic_pointer_cast<const Terrain>(hills::World(scene->start()).ground);
}

double anySign() {
    return anyTruth() ? 1 : -1;
}

/// From needles a pixel apart to swells wider than any run.
Settings anyWaveMix() {
    std::string list;
    for (int count = anyWhole(1, 6); count > 0; --count) {
        list += R"({"amplitude":)" + formatExact(anyMagnitude(0.01, 1e4)) + R"(,"wavelength":)" +
                formatExact(anyMagnitude(1, 1e7)) + R"(,"phase":)" + formatExact(anyNumber(-3, 3)) +
                (count > 1 ? "}," : "}");
    }
    return {"terrain.waves=[" + list + "]"};
}

/// A rough slope of many points.
Settings anyLongTable() {
    const double slope = anyNumber(-1, 1);
    const double roughness = anyMagnitude(0.01, 30);
    std::string list;
    for (int i = -1500; i <= 1500; ++i) {
        list += '[' + formatExact(10.0 * i) + ',' +
                formatExact(10 * slope * i + roughness * std::sin(i * i)) + (i < 1500 ? "]," : "]");
    }
    return {"terrain.kind=points", "terrain.points=[" + list + "]"};
}

std::shared_ptr<const Terrain> anyTiltedGround() {
    const int kind = anyWhole(0, 9);
    const Settings shape = kind == 0 ? anyLongTable() : kind < 5 ? anyWildTerrain() : anyWaveMix();
    const double slope = anyOf<double>({0, anyMagnitude(1e-3, 100), anyNumber(0, 1)}) * anySign();
    return groundOf(notedScene("hills", shape + Settings{setting("terrain.slope", slope)}));
}

Vec2 anyPointOff(const Terrain& ground, double least, double most) {
    const double x = anyNumber(-1e4, 1e4);
    const Vec2 point(x, ground.height(x) + anyMagnitude(least, most) * anySign());
    note("at " + formatExact(point.x) + ", " + formatExact(point.y));
    return point;
}

}  // namespace

/// The distance to the ground, far from it.
class DistanceTest : public QObject {
    Q_OBJECT

private slots:
    void aTiltedWaveTakesFewStretchesAtAnyDistance() {
        for (const char* wave :
             {"terrain.waves.0.wavelength=1", "terrain.waves.0.wavelength=314"}) {
            const auto ground = groundOf(sceneOf("hills", {"terrain.slope=0.3", wave}));
            for (const double y : {-1e9, -1e6, -1e4, 1e4, 1e6, 1e9}) {
                const GroundDistance far = measureDistance(*ground, {0, 400 + y});
                QVERIFY(far.stretches > 0 && far.stretches < 150);
                // No crest stands out of the strip, and one is within a wavelength of its closest
                // point.
                const double toStrip = (std::abs(y) - 50) / std::sqrt(1.09);
                VERIFY_NEAR(far.distance, std::copysign(toStrip, -y), 1e5 / std::abs(y));
            }
        }
    }

    void theWorkIsCappedOverAnyGround() {
        QVERIFY(holdsForAll(300, [] {
            const auto ground = anyTiltedGround();
            const GroundDistance found = measureDistance(*ground, anyPointOff(*ground, 1e7, 1e12));
            requireAtMost(found.stretches, 1700, "the work");
        }));
    }

    void aCappedDistanceIsALittleShortAndNeverLong() {
        QVERIFY(holdsForAll(200, [] {
            const auto ground = anyTiltedGround();
            const Vec2 point = anyPointOff(*ground, 100, 1e7);
            const double above = std::abs(ground->height(point.x) - point.y);
            const std::optional<ClosestPoint> closest = closestPointOn(*ground, point, above);
            const double exact = closest ? closest->distance : above;
            const double found = std::abs(signedDistance(*ground, point));
            requireAtMost(found, exact * (1 + 1e-12), "the distance");
            requireAtMost(exact - found, exact <= kExactDistance ? 1e-9 : exact / 100,
                          "the shortfall");
        }));
    }

    void noPointOfTiltedGroundIsNearer() {
        QVERIFY(holdsForAll(200, [] {
            const auto ground = anyTiltedGround();
            const Vec2 point = anyPointOff(*ground, 1, 1e9);
            const double found = std::abs(signedDistance(*ground, point));
            double scanned = kInfinity;
            for (int i = -2000; i <= 2000; ++i) {
                const double x = point.x + found * i / 2000;
                scanned = std::min(scanned, distance(point, Vec2(x, ground->height(x))));
            }
            requireAtMost(found, scanned * (1 + 1e-12) + 1e-9, "the distance");
        }));
    }

    void aTrendBandHoldsItsWaves() {
        QVERIFY(holdsForAll(200, [] {
            const auto ground = groundOf(notedScene("hills", anyWaveMix()));
            const Interval range = Interval{}.grown(anyMagnitude(1, 1e7));
            const Band band = ground->segment(0).trendBand(range);
            for (int i = -50; i <= 50; ++i) {
                const double x = range.to * i / 50;
                requireAtMost(band.distanceBound({x, ground->height(x)}), 1e-9, "the distance");
            }
        }));
    }
};

const Suite kSuite = Suite::of<DistanceTest, QCoreApplication>("distance_test");

}  // namespace distance_test

#include "distance_test.moc"
