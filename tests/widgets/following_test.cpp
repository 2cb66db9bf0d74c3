#include <QAbstractButton>
#include <QApplication>
#include <QDialog>
#include <QLabel>
#include <QListWidget>

#include "core/io/text_file.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/desk.hpp"
#include "tests/support/program.hpp"
#include "tests/support/scenes.hpp"
#include "tests/support/suite.hpp"
#include "widgets/canvas/canvas.hpp"

// The window beside a game that writes its log and its level.

namespace following_test {

using namespace hillhop;
using namespace hillhop::test;

namespace {

QByteArray sample(const std::string& name) {
    return QByteArray::fromStdString(readFile(sourcePath("tests/data/logs/" + name)));
}

void bring(Desk& desk, const char* action, const QString& name, const QByteArray& bytes) {
    writeFile(desk.file(name), bytes);
    desk.onDialog = [](QDialog& dialog) {
        if (dialog.findChild<QAbstractButton*>("tableImport")->isEnabled())
            QTest::keyClick(&dialog, Qt::Key_Return);
    };
    desk.willAnswer({desk.file(name)});
    desk.choose(action);
}

std::size_t pointsOf(const Desk& desk) {
    return desk.session.scene()
        .start()
        .rows(desk.session.scene().schema().address("terrain.points").param)
        .size();
}

}  // namespace

class FollowingTest : public QObject {
    Q_OBJECT

private slots:
    void theReportFollowsTheGameWithNoClick() {
        Desk desk(sceneOf("hills"));
        bring(desk, "importTerrain", "level.csv", sample("love/cap.level.csv"));
        bring(desk, "importLog", "game.csv", sample("love/cap.csv"));
        desk.press(Qt::Key_F6);
        const auto says = [&](const char* label, const char* words) {
            return desk.find<QLabel>(label)->text().contains(words);
        };
        QTRY_VERIFY(says("faultLosses", "went to a speed cap"));
        QVERIFY(says("faultFound", "a speed cap of 600 px/s"));
        desk.click("loss:cap");
        QVERIFY(!desk.session.lossBuilder().markedFrames().empty());
        desk.enter("frameField", "500");
        QVERIFY(!desk.canvas().shot().diagnosis.shapes.empty());
        const std::optional<Viewport> camera = desk.session.view().camera.fixed;

        // The game is changed and run again, and its log grows in parts that end in mid-line.
        writeFile(desk.file("level.csv"), sample("love/damping.level.csv"));
        QTRY_COMPARE(pointsOf(desk), 365U);
        const QByteArray log = sample("love/damping.csv");
        for (const qsizetype size :
             {qsizetype{5}, log.size() * 6 / 10, log.size() * 7 / 10, log.size()}) {
            writeFile(desk.file("game.csv"), log.first(size));
            if (size > 5)
                QTRY_COMPARE(desk.session.scene().lastFrame(), log.first(size).count('\n') - 2);
        }
        QTRY_VERIFY(says("faultFound", "damping 0.49") && !says("faultFound", "cap"));
        desk.click("loss:damping");
        QTRY_VERIFY(says("faultLosses", "went to damping"));
        VERIFY_NEAR(desk.value("speed.max"), 50 * 1000.0 / 60 / 30, 1e-9);
        QCOMPARE(desk.frame(), 500);
        QVERIFY(desk.session.view().camera.fixed == camera);
    }

    void editedGroundIsNotReplacedUnasked() {
        Desk desk(sceneOf("hills"));
        bring(desk, "importTerrain", "level.csv", "x,y\n0,400\n500,400\n");
        const ParamId points = desk.session.scene().schema().address("terrain.points").param;
        const auto edit = [&] {
            desk.session.document().change({}, [&](Scene& scene) {
                scene.appendRow(points, std::array{9000.0, 0.0});
            });
        };
        edit();
        desk.willAnswer({"Reload It"});
        writeFile(desk.file("level.csv"), "x,y\n0,400\n100,410\n200,420\n500,400\n");
        QTRY_COMPARE(pointsOf(desk), 4U);
        VERIFY_CONTAINS(desk.messages(), "level.csv has changed");

        edit();
        desk.willAnswer({kDefaultButton});
        writeFile(desk.file("level.csv"), "x,y\n0,400\n500,400\n");
        QTRY_VERIFY(desk.messages().rfind("has changed") != desk.messages().find("has changed"));
        QCOMPARE(pointsOf(desk), 5U);
    }

    void aFaultShowsWhatARealBallWouldDo() {
        Desk desk(sceneOf(sourcePath("tests/data/logs/planted/seam-hop.json")));
        bring(desk, "importLog", "game.csv", sample("planted/seam-hop.csv"));
        desk.press(Qt::Key_F6);
        auto* list = desk.find<QListWidget>("faultList");
        QTRY_COMPARE(list->count(), 1);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualItemRect(list->item(0)).center());
        desk.settle();
        VERIFY_CONTAINS(desk.find<QLabel>("faultAccount")->text().toStdString(), "one outline");
        const Picture picture = desk.canvas().shot().diagnosis;
        VERIFY_NEAR(distance(std::get<shape::Line>(picture.shapes.at(0).geometry).points.at(1),
                             Vec2(1022.5, 350)),
                    0, 1e-6);
    }
};

const Suite kSuite = Suite::of<FollowingTest, QApplication>("following_test");

}  // namespace following_test

#include "following_test.moc"
