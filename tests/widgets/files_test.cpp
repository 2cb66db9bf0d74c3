#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QDir>
#include <QLabel>
#include <QStandardPaths>

#include "core/io/scenes/presets.hpp"
#include "core/io/scenes/scene_source.hpp"
#include "core/io/tables/terrain_table.hpp"
#include "core/io/text_file.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/desk.hpp"
#include "tests/support/program.hpp"
#include "tests/support/scenes.hpp"
#include "tests/support/suite.hpp"
#include "widgets/window/recovery.hpp"
#include "widgets/window/scene_files.hpp"

namespace files_test {

using namespace hillhop;
using namespace hillhop::test;

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void asksBeforeDiscardingEitherKindsWork() {
        Desk desk(sceneOf("hills"));
        desk.enter("ball.radius:field", "30");
        QVERIFY(desk.window.isWindowModified());
        desk.willAnswer({"Cancel"});
        desk.press(Qt::Key_N, Qt::ControlModifier);
        QCOMPARE(desk.value("ball.radius"), 30.0);

        desk.click("scene:jump");
        desk.willAnswer({"Save", desk.file("kept.json")});
        desk.press(Qt::Key_Q, Qt::ControlModifier);
        QVERIFY(*loadScene(desk.file("kept.json").toStdString()).scene ==
                *sceneOf("hills", {"ball.radius=30"}));
        QVERIFY(!desk.window.isVisible() && !desk.window.isWindowModified());
        QCOMPARE(SceneFiles::recentFiles(), QStringList{desk.file("kept.json")});
    }

    void aDroppedScreenshotBringsBackThatMoment() {
        Desk desk(sceneOf("close-up"));
        desk.session.toggleGhost(ghostOf("exact"));
        desk.press(Qt::Key_Right, {}, 3);
        desk.press(Qt::Key_Right, Qt::ShiftModifier, 3);
        desk.press(Qt::Key_Minus, Qt::ControlModifier);
        const QImage before = desk.canvas().screenshot();
        desk.willAnswer({desk.file("shot.png")});
        desk.press(Qt::Key_E, Qt::ControlModifier);
        desk.click("scene:jump");
        desk.press(Qt::Key_M);
        desk.drop(desk.file("shot.png"));
        QCOMPARE(desk.canvas().screenshot(), before);
        QVERIFY(desk.session.document().draft().origin.path.isEmpty());
    }

    void terrainGoesOutAndComesBackThroughATable() {
        Desk desk(sceneOf("hills"));
        desk.onDialog = [](QDialog& dialog) {
            QTest::keyClick(dialog.findChild<QComboBox*>("tableDirection"), Qt::Key_Down);
            auto* import = dialog.findChild<QAbstractButton*>("tableImport");
            import != nullptr ? QTest::mouseClick(import, Qt::LeftButton) : dialog.accept();
        };
        desk.exportAs("The ground, as a table (CSV)", desk.file("ground.csv"), [](QDialog& dialog) {
            QTest::keyClick(dialog.findChild<QComboBox*>("tableDirection"), Qt::Key_Down);
        });
        desk.willAnswer({"Ground"});
        VERIFY_CONTAINS(readFile(desk.file("ground.csv").toStdString()), "\n0,-450\n");
        desk.drop(desk.file("ground.csv"));
        QCOMPARE(desk.value("terrain.kind"), 2.0);
        desk.press(Qt::Key_Right, {}, 20);
        VERIFY_NEAR(
            distance(desk.shownFrame().pose.at, framesOf(sceneOf("hills"), 20).back().pose.at), 0,
            1e-6);
    }

    void aTableIsPreviewedWithItsChoicesAndThenShown() {
        Desk desk(sceneOf("hills"));
        desk.press(Qt::Key_Right, {}, 9);
        writeFile(desk.file("t.csv"), "far,<b>,high\n0,1,5\n2,1,5\n8,1,7\n");
        QStringList notes;
        desk.onDialog = [&](QDialog& dialog) {
            auto* import = dialog.findChild<QAbstractButton*>("tableImport");
            if (!import->isEnabled()) return;
            notes.append(dialog.findChild<QLabel*>("tableNotes")->text());
            if (notes.size() == 1)
                QTest::keyClick(dialog.findChild<QComboBox*>("tableY"), Qt::Key_Down);
            QTest::keyClick(&dialog, Qt::Key_Return);
        };
        desk.willAnswer({"Ground"});
        desk.drop(desk.file("t.csv"));
        QCOMPARE(notes,
                 (QStringList{
                     R"(Points: 3 · x is taken from column 1 ("far"), and y from column 2 ("<b>"))",
                     "Points: 3"}));
        // The ball would have missed so small a table, so it was fitted.
        const Values values = desk.session.values();
        QVERIFY(values.rows(values.address("terrain.points").param) ==
                Rows(2, {0, 400, 1000, 400, 4000, 1400}));
        QCOMPARE(desk.shownFrame().pose.at, Vec2(0, 365));
        const Rect visible = desk.canvas().view().visible();
        QVERIFY(visible.contains({0, 365}) && visible.contains({4000, 1400}));
    }

    void theExportDialogPreviewsAndExports() {
        Desk desk(sceneOf("right"));
        desk.onDialog = [](QDialog& dialog) {
            const auto* preview = dialog.findChild<QLabel*>("exportPicture");
            if (preview == nullptr || preview->pixmap().isNull()) return;
            QTest::keyClick(dialog.findChild<QComboBox*>("exportFormat"), Qt::Key_Down);
            QTest::mouseClick(dialog.findChild<QAbstractButton*>("exportButton"), Qt::LeftButton);
        };
        desk.willAnswer({desk.file("figure")});
        desk.press(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(*loadScene(desk.file("figure.svg").toStdString()).scene == *sceneOf("right"));
        desk.exportAs("The run, as a table (CSV)", desk.file("run"));
        QCOMPARE(readFile(desk.file("run.csv").toStdString()), outputOf({"run", "right"}));
    }

    void eachFormatOfTheExportDialogWritesItsKindOfFile() {
        // The notes give the frames of an animation.
        Desk desk(sceneOf("hills", {R"(notes=[{"to": 2, "text": "Look"}])"}));
        for (const auto& [label, name, opening] : {std::tuple("PNG", "a.png", "\x89PNG"),
                                                   {"SVG", "a.svg", "<"},
                                                   {"PDF", "a.pdf", "%PDF"},
                                                   {"Animated GIF", "a.gif", "GIF8"},
                                                   {"Web page (HTML)", "a.html", "<!"},
                                                   {"Numbered PNGs", "a-0002.png", "\x89PNG"}}) {
            QFile::remove(desk.file("a.png"));
            desk.exportAs(label, desk.file("a"));
            QVERIFY2(readFile(desk.file(name).toStdString()).starts_with(opening), name);
        }
        QVERIFY(!QFile::exists(desk.file("a-0003.png")));
    }

    void unsavedWorkIsOfferedBackAfterACrash() {
        Desk desk(sceneOf("hills"));
        const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) +
                          "/unsaved");
        Recovery recovery(desk.session);
        desk.willAnswer({desk.file("mine.json")});
        desk.press(Qt::Key_S, Qt::ControlModifier);
        desk.enter("ball.radius:field", "41");
        desk.click("scene:jump");
        desk.enter("box.height:field", "70");
        QTRY_COMPARE(folder.entryList({"*.json"}).size(), 2);
        // A living session's copies are not offered; those whose lock is gone are.
        desk.willAnswer({});
        recovery.offerLeftovers(&desk.window);
        for (const QFileInfo& file : folder.entryInfoList({"*.json", "*.origin"}))
            QVERIFY(QFile::copy(file.filePath(), folder.filePath("gone." + file.completeSuffix())));
        desk.press(Qt::Key_Z, Qt::ControlModifier, 3);
        desk.willAnswer({"Recover"});
        recovery.offerLeftovers(&desk.window);
        VERIFY_CONTAINS(desk.messages(), "mine.json, Jump");
        desk.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(desk.value("box.height"), 70.0);
        desk.click("scene:hills");
        QCOMPARE(desk.value("ball.radius"), 41.0);
        QCOMPARE(desk.session.document().draft().origin.path, desk.file("mine.json"));
        QVERIFY(desk.window.isWindowModified() && folder.entryList({"gone*"}).isEmpty());
    }

    void eachKindOfSceneIsFoundAsItWasLeft() {
        Desk desk(sceneOf("hills"));
        desk.press(Qt::Key_Right, {}, 7);
        desk.press(Qt::Key_P);
        desk.press(Qt::Key_2, Qt::ControlModifier);
        QVERIFY(desk.session.view().ghosts.empty());
        desk.press(Qt::Key_1, Qt::ControlModifier);
        QCOMPARE(desk.frame(), 7);
        QCOMPARE(desk.canvas().shot().ghosts.size(), 1U);
    }

    void aMapFillsInAndAClickLoadsThatRun() {
        Desk desk(sceneOf("jump"));
        desk.press(Qt::Key_F8);
        desk.enter("mapFrames", "60");
        desk.click("mapStart");
        const MapBuilder& builder = desk.session.mapBuilder();
        QTRY_VERIFY_WITH_TIMEOUT(!builder.isBusy(), 120'000);
        QWidget* view = desk.find("mapView");
        const QPoint pointer(view->width() / 2, 100);
        QTest::mouseClick(view, Qt::LeftButton, {}, pointer);
        const RunIndex run = builder.map()->runUnder(pointer, view->rect()).value();
        QCOMPARE(desk.value("jump.distance"), builder.map()->sweep().valuesAt(run)[1]);
        const auto outcome =
            static_cast<std::size_t>(summaryOf(desk.session.document().scene(), 60, "outcome"));
        QCOMPARE(builder.map()->describe(run).section("Outcome = ", 1).toStdString(),
                 desk.session.kind().summary[0].nameTitles.at(outcome).english());

        view->setFocus();
        desk.press(Qt::Key_Down, {}, 2);
        desk.press(Qt::Key_Return);
        QCOMPARE(desk.value("jump.distance"), builder.map()->sweep().valuesAt(run - 2)[1]);
        QVERIFY(desk.session.scene().holds().empty());
    }

    void aMapFollowsTheSceneAndAClickKeepsOtherChanges() {
        Desk desk(sceneOf("jump"));
        desk.press(Qt::Key_F8);
        desk.enter("mapFrames", "0");
        desk.click("mapStart");
        const MapBuilder& builder = desk.session.mapBuilder();
        desk.enter("box.length:field", "60");
        QTest::mouseClick(desk.find("mapView"), Qt::LeftButton, {}, {150, 100});
        QVERIFY(desk.value("jump.distance") != 255);
        QCOMPARE(desk.value("box.length"), 60.0);
        const Address length = desk.session.scene().schema().address("box.length");
        QTRY_COMPARE(builder.map()->sweep().base().start().number(length), 60.0);
    }

    void recoveryBringsBackAllThatASaveWouldHold() {
        Desk desk(sceneOf("hills"));
        QVERIFY(
            QFile::copy(QString::fromStdString(sourcePath("tests/data/faults/pinned-ghost.json")),
                        desk.file("mine.json")));
        {
            const Recovery crashing(desk.session);
            desk.drop(desk.file("mine.json"));
            desk.enter("ball.radius:field", "41");
            desk.press(Qt::Key_Right, {}, 3);
            crashing.keepAndRelease();
            const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) +
                              "/unsaved");
            for (const QFileInfo& file : folder.entryInfoList({"*.json", "*.origin"}))
                QVERIFY(
                    QFile::copy(file.filePath(), folder.filePath("gone." + file.completeSuffix())));
        }
        const ViewedScene before = desk.session.viewed();
        QVERIFY(before.view.ghosts.at(0).pinned);
        desk.session.openPreset(*findPreset("bounce"));
        desk.willAnswer({"Recover", "Whole Recording"});
        Recovery(desk.session).offerLeftovers(&desk.window);
        desk.press(Qt::Key_S, Qt::ControlModifier);
        const ViewedScene saved = loadScene(desk.file("mine.json").toStdString());
        QVERIFY(*saved.scene == *before.scene && saved.view == before.view);
    }

    void aFileThatChangedOnDiskIsNotOverwrittenUnasked() {
        Desk desk(sceneOf("hills"));
        const QString path = desk.file("both.json");
        desk.willAnswer({path, "Cancel", "Save As…", desk.file("mine.json"), "Overwrite"});
        desk.press(Qt::Key_S, Qt::ControlModifier);
        const QByteArray theirs = R"({"ball": {"radius": 7}})";
        writeFile(path, theirs);
        desk.enter("ball.radius:field", "41");
        desk.press(Qt::Key_S, Qt::ControlModifier);
        VERIFY_CONTAINS(desk.messages(), "both.json has changed on disk");
        QVERIFY(desk.window.isWindowModified());
        desk.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(readFile(path.toStdString()), theirs.toStdString());

        writeFile(desk.file("mine.json"), theirs);
        desk.press(Qt::Key_S, Qt::ControlModifier, 2);
        QVERIFY(*loadScene(desk.file("mine.json").toStdString()).scene == desk.session.scene());
    }

    void savingKeepsTheEditsByDefault() {
        Desk desk(sceneOf("hills"));
        desk.press(Qt::Key_Right, {}, 20);
        desk.enter("ball.radius:field", "41");
        desk.willAnswer({desk.file("edited.json"), kDefaultButton});
        desk.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(desk.session.scene().edits().size(), 1U);
        QVERIFY(*loadScene(desk.file("edited.json").toStdString()).scene == desk.session.scene());
    }

    void aFilesViewStaysWithThatFile() {
        Desk desk(sceneOf("hills"));
        desk.session.changeView([](ViewState& view) { view.withLegend = false; });
        const ViewState own = desk.session.view();
        writeFile(
            desk.file("bare.json"),
            R"({"view": {"inset": false, "units": "si", "plots": true, "overlays": "trail", "sliders": "ball.radius", "ghosts": ["exact"]}})");
        desk.drop(desk.file("bare.json"));
        const ViewState bare = desk.session.view();
        QVERIFY(!bare.withInset && bare.withLegend);
        desk.click("scene:jump");
        QVERIFY(desk.session.view().withInset && desk.session.view().units == UnitSystem::Pixels);
        desk.click("scene:hills");
        desk.session.openPreset(*findPreset("original"));
        desk.session.player().setPlaying(false);
        desk.session.player().seek(0);
        QVERIFY(desk.session.view() == own);
        desk.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(desk.session.view() == bare);
    }

    void undoBringsBackAGhost() {
        Desk desk(sceneOf("hills"));
        desk.press(Qt::Key_P);
        desk.session.toggleGhost(ghostOf("classic"));
        const std::vector<Ghost> ghosts = desk.session.view().ghosts;
        for (const char* action : {"clearGhosts", "toPaths"}) {
            desk.choose(action);
            QVERIFY(desk.session.view().ghosts.size() < 2);
            desk.press(Qt::Key_Z, Qt::ControlModifier);
            QVERIFY(desk.session.view().ghosts == ghosts);
        }
    }

    void aStartThatIsMovedFarIsNoted() {
        Desk desk(sceneOf("hills"));
        desk.drop(QString::fromStdString(sourcePath("tests/data/faults/tight-lane.json")));
        VERIFY_CONTAINS(desk.statusMessage(), "starts 640.0 px higher");
    }
};

const Suite kSuite = Suite::of<FilesTest, QApplication>("files_test");

}  // namespace files_test

#include "files_test.moc"
