#include "core/analysis/pilot.hpp"

#include <QTest>

#include "core/io/scenes/catalog.hpp"
#include "core/io/scenes/scene_reader.hpp"
#include "core/io/scenes/scene_writer.hpp"
#include "core/sim/timeline/run.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/generators.hpp"
#include "tests/support/suite.hpp"

namespace pilot_test {

using namespace hillhop;
using namespace hillhop::test;

namespace {

SharedScene flown(const SharedScene& scene, const Pilot& pilot, FrameIndex last) {
    return share(piloted(*scene, pilot, last));
}

std::vector<Hold> holdsBefore(Scene scene, FrameIndex frame) {
    scene.clearHolds({frame, kLastFrame});
    return scene.holds();
}

Cells jumpSkill(const Settings& settings, double errorMillis = 40) {
    return measureSkill(*sceneOf("jump", settings), {PilotKind::Human, errorMillis}, 100).cells;
}

/// What the Play view's camera holds at each frame, and the ball there.
struct Watched {
    Rect view;
    Vec2 ball;
};

std::vector<Watched> watch(const SharedScene& scene, FrameIndex last) {
    FrameSource source(scene);
    source.isWatched = true;
    std::vector<Watched> frames;
    for (Playhead playhead(source); playhead.frame() <= last; playhead.advance())
        frames.push_back({playhead.spectator()->explainer(playhead.model())->framing(1).bounds,
                          playhead.model().pose().at});
    return frames;
}

class PilotTest : public QObject {
    Q_OBJECT

private slots:
    void theNaivePilotsReplaceTheHolds() {
        const SharedScene scene = sceneOf("dive");
        QVERIFY(piloted(*scene, {PilotKind::Never}, 100).holds().empty());
        QCOMPARE(piloted(*scene, {PilotKind::Always}, 100).holds(), (std::vector<Hold>{{0, 100}}));
        // 1,000 presses are expected, with a deviation of 21.
        const Scene random = piloted(*sceneOf("wings"), {PilotKind::Random}, 20000);
        VERIFY_NEAR(static_cast<double>(random.holds().size()), 1000, 80);
        QVERIFY(random == piloted(*sceneOf("wings"), {PilotKind::Random}, 20000));
        QVERIFY(random !=
                piloted(*sceneOf("wings"), {.kind = PilotKind::Random, .seed = 2}, 20000));
    }

    void skillPaysOnWings() {
        const SharedScene wings = sceneOf("wings");
        const Cells skill = measureSkill(*wings, {}, 2000).cells;
        const double naive = std::max({*skill[0], *skill[1], *skill[2]});
        QVERIFY(naive < *skill[3] && *skill[3] < *skill[4]);
        QCOMPARE(*skill[5], *skill[4] / naive);
        QVERIFY(*skill[5] >= 4);
        QCOMPARE(summaryOf(flown(wings, {}, 2000), 2000, "distance"), *skill[4]);
        const SharedScene heavier = sceneOf("wings", {"gravity.normal=0.2828"});
        VERIFY_NEAR(summaryOf(flown(heavier, {}, 2000), 2000, "distance") / *skill[4], 1, 0.15);
    }

    void aPilotFliesLeftwardsToo() {
        const SharedScene scene = sceneOf("hills", {"model=glide"});
        const SharedScene left = flown(mirrored(*scene), {}, 200);
        QVERIFY(summaryOf(left, 200, "distance") <
                1.2 * summaryOf(mirrored(*scene), 200, "distance"));
        QVERIFY(*measureSkill(*left, {}, 10).cells[0] > 0);
    }

    void aHumanWithNoErrorIsTheBest() {
        for (const char* name : {"wings", "jump"}) {
            const SharedScene scene = sceneOf(name);
            QVERIFY(piloted(*scene, {PilotKind::Human, 0}, 300) == piloted(*scene, {}, 300));
            QVERIFY(piloted(*scene, {PilotKind::Human, 80}, 300) != piloted(*scene, {}, 300));
        }
    }

    void neitherTheEndNorALaterEditChangesEarlierPresses() {
        const Pilot human{PilotKind::Human};
        Scene edited = *sceneOf("wings");
        const Scene shorter = piloted(edited, human, 150);
        edited.change(edited.schema().address("gravity.dive"), 3, 151);
        const Scene longer = piloted(edited, human, 300);
        QVERIFY(!shorter.holds().empty());
        QCOMPARE(holdsBefore(longer, 150), shorter.holds());
        QVERIFY(longer.holds() != piloted(*sceneOf("wings"), human, 300).holds());
    }

    void everyModelCanBeFlownAndSaved() {
        for (const SceneKind* kind : sceneKinds()) {
            for (const SharedModelSpec& model : kind->models) {
                if (model->isBroughtByUser) continue;
                const SharedScene scene =
                    sceneOf(kind->ground ? "wings" : "jump", {"model=" + std::string(model->key)});
                const Scene played = piloted(*scene, {}, 79);
                QVERIFY2(!played.holds().empty(), model->key.data());
                QVERIFY(parseScene(formatScene(played)) == played);
            }
        }
    }

    void theBestPilotMakesTheFirstJumpAndNeverMisses_data() { addCases({"classic", "rigid"}); }
    void theBestPilotMakesTheFirstJumpAndNeverMisses() {
        const SharedScene scene =
            flown(sceneOf("jump", {std::string("model=") + QTest::currentDataTag()}), {}, 1000);
        QCOMPARE(cellOf(framesOf(scene, 0).front(), "state", "jump"), 0.0);
        const double score = summaryOf(scene, 1000, "score");
        QVERIFY(score >= 10 && score >= static_cast<double>(scene->holds().size()) - 1);
    }

    void theWindowIsTheBoxsLengthInHeldFrames() {
        QCOMPARE(*jumpSkill({})[0], 200.0);
        QVERIFY(holdsForAll(25, [] {
            const double length = anyNumber(30, 120);
            const double rate = anyMagnitude(0.05, 20);
            const double frames =
                std::floor((200 + length / 2) / rate) - std::ceil((200 - length / 2) / rate);
            require(*jumpSkill({setting("box.length", length), setting("jump.rate", rate)})[0] ==
                        20 * frames,
                    "the window");
        }));
        QCOMPARE(jumpSkill({"jump.max=100"}), (Cells{0, 0, 0, 0, 1}));
    }

    void theChanceIsHowOftenAHumanLands() {
        // Eleven frames of 20 ms land, so the release may be 110 ms off either way.
        const double chance = *jumpSkill({}, 120)[1];
        VERIFY_NEAR(chance, std::erf(110 / (120 * std::numbers::sqrt2)), 1e-12);
        QCOMPARE(*jumpSkill({}, 0)[1], 1.0);
        double landed = 0;
        for (std::uint64_t seed = 0; seed < 400; ++seed)
            landed +=
                summaryOf(flown(sceneOf("jump"), {PilotKind::Human, 120, seed}, 125), 125, "score");
        VERIFY_NEAR(landed / 400, chance, 0.07);
    }

    void tooLongARunIsRefusedAtOnce() {
        VERIFY_CONTAINS(refusalOf([] { piloted(*sceneOf("wings"), {}, kMostPilotedFrames + 1); }),
                        "at most");
    }

    void theCameraHoldsTheBallTheGroundAndASecondAhead_data() {
        addCases({"never", "always", "random", "human", "best"});
    }
    void theCameraHoldsTheBallTheGroundAndASecondAhead() {
        const auto kind = std::ranges::find(pilotOptions(), QTest::currentDataTag(), &Option::key) -
                          pilotOptions().begin();
        const SharedScene scene = flown(sceneOf("wings"), {static_cast<PilotKind>(kind)}, 2000);
        const std::vector<Watched> frames = watch(scene, 2000);
        constexpr std::size_t kSecond = 40;
        for (std::size_t i = 1; i + kSecond < frames.size(); ++i) {
            const auto& [view, ball] = frames[i];
            QVERIFY(view.grown(-24).contains(ball));
            QVERIFY(view.y.to > 500);
            QVERIFY2(view.x.contains(frames[i + kSecond].ball.x), qPrintable(QString::number(i)));
            for (const auto edge : {&Interval::from, &Interval::to}) {
                for (const auto axis : {&Rect::x, &Rect::y}) {
                    const auto at = [&](std::size_t frame) {
                        return frames[frame].view.*axis.*edge;
                    };
                    VERIFY_NEAR((at(i + 1) - 2 * at(i) + at(i - 1)) / view.x.size(), 0, 0.005);
                }
            }
        }
    }

    void theCameraHoldsAnyBall() {
        QVERIFY(holdsForAll(40, [] {
            const SharedScene scene =
                notedScene("hills", Settings{anyTruth() ? "model=glide" : "model=exact"} +
                                        anyWildTerrain() + anyOrdinaryBall() + anyHolds(100));
            for (const auto& [view, ball] : watch(scene, 150))
                require(view.contains(ball), "the ball in view");
        }));
    }

    void thePlayViewRewindsWithItsRun() {
        FrameSource source(flown(sceneOf("wings"), {PilotKind::Random}, 500));
        source.isWatched = true;
        Run run(source);
        QCOMPARE(run.at(500).frame(), 500);
        const Playhead rewound = run.at(333);
        QCOMPARE(rewound.spectator()->explainer(rewound.model())->framing(1).bounds.x,
                 watch(source.scene, 333).back().view.x);
    }

    void noPilotBeatsTheBestOrIsPaidForTheVoid() {
        const SkillReport skill = measureSkill(*sceneOf("gap", {"model=glide"}), {}, 300);
        for (std::size_t pilot = 0; pilot < 4; ++pilot)
            QVERIFY(*skill.cells[pilot] <= *skill.cells[4]);
        QVERIFY(*skill.cells[4] <= 1900 - 35 + 24);
    }

    void aRatioToAPilotThatGetsNowhereIsLeftOut() {
        const SkillReport skill = measureSkill(
            *sceneOf("hills", {"model=glide", "speed.min=0", "ball.vx=0", "ball.x=0",
                               "terrain.kind=points", "terrain.points=[[-99,0],[0,400],[99,0]]"}),
            {}, 100);
        QVERIFY(!skill.cells[5]);
        VERIFY_CONTAINS(skill.notes.at(skill.notes.size() - 1).english(), "skill is empty");
    }
};

}  // namespace

const Suite kSuite = Suite::of<PilotTest, QCoreApplication>("pilot_test");

}  // namespace pilot_test

#include "pilot_test.moc"
