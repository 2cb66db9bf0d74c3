#include <QPolygonF>

#include "core/io/scenes/catalog.hpp"
#include "core/io/scenes/presets.hpp"
#include "core/jump/course.hpp"
#include "core/sim/timeline/playhead.hpp"
#include "core/sim/timeline/run.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/generators.hpp"
#include "tests/support/suite.hpp"

namespace jump_test {

using namespace hillhop;
using namespace hillhop::test;

namespace {

double jumpCell(const Frame& frame, std::string_view column) {
    return cellOf(frame, column, "jump");
}

std::string outcomeOf(const SharedScene& scene) {
    return std::string(
        jump::kOutcomeNames.at(static_cast<std::size_t>(summaryOf(scene, 300, "outcome"))));
}

std::string stateOf(const Frame& frame) {
    return std::string(sceneKindNamed("jump").columns[0].names.at(
        static_cast<std::size_t>(jumpCell(frame, "state"))));
}

std::string inspected(const SharedScene& scene, FrameIndex frame,
                      std::optional<std::size_t> phase = {}) {
    std::string text;
    for (const Reading& reading : Run(scene).at(frame).explainer()->inspect({phase}))
        text += reading.label.english() + "\n";
    return text;
}

/// A rigid landing `beyond` px outside the named edge of the default target, along its middle.
SharedScene rigidLanding(const std::string& edge, double beyond) {
    const double reach = (edge == "right" || edge == "top" ? 1 : -1) * (40 + beyond);
    const bool lengthwise = edge == "right" || edge == "left";
    return notedScene("jump", {"model=rigid", "jump.gap=400",
                               setting("jump.distance", 400 + (lengthwise ? reach : 0)),
                               setting("jump.offset", lengthwise ? 0 : reach)});
}

}  // namespace

class JumpTest : public QObject {
    Q_OBJECT

private slots:
    void matchesTheOriginal_data() { addCases({"default", "measured"}); }

    void matchesTheOriginal() {
        const std::string stem = sourcePath("tests/data/jump/") + QTest::currentDataTag();
        const std::vector<CsvRow> rows = readCsv(stem + ".csv");
        QVERIFY(rows.size() > 100);
        for (const CsvRow& row : rows) {
            Settings settings;
            for (const auto* key : {"jump.direction", "jump.distance", "jump.offset"})
                settings.push_back(key + ("=" + row.at(key)));
            QCOMPARE(outcomeOf(sceneOf(stem + ".json", settings)), row.at("outcome"));
        }
    }

    void eachOutcomeHasItsPresetAndItsMotion() {
        struct Motion {
            std::string name;
            double angle;
            double height;
            std::size_t frames;
        };
        for (const auto& [name, angle, height, count] :
             std::vector<Motion>{{"right", 55, 0, 50},
                                 {"top", -55, 0, 50},
                                 {"left", -125, 0, 100},
                                 {"bottom", 125, 0, 100},
                                 {"right-drop", 0, -50, 25},
                                 {"top-drop", 0, -50, 25},
                                 {"left-drop", 0, -50, 25},
                                 {"bottom-drop", 0, -50, 25}}) {
            const std::vector<Frame> frames = framesOf(sceneOf(name), 200);
            QCOMPARE(outcomeOf(sceneOf(name)), name);
            QCOMPARE(eventsOf(sceneOf(name), 200, name).at(0).time, 50.0);
            QCOMPARE(stateOf(frames[49 + count]), "falling");
            QCOMPARE(stateOf(frames[50 + count]), "over");
            VERIFY_NEAR(jumpCell(frames[50 + count], "angle"), angle, 0);
            VERIFY_NEAR(jumpCell(frames[50 + count], "height"), height, 0);
        }
        QCOMPARE(outcomeOf(sceneOf("drop")), "drop");
    }

    void bordersAreInsideAndTiesGoToTheNearLine() {
        QCOMPARE(outcomeOf(sceneOf("jump", {"jump.distance=240"})), "drop");
        QCOMPARE(outcomeOf(sceneOf("jump", {"jump.distance=40"})), "stay");
        QCOMPARE(outcomeOf(sceneOf("jump", {"jump.distance=200", "jump.offset=60"})), "left-drop");
        QCOMPARE(outcomeOf(sceneOf("jump", {setting("jump.distance", 240 + 32 / jump::kCos30)})),
                 "right-drop");
    }

    void theInspectorSpellsOutTheDecision() {
        const SharedScene scene = sceneOf("jump");
        VERIFY_NEAR(summaryOf(scene, 50, "edge_distance"), 15 * jump::kCos30, 1e-9);
        VERIFY_NEAR(summaryOf(scene, 50, "land_y"), -27.5, 1e-9);
        VERIFY_CONTAINS(inspected(scene, 50),
                        "It is 13.0 px from that edge, within its radius of 32 px, so it topples.");
        QVERIFY(inspected(scene, 50, 1).find("so it topples") == std::string::npos);
        VERIFY_CONTAINS(inspected(sceneOf("jump", {"jump.offset=150"}), 50), "topples on air");
    }

    void aHoldChargesAndAMissAllowsAnotherTry() {
        const SharedScene scene =
            sceneOf("jump", {"jump.distance=0", "holds=[[5,30],[100,300],[400,405]]"});
        const std::vector<Frame> frames = framesOf(scene, 410);
        QCOMPARE(stateOf(frames[5]) + stateOf(frames[6]) + stateOf(frames[31]),
                 "readychargingflying");
        QCOMPARE(eventsOf(scene, 99, "takeoff").at(0).time, 30.0);
        VERIFY_NEAR(jumpCell(frames[55], "height"), 150, 1e-9);
        VERIFY_NEAR(distance(frames[80].pose.at, 200.0 * jump::kAxisR), 0, 1e-9);
        QCOMPARE(jumpCell(frames[80], "score"), 1.0);
        VERIFY_NEAR(distance(frames[350].pose.at, frames[80].pose.at), 600, 1e-9);
        QCOMPARE(stateOf(frames[400]), "over");
        QCOMPARE(stateOf(frames[410]), "ready");
        VERIFY_NEAR(distance(frames[410].pose.at, 200.0 * jump::kAxisR), 0, 1e-9);
        QCOMPARE(jumpCell(frames[410], "score"), 0.0);
    }

    void coursesTurnAndNeverTouch() {
        QVERIFY(holdsForAll(50, [] {
            const double length = anyNumber(20, 200);
            const jump::World world(notedScene("jump", {setting("course.seed", anyWhole(0, 1000)),
                                                        setting("box.length", length)})
                                        ->start());
            jump::Course course(world.jump);
            int straight = 1;
            for (int i = 0; i < 100; ++i) {
                const jump::Direction before = course.leap(world).direction;
                course.extend(world);
                const jump::Leap leap = course.leap(world);
                straight = leap.direction == before ? straight + 1 : 1;
                const double gap = distance(leap.start.centre, leap.target.centre);
                requireAtMost(straight, 3, "boxes in a row");
                require(gap > (leap.direction == jump::Direction::Right ? length : 80) &&
                            gap > 149.9 && gap < 300.1,
                        "a fair gap");
            }
        }));
    }

    void aZoneHasTheOutcomeOfALandingInIt() {
        QVERIFY(holdsForAll(150, [] {
            const bool rigid = anyTruth();
            const SharedScene scene = notedScene(
                "jump",
                {rigid ? "model=rigid" : "model=classic",
                 anyTruth() ? "jump.direction=left" : "jump.direction=right",
                 anyTruth() ? "box.region=[[5,-45],[75,0],[0,35],[-60,-5]]" : "box.length=60",
                 setting("jump.distance", anyNumber(110, 290)),
                 setting("jump.offset", anyNumber(-70, 70))});
            const Frame landed = framesOf(scene, 50).back();
            // Box2D may go either way within a pixel of a border.
            const double beyond = summaryOf(scene, 300, "edge_distance");
            if (outcomeOf(scene) == "drop" || (rigid && (beyond < 1 || std::abs(beyond - 32) < 1)))
                return;
            const Explanation explanation = Playhead(scene).explainer()->explain(
                {.overlays = OverlaySet(scene->kind().overlays)});
            int zones = 0;
            for (const Shape& shape : explanation.backdrop.shapes) {
                if (shape.role != Role::Tint) continue;
                QPolygonF outline;
                for (const Vec2 corner : std::get<shape::Area>(shape.geometry).outline)
                    outline.append({corner.x, corner.y});
                if (!outline.containsPoint({landed.pose.at.x, landed.pose.at.y}, Qt::OddEvenFill))
                    continue;
                ++zones;
                require(jump::kOutcomeNames.at(shape.category) == outcomeOf(scene),
                        "the zone's outcome");
            }
            require(zones == 1, "one zone");
        }));
    }

    void refusesBadGeometryWithTheReason() {
        const auto refusal = [](const std::string& text) {
            return refusalOf([&] { sceneOf("jump", {text}); });
        };
        VERIFY_CONTAINS(refusal("box.region=[[0,-30],[0,30],[60,0],[-60,0]]"),
                        "box.region: it is crossed");
        VERIFY_CONTAINS(refusal("box.region=[[0,10],[60,0],[0,30],[-60,0]]"),
                        "concave at corner 0");
        VERIFY_CONTAINS(refusal("box.region=[[0,0],[60,0],[0,30],[-60,0]]"), "it is flat");
        VERIFY_CONTAINS(refusal("box.region=[[0,-30],[-60,0],[0,30],[60,0]]"), "anticlockwise");
        VERIFY_CONTAINS(refusal("box.region=[[0,-30],[60,0],[0,30]]"), "four corners");
        VERIFY_CONTAINS(refusal("jump.gap=79"), "the boxes overlap; allowed: at least 80 px");
        QCOMPARE(refusal("jump.gap=80") + refusal("box.region=null"), "");
    }

    void rigidStandsTopplesOrDropsOnEveryEdge() {
        QVERIFY(holdsForAll(60, [] {
            const auto edge = anyOf<std::string>({"right", "bottom", "left", "top"});
            const auto pick = [](double from, double to) {
                return anyOf<double>({from, to, anyNumber(from, to)});
            };
            require(outcomeOf(rigidLanding(edge, pick(-39, -1))) == "drop", "it stands");
            const SharedScene topple = rigidLanding(edge, pick(1, 31));
            require(outcomeOf(topple) == edge && stateOf(framesOf(topple, 300).back()) == "over",
                    "it topples and rests");
            require(outcomeOf(rigidLanding(edge, pick(33, 90))) == edge + "-drop", "it drops");
        }));
    }

    void aRigidTouchdownIsALandmarkBeforeItsOutcome() {
        const Event touchdown = eventsOf(sceneOf("real-topple"), 300, "touchdown").at(0);
        QCOMPARE(touchdown.frame(), 50);
        QVERIFY(touchdown.type->severity == Severity::Landmark);
        QVERIFY(eventsOf(sceneOf("real-topple"), 300, "right").at(0).time > touchdown.time);
        QVERIFY(eventsOf(sceneOf("right"), 300, "touchdown").empty());
    }

    void aPieceThatBouncesForEverIsJudgedByWhereItIs() {
        for (const auto& [distance, outcome] : {std::pair(110, "left-drop"),
                                                {200, "drop"},
                                                {290, "right-drop"},
                                                {600, "right-drop"}}) {
            const SharedScene scene = sceneOf("jump", {"model=rigid", "material.restitution=1",
                                                       setting("jump.distance", distance)});
            QCOMPARE(eventsOf(scene, 1600, outcome).size(), 1U);
        }
    }

    void aSlidingPieceTipsOnlyAboveWidthOverHeight() {
        const auto greatestTilt = [](double friction) {
            double tilt = 0;
            for (const Frame& frame :
                 framesOf(sceneOf("jump", {"model=rigid", "box.length=2000", "box.width=3000",
                                           "jump.gap=2000", "jump.distance=1500", "jump.carry=0.6",
                                           setting("material.friction", friction)}),
                          300)) {
                if (frame.index >= 50) tilt = std::max(tilt, std::abs(jumpCell(frame, "angle")));
            }
            return tilt;
        };
        QVERIFY(greatestTilt(0.62) < 0.5);
        QVERIFY(greatestTilt(0.67) > 5);
    }

    void beyondACornerTheSectionRunsThroughIt() {
        const jump::Section section = jump::Region::rectangle(80, 80).sectionThrough(
            jump::toScreen({43, -44}), jump::Direction::Right);
        QVERIFY(section.edge == jump::BoxEdge::Bottom);
        VERIFY_NEAR(section.beyond, 5, 1e-9);
        VERIFY_NEAR(section.depth, 100, 1e-9);
    }
};

const Suite kSuite = Suite::of<JumpTest, QCoreApplication>("jump_test");

}  // namespace jump_test

#include "jump_test.moc"
