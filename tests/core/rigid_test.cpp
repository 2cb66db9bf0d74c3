#include "core/jump/course.hpp"
#include "core/jump/judge.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/generators.hpp"
#include "tests/support/suite.hpp"

namespace rigid_test {

using namespace hillhop;
using namespace hillhop::test;

namespace {

const Settings kRigid{"model=rigid"};
/// A fall that never ends is judged in this frame.
constexpr FrameIndex kLastFrame = 1550;

double jumpCell(const Frame& frame, std::string_view column) {
    return cellOf(frame, column, "jump");
}

std::string outcomeOf(const SharedScene& scene) {
    return std::string(
        jump::kOutcomeNames.at(static_cast<std::size_t>(summaryOf(scene, kLastFrame, "outcome"))));
}

std::string mirroredOutcome(const std::string& outcome) {
    for (const auto& [one, other] : {std::pair<std::string, std::string>("right", "top"),
                                     {"top", "right"},
                                     {"left", "bottom"},
                                     {"bottom", "left"}}) {
        if (outcome.starts_with(one)) return other + outcome.substr(one.size());
    }
    return outcome;
}

std::string hold(int from, int to) {
    return '[' + std::to_string(from) + ',' + std::to_string(to) + ']';
}

/// The length of the jump that takes off last.
double lastJumpOf(const SharedScene& scene, FrameIndex last) {
    const Event takeoff = eventsOf(scene, last, "takeoff").back();
    const auto flight = static_cast<FrameIndex>(
        scene->start().number(scene->schema().address("jump.flight_frames")));
    const Frame landed = framesOf(scene, std::lround(takeoff.time) + flight).back();
    return distance(takeoff.at, landed.pose.at);
}

struct Fall {
    FrameIndex frames = 0;
    double rise = 0;  ///< of the centre of mass, above where it touched down
};

Fall fallOf(const SharedScene& scene) {
    const double half = scene->start().number(scene->schema().address("piece.height")) / 2;
    Fall fall;
    for (const Frame& frame : framesOf(scene, kLastFrame)) {
        if (jumpCell(frame, "state") != 3) continue;
        ++fall.frames;
        const double upright = std::cos(radians(jumpCell(frame, "angle")));
        fall.rise = std::max(fall.rise, jumpCell(frame, "height") + half * (upright - 1));
    }
    return fall;
}

Settings anyPiece() {
    return {setting("piece.radius", anyNumber(8, 38)), setting("piece.height", anyNumber(30, 200)),
            setting("gravity.normal", anyMagnitude(0.5, 10)),
            setting("material.friction", anyNumber(0.2, 1.2))};
}

}  // namespace

class RigidTest : public QObject {
    Q_OBJECT

private slots:
    void aPressWhileThePieceSettlesCountsInFull() {
        VERIFY_NEAR(lastJumpOf(sceneOf("play", kRigid + Settings{"holds=[[5,45],[72,112]]"}), 130),
                    200, 1e-6);
    }

    void anyPressAroundALandingJumpsAsFarAsInClassic() {
        QVERIFY(holdsForAll(100, [] {
            const int from = anyWhole(60, 80);
            const int to = std::max(from, 71) + anyOf<int>({anyWhole(1, 5), anyWhole(1, 40)});
            const Settings holds{"holds=[[5,45]," + hold(from, to) + ']'};
            requireAtMost(std::abs(lastJumpOf(notedScene("play", kRigid + holds), 130) -
                                   lastJumpOf(sceneOf("play", holds), 130)),
                          1e-6, "the difference");
        }));
    }

    void aPressDuringAMissIsNotKeptForTheNextTry() {
        const SharedScene scene =
            sceneOf("play", kRigid + Settings{"holds=[[5,55],[83,86],[300,305],[320,330]]"});
        QCOMPARE(eventsOf(scene, 340, "takeoff").size(), 2U);
        VERIFY_NEAR(lastJumpOf(scene, 340), 50, 1e-6);
    }

    void pastACornerTheEdgeIsTheOneThatItIsFurtherBeyond() {
        const Settings corner = kRigid + Settings{"jump.distance=330", "jump.offset=-45"};
        QCOMPARE(outcomeOf(sceneOf("jump", corner)), "right-drop");
        QCOMPARE(outcomeOf(sceneOf("jump", corner + Settings{"jump.direction=left"})), "top-drop");
        QCOMPARE(
            outcomeOf(sceneOf("jump", kRigid + Settings{"jump.distance=245", "jump.offset=-130"})),
            "bottom-drop");
    }

    void aMirroredJumpHasTheMirroredOutcome() {
        QVERIFY(holdsForAll(150, [] {
            const double along = anyNumber(-90, 130);
            // The diagonals and the middle are where edges tie.
            const auto across = anyOf<double>({anyNumber(-130, 130), along, -along, 0});
            const Settings jump =
                kRigid + Settings{setting("jump.distance", 200 + along),
                                  setting("jump.offset", across),
                                  setting("jump.carry", anyOf<double>({0, 0, 1}))};
            require(outcomeOf(notedScene("jump", jump + Settings{"jump.direction=left"})) ==
                        mirroredOutcome(outcomeOf(sceneOf("jump", jump))),
                    "the mirrored outcome");
        }));
    }

    void aPieceThatIsPutDownStandsAtOnce() {
        for (const char* bounce : {"material.restitution=0.5", "material.restitution=1"}) {
            const Fall fall = fallOf(
                sceneOf("jump", kRigid + Settings{"jump.distance=200", "piece.radius=16", bounce}));
            QCOMPARE(fall.frames, 5);
            QVERIFY(fall.rise < 0.01);
        }
        QVERIFY(holdsForAll(60, [] {
            const Fall fall = fallOf(notedScene(
                "jump",
                kRigid + anyPiece() +
                    Settings{
                        "jump.distance=200", setting("gravity.normal", anyMagnitude(0.01, 100)),
                        setting("material.restitution", anyOf<double>({1, anyNumber(0, 1)}))}));
            requireAtMost(static_cast<double>(fall.frames), 10, "the frames to settle");
        }));
    }

    void aFallingPieceSettlesAndGainsNoEnergy() {
        QVERIFY(holdsForAll(60, [] {
            const auto restitution = anyOf<double>({1, anyNumber(0, 0.95), anyNumber(0.5, 0.95)});
            const Fall fall = fallOf(
                notedScene("jump", kRigid + anyPiece() +
                                       Settings{setting("jump.distance", anyNumber(200, 300)),
                                                setting("material.restitution", restitution)}));
            requireAtMost(fall.rise, 0.5, "the rise");
            if (restitution < 1)
                requireAtMost(static_cast<double>(fall.frames), 1400, "the frames to settle");
        }));
    }
};

const Suite kSuite = Suite::of<RigidTest, QCoreApplication>("rigid_test");

}  // namespace rigid_test

#include "rigid_test.moc"
