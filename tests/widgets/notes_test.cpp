#include <QApplication>
#include <QDialog>
#include <QFile>
#include <QFontMetricsF>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QXmlStreamReader>
#include <set>

#include "core/io/scenes/presets.hpp"
#include "core/io/scenes/scene_source.hpp"
#include "core/io/scenes/scene_writer.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/desk.hpp"
#include "tests/support/scenes.hpp"
#include "tests/support/suite.hpp"
#include "widgets/export/exporter.hpp"
#include "widgets/render/scene_figure.hpp"
#include "widgets/render/words.hpp"
#include "widgets/window/preferences.hpp"

namespace notes_test {

using namespace hillhop;
using namespace hillhop::test;

namespace {

constexpr auto kMarkup = "</script><b>& ]]> %1";

/// A ball of radius 20 whose underside is 200 px above level ground at y = 400.
SharedScene dropScene(const std::string& more = {}) {
    return sceneFrom(R"({"model": "exact", "terrain": {"waves": []},)"
                     R"("ball": {"x": 0, "y": 180, "radius": 20, "vx": 0})" +
                     more + "}");
}

const Annotations& itemsOf(const Desk& desk) {
    return desk.session.scene().annotations();
}

AnnotationLayout layoutOf(Desk& desk) {
    desk.settle();
    const Shot shot = desk.canvas().shot();
    return annotationsOf(shot, desk.canvas().view(), shot.explain(desk.canvas().view()));
}

QString wordsOnView(Desk& desk) {
    QStringList lines;
    for (const NoteBox& note : layoutOf(desk).notes) lines += note.lines;
    return lines.join(' ');
}

void clickAt(Desk& desk, QPoint at, Qt::KeyboardModifiers modifiers = {}) {
    QTest::mouseClick(&desk.canvas(), Qt::LeftButton, modifiers, at);
}

/// Types at the end of the next note's words, lets `more` fill in the rest, and presses Enter.
void willType(Desk& desk, const QString& words, const std::function<void(QDialog&)>& more = {}) {
    desk.onDialog = [=](QDialog& dialog) {
        QTest::keyClicks(dialog.findChild<QPlainTextEdit*>("noteWords"), words);
        if (more) more(dialog);
        QTest::keyClick(dialog.findChild<QLineEdit*>("noteFrom"), Qt::Key_Return);
        if (dialog.isVisible()) dialog.reject();
    };
    desk.willAnswer({});
}

}  // namespace

class NotesTest : public QObject {
    Q_OBJECT

private slots:
    void aNoteIsMadeMovedEditedDeletedAndUndone() {
        Desk desk(dropScene());
        willType(desk, "Falls", [](QDialog& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>("noteTo"), "3");
        });
        desk.press(Qt::Key_T);
        const QPoint ball = desk.onCanvas({0, 180});
        desk.drag(&desk.canvas(), ball, ball + QPoint(-200, 40));
        QCOMPARE(itemsOf(desk).notes.size(), 1U);
        QVERIFY(itemsOf(desk).notes[0].arrow == Note::Arrow::ToBody &&
                desk.session.scene().holds().empty());
        const auto middle = [&] { return layoutOf(desk).notes.at(0).box.center().toPoint(); };
        QVERIFY((middle() - ball - QPoint(-200, 40)).manhattanLength() <= 2);

        const QPoint before = middle();
        desk.drag(&desk.canvas(), before, before + QPoint(30, 50));
        desk.press(Qt::Key_Left, Qt::ShiftModifier);
        QVERIFY((middle() - before - QPoint(20, 50)).manhattanLength() <= 1);
        willType(desk, " freely");
        QTest::mouseDClick(desk.window.windowHandle(), Qt::LeftButton, {},
                           desk.canvas().mapTo(&desk.window, middle()));
        QCOMPARE(wordsOnView(desk), "Falls freely");

        desk.drag(&desk.canvas(), layoutOf(desk).notes.at(0).tip.value().toPoint(),
                  desk.onCanvas({150, 400}) + QPoint(0, 4));
        QVERIFY(itemsOf(desk).notes[0].arrow == Note::Arrow::ToPlace);
        VERIFY_NEAR(itemsOf(desk).notes[0].place.y, 400, 1e-9);

        desk.press(Qt::Key_Delete);
        QVERIFY(itemsOf(desk).empty());
        desk.press(Qt::Key_Z, Qt::ControlModifier);
        desk.press(Qt::Key_Right, {}, 3);
        QCOMPARE(wordsOnView(desk), "Falls freely");
        desk.press(Qt::Key_Right);
        QCOMPARE(wordsOnView(desk), "");
        desk.press(Qt::Key_Z, Qt::ControlModifier, 5);
        QVERIFY(desk.session.scene() == *dropScene());
    }

    void theDialogRefusesFramesOutOfOrder() {
        Desk desk(dropScene());
        desk.press(Qt::Key_Right, {}, 5);
        std::string problem;
        willType(desk, "Late", [&](QDialog& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>("noteTo"), "2");
            problem = dialog.findChild<QLabel*>("noteProblem")->text().toStdString();
        });
        desk.press(Qt::Key_T);
        desk.press(Qt::Key_Return);
        VERIFY_CONTAINS(problem, "ends at frame 2, before it begins at frame 5");
        QVERIFY(itemsOf(desk).empty());
    }

    void aRulerSnapsToTheUndersideAndTheGroundBelowIt() {
        Desk desk(dropScene());
        desk.press(Qt::Key_U);
        desk.drag(&desk.canvas(), desk.onCanvas({0, 200}) + QPoint(2, 2),
                  desk.onCanvas({0, 400}) + QPoint(-3, 3));
        QVERIFY(itemsOf(desk).measurements.at(0).points == std::vector<Vec2>({{0, 200}, {0, 400}}));
        QCOMPARE(layoutOf(desk).gauges.at(0).reading, "200.0 px");
        desk.session.changeView([](ViewState& view) { view.units = UnitSystem::Si; });
        QCOMPARE(layoutOf(desk).gauges.at(0).reading, "2.000 m");

        const QPoint foot = desk.onCanvas({0, 400});
        desk.drag(&desk.canvas(), foot, foot + QPoint(40, -5), Qt::LeftButton, Qt::ControlModifier);
        QVERIFY(itemsOf(desk).measurements[0].points[1].y < 399);
    }

    void aProtractorReadsTheSlopeOfTheGround() {
        Desk desk(sceneOf("rolling"));
        const auto onGround = [&](double x) { return desk.onCanvas({x, 400 + 0.25 * x}); };
        desk.press(Qt::Key_U, Qt::ShiftModifier);
        clickAt(desk, onGround(90) + QPoint(0, 3));
        clickAt(desk, onGround(290) + QPoint(0, -3));
        clickAt(desk, onGround(290) + QPoint(-150, 3));
        VERIFY_NEAR(std::abs(itemsOf(desk).measurements.at(0).turn()), std::atan(0.25), 1e-9);
        QCOMPARE(layoutOf(desk).gauges.at(0).reading, "14.0°");
    }

    void aRulerIsMovedByItsLine() {
        Desk desk(dropScene(R"(, "measurements": [{"ruler": [[100, 150], [100, 350]]}])"));
        const QPoint onLine = desk.onCanvas({100, 190});
        desk.drag(&desk.canvas(), onLine, desk.onCanvas({160, 190}));
        for (const Vec2 end : itemsOf(desk).measurements.at(0).points) VERIFY_NEAR(end.x, 160, 2);
    }

    void aRulerSnapsToTheTrailAndToTheCornerOfABox() {
        Desk desk(sceneOf("drop"));
        desk.press(Qt::Key_Right, {}, 20);
        const Vec2 earlier = framesOf(sceneOf("drop"), 10).back().pose.at;
        desk.session.changeView([](ViewState& view) { view.overlays.set(kTrail); });
        const Picture backdrop = desk.canvas().shot().explain(desk.canvas().view()).backdrop;
        const auto top = std::ranges::find(backdrop.shapes, Role::BoxTop, &Shape::role);
        QVERIFY(top != backdrop.shapes.end());
        const Vec2 corner = std::get<shape::Area>(top->geometry).outline[1];
        desk.press(Qt::Key_U);
        desk.drag(&desk.canvas(), desk.onCanvas(earlier), desk.onCanvas(corner) + QPoint(3, 2));
        const std::vector<Vec2>& ends = itemsOf(desk).measurements.at(0).points;
        VERIFY_NEAR(distance(ends[0], earlier) + distance(ends[1], corner), 0, 1e-9);
    }

    void keysAloneMakeMoveAndDeleteARuler() {
        Desk desk(dropScene());
        desk.press(Qt::Key_U);
        desk.press(Qt::Key_Return);
        desk.press(Qt::Key_Escape);
        QVERIFY(!desk.session.annotator().adding() && itemsOf(desk).empty());
        desk.press(Qt::Key_U);
        desk.press(Qt::Key_Return);
        desk.press(Qt::Key_Right, Qt::ShiftModifier, 3);
        desk.press(Qt::Key_Return);
        VERIFY_NEAR(itemsOf(desk).measurements.at(0).distance() * desk.canvas().view().scale, 120,
                    1);
        desk.press(Qt::Key_H, {}, 3);
        desk.press(Qt::Key_Right, Qt::ShiftModifier);
        VERIFY_NEAR(itemsOf(desk).measurements.at(0).distance() * desk.canvas().view().scale, 130,
                    1);
        desk.press(Qt::Key_Delete);
        QVERIFY(itemsOf(desk).empty() && desk.frame() == 0);
    }

    void changingANoteRecomputesNothing() {
        const SharedScene bare = dropScene();
        const SharedScene noted = dropScene(R"(, "notes": [{"text": "a", "phase": "fly"}])");
        Run run(bare);
        const FrameIndex far = run.at(1000 * kCheckpointPeriod).frame();
        QVERIFY(!run.setSource(noted));
        QCOMPARE(run.stepsTo(far), 0);
        const Address radius = bare->schema().address("ball.radius");
        QVERIFY(Sweep(bare, {{radius, {10, 20}, 2}}, {10}).passesThrough(*noted));
    }

    void thePilotKeepsANoteThatIsAddedWhileItPlans() {
        Desk desk(sceneOf("endless"));
        desk.session.autopilot().setPilot({PilotKind::Always});
        desk.session.autopilot().setOn(true);
        desk.session.annotator().add(Note{Wording("kept")});
        desk.settle();
        QVERIFY(!desk.session.scene().holds().empty());
        QCOMPARE(wordsOnView(desk), "kept");
    }

    void playbackPausesAtNotesAndAtTheirPhases() {
        Desk desk(sceneOf("close-up",
                          {R"(notes=[)"
                           R"({"text": "passed", "from": 1, "to": 1},)"
                           R"({"text": "whole", "from": 2, "to": 2, "pause": true},)"
                           R"({"text": "pushed", "from": 3, "phase": "correct", "pause": true},)"
                           R"({"text": "found", "from": 3, "phase": "chord", "pause": true},)"
                           R"({"text": "never", "phase": "landing", "pause": true}])"}));
        for (const char* words : {"whole", "found", "pushed"}) {
            desk.press(Qt::Key_Space);
            QTRY_VERIFY(!desk.session.player().isPlaying());
            QCOMPARE(wordsOnView(desk), words);
        }
        QCOMPARE(desk.find<QLabel>("lessonProgress")->text(), "Lesson: step 4 of 4");
        QVERIFY(!desk.find("lessonNext")->isEnabled());
        desk.click("lessonPrevious");
        QCOMPARE(wordsOnView(desk), "found");
        desk.press(Qt::Key_PageUp, {}, 2);
        QCOMPARE(wordsOnView(desk), "passed");
        desk.press(Qt::Key_PageDown);
        QCOMPARE(desk.frame(), 2);
    }

    void everyNoteOfALessonShowsInBothLanguagesAfterSaving_data() {
        addCases({"tour", "lesson-method", "lesson-energy", "lesson-loop", "lesson-landings"});
    }

    void everyNoteOfALessonShowsInBothLanguagesAfterSaving() {
        Desk desk(sceneOf("hills"));
        desk.choose(QString("preset ") + QTest::currentDataTag());
        QVERIFY(desk.find("lessonBar")->isVisible() && !desk.session.player().isPlaying());

        desk.session.document().setOrigin(
            {desk.file("lesson.json"), desk.session.document().scene()});
        desk.willAnswer({"Whole Recording"});
        desk.choose("save");
        desk.choose("new");
        QVERIFY(!desk.find("lessonBar")->isVisible());
        desk.drop(desk.file("lesson.json"));
        QVERIFY(desk.session.scene() == *sceneOf(QTest::currentDataTag()));

        const QRegularExpression han("\\p{Han}");
        std::set<std::size_t> seen;
        for (std::size_t step = 0; step < desk.session.loader().stops().size(); ++step) {
            QVERIFY(!wordsOnView(desk).isEmpty() && !wordsOnView(desk).contains(han));
            const LanguageScope chinese(Language::SimplifiedChinese);
            for (const NoteBox& note : layoutOf(desk).notes) {
                QVERIFY(note.lines.join("").contains(han));
                QVERIFY(note.tip || itemsOf(desk).notes[note.index].arrow == Note::Arrow::None);
                seen.insert(note.index);
            }
            desk.press(Qt::Key_PageDown);
        }
        QCOMPARE(seen.size(), itemsOf(desk).notes.size());
    }

    void theLessonOfLandingsPausesAfterEachOfTheNine() {
        Desk desk(sceneOf("lesson-landings"));
        desk.session.player().setSpeed(16);
        const Column& column = desk.session.kind().columns[desk.session.kind().column("outcome")];
        std::set<std::string_view> outcomes;
        while (desk.frame() < desk.session.scene().annotations().notes.back().frames.from) {
            desk.press(Qt::Key_Space);
            QTRY_VERIFY_WITH_TIMEOUT(!desk.session.player().isPlaying(), 60'000);
            if (const Cell outcome = desk.shownFrame().cells[desk.session.kind().column("outcome")])
                outcomes.insert(column.names.at(static_cast<std::size_t>(*outcome)));
        }
        for (const char* key : {"drop", "right", "right-drop", "left", "left-drop", "top",
                                "top-drop", "bottom", "bottom-drop"})
            QVERIFY2(outcomes.contains(key), key);
    }

    void longTextWrapsInsideThePicture() {
        const QSizeF room(620, 340);
        for (const QString& words :
             {QString("several words ").repeated(71), QString("x").repeated(1000),
              QString("支持力在最高点降到零，").repeated(40)}) {
            const NoteBox note = NoteBox::holding(words, room);
            QVERIFY(note.box.width() <= room.width() + 1 && note.box.height() <= room.height());
            QCOMPARE(note.lines.join("").remove(' '), QString(words).remove(' '));
            for (const QString& line : note.lines)
                QVERIFY(!line.startsWith("，") &&
                        QFontMetricsF(note.font).horizontalAdvance(line) < note.box.width());
        }
    }

    void inASmallStillANoteLeavesTheBallInSight() {
        Desk desk(
            dropScene(R"(, "notes": [{"text": "In the very middle", "position": [0.5, 0.5]}])"));
        Shot shot = desk.canvas().shot();
        const View view{{0, 0, 400, 300}, {0, 180}, 1};
        const auto hidesBall = [&] {
            return annotationsOf(shot, view, shot.explain(view))
                .notes.at(0)
                .box.intersects(view.boxOf(Rect::around({0, 180}, Vec2(20))));
        };
        QVERIFY(hidesBall());
        shot.isStill = true;
        QVERIFY(!hidesBall());
    }

    void theButtonAndTheKeyPinTheSameRun() {
        Desk desk(dropScene(R"(, "notes": [{"text": "a"}])"));
        desk.click("pin");
        QVERIFY(desk.session.view().ghosts.at(0).pinned->annotations().empty());
        desk.press(Qt::Key_P);
        QVERIFY(desk.session.view().ghosts.empty());
    }

    void markupStaysTextInTheWindowAndInAnSvg() {
        Desk desk(dropScene());
        willType(desk, kMarkup);
        desk.press(Qt::Key_T);
        clickAt(desk, desk.onCanvas({150, 400}));
        QCOMPARE(wordsOnView(desk), kMarkup);
        const std::string path = desk.file("note.svg").toStdString();
        exportFigure(desk.canvas().viewed(), {}, FileFormat::Svg, path,
                     [](double) { return true; });
        QFile file(desk.file("note.svg"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        QXmlStreamReader svg(&file);
        QStringList texts;
        while (!svg.atEnd()) {
            if (svg.readNext() == QXmlStreamReader::StartElement && svg.name() == u"text")
                texts << svg.readElementText();
        }
        QVERIFY(!svg.hasError() && texts.contains(kMarkup));
        QVERIFY(*loadScene(path).scene == desk.session.scene());
    }

    void aFileKeepsEveryKindOfItem() {
        const SharedScene scene = dropScene(
            R"(, "notes": [)"
            R"({"text": "a\n\u0022b\u0001", "arrow": [1.5, -2], "offset": [3, 4], "from": 2, "to": 9},)"
            R"({"text": {"zh_CN": "球", "de": "Ball"}, "arrow": "ball", "position": [0.1, 1], "phase": "fly", "pause": true}],)"
            R"("measurements": [{"protractor": [[1, 0], [0, 0], [0, 1]], "to": 0}, {"ruler": [[0, 0], [3, 4]]}])");
        QVERIFY(*sceneFrom(formatScene(*scene)) == *scene);
        const Annotations& items = scene->annotations();
        QCOMPARE(items.notesAt(9).size(), 1U);
        QCOMPARE(items.notesAt(10, "fly").at(0)->text.in("zh_CN"), "球");
        QCOMPARE(items.measurements[1].distance(), 5.0);
        QVERIFY(items.retimed(2).notes[0].frames == (FramesShown{4, 19}));
        QVERIFY(items.retimed(0.1).notes[1].frames == FramesShown());
    }

    void aBadItemIsRefusedByName() {
        const auto refusal = [](const std::string& list) {
            return refusalOf([&] { sceneOf("hills", {list}); });
        };
        VERIFY_CONTAINS(refusal(R"(notes=[{"text": "a"}, {"text": " "}])"),
                        "notes.1: text: a note needs");
        VERIFY_CONTAINS(refusal(R"(notes=[{"text": "a", "pauses": true}])"), "did you mean");
        VERIFY_CONTAINS(refusal(R"(notes=[{"text": "a", "position": [2, 0]}])"),
                        "notes.0: position");
        VERIFY_CONTAINS(refusal(R"(notes=[{"text": "a", "offset": [2, 0]}])"), "\"position\"");
        VERIFY_CONTAINS(refusal(R"(measurements=[{"ruler": [[0, 0]]}])"), "measurements.0: ruler");
        VERIFY_CONTAINS(refusal(R"(notes=[{"text": {"zh-CN": "a"}}])"), "\"zh-CN\" does not fit");
        const auto words = [](int count) {
            return "notes=[{\"text\": \"" + QString("球").repeated(count).toStdString() + "\"}]";
        };
        QCOMPARE(refusal(words(1000)), "");
        VERIFY_CONTAINS(refusal(words(1001)), "1001 characters");
        VERIFY_CONTAINS(refusal("notes=[" + QString("0,").repeated(9000).toStdString() + "0]"),
                        "9001 entries");
    }
};

const Suite kSuite = Suite::of<NotesTest, QApplication>("notes_test");

}  // namespace notes_test

#include "notes_test.moc"
