#include "widgets/panels/fit_dialog.hpp"

#include <QAbstractButton>
#include <QApplication>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QProgressBar>
#include <QSpinBox>
#include <QTreeWidget>

#include "core/base/random.hpp"
#include "core/io/scenes/scene_source.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/desk.hpp"
#include "tests/support/program.hpp"
#include "tests/support/scenes.hpp"
#include "tests/support/suite.hpp"
#include "widgets/panels/fit_table.hpp"
#include "widgets/panels/ghost_panel.hpp"
#include "widgets/panels/side_panel.hpp"

namespace fit_dialog_test {

using namespace hillhop;
using namespace hillhop::test;

namespace {

SharedScene trueBounce() {
    return sceneOf("bounce", {"gravity.normal=0.6", "material.restitution=0.7"});
}

/// Shows the ghost, and clicks its "Fit to this ghost".
FitDialog* openDialog(Desk& desk, const Ghost& ghost) {
    desk.session.toggleGhost(ghost);
    auto* panel = desk.window.findChild<GhostPanel*>();
    auto* side = desk.window.findChild<SidePanel*>();
    side->showPage(side->indexOf(panel));
    desk.settle();
    for (auto* button : panel->findChildren<QAbstractButton*>()) {
        if (button->objectName().endsWith(":fit") && button->isVisible())
            QTest::mouseClick(button, Qt::LeftButton);
    }
    return desk.find<FitDialog>("fitDialog");
}

void push(const Desk& desk, const QString& name) {
    QTest::mouseClick(desk.find(name), Qt::LeftButton);
}

std::string accountIn(const Desk& desk) {
    return desk.find<QLabel>("fitAccount")->text().toStdString();
}

bool fitsInTheEnd(const Desk& desk) {
    push(desk, "fitRun");
    return QTest::qWaitFor([&] { return desk.find("fitApply")->isEnabled(); }, 600'000);
}

/// As Tracker saves it: metres with y up, 30 frames a second, semicolons and decimal commas.
QByteArray trackerLog(double deviation = 0.5) {
    const SharedScene thrown = sceneOf(
        "bounce", {"frame_ms=33.333333333", "gravity.normal=1.09", "material.restitution=0.75",
                   "ball.x=40", "ball.y=150", "ball.vx=2", "ball.vy=-6"});
    const RandomTable random(3, 0);
    QByteArray rows;
    for (const Frame& frame : framesOf(thrown, 120)) {
        const Vec2 noise(random.normal(2 * frame.index), random.normal(2 * frame.index + 1));
        const Vec2 metres = (frame.pose.at + deviation * noise) / 100.0;
        rows += QByteArray::number(static_cast<double>(frame.index) / 30, 'E') + ';' +
                QByteArray::number(metres.x, 'E') + ';' + QByteArray::number(-metres.y, 'E') + '\n';
    }
    return "mass A\nt;x;y\n" + rows.replace('.', ',');
}

QJsonObject fitPrinted(const QStringList& arguments) {
    return QJsonDocument::fromJson(
               QByteArray::fromStdString(outputOf(QStringList{"fit"} + arguments)))
        .object();
}

}  // namespace

class FitDialogTest : public QObject {
    Q_OBJECT

private slots:
    void fitsToAGhostInOneUndoStep() {
        Desk desk(sceneOf("bounce"));
        const FitDialog* dialog = openDialog(desk, {.pinned = trueBounce()});
        QVERIFY(fitsInTheEnd(desk));
        VERIFY_CONTAINS(accountIn(desk), "0.00 px after");
        const QTreeWidgetItem* gravity = dialog->findChild<QTreeWidget*>()->topLevelItem(0);
        VERIFY_CONTAINS(gravity->text(3).toStdString(), "0.6 ");
        QCOMPARE(desk.value("gravity.normal"), 1);

        push(desk, "fitApply");
        VERIFY_NEAR(desk.value("gravity.normal"), 0.6, 1e-6);
        VERIFY_NEAR(desk.value("material.restitution"), 0.7, 1e-6);
        desk.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(desk.session.scene() == *sceneOf("bounce"));
    }

    void takesTicksAndRanges() {
        Desk desk(sceneOf("bounce"));
        auto* table = openDialog(desk, {.pinned = trueBounce()})->findChild<QTreeWidget*>();
        table->setCurrentItem(table->topLevelItem(1));
        QTest::keyClick(table, Qt::Key_Space);
        auto* range = desk.find<QLineEdit>("fitRange:gravity.normal");
        QTest::keyClicks(range, "2");
        push(desk, "fitRun");
        VERIFY_CONTAINS(accountIn(desk), "Gravity: a range is two numbers");

        QTest::keyClicks(range, " : 3");
        QVERIFY(fitsInTheEnd(desk));
        push(desk, "fitApply");
        QVERIFY(Interval({2, 3}).contains(desk.value("gravity.normal")));
        QCOMPARE(desk.value("material.restitution"), 0.85);
    }

    void cancelStopsTheFitAndThenCloses() {
        Desk desk(sceneOf("bounce"));
        FitDialog* dialog = openDialog(desk, {.pinned = trueBounce()});
        push(desk, "fitRun");
        QVERIFY(dialog->findChild<QProgressBar*>()->isVisible());
        push(desk, "fitCancel");
        VERIFY_CONTAINS(accountIn(desk), "Stopped");
        QVERIFY(dialog->isVisible() && !desk.find("fitApply")->isEnabled());
        QTest::keyClick(dialog, Qt::Key_Escape);
        QVERIFY(!dialog->isVisible());
        QVERIFY(desk.session.scene() == *sceneOf("bounce"));
    }

    void aModelsGhostStaysWhereItWas() {
        Desk desk(sceneOf("bounce"));
        openDialog(desk, ghostOf("glide"));
        desk.find<QSpinBox>("fitLast")->setValue(40);
        QVERIFY(fitsInTheEnd(desk));
        push(desk, "fitApply");
        QVERIFY(desk.value("material.restitution") < 0.5);
        QVERIFY(desk.session.view().ghosts.at(0).pinned->start() == sceneOf("bounce")->start());
    }

    void aDroppedFilmIsFittedWithNoTyping() {
        Desk desk(sceneOf("hills"));
        desk.session.changeView([](ViewState& view) { view.units = UnitSystem::Si; });
        QString said;
        desk.onDialog = [&](QDialog& dialog) {
            if (auto* import = dialog.findChild<QAbstractButton*>("tableImport");
                import != nullptr && import->isEnabled()) {
                said = dialog.findChild<QLabel*>("tableNotes")->text();
                QTest::keyClick(&dialog, Qt::Key_Return);
            }
        };
        desk.willAnswer({});
        desk.drop(QString::fromStdString(sourcePath("tests/data/logs/metres-y-up.csv")));
        VERIFY_CONTAINS(said.toStdString(),
                        "a film with y up, no ground in its way, 30 frames a second");
        auto* menu = desk.find<QMenu>("fitToGhost");
        emit menu->aboutToShow();
        menu->actions().at(0)->trigger();
        QVERIFY(fitsInTheEnd(desk));
        const QTreeWidgetItem* gravity =
            desk.window.findChild<FitTable*>()->findItems("Gravity", Qt::MatchExactly).at(0);
        VERIFY_CONTAINS(gravity->text(3).toStdString(), "9.81");
        VERIFY_CONTAINS(gravity->text(4).toStdString(), "± 0.000");
    }

    void rowsBetweenFramesDoNotBiasTheFit() {
        const Sandbox sandbox;
        writeFile(sandbox.file("ball.csv"), trackerLog(0));
        const QJsonObject printed = fitPrinted(
            {"bounce", "--to", sandbox.file("ball.csv"), "--log-y-up", "--log-scale", "100",
             "--free", "gravity.normal", "--free", "material.restitution", "--set", "frame_ms=30"});
        VERIFY_NEAR(printed["values"]["gravity.normal"].toDouble(), 0.8829, 1e-5);
        VERIFY_NEAR(printed["values"]["material.restitution"].toDouble(), 0.75, 1e-5);
    }

    void theCommandFitsATrackerFile() {
        const Sandbox sandbox;
        writeFile(sandbox.file("ball.csv"), trackerLog());
        const QStringList arguments{"bounce",
                                    "--to",
                                    sandbox.file("ball.csv"),
                                    "--log-y-up",
                                    "--log-scale",
                                    "100",
                                    "--free",
                                    "gravity.normal=5m/s2:15m/s2",
                                    "--free",
                                    "material.restitution"};
        const QJsonObject printed =
            fitPrinted(arguments + QStringList{"-o", sandbox.file("out.json")});
        const double gravity = printed["values"]["gravity.normal"].toDouble();
        // 9.81 m/s², in the film's frames of 1/30 s.
        VERIFY_NEAR(gravity, 1.09, 0.008);
        VERIFY_NEAR(printed["values"]["material.restitution"].toDouble(), 0.75, 0.015);
        VERIFY_NEAR(printed["rms"].toDouble(), 0.6, 0.2);
        VERIFY_NEAR(printed["start"]["ball.x"].toDouble(), 40, 0.5);
        QVERIFY(printed["runs"].toInt() > 0);
        const SharedScene saved = loadScene(sandbox.file("out.json").toStdString()).scene;
        QCOMPARE(saved->start().number(saved->schema().address("gravity.normal")), gravity);

        const QJsonObject held = fitPrinted(arguments + QStringList{"--set", "ball.x=41"});
        QCOMPARE(held["start"].toObject().keys(), QStringList({"ball.vx", "ball.vy", "ball.y"}));
        const QStringList fromFile = QStringList{sandbox.file("out.json")} + arguments.mid(1);
        QVERIFY(!fitPrinted(fromFile).contains("start"));
    }

    void theCommandTakesTheLogsPresses() {
        const Sandbox sandbox;
        writeFile(sandbox.file("dive.csv"),
                  QByteArray::fromStdString(outputOf({"run", "bounce", "--hold", "5:12", "--set",
                                                      "gravity.dive=3.5", "--frames", "60"})));
        const QJsonObject printed =
            fitPrinted({"bounce", "--to", sandbox.file("dive.csv"), "--free", "gravity.dive"});
        VERIFY_NEAR(printed["values"]["gravity.dive"].toDouble(), 3.5, 1e-4);

        const Outcome refused =
            runHillhop({"fit", "bounce", "--to", sandbox.file("dive.csv"), "--free", "speed.max"});
        QCOMPARE(refused.status, 2);
        VERIFY_CONTAINS(refused.err, "speed.max: the model exact does not read it");
    }
};

const Suite kSuite = Suite::of<FitDialogTest, QApplication>("fit_dialog_test");

}  // namespace fit_dialog_test

#include "fit_dialog_test.moc"
