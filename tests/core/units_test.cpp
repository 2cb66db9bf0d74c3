#include "core/params/units.hpp"

#include "core/analysis/retime.hpp"
#include "core/base/numbers.hpp"
#include "core/hills/world.hpp"
#include "core/io/scenes/catalog.hpp"
#include "core/io/scenes/settings.hpp"
#include "core/io/tables/run_tables.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/generators.hpp"
#include "tests/support/suite.hpp"

namespace units_test {

using namespace hillhop;
using namespace hillhop::test;

namespace {

/// A metre is 50 px and a frame 20 ms, so 1 m/s is 1 px/frame.
constexpr Units kPixels{UnitSystem::Pixels, 50, 400, 20};
constexpr Units kSi{UnitSystem::Si, 50, 400, 20};

SharedScene sceneWith(const Settings& settings, const std::string& kind = "hills") {
    Scene scene(sceneKindNamed(kind));
    applySettings(scene, settings);
    scene.validate();
    return share(scene);
}

double startOf(const Scene& scene, std::string_view key) {
    return scene.start().number(scene.schema().address(key));
}

std::vector<CsvRow> rowsInSi(const SharedScene& scene, FrameIndex last) {
    std::string table;
    const Sink sink = [&table](std::string_view row) { table += row; };
    writeFrames(scene, last, 1, TableFormat::Csv, sink, UnitSystem::Si);
    return parseCsv(table);
}

Stray strayAt(const SharedScene& scene, double frameMillis, FrameIndex last) {
    return measureStray(scene, share(retimed(*scene, frameMillis)), last);
}

}  // namespace

class UnitsTest : public QObject {
    Q_OBJECT

private slots:
    void readsTheUsualSpellings() {
        const std::vector<std::tuple<const char*, Unit, double>> cases{
            {"20cm", Unit::Pixels, 10},
            {" 20 cm ", Unit::Pixels, 10},
            {"20\u00a0厘米", Unit::Pixels, 10},
            {"+.5m", Unit::Pixels, 25},
            {"1e3mm", Unit::Pixels, 50},
            {"0.1km", Unit::Pixels, 5000},
            {"7px", Unit::Pixels, 7},
            {"7", Unit::Pixels, 7},
            {"2m", Unit::Level, 300},
            {"−1m", Unit::Level, 450},
            {"2px", Unit::Level, 2},
            {"2m", Unit::Drop, -100},
            {"3m/s", Unit::DropSpeed, -3},
            {"50px/s", Unit::DropSpeed, 1},
            {"36km/h", Unit::Speed, 10},
            {"10m/s2", Unit::Acceleration, 0.2},
            {"10 m/s^2", Unit::Acceleration, 0.2},
            {"10m/s²", Unit::Acceleration, 0.2},
            {"10 m s-2", Unit::Acceleration, 0.2},
            {"10 m·s⁻²", Unit::Acceleration, 0.2},
            {"10m/s/s", Unit::Acceleration, 0.2},
            {"10N/kg", Unit::Acceleration, 0.2},
            {"4 J/kg", Unit::Energy, 4},
            {"1s", Unit::Frames, 50},
            {"100ms", Unit::Frames, 5},
            {"0.5s", Unit::Millis, 500},
            {"90°", Unit::Radians, kPi / 2},
            {"1rad", Unit::Degrees, 180 / kPi},
            {"60rpm", Unit::Spin, 7.2},
            {"0.5/s", Unit::PerFrame, 0.01},
            {"0.5 1/s", Unit::PerFrame, 0.01},
            {"1/m", Unit::PerPixel, 0.02}};
        for (const auto& [text, unit, stored] : cases) {
            QVERIFY2(std::abs(kPixels.read(text, unit) - stored) < 1e-12, text);
        }
        QVERIFY(kSi.read("2", Unit::Level) == 300);
    }

    void refusesWhatDoesNotFit() {
        const std::vector<std::pair<std::string, const char*>> cases{
            {"ball.radius=2m/s", "ball.radius: m/s measures a speed; expected a length"},
            {"gravity.normal=9.81m/s", "expected an acceleration, as in m/s² or px/frame²"},
            {"material.friction=2m", "expected a plain number"},
            {"ball.radius=2mms", "unknown unit \"mms\""},
            {"ball.radius=2m^", "unknown unit"},
            {"ball.radius=9,5cm", "does not fit"},
            {"ball.radius=20m", "20m is out of range; allowed: 0.005 to 5 m"},
            {"ball.y=1e308km", "out of range"},
            {"units.metre=1m", "cannot be given in m"},
            {"frame_ms=2frames", "cannot be given in frames"}};
        for (const auto& refused : cases)
            VERIFY_CONTAINS(refusalOf([&] { sceneWith({refused.first}); }), refused.second);
    }

    void whatIsShownReadsBack() {
        QVERIFY(holdsForAll(500, [] {
            const Units units{anyTruth() ? UnitSystem::Si : UnitSystem::Pixels,
                              anyMagnitude(1, 1e4), anyNumber(-1000, 1000), anyMagnitude(1, 1000)};
            const auto unit = static_cast<Unit>(anyWhole(0, static_cast<int>(Unit::Millis)));
            const double stored = anyNumber(-1000, 1000);
            const double shown = units.shown(stored, unit);
            const std::string text = formatExact(shown) + " " + units.symbol(unit).english();
            note(text);
            requireAtMost(std::abs(units.stored(shown, unit) - stored), 1e-9, "the round trip");
            requireAtMost(std::abs(units.read(text, unit) - stored), 1e-9, "what is read back");
        }));
    }

    void valuesAreConvertedAfterTheUnitsInAnyOrder() {
        Settings settings{"ball.vy=3m/s", "ball.y=2m", "frame_ms=0.01s", "units.metre=50",
                          "units.zero=500"};
        do {
            const SharedScene scene = sceneWith(settings);
            QVERIFY(startOf(*scene, "ball.vy") == -1.5 && startOf(*scene, "ball.y") == 400);
        } while (std::ranges::next_permutation(settings).found);

        const SharedScene file = sceneFrom(R"({"ball": {"y": "2 m"}, "units": {"metre": 50},
            "edits": [{"frame": 5, "key": "ball.radius", "value": "1m"}]})");
        QVERIFY(startOf(*file, "ball.y") == 300 && file->edits().at(0).value == 50);
        QVERIFY(parseSweepAxis(*file, "ball.y=1m:3m:5").at(1) == 325);
        QVERIFY(startOf(*sceneWith({"jump.flight_frames=1s", "frame_ms=16.6667"}, "jump"),
                        "jump.flight_frames") == 60);
    }

    void aDropOfTwoMetresIsTheSameAtAnyScale() {
        QVERIFY(holdsForAll(30, [] {
            const SharedScene scene = sceneWith(
                {"model=exact", "terrain.waves=[]", "terrain.base=0m", "gravity.normal=9.81m/s2",
                 "ball.radius=20cm", "ball.y=2.2m", "ball.vx=0",
                 setting("units.metre", anyNumber(10, 500)),
                 setting("units.zero", anyNumber(0, 900)), setting("frame_ms", anyNumber(5, 100))});
            const Event landing = eventsOf(scene, 200, "landing").at(0);
            const Units si = Units::of(scene->start(), UnitSystem::Si);
            requireAtMost(std::abs(si.shown(landing.time, Unit::Frames) - std::sqrt(4 / 9.81)),
                          1e-6, "the time");
            // The landing turns all of ½·v² into heat.
            const double heat = numberIn(rowsInSi(scene, landing.frame()).back(), "heat");
            requireAtMost(std::abs(std::sqrt(2 * heat) - std::sqrt(4 * 9.81)), 1e-6, "the speed");
            for (const CsvRow& row : rowsInSi(scene, landing.frame() - 1)) {
                const double time = numberIn(row, "time");
                const double height = 2.2 - 9.81 * time * time / 2;
                requireAtMost(std::abs(numberIn(row, "y") - height), 1e-9, "y");
                requireAtMost(std::abs(numberIn(row, "vy") + 9.81 * time), 1e-9, "vy");
                requireAtMost(std::abs(numberIn(row, "potential") - 9.81 * height), 1e-9,
                              "potential");
            }
        }));
    }

    void anEditOfTheFrameTimeIsOnlySlowMotion() {
        const SharedScene slowed =
            sceneWith({R"(edits=[{"frame": 5, "key": "frame_ms", "value": 300}])"});
        QVERIFY(rowsInSi(slowed, 20) == rowsInSi(sceneWith({}), 20));
        QCOMPARE(retimed(*slowed, 15).edits().at(0).value, 150.0);
    }

    void aFormulaInMetresGivesHeights() {
        const Settings bowl{"terrain.kind=formula", "terrain.formula=(x - 4)^2/5"};
        const auto worldOf = [&](const Settings& more) {
            return hills::World(sceneWith(bowl + more)->start());
        };
        const hills::World usual = worldOf({"terrain.formula_units=si"});
        const hills::World small =
            worldOf({"terrain.formula_units=si", "units.metre=50", "units.zero=600"});
        VERIFY_NEAR(usual.heights().topAt(900), 400 - 500, 1e-9);
        VERIFY_NEAR(small.heights().topAt(450), 600 - 250, 1e-9);
        VERIFY_NEAR(worldOf({}).heights().topAt(9), 5, 1e-9);
        QVERIFY(!usual.hasGroundOf(small));
        QVERIFY(worldOf({}).hasGroundOf(worldOf({"units.metre=50"})));
    }

    void retimingConvertsRatesAndTimes() {
        const SharedScene scene = sceneWith(
            {"holds=[[10, 20], [41, 42]]",
             "placements=[{\"frame\": 30, \"x\": 1, \"y\": 2, \"vx\": 3, \"vy\": 4}]",
             R"(edits=[{"frame": 11, "key": "gravity.dive", "value": 1}, {"frame": 12, "key": "gravity.dive", "value": 3}])"});
        const Scene slow = retimed(*scene, 150);
        QCOMPARE(startOf(slow, "ball.vx"), 50.0);
        QCOMPARE(startOf(slow, "gravity.normal"), 25.0);
        QCOMPARE(startOf(slow, "arcade.gain"), 12.5);
        QCOMPARE(startOf(slow, "arcade.loss"), 0.02);
        QCOMPARE(1 - startOf(slow, "glide.drag"), std::pow(0.994, 5));
        QVERIFY((slow.holds() == std::vector<Hold>{{2, 4}, {8, 9}}));
        QVERIFY(
            (slow.edits() == std::vector<Edit>{{3, slow.schema().address("gravity.dive"), 75}}));
        QVERIFY((slow.placements() == std::vector<Placement>{{6, {1, 2}, Vec2(15, 20)}}));
        QVERIFY(retimed(*scene, 30) == *scene);
        VERIFY_CONTAINS(refusalOf([&] { retimed(*scene, 600); }), "gravity.normal");

        ViewedScene viewed(scene);
        viewed.view.frame = 100;
        viewed.view.ghosts = {Ghost{.pinned = sceneWith({"ball.vx=20"})}};
        const ViewState view = retimed(viewed, 150).view;
        QCOMPARE(view.frame, 20);
        QCOMPARE(startOf(*view.ghosts.at(0).pinned, "ball.vx"), 100.0);
    }

    void exactDoesNotStray() {
        QVERIFY(holdsForAll(30, [] {
            const SharedScene scene =
                sceneWith({"model=exact", setting("ball.vx", anyNumber(-20, 20)),
                           setting("material.friction", anyNumber(0, 1)),
                           setting("material.restitution", anyNumber(0, 0.6)),
                           setting("material.inertia", anyNumber(0, 1))});
            requireAtMost(strayAt(scene, anyMagnitude(4, 120), 200).most, 1e-4, "the stray");
        }));
        // Nor with holds and edits that fall on the new frames.
        const SharedScene played =
            sceneWith({"model=exact", "holds=[[20, 45]]",
                       R"(edits=[{"frame": 60, "key": "gravity.normal", "value": 2}])"});
        VERIFY_NEAR(strayAt(played, 10, 200).most, 0, 1e-4);
    }

    void aSteppedFallStraysByHalfAStepOfItsSpeed() {
        // Steps of h fall ½·g·t·(t + h), so halving them is ¼·g·t short.
        const Stray stray =
            strayAt(sceneWith({"model=chord", "ball.y=-5000", "arcade.decay=0"}), 15, 30);
        VERIFY_NEAR(stray.most, 30.0 / 4, 1e-9);
        QCOMPARE(stray.mostAt, 30);
        QCOMPARE(stray.visibleFrom.value(), 5);
    }

    void aRetimedJumpLandsInTheSamePlace() {
        const SharedScene scene = sceneWith({"jump.distance=0", "holds=[[5, 30]]"}, "jump");
        const SharedScene quick = share(retimed(*scene, 10));
        QCOMPARE(startOf(*quick, "jump.flight_frames"), 100.0);
        VERIFY_NEAR(measureStray(scene, quick, 150).most, 0, 1e-9);
        QCOMPARE(summaryOf(quick, 300, "score"), 1.0);
        QVERIFY(numberIn(rowsInSi(quick, 300).back(), "y") > 0);
    }
};

const Suite kSuite = Suite::of<UnitsTest, QCoreApplication>("units_test");

}  // namespace units_test

#include "units_test.moc"
