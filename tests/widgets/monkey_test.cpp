#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPointer>
#include <QRandomGenerator>
#include <QSpinBox>
#include <set>

#include "core/base/words.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/desk.hpp"
#include "tests/support/scenes.hpp"
#include "tests/support/suite.hpp"
#include "tests/support/window_scripts.hpp"
#include "widgets/render/scene_figure.hpp"

namespace monkey_test {

using namespace hillhop;
using namespace hillhop::test;

namespace {

bool isSlow(const ModelSpec& model) {
    return model.key == "script" || model.key == "box2d" || model.key == "rigid";
}

/// Drops what makes every action slow, which would otherwise take most of the test's time.
void lighten(Desk& desk) {
    Session& session = desk.session;
    if (isSlow(*session.scene().model())) {
        const std::vector<std::string_view> models = keysOf(session.kind().models);
        const auto quick = indexOfName(session.kind().key == "hills" ? "exact" : "classic", models);
        session.setValue(session.kind().model(), static_cast<double>(quick));
    }
    if (session.view().ghosts.size() > 2 ||
        std::ranges::any_of(session.lanes(),
                            [](const FrameSource& lane) { return isSlow(*lane.model); }))
        desk.choose("clearGhosts");
    if (session.scene().annotations().measurements.size() > 4) desk.choose("clearNotes");
}

/// Clicks, drags, types and chooses at random.
class Monkey {
public:
    explicit Monkey(Desk& desk)
        : desk_(desk),
          random_(1 + static_cast<quint32>(qEnvironmentVariableIntValue("HILLHOP_SEED"))) {}

    void act() {
        // These take far longer than a click, and so are rare.
        switch (random_.bounded(300)) {
            case 0:
            case 1:
            case 2: return bringAFile();
            case 3: return fitToAGhost();
            case 4: return chooseUnits();
            case 5: return typeAFormula();
            case 6: return searchForACommand();
            case 7: return desk_.choose("export");
            default: break;
        }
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

    /// Deals with the popup or the dialog that is open, if any. One that is at work is left for a
    /// later call, so that the history does not depend on the clock.
    void answer() {
        if (QWidget* popup = QApplication::activePopupWidget()) popup->close();
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (dialog == nullptr) return;
        if (auto* question = qobject_cast<QMessageBox*>(dialog)) {
            QAbstractButton* discard = question->button(QMessageBox::Discard);
            discard != nullptr ? discard->click() : dialog->reject();
        } else if (qobject_cast<QFileDialog*>(dialog) != nullptr && !wantedFile_.isEmpty()) {
            auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
            name->setText(std::exchange(wantedFile_, {}));
            QTest::keyClick(name, Qt::Key_Return);
        } else if (auto* words = dialog->findChild<QPlainTextEdit*>("noteWords")) {
            words->insertPlainText("<b>&");
            dialog->findChild<QWidget*>("notePauses")
                ->setProperty("checked", words->toPlainText().size() > 4);
            dialog->accept();
        } else if (dialog->findChild<QWidget*>("tableImport") != nullptr) {
            answerAnImport(*dialog);
        } else if (auto* format = dialog->findChild<QComboBox*>("exportFormat")) {
            format->setCurrentIndex(random_.bounded(format->count()));
            reached.insert("export");
            dialog->reject();
        } else if (dialog->objectName() == "fitDialog") {
            answerAFit(*dialog);
        } else {
            dialog->reject();
        }
    }

    /// What the actions have brought about, such as "model log".
    std::set<std::string> reached;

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
        QTest::keyClicks(field, pick(std::array{"0", "-1", "2.5", "40", "400", "1e99", "nan", "x",
                                                "30 cm", "2 m/s"}));
        if (field) QTest::keyClick(field, Qt::Key_Return);
    }

    void chooseAnAction() {
        auto* menu = pick(desk_.window.findChildren<QMenu*>());
        emit menu->aboutToShow();
        if (menu->actions().isEmpty()) return;
        QAction* action = pick(menu->actions());
        if (action->objectName() != "quit" && action->objectName() != "manual") action->trigger();
    }

    void searchForACommand() {
        desk_.choose("find");
        auto* search = desk_.find<QLineEdit>("search");
        QTest::keyClicks(search, pick(std::array{"zoom out", "preset race", "goal", "plot speed"}));
        QTest::keyClick(search, Qt::Key_Return);
        search->clear();
        desk_.canvas().setFocus();
        reached.insert("search");
    }

    void chooseUnits() { desk_.choose("metres"); }

    void bringAFile() {
        const char* file =
            pick(std::array{"level.svg", "level.tmx", "game.csv", "throw.csv", "bounce.js"});
        wantedFile_ = QString::fromStdString(sourcePath("examples/")) + file;
        desk_.choose("import");
        wantedFile_.clear();
    }

    /// Changes one choice, and imports what the preview then shows.
    void answerAnImport(QDialog& dialog) {
        auto* import = dialog.findChild<QAbstractButton*>("tableImport");
        const bool isRefused =
            std::ranges::none_of(dialog.findChildren<QLabel*>(), [](QLabel* label) {
                return label->alignment() == Qt::AlignCenter && label->text().isEmpty();
            });
        if (isRefused) return dialog.reject();
        if (!import->isEnabled()) return;
        if (lastDialog_ != &dialog) {
            lastDialog_ = &dialog;
            QTest::keyClick(pick(dialog.findChildren<QComboBox*>()), Qt::Key_Down);
            return;
        }
        reached.insert(dialog.findChild<QWidget*>("levelGroups") != nullptr ? "level import"
                                                                            : "log import");
        import->click();
    }

    void fitToAGhost() {
        if (desk_.session.view().ghosts.empty()) desk_.choose("pinRun");
        auto* menu = desk_.find<QMenu>("fitToGhost");
        emit menu->aboutToShow();
        if (!menu->actions().isEmpty()) pick(menu->actions())->trigger();
    }

    /// Fits a few frames and applies the result. A fit of a slow model is stopped at once.
    void answerAFit(QDialog& dialog) {
        auto* run = dialog.findChild<QAbstractButton*>("fitRun");
        auto* apply = dialog.findChild<QAbstractButton*>("fitApply");
        if (lastDialog_ != &dialog) {
            lastDialog_ = &dialog;
            dialog.findChild<QSpinBox*>("fitLast")->setValue(6);
            run->click();
            if (isSlow(*desk_.session.scene().model())) dialog.reject();
        } else if (apply->isEnabled()) {
            reached.insert("fit");
            apply->click();
        } else if (run->isEnabled()) {
            dialog.reject();
        }
    }

    void typeAFormula() {
        auto* kinds = desk_.window.findChild<QComboBox*>("terrain.kind:choice");
        if (kinds == nullptr || !kinds->isVisible()) return;
        QTest::keyClick(kinds, Qt::Key_End);
        const QPointer<QWidget> field = desk_.window.findChild<QWidget*>("terrain.formula:field");
        if (!field || !field->isVisible()) return;
        field->setFocus();
        QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(field,
                         pick(std::array{"400+a*sin(x/b)", "x<k?400:300", "sqrt(x)", "2x("}));
        reached.insert("formula typed");
    }

    Desk& desk_;
    QString wantedFile_;
    QPointer<QDialog> lastDialog_;
    QRandomGenerator random_;
};

class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    void tenThousandRandomActionsLeaveATrueRun() {
        const WindowScripts scripts;
        Desk desk(sceneOf("hills"));
        Monkey monkey(desk);
        QTimer answering;
        answering.callOnTimeout([&monkey] { monkey.answer(); });
        answering.start(2);

        Player& player = desk.session.player();
        // QTest::qWaitFor would sleep for longer than most of these waits take.
        const auto catchUp = [&] {
            while (desk.session.loader().isBusy() || desk.session.overviewBuilder().isBusy() ||
                   QApplication::activeModalWidget() != nullptr) {
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
                QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            }
        };
        for (int action = 1; action <= 10'000; ++action) {
            if (action % 25 == 1) lighten(desk);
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
            catchUp();
            monkey.reached.insert("model " + std::string(desk.session.scene().model()->key));
            if (desk.session.units().isSi()) monkey.reached.insert("metres");
            if (action % 8 == 0) QCoreApplication::processEvents();
            if (action % 500 != 0) continue;
            player.setButtonDown(false);
            catchUp();
            QCOMPARE(refusalOf([&] { desk.session.scene().validate(); }), "");
            const Frame shown = player.moment()->playhead.report();
            QVERIFY(shown == Run(desk.session.lanes().front()).at(player.frame()).report());
            desk.session.restart();
        }
        for (const char* tool : {"model log", "model script", "level import", "log import", "fit",
                                 "formula typed", "metres", "search", "export"})
            QVERIFY2(monkey.reached.contains(tool), tool);
    }
};

}  // namespace

const Suite kSuite = Suite::of<MonkeyTest, QApplication>("monkey_test");

}  // namespace monkey_test

#include "monkey_test.moc"
