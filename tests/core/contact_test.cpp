#include "core/io/scenes/scene_reader.hpp"
#include "core/io/scenes/scene_writer.hpp"
#include "core/sim/timeline/moment.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/generators.hpp"
#include "tests/support/suite.hpp"

namespace contact_test {

using namespace hillhop;
using namespace hillhop::test;

namespace {

std::vector<bool> airborneFramesOf(const SharedScene& scene, FrameIndex last) {
    std::vector<bool> airborne;
    for (Playhead playhead(scene); playhead.frame() <= last; playhead.advance())
        airborne.push_back(playhead.model().isAirborne());
    return airborne;
}

}  // namespace

/// What keeps the construction in sight.
class ContactTest : public QObject {
    Q_OBJECT

private slots:
    void anEditCanKeepTheBallOnTheGround_data() {
        addCases({"chord", "glide", "classic", "box2d"});
    }
    void anEditCanKeepTheBallOnTheGround() {
        QVERIFY(holdsForAll(150, [] {
            Scene scene = *sceneOf("hills", {std::string("model=") + QTest::currentDataTag()});
            const std::vector<bool> airborne = airborneFramesOf(share(scene), 200);
            auto frame = static_cast<std::size_t>(anyWhole(1, 60));
            while (airborne.at(frame)) ++frame;
            const std::string key = anyOf<std::string>(
                {"terrain.waves.0.amplitude", "terrain.waves.0.phase", "terrain.base",
                 "terrain.slope", "terrain.spacing", "ball.radius"});
            const Address address = readSetting(scene, key, "1").address;
            const Interval range = scene.schema().describe(address).slider;
            scene.changeInContact(address, anyNumber(range.from, range.to),
                                  static_cast<FrameIndex>(frame));
            note(formatScene(scene));
            const Frame edited = framesOf(share(scene), static_cast<FrameIndex>(frame)).back();
            require(cellOf(edited, "contacts") > 0, "a contact");
            require(parseScene(formatScene(scene)) == scene, "the same scene from its file");
        }));
    }

    void aDiscThatIsCarriedSlidesOnAtItsSpeed() {
        Scene scene = *sceneOf("hills", {"model=exact", "terrain.waves=[]", "ball.y=375"});
        scene.changeInContact(scene.schema().address("terrain.slope"), 0.75, 10);
        const Frame edited = framesOf(share(scene), 10).back();
        VERIFY_NEAR(cellOf(edited, "speed"), 10 + 0.6, 1e-6);
        VERIFY_NEAR(cellOf(edited, "support"), 0.8, 1e-9);
        QVERIFY(eventsOf(share(scene), 20, "landing").empty());
    }

    void aBallInTheAirIsNotCarried() {
        Scene scene = *sceneOf("hills");
        scene.changeInContact(scene.schema().address("terrain.base"), 500, 3);
        QCOMPARE(framesOf(share(scene), 3).back().pose.at,
                 framesOf(sceneOf("hills"), 3).back().pose.at);
    }

    void onlySuchAnEditNeedsFormat3() {
        Scene scene = *sceneOf("hills");
        scene.changeInContact(scene.schema().address("gravity.normal"), 2, 20);
        VERIFY_CONTAINS(formatScene(scene), R"("format": 2)");
        scene.changeInContact(scene.schema().address("ball.radius"), 9, 20);
        VERIFY_CONTAINS(formatScene(scene), R"("format": 3)");
    }

    void theNearestContactIsFoundFromAnyFrameInAnyOrder() {
        QVERIFY(holdsForAll(30, [] {
            constexpr FrameIndex kReach = kContactSearchFrames;
            const SharedScene scene =
                notedScene(anyOf<std::string>({"hills", "gap"}),
                           Settings{anyOf<std::string>({"model=glide", "model=exact"}),
                                    setting("gravity.normal", anyMagnitude(0.002, 1)),
                                    setting("ball.vy", anyNumber(-9, 0))});
            const std::vector<bool> airborne = airborneFramesOf(scene, 1000 + kReach);
            const auto touches = [&](FrameIndex at) {
                return at >= 0 && !airborne[static_cast<std::size_t>(at)];
            };
            Run run(scene);
            for (int seeks = 0; seeks < 20; ++seeks) {
                const FrameIndex frame = anyWhole(0, 1000);
                FrameIndex expected = -1;
                for (FrameIndex apart = kReach; apart > 0 && !touches(frame); --apart) {
                    if (touches(frame + apart)) expected = frame + apart;
                    if (touches(frame - apart)) expected = frame - apart;
                }
                const SharedMoment moment = capture(run, frame);
                require((moment->nearestContact ? moment->nearestContact->frame() : -1) == expected,
                        "the nearest to frame " + std::to_string(frame));
            }
        }));
    }
};

const Suite kSuite = Suite::of<ContactTest, QCoreApplication>("contact_test");

}  // namespace contact_test

#include "contact_test.moc"
