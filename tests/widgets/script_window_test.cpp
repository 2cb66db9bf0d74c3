#include <QAbstractButton>
#include <QApplication>
#include <QFile>
#include <QLabel>
#include <QPlainTextEdit>

#include "core/io/scenes/scene_scripts.hpp"
#include "core/io/text_file.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/desk.hpp"
#include "tests/support/program.hpp"
#include "tests/support/scenes.hpp"
#include "tests/support/suite.hpp"
#include "tests/support/window_scripts.hpp"

namespace script_window_test {

using namespace hillhop;
using namespace hillhop::test;

namespace {

/// Moves to the right by `pace` times this factor in each frame.
QByteArray drifting(int factor, int most = 10) {
    return QString(
               "const parameters = { pace: { value: 2, min: 0, max: %2, help: '<b>Pace' } };\n"
               "function start(p) { return { x: 0, y: 0, vx: 0, vy: 0 }; }\n"
               "function step(s, held, p) { s.x += %1 * p.script.pace; }\n")
        .arg(factor)
        .arg(most)
        .toUtf8();
}

/// A scene file with a script that no test has trusted, since it alone has this factor.
QString strangersScene(const Desk& desk, int factor) {
    const QString lines = QString::fromUtf8(drifting(factor).trimmed()).replace("\n", "\",\"");
    writeFile(desk.file("theirs.json"),
              QString(R"({"format": 2, "scene": "hills", "model": "script",
        "script_source": {"name": "theirs.js", "lines": ["%1"]}})")
                  .arg(lines)
                  .toUtf8());
    return desk.file("theirs.json");
}

double paceOn(const Desk& desk) {
    return desk.session.values().number(scriptAddress(desk.session.scene(), "pace"));
}

void openOwnScript(Desk& desk) {
    writeFile(desk.file("drift.js"), drifting(1));
    desk.willAnswer({desk.file("drift.js")});
    desk.choose("openScript");
    desk.press(Qt::Key_Right, {}, 10);
}

}  // namespace

class ScriptWindowTest : public QObject {
    Q_OBJECT

    WindowScripts scripts_;

private slots:
    void aScriptGetsItsSliders() {
        Desk desk(sceneOf("hills"));
        openOwnScript(desk);
        QCOMPARE(desk.shownFrame().pose.at.x, 20.0);
        QVERIFY(desk.find("script.pace:slider")->isVisible());
        QVERIFY(desk.find("script.pace:slider")->toolTip().contains("&lt;b&gt;Pace"));
        desk.enter("script.pace:field", "11");
        QCOMPARE(paceOn(desk), 2.0);
        desk.press(Qt::Key_Home);
        desk.enter("script.pace:field", "5");
        desk.press(Qt::Key_Right, {}, 2);
        QCOMPARE(desk.shownFrame().pose.at.x, 10.0);
    }

    void aLongNameWrapsAndIsShownWhole() {
        const QString name = "restitutionAgainstSteepWallsAndCeilings_" + QString(22, 'n');
        Desk desk(sceneOf("hills"));
        writeFile(desk.file("long.js"), drifting(1).replace("pace", name.toUtf8()));
        desk.willAnswer({desk.file("long.js")});
        desk.choose("openScript");
        const auto* label = desk.find<QLabel>("script." + name + ":label");
        const auto needed = [label] {
            return label->fontMetrics().boundingRect(label->rect(), Qt::TextWordWrap,
                                                     label->text());
        };
        QTRY_VERIFY(label->isVisible() && label->rect().contains(needed()));
        QCOMPARE(label->text().remove(QChar(0x200B)), name);
    }

    void savingReloadsAndStaysAtTheFrame() {
        Desk desk(sceneOf("hills"));
        openOwnScript(desk);
        writeFile(desk.file("drift.js"), drifting(3, 20));
        QTRY_COMPARE(desk.shownFrame().pose.at.x, 60.0);
        QCOMPARE(desk.frame(), 10);
        // As an editor does that writes a new file in the old one's place.
        for (const int factor : {4, 5}) {
            writeFile(desk.file("drift.new"), drifting(factor, 20));
            QVERIFY(QFile::remove(desk.file("drift.js")));
            QVERIFY(QFile::rename(desk.file("drift.new"), desk.file("drift.js")));
            QTRY_COMPARE(desk.shownFrame().pose.at.x, 20.0 * factor);
        }
        desk.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(desk.shownFrame().pose.at.x, 80.0);
        desk.enter("script.pace:field", "15");
        QCOMPARE(paceOn(desk), 15.0);
    }

    void aMistakeIsNamedAndTheLastVersionRunsOn() {
        Desk desk(sceneOf("hills"));
        openOwnScript(desk);
        const auto* note = desk.find<QLabel>("script:note");
        writeFile(desk.file("drift.js"), drifting(1) + "let = = 1;\n");
        QTRY_VERIFY(note->text().contains("drift.js:4"));
        QCOMPARE(desk.shownFrame().pose.at.x, 20.0);
        writeFile(desk.file("drift.js"), drifting(2));
        QTRY_COMPARE(desk.shownFrame().pose.at.x, 40.0);
        QVERIFY(!note->text().contains("drift.js:4"));
    }

    void aCarriedScriptIsShownAndRunsOnlyWhenAllowed() {
        Desk desk(sceneOf("hills"));
        QString shownText;
        desk.onDialog = [&](QDialog& dialog) {
            shownText = dialog.findChild<QPlainTextEdit*>("scriptText")->toPlainText();
            QTest::keyClick(&dialog, Qt::Key_Return);
        };
        desk.willAnswer({strangersScene(desk, 77)});
        desk.press(Qt::Key_O, Qt::ControlModifier);
        QVERIFY(shownText.contains("3  function step(s, held, p) { s.x += 77"));
        QCOMPARE(untrustedScripts(ViewedScene(desk.session.document().scene())).size(), 1U);

        desk.onDialog = [](QDialog& dialog) {
            QTest::mouseClick(dialog.findChild<QAbstractButton*>("runScript"), Qt::LeftButton);
        };
        desk.click("script:show");
        desk.press(Qt::Key_Home);
        desk.press(Qt::Key_Right);
        QCOMPARE(desk.shownFrame().pose.at.x, 154.0);
    }

    void aShippedScriptCanBeCopiedAndEdited() {
        Desk desk(sceneOf("script-verlet"));
        desk.onDialog = [](QDialog& dialog) {
            QTest::mouseClick(dialog.findChild<QAbstractButton*>("editScript"), Qt::LeftButton);
        };
        desk.willAnswer({desk.file("mine.js")});
        desk.click("script:show");
        VERIFY_CONTAINS(readFile(desk.file("mine.js").toStdString()), "function step(");
        desk.press(Qt::Key_Right);
        writeFile(desk.file("mine.js"), drifting(6));
        QTRY_COMPARE(desk.shownFrame().pose.at.x, 12.0);
    }
};

const Suite kSuite = Suite::of<ScriptWindowTest, QApplication>("script_window_test");

}  // namespace script_window_test

#include "script_window_test.moc"
