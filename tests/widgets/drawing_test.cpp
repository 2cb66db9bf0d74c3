#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>

#include "core/ground/editing/bend.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/desk.hpp"
#include "tests/support/scenes.hpp"
#include "tests/support/suite.hpp"

namespace drawing_test {

using namespace hillhop;
using namespace hillhop::test;

namespace {

constexpr auto kTrack = "m0,100 c100,200 150,400 350,400 h600";

std::string longTrack(int segments) {
    std::string track = "M 100 300 H 300 L 500 600";
    for (int i = 2; i < segments; i += 2) track += "l.2 1l.2-1";
    return track;
}

/// The window on a slope and a level run, all in view.
class Studio : public Desk {
public:
    explicit Studio(const std::string& path = kTrack)
        : Desk(sceneOf("hills",
                       {"model=exact", "terrain.kind=paths", "terrain.paths=[\"" + path + "\"]",
                        "ball.x=40", "ball.y=100", "ball.vx=0"})) {
        canvas().showAll({{-50, 1000}, {0, 700}});
    }

    [[nodiscard]] std::vector<std::string> texts() { return session.paths().paths().texts(); }
    [[nodiscard]] editing::Route route(std::size_t index = 0) {
        return session.paths().drawing()->routes().at(index);
    }
    [[nodiscard]] int steps() { return session.document().history().count(); }
    [[nodiscard]] double pixel() const { return 1 / canvas().view().scale; }

    void clickAt(Vec2 point, Qt::KeyboardModifiers modifiers = {}) {
        QTest::mouseClick(&canvas(), Qt::LeftButton, modifiers, onCanvas(point));
    }
    void dragAt(Vec2 from, Vec2 to, Qt::KeyboardModifiers modifiers = {}) {
        drag(&canvas(), onCanvas(from), onCanvas(to), Qt::LeftButton, modifiers);
    }
    /// Presses at the first point and moves through the others, and leaves the button down.
    void pullThrough(const std::vector<Vec2>& points, Qt::KeyboardModifiers modifiers = {}) {
        QTest::mousePress(&canvas(), Qt::LeftButton, modifiers, onCanvas(points.front()));
        for (const Vec2 point : points) moveMouse(&canvas(), onCanvas(point), Qt::LeftButton);
    }
    /// Opens a choice, and types the name of an item.
    void pick(const QString& name, const QString& item) {
        auto* box = find<QComboBox>(name);
        QTest::mouseClick(box, Qt::LeftButton);
        QTest::keyClicks(box->view(), item);
        QTest::keyClick(box->view(), Qt::Key_Return);
        settle();
    }
    void letUp() { QTest::mouseRelease(&canvas(), Qt::LeftButton); }

    /// The least y that the ball reaches beyond the slope.
    [[nodiscard]] double summit() {
        double least = kInfinity;
        for (const Frame& frame : framesOf(session.document().scene(), 150)) {
            if (cellOf(frame, "x") > 400) least = std::min(least, cellOf(frame, "y"));
        }
        return least;
    }
};

}  // namespace

class DrawingTest : public QObject {
    Q_OBJECT

private slots:
    void aStretchGetsASurfaceWithSliders() {
        Studio studio("M 0 100 L 300 500 H 500 H 700 H 950");
        studio.clickAt({300, 500});
        studio.clickAt({700, 500}, Qt::ShiftModifier);
        studio.pick("surfaces:give", "Rough");
        QCOMPARE(QString::fromStdString(studio.texts().at(0) + "; " + studio.texts().at(1)),
                 "M 0 100 L 300 500 M 700 500 L 950 500; M 300 500 L 500 500 L 700 500");
        QCOMPARE(studio.session.paths().chosenSurface(), "rough");
        QCOMPARE(studio.steps(), 1);
        QVERIFY(cellOf(framesOf(studio.session.document().scene(), 300).back(), "x") < 700);

        studio.enter("surfaces.rough.friction:field", "0");
        QVERIFY(cellOf(framesOf(studio.session.document().scene(), 300).back(), "x") > 950);
        studio.click("surfaces:remove");
        QCOMPARE(studio.session.paths().paths().items().back().surface, "");
    }

    void aStretchOfABodyIsCoatedAndTheBodyStaysWhole() {
        Studio studio("M 0 500 H 400 H 900 V 600 H 0 Z");
        studio.clickAt({400, 500});
        studio.pick("surfaces:give", "Ice");
        QVERIFY(studio.route(0).isClosed);
        QCOMPARE(studio.texts().back(), "M 400 500 L 900 500");
    }

    void zonesAreDrawnAndAFinishLineIsOneClick() {
        Studio studio;
        studio.press(Qt::Key_6, Qt::AltModifier);
        studio.clickAt({600, 400});
        QVERIFY(summaryOf(studio.session.document().scene(), 100, "goal") > 0);
        studio.click("zones:2");
        for (const Vec2 corner : {Vec2(450, 400), Vec2(500, 400), Vec2(500, 520), Vec2(450, 520)})
            studio.clickAt(corner, Qt::ShiftModifier);
        studio.press(Qt::Key_Return);
        QCOMPARE(studio.steps(), 2);
        QCOMPARE(studio.texts().size(), 1U);
        VERIFY_NEAR(summaryOf(studio.session.document().scene(), 100, "distance"), 410,
                    studio.pixel());
        studio.enter("zones:name", "<b>pit");
        QCOMPARE(studio.find<QComboBox>("zones:shown")->currentText(), "2. <b>pit");
        studio.click("zones:remove");
        QVERIFY(eventsOf(studio.session.document().scene(), 100, "hazard").empty());
    }

    void twoClicksBuildALoopAndADragResizesIt() {
        Studio studio;
        QVERIFY(studio.summit() > 450);
        studio.click("paths:1");
        studio.clickAt({600, 495});
        const editing::Bend loop = bendsOf(studio.route()).at(0);
        QVERIFY(loop.isLoop && studio.session.paths().mode() == PathMode());
        const Vec2 top = middleOf(studio.route(), loop);

        studio.pullThrough({top, {600, 330}, {600, 280}});
        const double radius = radiusOf(studio.route(), loop);
        VERIFY_NEAR(radius, 110, studio.pixel());
        VERIFY_NEAR(studio.summit(), 500 - 2 * radius + studio.value("ball.radius"), 1.5);
        studio.letUp();
        QCOMPARE(studio.steps(), 2);
        studio.press(Qt::Key_Right);
        QCOMPARE(studio.frame(), 1);
        studio.press(Qt::Key_Z, Qt::ControlModifier, 2);
        QCOMPARE(studio.texts(), std::vector<std::string>{kTrack});
        QVERIFY(studio.session.scene().holds().empty());
    }

    void aDragChoosesTheSizeOfAShape() {
        Studio studio;
        studio.click("paths:4");
        studio.dragAt({650, 500}, {750, 500});
        VERIFY_NEAR(studio.route(0).edges.back().to.x, 550, 3 * studio.pixel());
        VERIFY_NEAR(studio.route(1).node(0).x, 750, 3 * studio.pixel());
    }

    void escapeCancelsAnyGestureAndLeavesNoStep() {
        Studio studio;
        const Scene before = studio.session.scene();
        for (const Vec2 from : {Vec2(950, 500), Vec2(600, 500), Vec2(40, 100)}) {
            studio.canvas().repaint();
            studio.pullThrough({from, from + Vec2(-20, -40), from + Vec2(-30, -70)});
            QVERIFY(studio.session.scene() != before);
            studio.press(Qt::Key_Escape);
            studio.letUp();
            QVERIFY(studio.session.scene() == before);
        }
        studio.click("paths:0");
        for (const Vec2 point : {Vec2(400, 100), Vec2(500, 200), Vec2(600, 100)})
            studio.clickAt(point);
        QCOMPARE(studio.texts().size(), 2);
        studio.press(Qt::Key_Escape);
        QVERIFY(studio.session.scene() == before);
        QCOMPARE(studio.steps(), 0);
        QVERIFY(!studio.find<QAbstractButton>("paths:0")->isChecked());
    }

    void thePenDrawsABodyInOneStep() {
        Studio studio;
        studio.click("paths:0");
        for (const Vec2 point : {Vec2(400, 300), Vec2(500, 100), Vec2(900, 50)})
            studio.clickAt(point, Qt::ShiftModifier);
        studio.press(Qt::Key_Backspace);
        studio.clickAt({600, 300}, Qt::ShiftModifier);
        studio.clickAt({403, 302});
        QVERIFY(studio.route(1).isClosed);
        QCOMPARE(std::ranges::count_if(studio.route(1).edges, &editing::Edge::isLine), 3);
        QCOMPARE(studio.texts().front(), kTrack);
        QCOMPARE(studio.steps(), 1);
    }

    void aFreehandStrokeCarriesOnFromARail() {
        Studio studio("M 0 300 H 300");
        studio.press(Qt::Key_1, Qt::AltModifier);
        std::vector<Vec2> stroke;
        for (int x = 0; x <= 500; x += 10)
            stroke.emplace_back(300 + x, 400 - 100 * std::cos(x / 80.0));
        studio.pullThrough(stroke);
        studio.letUp();
        QCOMPARE(studio.texts().size(), 1);
        QVERIFY(studio.route().isSmooth(1) && studio.route().edges.size() < 14);
        VERIFY_NEAR(distance(studio.route().edges.back().to, stroke.back()), 0, 2 * studio.pixel());
        QCOMPARE(studio.steps(), 1);
    }

    void anUndoEndsThePathThatIsBeingDrawn() {
        Studio studio;
        studio.click("paths:0");
        for (const Vec2 point : {Vec2(400, 100), Vec2(500, 200)}) studio.clickAt(point);
        studio.press(Qt::Key_Z, Qt::ControlModifier);
        for (const Vec2 point : {Vec2(700, 100), Vec2(800, 200)}) studio.clickAt(point);
        studio.press(Qt::Key_Return);
        QCOMPARE(studio.texts().size(), 2);
        QCOMPARE(studio.route(1).nodeCount(), 2);
    }

    void leavingThePenKeepsThePathAndTheCameraFollowsAgain() {
        Studio studio;
        studio.canvas().resetView();
        studio.click("paths:0");
        const QPoint first = studio.onCanvas({200, 100});
        studio.clickAt({200, 100});
        studio.clickAt({300, -50});
        QCOMPARE(studio.onCanvas({200, 100}), first);
        studio.click("paths:0");
        QTRY_VERIFY(!studio.session.view().camera.fixed);
        QCOMPARE(studio.texts().size(), 2);
    }

    void theMouseAddsMovesAndDeletesNodes() {
        Studio studio;
        studio.clickAt({600, 500}, Qt::ControlModifier);
        QCOMPARE(studio.route().nodeCount(), 4);
        studio.dragAt({600, 500}, {600, 400});
        VERIFY_NEAR(studio.route().node(2).y, 400, 2 * studio.pixel());
        QVERIFY(studio.route().isSmooth(1) && !studio.route().isSmooth(2));
        QTest::mouseDClick(studio.window.windowHandle(), Qt::LeftButton, {},
                           studio.canvas().mapTo(&studio.window, studio.onCanvas({600, 400})));
        QVERIFY(studio.route().isSmooth(2));
        const Vec2 tip = studio.route().edges[2].out;
        studio.dragAt(tip, tip + Vec2(0, -80));
        QVERIFY(studio.route().isSmooth(2) && studio.route().edges[1].in.y > 430);
        studio.clickAt({600, 400}, Qt::ControlModifier);
        QCOMPARE(studio.route().nodeCount(), 3);
        studio.dragAt({950, 500}, {950, 600}, Qt::ShiftModifier);
        VERIFY_NEAR(studio.route().node(0).y, 200, 2 * studio.pixel());
        QCOMPARE(studio.steps(), 6);
    }

    void theLastPathCannotBeDeleted() {
        Studio studio;
        studio.clickAt({600, 500});
        studio.click("paths:delete");
        VERIFY_CONTAINS(studio.statusMessage(), "at least one path");
        QCOMPARE(studio.texts().size(), 1);
    }

    void theKeyboardDoesItAll() {
        Studio studio("M 200 350 H 800");
        studio.press(Qt::Key_H, {}, 3);
        VERIFY_CONTAINS(studio.statusMessage(), "Drag the node with the arrows");
        studio.press(Qt::Key_Plus);
        studio.press(Qt::Key_Down, Qt::ShiftModifier, 2);
        VERIFY_NEAR(distance(studio.route().node(1), Vec2(500, 350 + 20 * studio.pixel())), 0, 1);
        studio.press(Qt::Key_N);
        QVERIFY(studio.route().isSmooth(1));
        studio.press(Qt::Key_C);
        QVERIFY(studio.route().isClosed);
        studio.press(Qt::Key_Z, Qt::ControlModifier, 5);
        QCOMPARE(studio.texts().front(), "M 200 350 H 800");

        studio.press(Qt::Key_2, Qt::AltModifier);
        studio.press(Qt::Key_Left, Qt::ShiftModifier);
        studio.press(Qt::Key_Return);
        const editing::Bend loop = bendsOf(studio.route()).at(0);
        const double radius = radiusOf(studio.route(), loop);
        for (int i = 0; i < 9 && !studio.statusMessage().starts_with("Drag the size"); ++i)
            studio.press(Qt::Key_H);
        studio.press(Qt::Key_Up, Qt::ShiftModifier, 2);
        VERIFY_NEAR(radiusOf(studio.route(), loop), radius + 10 * studio.pixel(), 1);
        studio.press(Qt::Key_Delete);
        QCOMPARE(studio.texts().front(), "M 200 350 L 800 350");
        QCOMPARE(studio.frame(), 0);
    }

    void otherGroundIsTurnedIntoPathsThatGiveTheSameRun() {
        Desk desk(sceneOf("hills", {"model=exact"}));
        const std::vector<Frame> before = framesOf(desk.session.document().scene(), 25);
        desk.choose("toPaths");
        QVERIFY(desk.session.paths().isAvailable());
        const std::vector<Frame> after = framesOf(desk.session.document().scene(), 25);
        for (std::size_t i = 0; i < before.size(); ++i)
            VERIFY_NEAR(distance(after[i].pose.at, before[i].pose.at), 0, 2);
    }

    void aModelThatCannotRunOnPathsGivesWay() {
        Desk desk(sceneOf("hills", {"model=classic"}));
        desk.press(Qt::Key_2, Qt::AltModifier);
        QVERIFY(desk.session.paths().isAvailable());
        QCOMPARE(desk.session.scene().model()->key, "exact");
        VERIFY_CONTAINS(desk.statusMessage(), "one height for each x");
        desk.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(desk.session.scene().model()->key, "classic");
        QVERIFY(desk.session.paths().mode() == PathMode());
    }

    void aGhostThatCannotRunOnPathsIsLeftOut() {
        Desk desk(sceneOf("hills", {"model=exact"}));
        for (const char* model : {"classic", "glide"}) desk.session.toggleGhost(ghostOf(model));
        desk.choose("toPaths");
        QCOMPARE(desk.session.view().ghosts, std::vector{ghostOf("glide")});
        desk.session.toggleGhost(ghostOf("classic"));
        QCOMPARE(desk.session.view().ghosts.size(), 1U);
        VERIFY_CONTAINS(desk.statusMessage(), "these models would do");
    }

    void aModelThatCannotRideALoopSaysSo() {
        Desk desk(sceneOf("hills", {"model=chord"}));
        desk.press(Qt::Key_2, Qt::AltModifier);
        desk.press(Qt::Key_Return);
        VERIFY_CONTAINS(desk.statusMessage(), "cannot ride a loop");
        desk.click("paths:model");
        QCOMPARE(desk.session.scene().model()->key, "exact");
        QVERIFY(desk.find("paths:model")->isHidden());
    }

    void aNodeOfALongPathMovesAtOnce() {
        Studio studio(longTrack(3000));
        studio.pullThrough({{300, 300}, {320, 250}, {350, 200}});
        studio.canvas().repaint();
        QCOMPARE(studio.steps(), 1);
        VERIFY_NEAR(distance(studio.route().node(1), Vec2(350, 200)), 0, 2 * studio.pixel());
        studio.letUp();
        studio.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(studio.texts().front(), longTrack(3000));
    }

    void allOfALongPathMovesWhenTheDragEnds() {
        Studio studio(longTrack(8000));
        studio.pullThrough({{300, 300}, {350, 200}}, Qt::ShiftModifier);
        studio.canvas().repaint();
        QCOMPARE(studio.steps(), 0);
        studio.letUp();
        VERIFY_NEAR(distance(studio.route().node(0), Vec2(150, 200)), 0, 2 * studio.pixel());
    }
};

const Suite kSuite = Suite::of<DrawingTest, QApplication>("drawing_test");

}  // namespace drawing_test

#include "drawing_test.moc"
