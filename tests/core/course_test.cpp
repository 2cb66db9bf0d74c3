#include "core/analysis/check/course.hpp"

#include "core/analysis/pilot.hpp"
#include "core/io/scenes/scene_writer.hpp"
#include "core/sim/timeline/playhead.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/generators.hpp"
#include "tests/support/suite.hpp"

namespace course_test {

using namespace hillhop;
using namespace hillhop::test;

namespace {

std::vector<jump::Leap> leapsOf(const SharedScene& scene) {
    const jump::World world(scene->start());
    return jump::Course(world.jump).leapsUpTo(world, 30);
}

SkillReport skillOf(const SharedScene& scene, FrameIndex frames = 0) {
    return measureSkill(*scene, {.kind = PilotKind::Human}, frames);
}

constexpr std::size_t kExpectedScore = 3;
constexpr std::size_t kImpossible = 4;

SharedScene shrinking() {
    return sceneOf("play", {"course.shrink=0.1", "course.size_min=30"});
}

}  // namespace

class CourseTest : public QObject {
    Q_OBJECT

private slots:
    void boxesShrinkToTheLeastSize() {
        for (const char* name : {"play", "measured"}) {
            const std::vector<jump::Leap> leaps =
                leapsOf(sceneOf(name, {"course.shrink=0.2", "box.width=15"}));
            const Vec2 full = leaps[0].start.top.size();
            for (const jump::Leap& leap : leaps) {
                const Vec2 shrunk = full * std::pow(0.8, leap.target.number - 1);
                VERIFY_NEAR(leap.target.top.size().x, std::max(shrunk.x, 20.0), 1e-9);
                VERIFY_NEAR(leap.target.top.size().y, std::max(shrunk.y, std::min(full.y, 20.0)),
                            1e-9);
            }
        }
    }

    void aListedBoxLeavesTheOthersAsGenerated() {
        const std::vector<jump::Leap> plain = leapsOf(sceneOf("play"));
        const jump::Direction other = turned(plain[2].direction);
        const SharedScene scene =
            sceneOf("play", {"course.boxes.1.gap=222", "course.boxes.1.length=30",
                             other == jump::Direction::Left ? "course.boxes.1.direction=left"
                                                            : "course.boxes.1.direction=right"});
        const std::vector<jump::Leap> listed = leapsOf(scene);
        for (std::size_t i = 0; i < plain.size(); ++i) {
            VERIFY_NEAR(listed[i].gap(), i == 2 ? 222 : plain[i].gap(), 1e-9);
            QCOMPARE(listed[i].direction, i == 2 ? other : plain[i].direction);
            VERIFY_NEAR(distance(listed[i].target.top.size(), Vec2(i == 2 ? 30 : 80, 80)), 0, 1e-9);
        }
        const std::string saved = formatScene(*scene);
        VERIFY_CONTAINS(saved, "\"format\": 3");
        QVERIFY(*sceneFrom(saved) == *scene);
    }

    void aBadBoxIsRefusedByItsNumber() {
        const auto refusal = [](const std::string& list) {
            return refusalOf([&] { sceneOf("play", {"course.boxes=" + list}); });
        };
        VERIFY_CONTAINS(refusal("[{}, {\"width\": 0}]"), "Box 3: width: 0 is out of range");
        VERIFY_CONTAINS(refusal("[{\"gap\": 79}]"),
                        "box 2 overlaps box 1; allowed: a gap of at least 80");
        QCOMPARE(refusal("[{\"gap\": 80}]"), "");
        VERIFY_CONTAINS(
            refusal("[{\"gap\": 90, \"direction\": \"right\"}, "
                    "{\"gap\": 60, \"direction\": \"left\", \"length\": 10, \"width\": 10}, "
                    "{\"gap\": 20, \"direction\": \"right\", \"length\": 10, \"width\": 400}]"),
            "box 4 overlaps box 2");
    }

    void whateverIsOnABoxStandsThere() {
        QVERIFY(holdsForAll(60, [] {
            const double own = anyNumber(10, 400);
            const double next = anyNumber(10, 400);
            const SharedScene scene = notedScene(
                "jump", {anyTruth() ? "model=rigid" : "model=classic", "jump.gap=500",
                         setting("box.length", own), "course.boxes.0.direction=right",
                         setting("course.boxes.0.length", next),
                         setting("course.boxes.0.gap", (own + next) / 2 + anyNumber(1, 30))});
            const std::unique_ptr<Model> model = Playhead(scene).copyOfModel();
            auto& spare = dynamic_cast<jump::PieceModel&>(*model);
            spare.skipBox();
            const jump::Leap leap = spare.nextLeap();
            const bool isOnTarget = anyTruth();
            const Vec2 point = (isOnTarget ? leap.target : leap.start).centre +
                               anyNumber(-0.45, 0.45) * (isOnTarget ? next : own) * jump::kAxisR;
            require(spare.playLanding(point).outcome ==
                        (isOnTarget ? jump::Outcome::Landed : jump::Outcome::Stay),
                    "it stands");
        }));
    }

    void aWindowIsTheBoxOverTheRate() {
        const SkillReport skill = skillOf(shrinking());
        QCOMPARE(skill.jumps.size(), 30U);
        for (std::size_t i = 0; i < skill.jumps.size(); ++i)
            VERIFY_NEAR(skill.jumps[i].windowMillis, std::max(30.0, 80 * std::pow(0.9, i)) / 5 * 20,
                        1);
        QVERIFY(!skill.cells[kImpossible] && skill.notes.empty());
        QCOMPARE(skillOf(shrinking(), 300).cells[kExpectedScore], skill.cells[kExpectedScore]);
    }

    void theFirstGapOutOfReachIsImpossible() {
        const SharedScene scene = sceneOf("play", {"course.gap_max=700"});
        const std::vector<jump::Leap> leaps = leapsOf(scene);
        const auto first = std::ranges::find_if(
            leaps, [](const jump::Leap& leap) { return leap.gap() > 600 + 40; });
        const SkillReport skill = skillOf(scene);
        QCOMPARE(skill.cells[kImpossible], static_cast<double>(first->target.number));
        VERIFY_CONTAINS(skill.notes.at(0).english(), "no hold lands jump 15");
        QCOMPARE(skill.jumps.back().stillGoing, 0.0);
        QCOMPARE(jump::firstImpossibleJump(sceneOf("play", {"course.boxes.40.gap=700"}))
                     .value()
                     .target.number,
                 42);
    }

    void aSmallBoxUnderAWidePieceIsFound() {
        const SkillReport skill = skillOf(
            sceneOf("play", {"piece.radius=500", "box.length=6", "box.width=6", "jump.rate=1"}));
        QVERIFY(!skill.cells[kImpossible]);
    }

    void theExpectedScoreIsTheMeanOfGames() {
        constexpr std::uint64_t kGames = 2000;
        const SharedScene scene = shrinking();
        double sum = 0;
        for (std::uint64_t seed = 0; seed < kGames; ++seed) {
            // Thirty jumps take under 3,000 frames.
            Playhead game(share(piloted(*scene, {.kind = PilotKind::Human, .seed = seed}, 3000)));
            while (game.frame() < 3000) game.advance();
            sum += std::min(30.0, cellOf(game.report(), "score", "jump"));
        }
        const double expected = skillOf(scene).cells[kExpectedScore].value();
        qInfo("expected %.2f, played %.2f", expected, sum / kGames);
        VERIFY_NEAR(sum / kGames, expected, 0.1 * expected);
    }
};

const Suite kSuite = Suite::of<CourseTest, QCoreApplication>("course_test");

}  // namespace course_test

#include "course_test.moc"
