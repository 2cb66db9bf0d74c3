#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QFile>
#include <QLabel>
#include <QLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTextBlock>
#include <QTextBrowser>

#include "core/io/scenes/presets.hpp"
#include "core/io/text_file.hpp"
#include "core/jump/judge.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/desk.hpp"
#include "tests/support/program.hpp"
#include "tests/support/scenes.hpp"
#include "tests/support/suite.hpp"
#include "tests/support/window_scripts.hpp"
#include "widgets/render/inset.hpp"

namespace commands_window_test {

using namespace hillhop;
using namespace hillhop::test;

namespace {

std::ptrdiff_t itemsOnView(const QMenuBar& bar) {
    std::ptrdiff_t count = 0;
    for (const QAction* top : bar.actions()) {
        if (top->isVisible())
            count += std::ranges::count_if(top->menu()->actions(), [](const QAction* item) {
                return item->isVisible() && !item->isSeparator();
            });
    }
    return count;
}

void search(Desk& desk, const QString& words) {
    desk.press(Qt::Key_F, Qt::ControlModifier);
    QTest::keyClicks(desk.window.focusWidget(), words);
    desk.press(Qt::Key_Return);
}

QString example(const char* name) {
    return QString::fromStdString(sourcePath("examples/")) + name;
}

}  // namespace

class CommandsWindowTest : public QObject {
    Q_OBJECT

private slots:
    void theMenusAreShortAndJumpHasNoDrawMenu() {
        Desk desk(sceneOf("hills"));
        const QAction* draw = desk.window.menuBar()->actions().at(2);
        QCOMPARE(draw->text(), "&Draw");
        QVERIFY(draw->isVisible() && itemsOnView(*desk.window.menuBar()) <= 50);
        desk.press(Qt::Key_2, Qt::ControlModifier);
        QVERIFY(!draw->isVisible());
    }

    void theSearchRunsAnUnlistedCommandAndOpensAPresetWithNoTile() {
        Desk desk(sceneOf("hills"));
        search(desk, "next frame");
        QCOMPARE(desk.frame(), 1);
        search(desk, "plot clearance");
        QVERIFY(desk.find("plots")->isVisible());
        search(desk, "v-valley");
        QVERIFY(desk.session.scene() == *sceneOf("v-valley"));
    }

    void aFoundCommandFollowsTheTheme() {
        Desk desk(sceneOf("hills"));
        for (const char* theme : {"theme dark", "theme light"}) {
            search(desk, theme);
            const QWidget* button = desk.find("commands")->layout()->itemAt(0)->widget();
            QTRY_COMPARE(button->palette().button(), QApplication::palette().button());
        }
    }

    void theFaultsPageSaysWhetherTheGoalIsReached() {
        Desk desk(sceneOf("hills"));
        desk.onDialog = [](QDialog& dialog) { QTest::keyClick(&dialog, Qt::Key_Return); };
        for (const char* name : {"level.tmx", "slow.csv"}) {
            desk.willAnswer({example(name)});
            desk.press(Qt::Key_I, Qt::ControlModifier);
        }
        desk.press(Qt::Key_F6);
        QTRY_COMPARE(desk.find<QLabel>("faultGoal")->text(),
                     "The goal is not reached: the ball comes within 1003 px of it, at frame 184.");

        // The advice is to remove the damping, which a recording cannot follow.
        search(desk, "air.damping");
        QTest::keyClicks(desk.window.focusWidget(), "0");
        desk.press(Qt::Key_Return);
        QCOMPARE(desk.value("air.damping"), 0);
        VERIFY_CONTAINS(desk.find<QLabel>("faultFound")->text().toStdString(),
                        "judged with damping 0 a second");
    }

    void aCauseThatIsGoneIsNoLongerMarked() {
        Desk desk(sceneOf("wings"));
        desk.press(Qt::Key_F6);
        QTRY_VERIFY(desk.session.lossBuilder().losses().has_value());
        desk.click("loss:damping");
        QVERIFY(desk.session.lossBuilder().marked().has_value());
        search(desk, "glide.drag");
        desk.enter("glide.drag:field", "0");
        QTRY_VERIFY(!desk.session.lossBuilder().marked().has_value());
    }

    void importSeesWhatAFileIs_data() {
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("option");
        QTest::newRow("level.tmx") << "terrain.kind"
                                   << "paths";
        QTest::newRow("level.svg") << "terrain.kind"
                                   << "paths";
        QTest::newRow("throw.csv") << "model"
                                   << "log";
        QTest::newRow("bounce.js") << "model"
                                   << "script";
        QTest::newRow("loop-lesson.json") << "model"
                                          << "exact";
    }
    void importSeesWhatAFileIs() {
        QFETCH(QString, key);
        QFETCH(QString, option);
        const WindowScripts scripts;
        Desk desk(sceneOf("jump"));
        desk.onDialog = [](QDialog& dialog) { QTest::keyClick(&dialog, Qt::Key_Return); };
        desk.willAnswer({example(QTest::currentDataTag())});
        desk.press(Qt::Key_I, Qt::ControlModifier);
        QTRY_VERIFY(desk.session.scene() != *sceneOf("hills"));
        const Schema& schema = desk.session.scene().schema();
        const auto chosen = static_cast<std::size_t>(desk.value(key.toStdString()));
        QCOMPARE(schema.describe(schema.address(key.toStdString())).options.at(chosen).key,
                 option.toStdString());
    }

    void aTextExportIsPreviewedOrRefusedInTheDialog() {
        Desk desk(sceneOf("hills"));
        QStringList seen;
        desk.onDialog = [&](QDialog& dialog) {
            seen.append(dialog.findChild<QPlainTextEdit*>("exportText")->toPlainText() +
                        dialog.findChild<QLabel*>("exportNotes")->text());
            seen.removeAll("");
            if (!seen.isEmpty()) dialog.reject();
        };
        desk.willAnswer({});
        search(desk, "export run csv");
        QVERIFY(std::exchange(seen, {}).value(0).startsWith("frame,x,y,"));
        search(desk, "export javascript");
        VERIFY_CONTAINS(std::exchange(seen, {}).value(0).toStdString(), "only glide");
    }

    void theExportDialogChoosesWhatAGraphShows() {
        Desk desk(sceneOf("race"));
        desk.exportAs("SVG", desk.file("graph.svg"), [](QDialog& dialog) {
            QTest::keyClick(dialog.findChild<QComboBox*>("figurePart"), Qt::Key_End);
            // Speed, clearance and energy are ticked, and at the top.
            auto* columns = dialog.findChild<QListWidget*>("figureColumns");
            columns->setCurrentRow(0);
            for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Space, Qt::Key_Down, Qt::Key_Space})
                QTest::keyClick(columns, key);
        });
        QTRY_VERIFY(QFile::exists(desk.file("graph.svg")));
        const std::string graph = readFile(desk.file("graph.svg").toStdString());
        VERIFY_CONTAINS(graph, ">Speed (");
        QVERIFY(graph.find(">Clearance (") == std::string::npos);
        QVERIFY(graph.find(">Mechanical energy (") == std::string::npos);
    }

    void eachOfTheNineLandingsCanBeChosen_data() { addCases({"drop", "play", "measured"}); }
    void eachOfTheNineLandingsCanBeChosen() {
        Desk desk(sceneOf(QTest::currentDataTag()));
        const auto* button = desk.find<QPushButton>("tool:Show a Landing");
        QVERIFY(button->isVisible());
        QCOMPARE(button->menu()->actions().size(), 9);
        for (QAction* action : button->menu()->actions()) {
            action->trigger();
            const auto outcome = static_cast<jump::Outcome>(
                summaryOf(desk.session.document().scene(), 200, "outcome"));
            QCOMPARE(jump::labelOf(outcome).english(), action->text().toStdString());
        }
    }

    void wingsOpensWithItsGravitiesAndGrace() {
        const Desk desk(sceneOf("wings"));
        for (const char* name :
             {"gravity.normal:slider", "gravity.dive:slider", "glide.grace:slider"})
            QVERIFY2(desk.find(name)->isVisible(), name);
    }

    void realPhysicsOpensInMetresUnderTheEarthsGravity() {
        const WindowScripts scripts;
        int count = 0;
        for (const Preset& preset : presets()) {
            const ViewedScene viewed = preset.viewed();
            if (viewed.view.units != UnitSystem::Si) continue;
            const Values& start = viewed.scene->start();
            const double gravity = start.number(start.address("gravity.normal"));
            VERIFY_NEAR(viewed.view.unitsOf(*viewed.scene).shown(gravity, Unit::Acceleration), 9.81,
                        1e-9);
            ++count;
        }
        QCOMPARE(count, 14);
        Desk desk(sceneOf("hills"));
        search(desk, "preset half-pipe");
        QVERIFY(desk.session.units().isSi());
        search(desk, "preset wings");
        QVERIFY(!desk.session.units().isSi());
    }

    void aFormulaKeepsItsGroundInOtherUnits() {
        const SharedScene scene =
            sceneOf("formula", {"terrain.formula=450 - max(X, x)/9 + exp(x/900)"});
        Desk desk(scene);
        desk.press(Qt::Key_Right, {}, 60);
        const Vec2 before = desk.shownFrame().pose.at;
        auto* units = desk.find<QComboBox>("terrain.formula_units:choice");
        QTest::keyClick(units, Qt::Key_Down);
        VERIFY_CONTAINS(desk.find<QLabel>("terrain.formula:note")->text().toStdString(),
                        "y points up");
        VERIFY_NEAR(distance(framesOf(desk.session.document().scene(), 60).back().pose.at, before),
                    0, 1e-4);
        QTest::keyClick(units, Qt::Key_Up);
        const Values values = desk.session.values();
        QCOMPARE(values.formula(values.address("terrain.formula").param).text,
                 "450 - max(x, x)/9 + exp(x/900)");
    }

    void theMagnifierStepsAsideForTheBallAndForAnEdit() {
        Desk desk(sceneOf("hills"));
        Shot shot = desk.canvas().shot();
        View view = desk.canvas().view();
        const auto covered = [&] { return insetArea(shot.explain(view).inset.value(), view.area); };
        const QRectF usual = covered();
        shot.editedAt = view.toWorld(usual.center());
        QVERIFY(!covered().intersects(usual));
        shot.editedAt.reset();
        view.centre += desk.shownFrame().pose.at - view.toWorld(usual.center());
        QVERIFY(!covered().contains(view.toScreen(desk.shownFrame().pose.at)));
    }

    void helpOpensTheManualAndFollowsALinkToItsHeading() {
        Desk desk(sceneOf("hills"));
        desk.press(Qt::Key_F1, Qt::ShiftModifier);
        auto* manual = desk.find<QTextBrowser>("manualBrowser");
        VERIFY_CONTAINS(manual->toPlainText().toStdString(), "scripts/run");
        emit manual->anchorClicked(QUrl("docs/levels.md#godot"));
        QCOMPARE(manual->cursorForPosition({30, 8}).block().text(), "Godot");
    }
};

const Suite kSuite = Suite::of<CommandsWindowTest, QApplication>("commands_window_test");

}  // namespace commands_window_test

#include "commands_window_test.moc"
