#include "core/io/scenes/scene_reader.hpp"
#include "core/io/scenes/scene_source.hpp"
#include "core/io/scenes/scene_writer.hpp"
#include "core/sim/timeline/run.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/scenes.hpp"
#include "tests/support/suite.hpp"

namespace placement_test {

using namespace hillhop;
using namespace hillhop::test;

namespace {

/// On level ground at y = 400.
SharedScene placedScene(const std::string& placements) {
    return sceneOf("hills", {"model=" + std::string(QTest::currentDataTag()), "arcade.decay=0",
                             "terrain.base=400", "terrain.waves=[]", "placements=" + placements});
}

}  // namespace

class PlacementTest : public QObject {
    Q_OBJECT

private slots:
    void theBallArrivesWhereItIsPut_data() { addCases({"chord", "exact", "box2d"}); }
    void theBallArrivesWhereItIsPut() {
        const std::vector<Frame> frames =
            framesOf(placedScene(R"([{"frame":30,"x":900,"y":100,"vx":6,"vy":-4}])"), 30);
        VERIFY_NEAR(distance(frames[30].pose.at, {900, 100}), 0, 1e-3);
        VERIFY_NEAR(cellOf(frames[30], "vx"), 6, 1e-3);
        VERIFY_NEAR(cellOf(frames[30], "vy"), -4, 1e-3);
        QVERIFY(frames[29].pose.at == framesOf(placedScene("[]"), 29).back().pose.at);
    }

    void theModelPushesABuriedBallOut_data() { addCases({"chord", "exact", "box2d"}); }
    void theModelPushesABuriedBallOut() {
        for (const char* depth : {"385", "900"}) {
            const std::vector<Frame> frames =
                framesOf(placedScene(R"([{"frame":5,"x":900,"vx":3,"vy":12,"y":)" +
                                     std::string(depth) + "}]"),
                         40);
            VERIFY_NEAR(frames[5].pose.at.x, 900, 4);
            for (const Frame& frame : frames) QVERIFY(cellOf(frame, "clearance") > -1);
        }
    }

    void seekingBackGivesTheSameBits_data() { addCases({"chord", "exact", "box2d"}); }
    void seekingBackGivesTheSameBits() {
        const SharedScene scene =
            placedScene(R"([{"frame":3,"x":0,"y":0},{"frame":700,"x":50,"y":370}])");
        const std::vector<Frame> frames = framesOf(scene, 900);
        Run run(scene);
        for (const std::size_t frame : {900U, 700U, 699U, 3U, 701U})
            QVERIFY(run.at(static_cast<FrameIndex>(frame)).report() == frames[frame]);
    }

    void aSceneAndItsViewAreReadAsWritten() {
        ViewedScene viewed(sceneOf(
            "hills",
            {R"(placements=[{"frame":4,"x":0.1,"y":2},{"frame":9,"x":3,"y":4,"vx":-5,"vy":0}])"}));
        ViewState& view = viewed.view;
        view.frame = 77;
        view.phase = 2;
        view.camera = {.zoom = 2.5, .offset = {10, -20}};
        view.overlays = overlaysNamed(viewed.scene->kind(), "chord,trail");
        view.overlaysAreTimely = view.withLegend = false;
        view.ghosts = {ghostOf("exact")};
        view.plots.columns = {2, viewed.scene->kind().columns.size()};
        view.plots.againstX = view.withPlots = true;
        view.speed = 0.25;
        view.pinnedSliders = {"ball.radius", "terrain.waves.0.phase"};
        const ViewedScene read = parseViewedScene(formatViewedScene(viewed));
        QVERIFY(*read.scene == *viewed.scene);
        QVERIFY(read.view == view);
    }

    void faultsAreNamed() {
        const auto refusal = [](std::string_view json) {
            return refusalOf([&] { parseViewedScene(json); });
        };
        VERIFY_CONTAINS(refusal(R"({"placements":[{"frame":0,"x":1,"y":1}]})"), "frame");
        VERIFY_CONTAINS(refusal(R"({"placements":[{"frame":2,"x":1,"y":1,"vx":1}]})"), "vy");
        VERIFY_CONTAINS(
            refusal(R"({"placements":[{"frame":2,"x":1,"y":1},{"frame":2,"x":0,"y":0}]})"),
            "two at frame 2");
        VERIFY_CONTAINS(refusal(R"({"scene":"jump","placements":[{"frame":2,"x":1,"y":1}]})"),
                        "has none");
        VERIFY_CONTAINS(refusal(R"({"view":{"sped":1}})"), "sped");
        VERIFY_CONTAINS(refusal(R"({"view":{"speed":0}})"), "speed");
        VERIFY_CONTAINS(refusal(R"({"view":{"plotted":"x,z"}})"), "plotted");
        VERIFY_CONTAINS(refusal(R"({"view":{"sliders":"ball.size"}})"), "ball.size");
    }
};

const Suite kSuite = Suite::of<PlacementTest, QCoreApplication>("placement_test");

}  // namespace placement_test

#include "placement_test.moc"
