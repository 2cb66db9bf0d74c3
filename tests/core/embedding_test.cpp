#include <hillhop/hillhop.hpp>

#include "core/io/scenes/scene_writer.hpp"
#include "core/jump/isometry.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/generators.hpp"
#include "tests/support/suite.hpp"

namespace embedding_test {

using namespace hillhop;
using namespace hillhop::test;

class EmbeddingTest : public QObject {
    Q_OBJECT

private slots:
    void theSamePressesAndChangesGiveTheSameFrames() {
        QVERIFY(holdsForAll(40, [] {
            const SharedScene scene = anyRecording(150);
            Simulation game = Simulation::fromJson(formatScene(scene->flattenedAt(0)));
            for (const Frame& frame : framesOf(scene, 150)) {
                for (const Edit& edit : scene->edits()) {
                    if (edit.frame != frame.index) continue;
                    game.set(scene->schema().keyOf(edit.address),
                             formatValue(scene->schema().describe(edit.address), edit.value));
                }
                if (frame.index > 0) game.step(game.recordedHold());
                require(Vec2(game.position().x, game.position().y) == frame.pose.at,
                        "the same place");
                require(game.number(scene->kind().columns[4].key) == frame.cells[4],
                        "the same cell");
            }
        }));
    }

    void tellsOfTheGroundAndOfEvents() {
        Simulation game = Simulation::load("hills");
        game.set("model", "exact");
        QCOMPARE(game.groundHeight(0), 450.0);
        while (game.events().empty()) game.step(false);
        QCOMPARE(game.events()[0].kind, "landing");
        VERIFY_NEAR(game.events()[0].time, 14.3577948, 1e-6);
    }

    void stepsEveryGroundInEveryModel() {
        for (const std::string ground : {"waves", "hills", "points", "paths", "formula"}) {
            for (const std::string model : {"chord", "glide", "exact", "box2d"}) {
                Simulation game = Simulation::load("hills");
                game.set("model", model);
                game.set("terrain.kind", ground);
                const SharedScene scene =
                    sceneOf("hills", {"model=" + model, "terrain.kind=" + ground});
                bool touched = false;
                while (game.frame() < 60) {
                    game.step(false);
                    touched = touched || game.number("contacts") > 0;
                }
                QVERIFY(touched);
                QVERIFY(Vec2(game.position().x, game.position().y) ==
                        framesOf(scene, 60).back().pose.at);
            }
        }
    }

    void judgesALandingWithoutMovingThePiece() {
        for (const char* model : {"classic", "rigid"}) {
            Simulation game = Simulation::load("jump");
            game.set("model", model);
            const auto outcomeAt = [&](double along) {
                return game.judge({along * jump::kAxisR.x, along * jump::kAxisR.y}).outcome;
            };
            const auto before = game.position();
            QCOMPARE(outcomeAt(-10), "stay");
            QCOMPARE(outcomeAt(200), "drop");
            QCOMPARE(outcomeAt(255), "right");
            QCOMPARE(game.boxes().at(0).corners[0].y, -140.0);
            QCOMPARE(game.name("state"), "flying");
            QVERIFY(game.position().x == before.x && game.position().y == before.y);
        }
    }

    void aRefusedChangeLeavesTheGameAsItWas() {
        Simulation game = Simulation::load("hills");
        game.step(false);
        VERIFY_CONTAINS(refusalOf([&] { game.set("ball.x", 5); }), "applies from the start");
        VERIFY_CONTAINS(refusalOf([&] { game.set("ball.radius", 0); }), "out of range");
        VERIFY_CONTAINS(refusalOf([&] { static_cast<void>(game.boxes()); }), "only a jump scene");
        game.step(false);
        const Frame expected = framesOf(sceneOf("hills"), 2).back();
        QVERIFY(Vec2(game.position().x, game.position().y) == expected.pose.at);
        QCOMPARE(game.number("clearance").value(), cellOf(expected, "clearance"));
    }
};

const Suite kSuite = Suite::of<EmbeddingTest, QCoreApplication>("embedding_test");

}  // namespace embedding_test

#include "embedding_test.moc"
