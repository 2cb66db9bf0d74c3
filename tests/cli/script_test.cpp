#include <QTemporaryDir>
#include <thread>

#include "app/scripting/engine.hpp"
#include "core/analysis/pilot.hpp"
#include "core/analysis/report.hpp"
#include "core/io/scenes/scene_reader.hpp"
#include "core/io/scenes/scene_scripts.hpp"
#include "core/io/scenes/scene_writer.hpp"
#include "core/io/text_file.hpp"
#include "core/sim/model/explainer.hpp"
#include "core/sim/script/engine.hpp"
#include "core/sim/timeline/run.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/program.hpp"
#include "tests/support/scenes.hpp"
#include "tests/support/suite.hpp"

namespace script_test {

using namespace hillhop;
using namespace hillhop::test;

namespace {

using Settings = std::vector<std::string>;

std::string manualsExample() {
    const QString page = QString::fromStdString(readFile(sourcePath("docs/scripts.md")));
    return page.section("```js\n", 1).section("```", 0, 0).toStdString();
}

Script trusted(const std::string& text) {
    trustScript(text);
    return readScript("own.js", text);
}

SharedScene scripted(const std::string& text, const Settings& settings = {}) {
    Scene scene = *sceneOf("hills", settings);
    useScript(scene, trusted(text));
    scene.validate();
    return share(scene);
}

Playhead reached(const SharedScene& scene, FrameIndex frame) {
    Playhead playhead(scene);
    playhead.advanceTo(frame);
    return playhead;
}

/// The message with which a script is refused, or stops within ten frames.
QString problemOf(const std::string& text) {
    std::optional<Text> failure;
    const std::string refusal =
        refusalOf([&] { failure = reached(scripted(text), 10).model().failure(); });
    return QString::fromStdString(failure ? failure->english() : refusal);
}

/// The two numbers that `expression` gives, where `g` is the ground.
Vec2 answerTo(const std::string& expression, const Settings& ground) {
    const Playhead playhead(scripted("function step() {} function start(p, g) { const [x, y] = " +
                                         expression + "; return { x, y }; }",
                                     ground));
    if (const auto failure = playhead.model().failure()) throw InputError(*failure);
    return playhead.model().pose().at;
}

}  // namespace

class ScriptTest : public QObject {
    Q_OBJECT

    scripting::Engine engine_;
    QTemporaryDir folder_;

    QString fileWith(const QString& name, const std::string& text) const {
        writeFile(folder_.filePath(name), QByteArray::fromStdString(text));
        return folder_.filePath(name);
    }

private slots:
    void theManualsBallFallsAndBounces() {
        const auto frames = framesOf(scripted(manualsExample(), {"terrain.waves=[]"}), 12);
        QCOMPARE(frames[10].pose.at, Vec2(310, 300 + 10 * 11 / 2));
        QCOMPARE(frames[12].pose.at.y, 375);
        QCOMPARE(cellOf(frames[12], "vy"), -6);
        QCOMPARE(frames[12].events.at(0).type->key, "landing");
    }

    void theGroundAnswersInClosedForm() {
        const Settings slope{"terrain.waves=[]", "terrain.slope=0.75"};
        const Settings disc{"terrain.kind=paths",
                            "terrain.paths=M 0 0 A 50 50 0 0 0 100 0 A 50 50 0 0 0 0 0 Z"};
        const std::vector<std::tuple<std::string, Settings, Vec2>> cases{
            {"[g.height(100), g.lift(0, 400)]", slope, {475, 400 - 25 / 0.8}},
            {"(n => [n.distance, n.nx])(g.nearest(0, 350))", slope, {40, 0.6}},
            {"(n => [n.distance, n.ny])(g.nearest(0, 450))", slope, {-40, -0.8}},
            {"(n => [n.distance, n.ny])(g.nearest(0, 400))", slope, {0, -0.8}},
            {"[+!g.nearest(0, 350, 39), +!g.ray(0, 350, 0, 49)]", slope, {1, 1}},
            {"(r => [r.distance, r.nx])(g.ray(0, 350, 0, 60))", slope, {50, 0.6}},
            {"(r => [r.x, r.ny])(g.ray(0, 325, -500, 0))", slope, {-100, -0.8}},
            {"(c => [c.ax, c.bx])(g.chord(0, 400))", {"terrain.waves=[]"}, {-24, 24}},
            {"[g.samples(0, 400, 5).length, g.samples(0, 0).length]", {"terrain.waves=[]"}, {5, 0}},
            {"[g.height(50), +(g.height(200) === Infinity)]", disc, {-50, 1}},
            {"(n => [n.distance, n.nx])(g.nearest(90, 0))", disc, {-10, 1}},
            {"(r => [r.x, r.nx])(g.ray(-100, 30, 300, 0))", disc, {10, -0.8}},
            {"(r => [r.x, r.nx])(g.ray(50, 30, 300, 0))", disc, {90, -0.8}},
            {"[+!g.ray(-100, 50.01, 300, 0), +!g.ray(-100, 0, 99.9, 0)]", disc, {1, 1}}};
        for (const auto& [expression, ground, expected] : cases)
            QVERIFY2(distance(answerTo(expression, ground), expected) < 1e-7, expression.c_str());
    }

    void aRayStopsAtTheFirstCrossing() {
        // Every ray of a fan, against a scan along it.
        const std::string misses = R"((() => {
            let worst = 0, hits = 0;
            for (let a = -0.2; a < 3.3; a += 0.037) {
                const c = Math.cos(a), s = Math.sin(a), hit = g.ray(40, 340, 600 * c, 600 * s);
                let t = 0;
                while (t < 600 && 340 + t * s < g.height(40 + t * c)) t += 0.25;
                worst = Math.max(worst, Math.abs(t - (hit ? hit.distance : 600)));
                hits += hit ? 1 : 0;
            }
            return [worst, hits];
        })())";
        const Vec2 result = answerTo(misses, {});
        QVERIFY(result.x <= 0.25);
        QVERIFY(result.y > 70);
    }

    void anyStateRewindsBitForBitOnAnyThread() {
        const SharedScene scene = scripted(R"(
            function start() {
                const shared = { n: 0 };
                return { x: 0, y: 0, zero: -0, a: shared, b: shared, past: [], mode: "é", none: null };
            }
            function step(s) {
                s.a.n += 0.1;
                s.past.push({ at: s.x, far: Infinity });
                if (s.past.length > 5) s.past.shift();
                s.x += s.b.n + Math.sign(1 / s.zero) + s.past[0].at / 1000 + s.mode.length;
            })");
        const std::vector<Frame> straight = framesOf(scene, 200);
        QCOMPARE(straight[1].pose.at.x, 0.1 - 1 + 1);
        Run run(scene);
        for (const std::size_t frame : {200U, 70U, 129U, 3U})
            QVERIFY(run.at(static_cast<FrameIndex>(frame)).report() == straight[frame]);

        Playhead travelling = run.at(100);
        std::thread([&] { travelling.advanceTo(150); }).join();
        travelling.advanceTo(200);
        QVERIFY(travelling.report() == straight[200]);
        QVERIFY(!replayWarning(scene, 200));
    }

    void stateOutsideSIsFoundOut() {
        const SharedScene late =
            scripted("let was = false; function step(s) { s.x += was ? 2 : 1; was = s.x > 250; }");
        // It first matters at frame 42; taken backwards, its effect lasts for three steps more.
        QVERIFY(replayWarning(late, 100).value().english().find("differs at frame 39") <
                std::string::npos);
        QVERIFY(replayWarning(scripted("function step(s) { s.x = Math.random(); }"), 5));
        const Playhead playhead = reached(late, 60);
        QVERIFY(playhead.explainer()->inspect({}).front().label.english().starts_with("Taken"));
    }

    void anErrorNamesItsPlace_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* text, const char* message) {
            QTest::newRow(text) << QString(text) << QString("own.js") + message;
        };
        row("let a;", ": the script has no function step");
        row("function step() {\n1 +* 2 }", ":2: SyntaxError");
        row("function step() {}\nmodule.exports = { step };", ":2: a script is not a module");
        row("exports.step = () => {};", ":1: a script is not a module");
        row("const fs = require('fs');", ":1: a script is not a module");
        row("let a;\nexport function step() {}", ":2: a script is not a module");
        row("import a from 'b';", ":1: a script is not a module");
        row("function step() {\n", ":1: the script ends");
        row("function step(s) {\nif (++s.x > 212) nothing(); }", ":2: frame 3: ReferenceError");
        row("function step(s) { loose = 1; s.x = loose; }", ":1: frame 1: ReferenceError");
        row("function step(s) { s.a = { b: [0, 0 / 0] }; }", ": frame 1: s.a.b[1] is NaN");
        row("function step(s) { s.y = 1 / 0; }", ": frame 1: s.y is Infinity");
        row("function step(s) { s.f = step; }", ": frame 1: s.f cannot be saved");
        row("function step(s) { s.a = Array(1e4); }", ": frame 1: the state has over 10000");
        row("'use strict';\nfunction step(s) { return step(s); }", ":2: frame 1: RangeError");
        row("function step(s, h, p, g) {\ng.height(); }", ":2: frame 1: ground.height was given");
        row("function step() { throw 'no'; }", ": frame 1: Error: no");
        row("function step() {} function start() {}", ": frame 0: start must return");
        row("function step() {} const parameters = { a: { value: 2, max: 1 } };",
            ": parameters.a.value is 2");
        row("function step(s) { while (++s.x > 212); }", ": frame 3: step() took over 2 s");
    }

    void anErrorNamesItsPlace() {
        QFETCH(QString, text);
        QFETCH(QString, message);
        QCOMPARE(problemOf(text.toStdString()).left(message.size()), message);
    }

    void phasesShowTheBallAsTheyLeaveIt() {
        const Playhead playhead = reached(scripted(manualsExample(), {"terrain.waves=[]"}), 12);
        const auto explainer = playhead.explainer();
        QCOMPARE(explainer->phases().size(), 2);
        QCOMPARE(explainer->phases()[1].label.english(), "Push out");
        QCOMPARE(explainer->inspect({.phase = 1}).front().value.english(), "3");
        const auto explained = [&](std::size_t phase) {
            return explainer->explain({.instant = {phase},
                                       .visible = Rect::around({300, 300}, Vec2(400)),
                                       .overlays = playhead.scene().kind().defaultOverlays()});
        };
        QCOMPARE(explained(0).foreground.bounds().centre().y, 378);
        QCOMPARE(explained(1).foreground.bounds().centre().y, 375);
        QVERIFY(explained(1).inset.value().bounds.contains({330, 400}));
    }

    void editsAndPlacementsReachTheScript() {
        Scene scene = *scripted(R"(
            const parameters = { wind: { value: 0 } };
            function start(p) { return { x: 0, y: 0, lastX: -1 }; }
            function place(s) { s.lastX = s.x - s.vx; }
            function step(s, held, p) { [s.lastX, s.x] = [s.x, 2 * s.x - s.lastX + p.script.wind]; })",
                                {"gravity.normal=0"});
        scene.place({.frame = 5, .centre = {100, 50}, .velocity = Vec2(3, 0)});
        scene.change(scriptAddress(scene, "wind"), 1, 7);
        const std::vector<Frame> frames = framesOf(share(scene), 7);
        QCOMPARE(frames[5].pose.at, Vec2(100, 50));
        QCOMPARE(frames[7].pose.at.x, 107);
        QCOMPARE(cellOf(frames[7], "vx"), 4);
    }

    void aReloadKeepsWhatWasChanged() {
        const auto declaring = [](const std::string& sliders) {
            return "function step() {} const parameters = {" + sliders + "};";
        };
        Scene scene = *scripted(declaring("a: {value: 1}, b: {value: 1}, c: {value: 1}"));
        scene.change(scriptAddress(scene, "a"), 9);
        scene.change(scriptAddress(scene, "c"), 5, 10);
        useScript(scene, trusted(declaring("a: {value: 2, max: 7}, b: {value: 3}")));
        scene.validate();
        QCOMPARE(scene.start().number(scriptAddress(scene, "a")), 7);
        QCOMPARE(scene.start().number(scriptAddress(scene, "b")), 3);
        QVERIFY(scene.edits().empty());
        QVERIFY(parseScene(formatScene(scene)) == scene);
    }

    void onlyWhatItReadsIsOffered() {
        const auto offers = [](const std::string& text, std::string_view key) {
            const SharedScene scene = scripted(text);
            return std::ranges::count(scene->tunableNumbers(), scene->schema().address(key)) > 0;
        };
        QVERIFY(!offers(manualsExample(), "speed.max"));
        QVERIFY(offers("function step(s, h, p) { const { drag } = p.glide; }", "glide.drag"));
        for (const char* reads :
             {"function step(s, h, q) { s.x += q?.speed.max; }",
              "function step(s, h, q) { const { speed: { max } } = q; }",
              "const step = (s, h, { speed: { max } }) => {};",
              "function step(s, h, q) { const limits = q.speed; s.x += limits.max; }"})
            QVERIFY2(offers(reads, "speed.max"), reads);
        for (const char* mentions :
             {"function step(s) { s.speed = Math.max(1, 2); }",
              "function step(s, h, p) { /* p.speed.max */ } // p.speed.max",
              "function step(s, h, p, g, show) { show.phase('p.speed.max'); }",
              "function step(s) { const { speed } = s; Math.max(speed); }",
              R"(const parameters = { speed: { value: 1, max: 2 } };
                 function step(s, h, p) { s.x += p.script.speed; })"})
            QVERIFY2(!offers(mentions, "speed.max"), mentions);
    }

    void aPilotPlaysAScript() {
        const SharedScene scene = scripted("function step(s, held) { s.x += held ? 9 : 1; }");
        const Scene played = piloted(*scene, {PilotKind::Best}, 20);
        QCOMPARE(framesOf(share(played), 20).back().pose.at.x, 210 + 20 * 9);
    }

    void aCarriedScriptRunsOnlyWhenAllowed() {
        const std::string json = R"({ "scene": "hills", "model": "script", "script_source":
            { "name": "gift.js", "lines": ["throw Error('it ran');"] } })";
        const ViewedScene viewed(sceneFrom(json));
        QCOMPARE(untrustedScripts(viewed).size(), 1);
        QVERIFY(reached(viewed.scene, 3).model().failure()->english().ends_with("allowed to run"));
        QVERIFY(refusalOf([&] { withScriptsTrusted(viewed); }).ends_with("it ran"));

        const QString file = fileWith("gift.json", json);
        const Outcome refused = runHillhop({"run", file});
        QCOMPARE(refused.status, 2);
        QVERIFY(QString::fromStdString(refused.err).contains("--allow-script"));
        QVERIFY(runHillhop({"run", file, "--allow-script"}).err.ends_with("it ran\n"));
    }

    void aPictureCarriesItsScript() {
        const QString script = fileWith("bom.js", "\xEF\xBB\xBF// caf\xE9\r\n" + manualsExample());
        const QString picture = folder_.filePath("shot.png");
        const QStringList scene{"hills", "--script", script, "--set", "script.bounce=0.7"};
        QCOMPARE(runHillhop(QStringList{"render"} + scene + QStringList{"-o", picture}).status, 0);
        QCOMPARE(runHillhop({"run", picture}).status, 2);
        QCOMPARE(outputOf({"run", picture, "--allow-script"}),
                 outputOf(QStringList{"run"} + scene));
    }

    void runPrintsTheRowsBeforeAnError() {
        const QString script =
            fileWith("bad.js", "function step(s) {\nif (++s.x > 213) s.y = NaN; }");
        const Outcome outcome = runHillhop({"run", "hills", "--script", script});
        QCOMPARE(outcome.status, 2);
        QCOMPARE(parseCsv(outcome.out).size(), 4);
        QCOMPARE(outcome.err, "hillhop: bad.js: frame 4: s.y is NaN\n");
    }

    void aSweepIsTheSameOnAnyNumberOfThreads() {
        const QStringList sweep{"sweep",    "hills",
                                "--script", fileWith("b.js", manualsExample()),
                                "--vary",   "script.bounce=0:1:6",
                                "--jobs"};
        const std::string alone = outputOf(sweep + QStringList{"1"});
        QCOMPARE(outputOf(sweep + QStringList{"3"}), alone);
        QVERIFY(parseCsv(alone).at(0).at("distance") != parseCsv(alone).at(5).at("distance"));
    }

    void withNoEngineItIsRefusedByName() {
        const SharedScene scene = scripted(manualsExample());
        installScriptEngine(nullptr);
        const std::string refusal = refusalOf([&] { parseScene(formatScene(*scene)); });
        installScriptEngine(&engine_);
        QVERIFY(QString::fromStdString(refusal).contains("script: this model needs"));
    }

    void aRunawayEndsTheCommand() {
        for (const auto& [text, message] :
             {std::pair("function f(s) { 'use strict'; return f(s); } function step(s) { f(s); }",
                        "took over 2 s, and could not be stopped"),
              {"function step(s) { let a = 'x'; while (true) a += a; }", "took over 128 MB"}}) {
            const Outcome outcome =
                runHillhop({"run", "hills", "--script", fileWith("endless.js", text)});
            QCOMPARE(outcome.status, 2);
            VERIFY_CONTAINS(outcome.err, message);
        }
    }

    void aZeroKeepsItsSignThroughARewind() {
        QVERIFY(!replayWarning(sceneOf(sourcePath("tests/data/faults/replay-flat.json")), 300));
        QVERIFY(!replayWarning(
            scripted("function step(s) { s.y = Math.atan2(s.vy * -1, -1); s.vy = 0; }"), 9));
    }
};

const Suite kSuite = Suite::of<ScriptTest, QCoreApplication>("script_test");

}  // namespace script_test

#include "script_test.moc"
