#include <QAbstractButton>
#include <QMenu>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPointer>
#include <QRandomGenerator>

#include "tests/support/checks.hpp"
#include "tests/support/desk.hpp"
#include "tests/support/scenes.hpp"
#include "widgets/render/scene_figure.hpp"

using namespace hillhop;
using namespace hillhop::test;

namespace {

/// Clicks, drags, types and chooses at random.
class Monkey {
public:
    explicit Monkey(Desk& desk)
        : desk_(desk),
          random_(1 + static_cast<quint32>(qEnvironmentVariableIntValue("HILLHOP_SEED"))) {}

    void act() {
        switch (random_.bounded(11)) {
            case 0: chooseAnAction(); break;
            case 1: typeANumber(); break;
            case 2: turnTheWheel(); break;
            case 6: annotate(); break;
            case 3:
            case 4:
            case 5: pressAKey(); break;
            default: useTheMouseAnywhere();
        }
    }

private:
    template <class List>
    auto pick(const List& list) {
        return *std::next(std::begin(list), random_.bounded(static_cast<int>(std::size(list))));
    }

    QPoint pointIn(const QWidget& widget) {
        return {random_.bounded(std::max(1, widget.width())),
                random_.bounded(std::max(1, widget.height()))};
    }
    Qt::KeyboardModifiers anyModifiers() {
        return pick(
            std::array{Qt::NoModifier, Qt::NoModifier, Qt::ShiftModifier, Qt::ControlModifier});
    }

    QWidget* anyWidget() {
        QWidget* widget = desk_.window.childAt(pointIn(desk_.window));
        return widget != nullptr ? widget : &desk_.canvas();
    }

    void useTheMouseAnywhere() {
        QWidget* widget = anyWidget();
        useTheMouse(widget, pointIn(*widget));
    }

    void useTheMouse(const QPointer<QWidget>& widget, QPoint at) {
        const Qt::MouseButton button =
            pick(std::array{Qt::LeftButton, Qt::LeftButton, Qt::LeftButton, Qt::MiddleButton});
        const Qt::KeyboardModifiers modifiers = anyModifiers();
        QTest::mousePress(widget, button, modifiers, at);
        if (widget && random_.bounded(2) == 0) {
            at = pointIn(*widget);
            QMouseEvent move(QEvent::MouseMove, at, widget->mapToGlobal(at), Qt::NoButton, button,
                             modifiers);
            QCoreApplication::sendEvent(widget, &move);
            // Keys also come in the middle of a drag.
            if (random_.bounded(4) == 0) pressAKey();
        }
        if (widget) QTest::mouseRelease(widget, button, modifiers, at);
    }

    /// Starts a note or a measurement, or takes hold of one, and goes on at random on the canvas.
    void annotate() {
        const QAction* tool =
            desk_.find<QAction>(pick(std::array{"addNote", "addRuler", "addProtractor"}));
        Canvas& canvas = desk_.canvas();
        const Shot shot = canvas.shot();
        const std::vector<QRectF> boxes =
            annotationsOf(shot, canvas.view(), shot.explain(canvas.view())).covers();
        const bool takesHold = !boxes.empty() && random_.bounded(3) > 0;
        if (!takesHold && !tool->isChecked()) desk_.choose(tool->objectName());
        useTheMouse(&canvas, takesHold ? pick(boxes).center().toPoint() : pointIn(canvas));
    }

    void pressAKey() {
        using namespace Qt;
        const Key key = pick(std::array{
            Key_Left,   Key_Right, Key_Right, Key_Space, Key_Down,   Key_Up,     Key_Tab,
            Key_Escape, Key_Home,  Key_Z,     Key_Y,     Key_R,      Key_P,      Key_X,
            Key_I,      Key_L,     Key_1,     Key_2,     Key_Delete, Key_Period, Key_Return,
            Key_H,      Key_Plus,  Key_A,     Key_T,     Key_U,      Key_PageUp, Key_PageDown});
        QTest::keyClick(desk_.window.windowHandle(), key, anyModifiers());
    }

    void turnTheWheel() {
        QWidget* widget = anyWidget();
        const QPoint at = pointIn(*widget);
        QWheelEvent wheel(at, widget->mapToGlobal(at), {}, {0, 120 * random_.bounded(-6, 7)}, {},
                          {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(widget, &wheel);
    }

    void typeANumber() {
        const QPointer<QWidget> field =
            pick(desk_.window.findChildren<QWidget*>(QRegularExpression(":field$")));
        if (!field->isVisible()) return;
        field->setFocus();
        QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(field,
                         pick(std::array{"0", "-1", "2.5", "40", "400", "1e99", "nan", "x"}));
        if (field) QTest::keyClick(field, Qt::Key_Return);
    }

    void chooseAnAction() {
        auto* menu = pick(desk_.window.findChildren<QMenu*>());
        emit menu->aboutToShow();
        if (menu->actions().isEmpty()) return;
        QAction* action = pick(menu->actions());
        if (action->objectName() != "quit") action->trigger();
    }

    Desk& desk_;
    QRandomGenerator random_;
};

}  // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    void tenThousandRandomActionsLeaveATrueRun() {
        Desk desk(sceneOf("hills"));
        QTimer dismiss;
        connect(&dismiss, &QTimer::timeout, this, [] {
            if (QWidget* popup = QApplication::activePopupWidget()) popup->close();
            auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
            if (dialog == nullptr) return;
            if (auto* words = dialog->findChild<QPlainTextEdit*>("noteWords")) {
                words->insertPlainText("<b>&");
                dialog->findChild<QWidget*>("notePauses")
                    ->setProperty("checked", words->toPlainText().size() > 4);
                dialog->accept();
                return;
            }
            auto* question = qobject_cast<QMessageBox*>(dialog);
            QAbstractButton* discard =
                question != nullptr ? question->button(QMessageBox::Discard) : nullptr;
            discard != nullptr ? discard->click() : dialog->reject();
        });
        dismiss.start(2);

        Monkey monkey(desk);
        Player& player = desk.session.player();
        const auto hasCaughtUp = [&] {
            return !desk.session.loader().isBusy() && !desk.session.overviewBuilder().isBusy();
        };
        for (int action = 1; action <= 10'000; ++action) {
            monkey.act();
            // Playing and replaying by the clock would make one seed give many histories.
            if (player.isPlaying()) {
                player.setPlaying(false);
                player.seek(player.frame() + 7);
            }
            // A pilot's search can take seconds, so most are cancelled, and nobody waits for the
            // skill.
            Autopilot& autopilot = desk.session.autopilot();
            if (action % 50 != 0) autopilot.setOn(false);
            if (autopilot.isOn()) desk.settle();
            QVERIFY(QTest::qWaitFor(hasCaughtUp, 300'000));
            if (action % 8 == 0) QCoreApplication::processEvents();
            if (action % 500 != 0) continue;
            player.setButtonDown(false);
            QVERIFY(QTest::qWaitFor(hasCaughtUp, 300'000));
            QCOMPARE(refusalOf([&] { desk.session.scene().validate(); }), "");
            const Frame shown = player.moment()->playhead.report();
            QVERIFY(shown == Run(desk.session.lanes().front()).at(player.frame()).report());
            desk.session.restart();
        }
    }
};

QTEST_MAIN(MonkeyTest)
#include "monkey_test.moc"
