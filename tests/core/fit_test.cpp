#include "core/analysis/fit/fit.hpp"

#include "core/base/errors.hpp"
#include "core/base/random.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/property.hpp"
#include "tests/support/scenes.hpp"
#include "tests/support/suite.hpp"

namespace fit_test {

using namespace hillhop;
using namespace hillhop::fitting;
using namespace hillhop::test;

namespace {

using Settings = std::vector<std::string>;

SharedScene exactScene(Settings settings) {
    settings.insert(settings.begin(), "model=exact");
    return sceneOf("hills", settings);
}

Target filmed(const SharedScene& scene, FrameIndex last, double noise, int seed = 1) {
    Target target = recordTarget(scene, last);
    const RandomTable random(static_cast<std::uint64_t>(seed), 0);
    std::int64_t place = 0;
    for (Vec2& position : target.positions) {
        position += noise * Vec2(random.normal(place), random.normal(place + 1));
        place += 2;
    }
    return target;
}

FitRequest requestFor(const SharedScene& scene, Target target, const Settings& free) {
    FitRequest request{.scene = *scene, .target = std::move(target)};
    for (const std::string& text : free) request.free.push_back(parseFreeValue(*scene, text));
    return request;
}

double valueOf(const FitResult& result, std::string_view key) {
    return result.scene.start().number(result.scene.schema().address(key));
}

std::string notesOf(const FitResult& result) {
    std::string words;
    for (const Text& remark : result.notes) words += remark.english() + "\n";
    return words;
}

const Settings kBounceKeys{"gravity.normal", "material.restitution"};
const std::string kLevel = "terrain.waves=[]";

SharedScene bouncing() {
    return exactScene({kLevel, "gravity.normal=0.6", "material.restitution=0.8"});
}

/// Films a ball with unknown gravity, bounce and start, and fits the defaults to it.
void recoversABounce(const std::string& ground, FrameIndex last) {
    const double gravity = anyMagnitude(0.2, 5);
    const double restitution = anyNumber(0.3, 0.95);
    const SharedScene truth = exactScene(
        {ground, setting("gravity.normal", gravity), setting("material.restitution", restitution),
         setting("ball.x", anyNumber(-300, 300)), setting("ball.y", anyNumber(-200, 150)),
         setting("ball.vx", anyNumber(-8, 8)), setting("ball.vy", anyNumber(-8, 8))});
    FitRequest request =
        requestFor(exactScene({ground}), filmed(truth, last, 0.5, anyWhole(0, 1000)), kBounceKeys);
    request.openStart = startAddresses(request.scene);
    const FitResult result = fit(request);
    requireAtMost(std::abs(valueOf(result, "gravity.normal") / gravity - 1), 0.01, "gravity");
    requireAtMost(std::abs(valueOf(result, "material.restitution") / restitution - 1), 0.02,
                  "restitution");
    requireAtMost(result.rms, 0.8, "rms");
}

}  // namespace

class FitTest : public QObject {
    Q_OBJECT

private slots:
    void findsGravityAndBounceOnLevelGround() {
        QVERIFY(holdsForAll(30, [] { recoversABounce(kLevel, 200); }));
    }

    void findsGravityAndBounceOnWaves() {
        QVERIFY(holdsForAll(10, [] { recoversABounce("terrain.kind=waves", 120); }));
    }

    void givesTheSameResultOnAnyNumberOfThreads() {
        FitRequest request =
            requestFor(exactScene({kLevel}), filmed(bouncing(), 100, 0.5), kBounceKeys);
        request.jobs = 1;
        const FitResult alone = fit(request);
        request.jobs = 5;
        const FitResult shared = fit(request);
        QVERIFY(alone.scene == shared.scene);
        QCOMPARE(alone.runs, shared.runs);
    }

    void keepsAStartThatFitsAndOneThatWasChosen() {
        FitRequest request =
            requestFor(exactScene({kLevel}), filmed(bouncing(), 100, 0.5), kBounceKeys);
        request.openStart = startAddresses(request.scene);
        QVERIFY(fit(request).movedStart.empty());

        request.scene = *exactScene({kLevel, "ball.x=100"});
        request.openStart.erase(request.openStart.begin());
        const FitResult result = fit(request);
        QCOMPARE(valueOf(result, "ball.x"), 100);
        VERIFY_CONTAINS(notesOf(result), "start was kept");
    }

    void findsAListCellAndACoefficient() {
        const FitResult cell = fit(
            requestFor(exactScene({}), filmed(exactScene({"terrain.waves.0.amplitude=32"}), 100, 0),
                       {"terrain.waves.0.amplitude"}));
        VERIFY_NEAR(
            cell.scene.start().rows(cell.scene.schema().address("terrain.waves").param)[0][0], 32,
            1e-4);

        const Settings ramp{"terrain.kind=formula", "terrain.formula=400+k*x"};
        Settings steeper = ramp;
        steeper.emplace_back("terrain.coefficients.k=0.3");
        const FitRequest request = requestFor(exactScene(ramp), filmed(exactScene(steeper), 60, 0),
                                              {"terrain.coefficients.k"});
        VERIFY_NEAR(fit(request).scene.start().number(request.free[0].address), 0.3, 1e-6);
    }

    void saysWhatEndsOnABoundOrDoesNotMatter() {
        const FitResult result =
            fit(requestFor(exactScene({kLevel}), filmed(bouncing(), 60, 0.5),
                           {"gravity.normal", "material.restitution=0.1:0.7", "gravity.dive"}));
        QCOMPARE(valueOf(result, "material.restitution"), 0.7);
        QCOMPARE(valueOf(result, "gravity.dive"), 2);
        VERIFY_CONTAINS(notesOf(result), "material.restitution ended on a bound");
        VERIFY_CONTAINS(notesOf(result), "gravity.dive makes no difference");
    }

    void nineteenTruthsInTwentyAreWithinTwoErrors() {
        constexpr int kFilms = 100;
        int within = 0;
        for (int seed = 0; seed < kFilms; ++seed) {
            FitRequest request =
                requestFor(exactScene({kLevel, "ball.x=0", "material.restitution=0.7"}),
                           filmed(bouncing(), 40, 0.5, seed), kBounceKeys);
            request.openStart = startAddresses(request.scene);
            const FitResult result = fit(request);
            QCOMPARE(notesOf(result), "");
            within +=
                std::abs(valueOf(result, "gravity.normal") - 0.6) <= 2 * result.errors.at(0).value()
                    ? 1
                    : 0;
            within += std::abs(valueOf(result, "material.restitution") - 0.8) <=
                              2 * result.errors.at(1).value()
                          ? 1
                          : 0;
        }
        VERIFY_NEAR(within / (2.0 * kFilms), 0.95, 0.04);
    }

    void passesOverValuesThatDoNotFitTogether() {
        // Most of the range for the lowest speed is above the highest.
        const SharedScene truth = sceneOf("hills", {"speed.min=9", "speed.max=12"});
        const FitResult result = fit(requestFor(sceneOf("hills", {"speed.max=12"}),
                                                filmed(truth, 80, 0), {"speed.min=0:200"}));
        VERIFY_NEAR(valueOf(result, "speed.min"), 9, 1e-3);
        VERIFY_CONTAINS(
            refusalOf([&] { fit(requestFor(truth, filmed(truth, 80, 0), {"speed.min=20:30"})); }),
            "is above speed.max");
    }

    void fitsChaosAsFarAsItCanBeFollowed() {
        const SharedScene truth =
            exactScene({"gravity.normal=0.6", "material.restitution=1", "ball.y=100"});
        const FitResult result =
            fit(requestFor(exactScene({"ball.y=100", "material.restitution=0.9999"}),
                           filmed(truth, 1200, 0.5), {"gravity.normal"}));
        VERIFY_NEAR(valueOf(result, "gravity.normal"), 0.6, 0.006);
        VERIFY_CONTAINS(notesOf(result), "chaotic");
    }

    void recordsHoldsAndNoMoreThanItsLimit() {
        Scene scene = *bouncing();
        scene.setHolds({{0, 3}, {10, 11}});
        const Target target = recordTarget(share(scene), 1'000'000'000);
        QCOMPARE(target.lastRow(), kLastFittedFrame);
        QVERIFY(target.holds == scene.holds());
    }

    void readsRangesWithUnitsAndRefusesBadKeys() {
        const SharedScene scene = exactScene({});
        QVERIFY(parseFreeValue(*scene, "ball.y=1m:2m").range == Interval({200, 300}));
        QVERIFY(parseFreeValue(*scene, "ball.y=50cm:1m").range == Interval({300, 350}));
        QVERIFY(parseFreeValue(*scene, "ball.y=300:350").range == Interval({300, 350}));
        for (const auto& refused : {std::pair("model", "only a number"),
                                    {"terrain.waves", "only a number"},
                                    {"speed.max", "does not read it"},
                                    {"gravity.norml", "gravity.normal"},
                                    {"terrain.waves.3.phase", "no such entry"},
                                    {"gravity.normal=1", "gravity.normal: a range is two numbers"},
                                    {"gravity.normal=2:1", "low end of a range comes first"},
                                    {"ball.y=2m:1m", "low end of a range comes first"},
                                    {"gravity.normal=1:1", "no width"},
                                    {"material.restitution=0:2", "0 to 1"}}) {
            VERIFY_CONTAINS(refusalOf([&] { parseFreeValue(*scene, refused.first); }),
                            refused.second);
        }
    }

    void stopsWhenAsked() {
        StopSource stop;
        const FitRequest request =
            requestFor(exactScene({kLevel}), filmed(bouncing(), 100, 0.5), kBounceKeys);
        QVERIFY_THROWS_EXCEPTION(
            Cancelled, fit(
                           request, [&](double /*share*/) { stop.request(); }, stop.token()));
    }
};

const Suite kSuite = Suite::of<FitTest, QCoreApplication>("fit_test");

}  // namespace fit_test

#include "fit_test.moc"
