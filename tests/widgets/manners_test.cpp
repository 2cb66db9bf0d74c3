#include <QAbstractButton>
#include <QApplication>
#include <QLineEdit>
#include <QMenuBar>
#include <QTextLayout>
#include <QTreeWidget>

#include "core/io/text_file.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/desk.hpp"
#include "tests/support/program.hpp"
#include "tests/support/scenes.hpp"
#include "tests/support/suite.hpp"
#include "widgets/window/preferences.hpp"
#include "widgets/window/window_host.hpp"

namespace manners_test {

using namespace hillhop;
using namespace hillhop::test;

class MannersTest : public QObject {
    Q_OBJECT

private slots:
    void tabGoesDownThePanelEvenThroughNewControls() {
        Desk desk(sceneOf("hills"));
        desk.click("terrain.waves:add");
        QTRY_VERIFY(desk.find("terrain.waves.1:remove")->isVisible());
        desk.find("terrain.waves.0.phase:pin")->setFocus();
        for (const char* next : {"terrain.waves.1:remove", "terrain.waves.1.amplitude:slider"}) {
            desk.press(Qt::Key_Tab);
            QCOMPARE(QApplication::focusWidget()->objectName(), next);
        }
        desk.press(Qt::Key_Right);
        QCOMPARE(desk.session.values().rows(
                     desk.session.scene().schema().address("terrain.waves").param)[1][0],
                 21.0);
        QCOMPARE(desk.frame(), 0);
    }

    void tabStopsOnlyOnThePageThatIsShown() {
        Desk desk(sceneOf("hills"));
        desk.press(Qt::Key_F7);
        QStringList stops;
        do {
            desk.press(Qt::Key_Tab);
            stops.append(QApplication::focusWidget()->objectName());
        } while (stops.back() != "canvas" && stops.size() < 200);
        QVERIFY2(stops.contains("pin") && !stops.contains("mapStart"), qPrintable(stops.join(' ')));
        QVERIFY2(stops.indexOf("pin") < stops.indexOf("frameField") &&
                     stops.indexOf("ball.radius:slider") < stops.indexOf("pin") &&
                     stops.back() == "canvas",
                 qPrintable(stops.join(' ')));
    }

    void theKeyboardShapesTheGround() {
        Desk desk(
            sceneOf("hills", {"terrain.kind=points", "terrain.points=[[100,400],[500,440]]"}));
        const auto points = [&] {
            const Rows rows = desk.session.values().rows(
                desk.session.scene().schema().address("terrain.points").param);
            return rows.cells();
        };
        desk.press(Qt::Key_H, {}, 3);
        VERIFY_CONTAINS(desk.statusMessage(), "Drag point 0 with the arrows");
        desk.press(Qt::Key_Plus);
        QCOMPARE(points(), (std::vector<double>{100, 400, 300, 420, 500, 440}));
        const double pixel = 1 / desk.canvas().view().scale;
        desk.press(Qt::Key_Down, Qt::ShiftModifier);
        VERIFY_NEAR(points()[3], 420 + 10 * pixel, 0.5);
        desk.press(Qt::Key_H, Qt::ShiftModifier);
        desk.press(Qt::Key_Delete);
        QCOMPARE(points().front(), 300.0);

        desk.press(Qt::Key_Escape);
        desk.press(Qt::Key_Right);
        QCOMPARE(desk.frame(), 1);
        QVERIFY(desk.session.scene().holds().empty());
        const Rect before = desk.canvas().view().visible();
        desk.press(Qt::Key_D);
        VERIFY_NEAR(desk.canvas().view().centre.x, before.centre().x + before.x.size() / 10, 1e-9);
    }

    void everyControlHasAName() {
        for (const char* kind : {"hills", "jump"}) {
            Desk desk(sceneOf(kind));
            if (desk.find("showAll")->isVisible()) desk.click("showAll");
            for (const Qt::Key page :
                 {Qt::Key_F5, Qt::Key_F6, Qt::Key_F7, Qt::Key_F8, Qt::Key_F9}) {
                QTest::keyClick(desk.window.windowHandle(), page);
                for (const QWidget* widget : desk.window.findChildren<QWidget*>()) {
                    const auto* button = qobject_cast<const QAbstractButton*>(widget);
                    const bool named = !widget->accessibleName().isEmpty() ||
                                       (button != nullptr && !button->text().isEmpty());
                    const bool isStop = (widget->focusPolicy() & Qt::TabFocus) != 0 &&
                                        widget->isVisible() && !widget->inherits("QTabBar");
                    QVERIFY2(named || !isStop, widget->metaObject()->className());
                }
            }
        }
    }

    void noTwoActionsShareAKeyAndTheSheetListsThem() {
        Desk desk(sceneOf("hills"));
        QStringList keys;
        for (const QAction* action : desk.window.findChildren<QAction*>()) {
            if (!action->shortcut().isEmpty())
                keys.append(action->shortcut().toString(QKeySequence::NativeText));
        }
        QVERIFY(keys.contains("Ctrl+S"));
        QCOMPARE(keys.removeDuplicates(), 0);
        desk.onDialog = [&](QDialog& sheet) {
            keys.removeIf([&](const QString& key) {
                return !sheet.findChild<QTreeWidget*>()
                            ->findItems(key, Qt::MatchRecursive, 1)
                            .isEmpty();
            });
            sheet.reject();
        };
        desk.willAnswer({});
        desk.press(Qt::Key_F1);
        QCOMPARE(keys, QStringList());
    }

    void theLanguageChangesInPlace() {
        const Sandbox sandbox;
        Session session(*sceneOf("hills"));
        const WindowHost host(session);
        session.openPreset(*findPreset("outcome-map"));
        session.player().setPlaying(false);
        session.player().seek(7);
        host.window().canvas().zoomBy(2);
        const Camera zoomed = session.view().camera;
        host.window().changeLanguage(Language::SimplifiedChinese);
        QTRY_COMPARE(host.window().menuBar()->actions().front()->text(), "文件(&F)");
        QVERIFY(
            host.window().findChild<QWidget*>("piece.radius:slider")->toolTip().contains("半径"));
        QCOMPARE(session.player().frame(), 7);
        QVERIFY(zoomed.zoom > 1.9 && session.view().camera == zoomed && session.mapBuilder().map());
        QCOMPARE(host.window().findChild<QLineEdit*>("mapAcross:from")->text(), "104");
        for (const QFont& font : {host.window().font(), Theme::captionFont()}) {
            QTextLayout layout("直", font);
            layout.beginLayout();
            layout.createLine();
            layout.endLayout();
            QCOMPARE(layout.glyphRuns().at(0).rawFont().familyName(), "Noto Sans CJK SC");
        }
        applyLanguage(Language::English);
    }

    void everyStringIsTranslated() {
        const Outcome result =
            runProgram(QString::fromStdString(sourcePath("scripts/translations")), {"--check"});
        QVERIFY2(result.status == 0, (result.out + result.err).c_str());
    }

    void theParameterReferenceIsCurrent() {
        for (const char* kind : {"hills", "jump"})
            VERIFY_CONTAINS(readFile(sourcePath("docs/parameters.md")),
                            outputOf({"params", kind, "--markdown"}));
    }

    void filesAndOutputAreTheSameInEveryLocale() {
        const Sandbox sandbox;
        const auto outputIn = [&](const QString& locale) {
            const QStringList environment{"LOCPATH=" + sandbox.file(""), "LC_ALL=" + locale};
            const QString path = sandbox.file(locale + ".svg");
            runProgram(programPath(),
                       {"render", "dive", "--frame", "40", "--set", "ball.radius=17.5", "-o", path},
                       environment);
            return outputOf({"run", path}, environment) + readFile(path.toStdString());
        };
        const std::string plain = outputIn("C.UTF-8");
        VERIFY_CONTAINS(plain, ": 17.5,");
        for (const QString locale : {"de_DE", "zh_CN"}) {
            QCOMPARE(runProgram("localedef",
                                {"-i", locale, "-f", "UTF-8", sandbox.file(locale + ".UTF-8")})
                         .status,
                     0);
            QVERIFY2(outputIn(locale + ".UTF-8") == plain, qPrintable(locale));
        }
    }
};

const Suite kSuite = Suite::of<MannersTest, QApplication>("manners_test");

}  // namespace manners_test

#include "manners_test.moc"
