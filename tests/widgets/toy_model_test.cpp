#include <QApplication>

#include "core/analysis/sweep.hpp"
#include "core/hills/ball_model.hpp"
#include "core/io/scenes/catalog.hpp"
#include "core/io/scenes/scene_writer.hpp"
#include "core/io/scenes/settings.hpp"
#include "core/io/tables/run_tables.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/desk.hpp"
#include "tests/support/generators.hpp"
#include "tests/support/suite.hpp"
#include "widgets/controls/slider.hpp"

namespace toy_model_test {

using namespace hillhop;
using namespace hillhop::test;

namespace {

// The whole of a model: a ball that kicks off the ground at a set speed.

struct Kick {
    double speed = 12;
};

void describe(Binder& bind, Kick& kick) {
    bind.group(Text::tr("Hopper"));
    bind.number(kick.speed, {.key = "hopper.kick",
                             .label = Text::tr("Kick"),
                             .help = Text::tr("How fast the ball leaves the ground."),
                             .unit = Unit::Speed,
                             .valid = {1, 40}});
}

struct Hops {
    hills::Ball ball;
    int count = 0;

    bool operator==(const Hops&) const = default;
};

class Hopper final : public hills::BallModelOf<Hops, Kick> {
public:
    explicit Hopper(const SharedSetup& setup) : BallModelOf(setup) {
        begin({{.centre = world().liftedStart(), .velocity = world().ball.velocity}});
    }

    [[nodiscard]] hills::Ball ballOf(const Hops& hops) const override { return hops.ball; }

private:
    void advance(Hops& hops, bool held) override {
        hills::Ball& ball = hops.ball;
        ball.velocity.y += world().gravity.when(held);
        ball.centre += ball.velocity;
        if (ball.velocity.y <= 0 || world().clearance(ball) > 0) return;
        ball.velocity.y = -tuning().speed;
        ++hops.count;
    }
};

ModelSpec hopperSpec() {
    const auto hops = [](const Model& model) -> Cell {
        return dynamic_cast<const Hopper&>(model).now().count;
    };
    return {.key = "hopper",
            .label = Text::tr("Hopper"),
            .help = Text::tr("Kicks off the ground."),
            .start = startModel<Hopper>,
            .describe = describeAll<Kick>,
            .columns = {{{"hops"}, hops}}};
}

// Its tests.

/// On level ground it falls 75 px and kicks in frame 12, and then every 2 · kick − 1 frames.
SharedScene hopping(const Settings& more = {}) {
    return sceneOf("hills", Settings{"model=hopper", "terrain.waves=[]"} + more);
}

std::string tableOf(const SharedScene& scene, FrameIndex last) {
    std::string table;
    writeFrames(scene, last, 1, TableFormat::Csv, [&](std::string_view row) { table += row; });
    return table;
}

/// Only replays a list of places, as a recording would.
class Replayer final : public hills::BallModelOf<std::size_t, Kick> {
public:
    Replayer(const SharedSetup& setup, std::vector<Vec2> places)
        : BallModelOf(setup), places_(std::move(places)) {}

    [[nodiscard]] hills::Ball ballOf(const std::size_t& row) const override {
        return {.centre = places_[std::min(row, places_.size() - 1)]};
    }

private:
    void advance(std::size_t& row, bool /*held*/) override { ++row; }

    std::vector<Vec2> places_;
};

}  // namespace

class ToyModelTest : public QObject {
    Q_OBJECT

    SharedScene older_;

private slots:
    void initTestCase() {
        older_ = sceneOf("hills", {"ball.radius=9"});
        addModel("hills", hopperSpec());
    }

    void itRunsWithItsOwnColumnLast() {
        const std::string table = tableOf(hopping(), 35);
        VERIFY_CONTAINS(table, ",friction,hops\n");
        const std::vector<CsvRow> rows = parseCsv(table);
        QCOMPARE(
            rows[11].at("hops") + rows[12].at("hops") + rows[34].at("hops") + rows[35].at("hops"),
            "0112");
    }

    void itChangesNoOtherRun() {
        QCOMPARE(tableOf(sceneOf("hills", {"ball.radius=9"}), 100), tableOf(older_, 100));
        VERIFY_CONTAINS(refusalOf([] { addModel("hills", hopperSpec()); }),
                        "hopper: this key is given twice");
    }

    void itsParameterIsCheckedAndSaved() {
        VERIFY_CONTAINS(refusalOf([] { hopping({"hopper.kick=41"}); }),
                        "allowed: 1 to 40 px/frame");
        const SharedScene scene = hopping({"hopper.kick=7"});
        QVERIFY(*sceneFrom(formatScene(*scene)) == *scene && *scene != *hopping());
    }

    void itSweeps() {
        const SharedScene scene = hopping();
        const Sweep sweep(
            scene,
            {parseSweepAxis(*scene, "ball.vx=1,5"), parseSweepAxis(*scene, "hopper.kick=2,12")},
            {13});
        QVERIFY(sweep.summaryAt(0, {})[0] == 13 && sweep.summaryAt(3, {})[0] == 65);
        QCOMPARE(cellOf(framesOf(sweep.sceneAt(0), 13).back(), "y"), 377.0);
        QCOMPARE(cellOf(framesOf(sweep.sceneAt(1), 13).back(), "y"), 367.0);
    }

    void itRewindsBitForBit() {
        const SharedScene scene =
            sceneOf("hills", {"model=hopper", "holds=[[30,90]]",
                              R"(edits=[{"frame":100,"key":"hopper.kick","value":20}])"});
        const std::vector<Frame> straight = framesOf(scene, 400);
        Run run(scene);
        for (const std::size_t frame : {400U, 3U, 200U, 128U, 99U, 100U})
            QVERIFY(run.at(static_cast<FrameIndex>(frame)).report() == straight[frame]);
        QVERIFY(straight.back() !=
                framesOf(sceneOf("hills", {"model=hopper", "holds=[[30,90]]"}), 400).back());
    }

    void itGetsASliderAndIsDrawn() {
        Desk desk(sceneOf("hills", {"terrain.waves=[]"}));
        desk.click("showAll");
        auto* slider = desk.find<Slider>("hopper.kick:slider");
        QVERIFY(!slider->isVisible());
        QTest::keyClick(desk.find("model:choice"), Qt::Key_End);
        QTRY_VERIFY(slider->isVisible() && !desk.find("speed.min:slider")->isVisible());

        QTest::keyClick(slider, Qt::Key_End);
        desk.press(Qt::Key_Right, {}, 14);
        const Vec2 centre(350, 378 - 39 - 38);
        QCOMPARE(desk.shownFrame().pose.at, centre);
        const QImage picture = desk.canvas().screenshot();
        const QColor inside = picture.pixelColor(desk.onCanvas(centre + Vec2(0, -15)));
        const QColor beside = picture.pixelColor(desk.onCanvas(centre + Vec2(-60, -15)));
        QVERIFY(inside.blue() < beside.blue() - 15);
    }

    void itServesAsAGhost() {
        Desk desk(sceneOf("hills", {"terrain.waves=[]"}));
        desk.press(Qt::Key_F7);
        QCoreApplication::processEvents();
        QTest::mouseClick(desk.find("ghost:5"), Qt::LeftButton, {}, {8, 10});
        desk.settle();
        desk.click("ghost:5:divergence");
        QCOMPARE(desk.frame(), 12);
        const GhostShot ghost = desk.canvas().shot().ghosts.at(0);
        QCOMPARE(ghost.label.english(), "Hopper");
        QCOMPARE(ghost.moment->playhead.model().pose().at, Vec2(330, 378));
    }

    void soDoesAnySourceOfFrames() {
        const std::vector<Vec2> places{{210, 300}, {220, 301}, {230, 303}, {230, 200}};
        const auto replay = [places](const SharedSetup& setup) {
            return std::make_unique<Replayer>(setup, places);
        };
        Desk desk(sceneOf("hills"));
        desk.session.toggleGhost({std::make_shared<const ModelSpec>(
            ModelSpec{.label = Text::verbatim("Log"), .start = replay})});
        desk.press(Qt::Key_Right, {}, 3);
        QVERIFY(desk.session.overviewBuilder().overview().divergences.at(1) == 3);
        QCOMPARE(desk.canvas().shot().ghosts.at(0).moment->playhead.model().pose().at, places[3]);
    }
};

const Suite kSuite = Suite::of<ToyModelTest, QApplication>("toy_model_test");

}  // namespace toy_model_test

#include "toy_model_test.moc"
