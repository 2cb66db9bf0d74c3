#include <thread>

#include "core/adapters/formula/evaluation.hpp"
#include "core/analysis/report.hpp"
#include "core/analysis/sweep.hpp"
#include "core/base/numbers.hpp"
#include "core/ground/heights/curve_fit.hpp"
#include "core/ground/heights/formula_terrain.hpp"
#include "core/ground/heights/nearest.hpp"
#include "core/ground/heights/outline.hpp"
#include "core/ground/paths/fitting.hpp"
#include "core/hills/ground_table.hpp"
#include "core/hills/world.hpp"
#include "core/io/scenes/scene_reader.hpp"
#include "core/io/scenes/scene_writer.hpp"
#include "core/io/scenes/settings.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/property.hpp"
#include "tests/support/scenes.hpp"
#include "tests/support/suite.hpp"

namespace formula_test {

using namespace hillhop;
using namespace hillhop::test;

namespace {

SharedScene sceneOn(const std::string& formula, std::vector<std::string> settings = {}) {
    settings.insert(settings.begin(), {"terrain.kind=formula", "terrain.formula=" + formula});
    return sceneOf("hills", settings);
}

FormulaTerrain terrainOf(const std::string& formula) {
    return {readFormula(formula), {}, 2};
}

double fitted(const Terrain& terrain, double x) {
    return terrain.segment(terrain.segmentIndexAt(x)).height(x);
}

double groundOf(const Scene& scene, FrameIndex frame, double x) {
    return hills::World(scene.valuesAt(frame)).ground->topAt(x);
}

std::string anyFeature() {
    const std::string u = "((x-" + formatFixed(anyNumber(100, 900), 2) + ")/" +
                          formatFixed(anyMagnitude(5, 300), 1) + ")";
    const std::string shape = anyOf<std::string>(
        {"cos#", "abs#", "floor#", "tan#", "1/#", "#^2", "exp(-#^2)", "sin(1/#)", "mod(#,1)",
         "(#<0?0:1)", "sqrt(abs(1-#^2))", "sqrt(#^2-1)", "sqrt(9-#)", "ln(abs#)"});
    return formatFixed(anyNumber(-80, 80), 1) + "*" +
           QString::fromStdString(shape).replace('#', QString::fromStdString(u)).toStdString();
}

}  // namespace

class FormulaTest : public QObject {
    Q_OBJECT

private slots:
    void theDefaultWaveRunsAsWavesDoes_data() {
        addCases({"classic", "chord", "glide", "exact", "box2d"});
    }

    void theDefaultWaveRunsAsWavesDoes() {
        const std::string model = std::string("model=") + QTest::currentDataTag();
        const std::vector<Frame> waves = framesOf(sceneOf("hills", {model}), 200);
        const std::vector<Frame> typed =
            framesOf(sceneOn("400 + a*cos(x/50)", {model, "terrain.coefficients.a=50"}), 200);
        for (std::size_t i = 0; i < waves.size(); ++i) {
            for (const char* column : {"x", "y"})
                VERIFY_NEAR(cellOf(typed[i], column), cellOf(waves[i], column), 1e-3);
        }
    }

    void theSegmentsFollowTheCurveAndJoinUp() {
        QVERIFY(holdsForAll(40, [] {
            const std::string text = anyOf<std::string>(
                {"400+50*cos(x/50)", "0.002*x^2", "abs(x-500.3)/2", "300*exp(-((x-512)/40)^2)",
                 "10*sqrt(abs(x-300.1))", "400+100*sin((x-500)/20)/(x-500)"});
            note(text);
            const FormulaTerrain terrain = terrainOf(text);
            SegmentIndex index = terrain.segmentIndexAt(anyNumber(-100, 700));
            for (int i = 0; i < 300; ++i) {
                const Segment here = terrain.segment(index);
                index = terrain.stepped(index, 1);
                const Segment next = terrain.segment(index);
                require(here.x.to == next.x.from, "no x is left out");
                requireAtMost(std::abs(here.height(here.x.to) - next.height(here.x.to)), 1e-7,
                              "the step at a joint");
                const double x = std::lerp(here.x.from, here.x.to, anyNumber(0, 1));
                const Derivatives local = here.derivativesAt(x);
                requireAtMost(std::abs(local.y - terrain.topAt(x)) / std::hypot(1.0, local.slope),
                              1e-6 + 1e-13 * std::abs(local.y), "the miss");
            }
        }));
    }

    void aSmoothCurveHasNoCornerToHopOver() {
        const SharedScene scene = sceneOn("x<300 ? 500 : 500 - (x-300)^2/2000 - (x-300)^4/1e10",
                                          {"model=exact", "ball.y=475", "ball.vx=25"});
        QVERIFY(eventsOf(scene, 150, "takeoff").empty());
    }

    void aBallSlidesOffAHalfCircleWhereTheCosineIsTwoThirds() {
        const SharedScene scene = sceneOn(
            "700 - sqrt(300^2 - x^2)", {"model=exact", "ball.x=0", "ball.y=375", "ball.vx=0.001"});
        const std::vector<Event> takeoffs = eventsOf(scene, 400, "takeoff");
        QCOMPARE(takeoffs.size(), 1U);
        VERIFY_NEAR((700 - takeoffs[0].at.y) / 325, 2.0 / 3, 1e-4);
    }

    void aJumpIsAWall() {
        for (const double place : {500.0, 512.0, 433.337}) {
            const SharedScene scene =
                sceneOn("x < " + formatExact(place) + " ? 400 : 100", {"model=exact"});
            const Frame last = framesOf(scene, 100).back();
            VERIFY_NEAR(cellOf(last, "x"), place - 25, 1e-4);
            VERIFY_NEAR(cellOf(last, "y"), 375, 1e-6);
        }
    }

    void aWallStaysAWallWhenEditedAsPoints() {
        // The ripple has too many segments to follow, so that ground is sampled evenly.
        for (const std::string ripple : {"", " + sin(x)/4"}) {
            Values values = sceneOn("(x < 433.337 ? 400 : 100)" + ripple)->start();
            hills::traceGround(values, {{0, 1000}, {0, 600}});
            const hills::World traced(values);
            VERIFY_NEAR(traced.heights().topAt(433.1), 400, 1);
            VERIFY_NEAR(traced.heights().topAt(433.6), 100, 1);
        }
    }

    void aLowStepIsClimbedAndNotPassedThrough() {
        const SharedScene scene = sceneOn("400 - 3.1*floor((x - 100)/26.8)",
                                          {"model=exact", "ball.radius=26", "ball.vx=9"});
        QVERIFY(summaryOf(scene, 60, "min_clearance") > -1e-6);
        const std::vector<Frame> frames = framesOf(scene, 36);
        VERIFY_NEAR(frames[18].pose.at.y - frames[36].pose.at.y, 3 * 3.1, 1e-3);
    }

    void aPoleIsAWall() {
        for (const char* formula : {"400 + 3.2*tan((x - 374.56)/68)", "400 - 1e3/(x - 267.7459)^3"})
            VERIFY_NEAR(signedDistance(terrainOf(formula), {267.5, 300}), 0.246, 0.07);
    }

    void theNarrowestFeatureIsSeenAnywhere() {
        QVERIFY(holdsForAll(60, [] {
            const double from = anyNumber(-1e4, 1e4);
            const std::string inside =
                "x >= " + formatExact(from) + " && x <= " + formatExact(from + kProbeSpacing);
            const double middle = from + kProbeSpacing / 2;
            require(fitted(terrainOf(inside + " ? 300 : 400"), middle) == 300, "a post");
            require(fitted(terrainOf(inside + " ? 0/0 : 400"), middle) == kNoGround, "a slot");
        }));
    }

    void whereItIsNotFiniteThereIsNoGround() {
        const FormulaTerrain terrain = terrainOf("400 + sqrt((x-600)^2 - 100^2)/10");
        QCOMPARE(terrain.topAt(600), kInfinity);
        VERIFY_NEAR(signedDistance(terrain, {600, 900}), 100, 1e-3);
        for (const double finest : {0.01, 5.0}) {
            const auto lines = outlines(terrain, {0, 1000}, 0.1, finest);
            QCOMPARE(lines.size(), 2U);
            VERIFY_NEAR(lines[0].back().x, 500, finest);
            VERIFY_NEAR(lines[1].front().x, 700, finest);
        }
        const Path path = pathOf(terrain, {0, 1000}, 0.01);
        QCOMPARE(path.size(), 2U);
        VERIFY_NEAR(path[0].strokes.back().to.y, 400, 0.1);
        VERIFY_NEAR(terrainOf("sin(x)/x").topAt(0), 1, 1e-8);
    }

    void aBallFallsIntoAGapOnce_data() { theDefaultWaveRunsAsWavesDoes_data(); }

    void aBallFallsIntoAGapOnce() {
        const std::string model = QTest::currentDataTag();
        std::vector<std::string> formulas{"x < 500 ? 400 : 0/0", "400 + sqrt(800 - x)"};
        // Classic has no samples on a cliff, and so cannot hit the far one.
        if (model != "classic") formulas.emplace_back("abs(x - 700) > 150 ? 400 : 1/0");
        for (const std::string& formula : formulas) {
            const SharedScene scene = sceneOn(formula, {"model=" + model, "speed.min=0"});
            QCOMPARE(eventsOf(scene, 400, "fell").size(), 1U);
            QVERIFY(eventsOf(scene, 400, "lost").empty());
            QVERIFY(cellOf(framesOf(scene, 400).back(), "y") > 1e4);
        }
    }

    void aBallThatWillClearAGapHasNotFallen() {
        const SharedScene scene = sceneOn("x < 300 ? 400 : x < 900 ? 0/0 : 3500", {"model=exact"});
        QVERIFY(eventsOf(scene, 200, "fell").empty());
        VERIFY_NEAR(cellOf(framesOf(scene, 200).back(), "y"), 3475, 1e-6);
    }

    void noModelPassesThroughAnyFormula() {
        QVERIFY(holdsForAll(40, [] {
            const std::string model = anyOf<std::string>({"chord", "glide", "exact", "box2d"});
            const std::string formula = "400 + " + anyFeature() + " + " + anyFeature();
            const SharedScene scene =
                sceneOn(formula, {"model=" + model, setting("ball.vx", anyWhole(-30, 30)),
                                  setting("ball.radius", anyWhole(5, 40))});
            note(formatScene(*scene));
            const std::vector<Frame> frames = framesOf(scene, 150);
            const auto ground = hills::World(scene->start()).ground;
            const bool hasGaps =
                formula.find("^2-1)") != formula.npos || formula.find("sqrt(9") != formula.npos;
            int falls = 0;
            for (const Frame& frame : frames) {
                require(std::isfinite(cellOf(frame, "x") + cellOf(frame, "y")), "it is somewhere");
                for (const Event& event : frame.events) {
                    require(event.type->key != "lost", "it is not lost");
                    falls += static_cast<int>(event.type->key == "fell");
                }
                const double depth =
                    cellOf(frame, "y") - ground->heights()->height(cellOf(frame, "x"));
                // From under a cliff it can come upon much lower ground from behind.
                if (hasGaps && depth > kCliffDepth / 2) break;
                require(depth < 0, "it is above the ground");
                if (model != "exact") continue;
                requireAtMost(-cellOf(frame, "clearance"), 1e-3, "the depth");
                requireAtMost(cellOf(frame, "energy") - cellOf(frames[0], "energy"), 1e-3,
                              "the gain");
            }
            requireAtMost(falls, 1, "the falls");
        }));
    }

    void theGroundDoesNotDependOnWhatWasAskedBefore() {
        const FormulaTerrain terrain = terrainOf("30*floor(x/170) + 9*sin(x/90)");
        const auto heights = [&](int first, int step) {
            std::map<int, double> found;
            for (int i = first; i >= 0 && i <= 340; i += step)
                found[i] = fitted(terrain, 255.3 * i);
            return found;
        };
        std::map<int, double> backwards;
        std::thread other([&] { backwards = heights(340, -1); });
        const std::map<int, double> forwards = heights(0, 1);
        other.join();
        QVERIFY(forwards == backwards && forwards == heights(0, 1));
    }

    void aCoefficientIsOneUnlessGivenInAnyOrder() {
        QCOMPARE(groundOf(*sceneOn("a + b*x"), 0, 10), 11.0);
        const SharedScene early = sceneOf(
            "hills",
            {"terrain.coefficients.a=60", "terrain.formula=a + b*x", "terrain.kind=formula"});
        QVERIFY(*early == *sceneOn("a + b*x", {R"(terrain.coefficients={"a": 60})"}));
        QCOMPARE(groundOf(*early, 0, 10), 70.0);
        QCOMPARE(groundOf(*sceneOn("450"), 0, 10), 450.0);
        VERIFY_CONTAINS(
            refusalOf([] { sceneOn("amp*x", {"terrain.coefficients.anp=1"}); }),
            "terrain.coefficients.anp: the formula has no such name; did you mean \"amp\"");
        VERIFY_CONTAINS(refusalOf([] { sceneOn("a*x", {"terrain.coefficients.a=1e13"}); }),
                        "out of range");
    }

    void coefficientsAreEditedSavedAndKeptByName() {
        Scene scene = *sceneOn(
            "a + b",
            {"terrain.coefficients.b=400",
             R"(edits=[{"frame": 5, "key": "terrain.coefficients.a", "value": 7}, {"frame": 9, "key": "terrain.coefficients.b", "value": 300}])"});
        QCOMPARE(groundOf(scene, 4, 0), 401.0);
        QCOMPARE(groundOf(scene, 9, 0), 307.0);
        QVERIFY(parseScene(formatScene(scene)) == scene);
        VERIFY_CONTAINS(formatScene(scene), R"("coefficients": { "a": 1, "b": 400 })");
        const hills::World first(scene.valuesAt(0));
        QVERIFY(first.hasGroundOf(hills::World(scene.valuesAt(4))));
        QVERIFY(!first.hasGroundOf(hills::World(scene.valuesAt(5))));

        setFromText(scene, "terrain.formula", "b + 2*c");
        scene.validate();
        QCOMPARE(scene.edits().size(), 1U);
        QCOMPARE(groundOf(scene, 0, 0), 402.0);
        QCOMPARE(groundOf(scene, 9, 0), 302.0);
        VERIFY_CONTAINS(
            refusalOf([] {
                sceneOn("x", {R"(edits=[{"frame": 5, "key": "terrain.formula", "value": "1"}])"});
            }),
            "cannot be an edit");
        VERIFY_CONTAINS(
            refusalOf([] {
                sceneOn("a",
                        {R"(edits=[{"frame": 5, "key": "terrain.coefficients.b", "value": 1}])"});
            }),
            "no such name");
    }

    void anEditThatRaisesTheGroundFarLiftsTheBall() {
        const SharedScene scene =
            sceneOn("400 - a",
                    {"model=exact",
                     R"(edits=[{"frame": 30, "key": "terrain.coefficients.a", "value": 5000}])"});
        VERIFY_NEAR(cellOf(framesOf(scene, 40).back(), "y"), -4625, 1e-6);
    }

    void aCoefficientIsSwept() {
        const SharedScene scene = sceneOn("a + b");
        const Sweep sweep(scene,
                          {parseSweepAxis(*scene, "terrain.coefficients.a=400:500:3"),
                           parseSweepAxis(*scene, "terrain.coefficients.b=1,2")},
                          {});
        QCOMPARE(groundOf(*sweep.sceneAt(3), 0, 0), 452.0);
        VERIFY_CONTAINS(refusalOf([&] { parseSweepAxis(*scene, "terrain.coefficients.z=1,2"); }),
                        "no such name");
    }

    void eAndPiAndXMeanThemselvesUntilGivenAValue() {
        const SharedScene scene = sceneOn("e^(X/100) + PI", {"ball.y=-200"});
        VERIFY_NEAR(groundOf(*scene, 0, 200), std::exp(2) + kPi, 1e-12);
        QVERIFY(parseScene(formatScene(*scene)) == *scene && remarksOn(scene).empty());
        VERIFY_NEAR(groundOf(*sceneOn("e^(X/100) + PI", {"terrain.coefficients.e=3"}), 0, 200),
                    9 + kPi, 1e-12);
        VERIFY_NEAR(groundOf(*sceneOn("e^(X/100) + PI", {"terrain.coefficients.PI=3"}), 0, 200),
                    std::exp(2) + 3, 1e-12);
        const SharedScene edited =
            sceneOn("400 + e", {R"(edits=[{"frame":5,"key":"terrain.coefficients.e","value":7}])"});
        QCOMPARE(groundOf(*edited, 5, 0), 407.0);
        QCOMPARE(remarksOn(sceneOn("400 + a*b", {"terrain.coefficients.a=2"})).at(0).key,
                 "terrain.coefficients.b");
    }

    void aBallNeverPassesUnderACliff() {
        QVERIFY(holdsForAll(60, [] {
            const double width = anyNumber(600, 3000);
            const double way = anyTruth() ? 1 : -1;
            const std::string u = way > 0 ? "x" : "(-x)";
            const std::string far = formatExact(400 + width);
            const SharedScene scene = sceneOn(
                u + " < 400 ? 400 : " + u + " < " + far + " ? 0/0 : 400 + " +
                    formatExact(anyNumber(0, 30)) + "*max(0, " + u + " - 100 - " + far + ")",
                {anyOf<std::string>({"model=exact", "model=glide", "model=chord", "model=box2d"}),
                 "speed.min=0", "speed.max=300", setting("ball.x", 300 * way),
                 setting("ball.vx", way * anyNumber(8, 14))});
            for (const Frame& frame : framesOf(scene, 300))
                requireAtMost(way * frame.pose.at.x, 400 + width, "the centre");
            require(summaryOf(scene, 300, "lost") == 0, "a ball that is not lost");
        }));
    }

    void aTableSaysThatItCannotHoldAWall() {
        const auto notesOn = [](const std::string& formula) {
            return hills::groundTable().points(sceneOn(formula)->start(), {1, 900}).notes;
        };
        VERIFY_CONTAINS(notesOn("400 + 50*floor(x/200)").at(0).english(), "x = 200.0");
        QVERIFY(notesOn("400 + 9*abs(x - 333.3) + 50*cos(x/20)").empty());
    }
};

const Suite kSuite = Suite::of<FormulaTest, QCoreApplication>("formula_test");

}  // namespace formula_test

#include "formula_test.moc"
