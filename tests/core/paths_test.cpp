#include "core/base/numbers.hpp"
#include "core/base/path_data.hpp"
#include "core/ground/paths/path_ground.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/generators.hpp"
#include "tests/support/scenes.hpp"
#include "tests/support/suite.hpp"

// Path data, and the geometry that is made of it.

namespace paths_test {

using namespace hillhop;
using namespace hillhop::test;

namespace {

PathGround groundOf(const std::vector<std::string>& paths) {
    return {std::make_shared<const PathIndex>(Paths::parse(paths)), 20, 2};
}

Vec2 anyPoint() {
    return {anyNumber(-300, 300), anyNumber(-300, 300)};
}

Stroke anyStroke() {
    const double radius = anyMagnitude(1, 1000);
    return anyOf<Stroke>({{.to = anyPoint()},
                          {StrokeKind::Bezier, anyPoint(), anyPoint(), anyPoint()},
                          {.kind = StrokeKind::Arc,
                           .to = anyPoint(),
                           .radii = {radius, anyOf<double>({radius, 80})},
                           .rotation = anyNumber(-180, 180),
                           .isLarge = anyTruth(),
                           .isClockwise = anyTruth()}});
}

Vec2 bezierAt(Vec2 from, const Stroke& stroke, double t) {
    const Vec2 middle = lerp(stroke.out, stroke.in, t);
    return lerp(lerp(lerp(from, stroke.out, t), middle, t),
                lerp(middle, lerp(stroke.in, stroke.to, t), t), t);
}

}  // namespace

class PathsTest : public QObject {
    Q_OBJECT

private slots:
    void everyCommandReadsAsItsPlainForm_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QByteArray>("plain");
        const auto add = [](const char* text, const char* plain) {
            QTest::newRow(text) << QByteArray(text) << QByteArray(plain);
        };
        add("m1,2 3,4 l1-1 h2 v3 H0 V0z", "M 1 2 L 4 6 L 5 5 L 7 5 L 7 8 L 0 8 L 0 0 Z");
        add("M.5.5L-1e1+2E-1\n\t3.,4", "M 0.5 0.5 L -10 0.2 L 3 4");
        add("M0 0c1 1 2 1 3 0s2-1 3 0S9 9 9 0",
            "M 0 0 C 1 1 2 1 3 0 C 4 -1 5 -1 6 0 C 7 1 9 9 9 0");
        add("M0 0q3 3 6 0t6 0T18 0", "M 0 0 C 2 2 4 2 6 0 C 8 -2 10 -2 12 0 C 14 2 16 2 18 0");
        add("M0 0L1 0S2 2 3 0", "M 0 0 L 1 0 C 1 0 2 2 3 0");
        add("M1 1a5 5 0 1110 0", "M 1 1 A 5 5 0 1 1 11 1");
        add("M1 1h1v1zl5 0m1 1h1M9 9", "M 1 1 L 2 1 L 2 2 Z M 1 1 L 6 1 M 7 2 L 8 2");
    }

    void everyCommandReadsAsItsPlainForm() {
        QFETCH(const QByteArray, text);
        QFETCH(const QByteArray, plain);
        QCOMPARE(formatPathData(parsePathData(text.toStdString())), plain.toStdString());
    }

    void whatIsWrittenReadsBackExactly() {
        QVERIFY(holdsForAll(100, [] {
            const Path path{{anyPoint(), {anyStroke(), anyStroke(), anyStroke()}, anyTruth()},
                            {anyPoint(), {anyStroke()}}};
            require(parsePathData(formatPathData(path)) == path, formatPathData(path));
        }));
    }

    void aMistakeIsRefusedWithItsPlace() {
        for (const auto& [text, place] : {std::pair("L 1 2", 1),
                                          {"M 0 0 L 1 x", 11},
                                          {"M 0 0 X 1 2", 7},
                                          {"M 0 0 L 1", 10},
                                          {"M 0 0 L 1e99 0", 9},
                                          {"M 0 0 L nan 0", 9},
                                          {"M 0 0 A 1 1 0 2 0 5 5", 15}}) {
            const std::string message = refusalOf([data = std::string(text)] {
                sceneOf("hills", {"terrain.paths=[\"M 0 0 H 1\", \"" + data + "\"]"});
            });
            VERIFY_CONTAINS(message, "terrain.paths.1");
            VERIFY_CONTAINS(message, "character " + std::to_string(place));
        }
    }

    void theLimitsAreOnAllPathsTogether() {
        std::string half = "M 0 0";
        for (std::size_t i = 0; i < kMostStrokes / 2; ++i) half += "h1";
        QCOMPARE(groundOf({half, half}).index().spans().size(), kMostStrokes);
        VERIFY_CONTAINS(refusalOf([&] { groundOf({half, half + "h1"}); }), "200000");

        std::string scribble = "M 0 0";
        for (int i = 1; i < 300; ++i)
            scribble += " L " + formatExact(900 * std::cos(2.4 * i)) + ' ' +
                        formatExact(900 * std::sin(2.4 * i));
        VERIFY_CONTAINS(refusalOf([&] { groundOf({scribble}); }), "2000 crossings");
    }

    void circlesAreTrueAndEllipsesWithinAMillionth() {
        const PathGround circle = groundOf({"M -300 0 A 1 1 0 0 1 300 0 A 300 300 0 1 1 -300 0"});
        const PathGround ellipse =
            groundOf({"M 0 -900 A 900 40 90 0 1 0 900 A 900 40 90 0 1 0 -900"});
        for (int degree = 0; degree < 360; ++degree) {
            const Vec2 ray = rotated({1, 0}, radians(degree + 0.3));
            VERIFY_NEAR(circle.distanceTo(310.0 * ray, {}), 10, 1e-11);
            VERIFY_NEAR(ellipse.distanceTo(ray * Vec2(40, 900), {}), 0, 1e-6);
        }
    }

    void noPointOfABezierIsNearerThanTheNearest() {
        QVERIFY(holdsForAll(200, [] {
            const Vec2 from = anyPoint();
            const Stroke stroke{StrokeKind::Bezier, anyPoint(), anyTruth() ? from : anyPoint(),
                                anyPoint()};
            if (from == stroke.to) return;
            const Vec2 centre = anyPoint();
            const double found =
                groundOf({formatPathData(Path{{from, {stroke}}})}).distanceTo(centre, {});
            double least = kInfinity;
            for (int i = 0; i <= 4000; ++i)
                least = std::min(least, distance(centre, bezierAt(from, stroke, i / 4000.0)));
            requireAtMost(found, least + 1e-6, "the distance");
            requireAtMost(least, found + 0.4, "the distance of the nearest sample");
        }));
    }

    void aPathIsEvenOddAndSeparatePathsAddUp() {
        const std::string left = "M 0 0 H 20 V 20 H 0 Z";
        const std::string right = "M 10 0 H 30 V 20 H 10 Z";
        for (const auto& [paths, isSolid] :
             {std::pair(std::vector{left + right}, false), {{left, right}, true}}) {
            const PathGround ground = groundOf(paths);
            QCOMPARE(ground.distanceTo({15, 10}, {}), isSolid ? -5 : 5);
            QCOMPARE(ground.distanceTo({2, 10}, {}), -2);
            QCOMPARE(ground.distanceTo({10, 30}, {}), 10);
        }
        QCOMPARE(groundOf({"M 0 0 H 20 V 20 H 0 V 0"}).distanceTo({10, 10}, {}), 10);
    }

    void theHeightIsOfTheTopmostGround() {
        const PathGround ground = groundOf({"M -100 50 H 100", "M -50 0 A 50 50 0 0 1 50 0"});
        VERIFY_NEAR(ground.topAt(30), -40, 1e-9);
        QCOMPARE(ground.topAt(70), 50);
        QCOMPARE(ground.topAt(101), kInfinity);
    }

    void onlyAnOpenSubpathCrossesItself() {
        const auto crossingsOf = [](const std::string& path) {
            return groundOf({path}).index().crossings().size();
        };
        QCOMPARE(crossingsOf("M 0 0 L 90 90 L 0 90 L 90 0"), 1U);
        QCOMPARE(crossingsOf("M 0 0 C 900 -400 -600 -400 300 0"), 1U);
        QCOMPARE(crossingsOf("M 0 0 L 90 90 L 0 90 L 90 0 Z"), 0U);
        QCOMPARE(crossingsOf("M 0 0 L 90 90 M 0 90 L 90 0"), 0U);
        QCOMPARE(crossingsOf("M 0 0 L 90 0 L 0 0.001"), 0U);
        QCOMPARE(crossingsOf("M 0 0 C 200 -200 0 -200 200 0"), 0U);
    }
};

const Suite kSuite = Suite::of<PathsTest, QCoreApplication>("paths_test");

}  // namespace paths_test

#include "paths_test.moc"
