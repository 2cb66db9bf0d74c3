#include <QApplication>
#include <QPainter>

#include "core/analysis/pilot.hpp"
#include "core/jump/course.hpp"
#include "core/jump/drawing/overlays.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/desk.hpp"
#include "tests/support/scenes.hpp"
#include "tests/support/suite.hpp"
#include "widgets/panels/jump_chart.hpp"
#include "widgets/panels/readings_view.hpp"
#include "widgets/render/picture_painter.hpp"
#include "widgets/render/scene_figure.hpp"

namespace jump_window_test {

using namespace hillhop;
using namespace hillhop::test;

namespace {

const Vec2 kTarget = 200.0 * jump::kAxisR;

/// Of the pixels in which the fallen piece and the target overlap, how many show each.
struct Overlap {
    int piece = 0;
    int box = 0;
};

Overlap overlapIn(const std::string& preset) {
    const SharedScene scene = sceneOf(preset);
    const Vec2 target =
        preset.starts_with("top") || preset.starts_with("bottom") ? 200.0 * jump::kAxisL : kTarget;
    const View view{{0, 0, 300, 300}, target, 1};
    const Theme theme;
    Run run(scene);
    const auto shotAt = [&](FrameIndex frame) {
        return Shot{.moment = capture(run, frame),
                    .view = {.withInset = false, .withLegend = false}};
    };
    const QImage whole = sceneFigure(shotAt(100), view).toImage({300, 300});
    const QImage empty = sceneFigure(shotAt(0), view).toImage({300, 300});
    const Figure alone{
        {300, 300},
        {{view.area, [&](QPainter& painter) {
              PicturePainter(painter, view, theme).paint(shotAt(100).explainer()->body(1));
          }}}};
    const QImage piece = alone.toImage({300, 300});

    const auto isBox = [&](const QColor& colour) {
        return std::ranges::any_of(std::array{Role::BoxTop, Role::BoxLit, Role::BoxShaded},
                                   [&](Role role) { return theme.style(role).fill == colour; });
    };
    Overlap overlap;
    for (int y = 0; y < 300; ++y) {
        for (int x = 0; x < 300; ++x) {
            const bool overTarget =
                std::abs(x - 150) < 69 && y < 240 && isBox(empty.pixelColor(x, y));
            if (!overTarget || piece.pixelColor(x, y).alpha() < 255) continue;
            overlap.piece += whole.pixel(x, y) == piece.pixel(x, y) ? 1 : 0;
            overlap.box += whole.pixel(x, y) == empty.pixel(x, y) ? 1 : 0;
        }
    }
    return overlap;
}

}  // namespace

class JumpWindowTest : public QObject {
    Q_OBJECT

private slots:
    void aBoxAheadIsDraggedAcrossAndResized() {
        Desk desk(sceneOf("play"));
        desk.clickInLegend(jump::kCourseOverlay);
        const auto third = [&] {
            const jump::World world(desk.session.values());
            return jump::Course(world.jump).leapsUpTo(world, 3).back();
        };
        const jump::Leap before = third();
        const jump::Direction other = turned(before.direction);
        desk.drag(&desk.canvas(), desk.onCanvas(before.target.centre),
                  desk.onCanvas(before.start.centre + 260.0 * axisOf(other)));
        QCOMPARE(third().direction, other);
        VERIFY_NEAR(third().gap(), 260, 8);

        const Vec2 edge = third().target.centre + third().target.top.middleOf(jump::BoxEdge::Left);
        desk.drag(&desk.canvas(), desk.onCanvas(edge), desk.onCanvas(edge - 30.0 * jump::kAxisR));
        VERIFY_NEAR(third().target.top.size().x, 140, 8);
        const jump::World world(desk.session.values());
        QVERIFY(!world.course.listed(2, jump::BoxField::Gap) &&
                !world.course.listed(3, jump::BoxField::Width));

        desk.press(Qt::Key_Z, Qt::ControlModifier, 2);
        QVERIFY(third() == before);
    }

    void aClickOnTheChartGoesToThatJump() {
        Desk desk(share(piloted(*sceneOf("play"), {}, 400)));
        desk.press(Qt::Key_F9);
        QTRY_COMPARE(desk.session.autopilot().skill().jumps.size(), 30U);
        auto* chart = dynamic_cast<JumpChart*>(desk.find("jumpChart"));
        const jump::World world(desk.session.values());
        for (const int number : {3, 20}) {
            QTest::mouseClick(chart, Qt::LeftButton, {}, QPoint(qRound(chart->xOf(number)), 60));
            desk.settle();
            QCOMPARE(cellOf(desk.shownFrame(), "score", "jump"), 2.0);
            const jump::Leap leap = jump::Course(world.jump).leapsUpTo(world, number).back();
            QVERIFY(desk.canvas().rect().contains(desk.onCanvas(leap.target.centre)));
        }
    }

    void theBoxHidesAPieceThatFallsBehindIt() {
        for (const char* preset : {"right-drop", "top-drop"}) {
            const Overlap overlap = overlapIn(preset);
            QVERIFY2(overlap.box > 300 && overlap.piece == 0, preset);
        }
    }

    void aPieceThatFallsShortHidesTheBox() {
        for (const char* preset : {"left-drop", "bottom-drop"}) {
            const Overlap overlap = overlapIn(preset);
            QVERIFY2(overlap.piece > 300 && overlap.box == 0, preset);
        }
    }

    void theToolbarSwitchesScenesAndKeepsEach() {
        Desk desk(sceneOf("hills", {"ball.radius=40"}));
        desk.click("scene:jump");
        QVERIFY(desk.find("box.length:slider")->isVisible());
        QVERIFY(desk.session.changesApply() == Timing::FromStart);
        desk.enter("box.length:field", "60");
        desk.press(Qt::Key_1, Qt::ControlModifier);
        QCOMPARE(desk.value("ball.radius"), 40.0);
        desk.click("scene:jump");
        QCOMPARE(desk.value("box.length"), 60.0);
    }

    void theVerdictFollowsTheLandingPoint() {
        Desk desk(sceneOf("jump"));
        const auto* readings = desk.find<ReadingsView>("readings");
        VERIFY_CONTAINS(readings->asText().toStdString(), "Toppled, right edge\n");
        desk.drag(&desk.canvas(), desk.onCanvas(255.0 * jump::kAxisR),
                  desk.onCanvas(145.0 * jump::kAxisR));
        VERIFY_NEAR(desk.value("jump.distance"), 145, 2);
        VERIFY_CONTAINS(readings->asText().toStdString(), "Toppled, left edge\n");
    }

    void aDragStopsShortOfBadGeometry() {
        Desk desk(sceneOf("jump"));
        const Vec2 handle = kTarget - 40.0 * jump::kAxisR + Vec2(0, 50);
        desk.drag(&desk.canvas(), desk.onCanvas(handle),
                  desk.onCanvas(handle - 190.0 * jump::kAxisR));
        VERIFY_NEAR(desk.value("jump.gap"), 80.5, 0.5);
        desk.press(Qt::Key_Z, Qt::ControlModifier);

        desk.drag(&desk.canvas(), desk.onCanvas(kTarget + Vec2(0, -40)),
                  desk.onCanvas(kTarget + Vec2(0, 35)));
        const Rows region =
            desk.session.values().rows(desk.session.scene().schema().address("box.region").param);
        QVERIFY(region[0][1] < 0 && region[0][1] > -2);
        QTRY_VERIFY(desk.find("box.region.3.x:slider")->isVisible());
        desk.click("tool:Back to length and width");
        QVERIFY(desk.session.scene() == *sceneOf("jump"));
    }

    void theMouseChargesAJump() {
        Desk desk(sceneOf("jump", {"jump.distance=0"}));
        QTest::mousePress(&desk.canvas(), Qt::LeftButton, {}, {20, 200});
        desk.press(Qt::Key_Right, {}, 25);
        QTest::mouseRelease(&desk.canvas(), Qt::LeftButton, {}, {20, 200});
        desk.press(Qt::Key_Right, {}, 50);
        VERIFY_CONTAINS(desk.find<ReadingsView>("readings")->asText().toStdString(),
                        "Outcome\tLanded\n");
    }
};

const Suite kSuite = Suite::of<JumpWindowTest, QApplication>("jump_window_test");

}  // namespace jump_window_test

#include "jump_window_test.moc"
