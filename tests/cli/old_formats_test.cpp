#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include "app/scripting/engine.hpp"
#include "core/io/scenes/scene_source.hpp"
#include "core/io/text_file.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/generators.hpp"
#include "tests/support/program.hpp"
#include "tests/support/suite.hpp"

namespace old_formats_test {

using namespace hillhop;
using namespace hillhop::test;

namespace {

std::string released(const std::string& name) {
    return sourcePath("tests/data/format-" + name);
}

/// Whether `whole` has each member of `part`, with the same value. Later formats add members.
bool holds(const QJsonValue& whole, const QJsonValue& part) {
    if (part.isArray()) {
        const QJsonArray items = part.toArray();
        const QJsonArray others = whole.toArray();
        return std::equal(others.begin(), others.end(), items.begin(), items.end(), holds);
    }
    if (!part.isObject()) return whole == part;
    return std::ranges::all_of(part.toObject().keys(), [&](const QString& key) {
        return key == "format" || holds(whole[key], part[key]);
    });
}

QJsonObject jsonOf(const std::string& text) {
    return QJsonDocument::fromJson(QByteArray::fromStdString(text)).object();
}

}  // namespace

/// The files in tests/data/format-N were saved by the release of that format, and stay as they are.
class OldFormatsTest : public QObject {
    Q_OBJECT

    scripting::Engine engine_;

private slots:
    void eachFileGivesTheRunThatItGaveThen_data() {
        addCases({"1/hills.json", "1/hills.png", "1/jump.json", "1/jump.png", "1/edits.json",
                  "1/edits.svg", "2/view.json", "2/view.png", "2/log.json", "2/log.png",
                  "2/script.json", "2/script.svg", "2/shipped-script.json", "2/paths.json",
                  "2/paths.svg", "2/formula.json", "2/formula.png", "2/jump.json", "2/jump.png"});
    }

    void eachFileGivesTheRunThatItGaveThen() {
        const std::string path = released(QTest::currentDataTag());
        CsvRow expected = readCsv(path.substr(0, path.rfind('.')) + ".csv").at(0);
        // That release overlooked a pass through the floor, and counted the fall after it.
        if (path.find("/log.") != std::string::npos) {
            expected["lost"] = "true";
            expected["distance"] = "2094.08";
        }
        const CsvRow printed = parseCsv(outputOf({"run", QString::fromStdString(path), "--summary",
                                                  "--allow-script", "--format", "csv"}))
                                   .at(0);
        QVERIFY(expected.size() >= 5);
        for (const auto& [key, text] : expected) {
            if (printed.at(key) != text)
                VERIFY_NEAR(numberIn(printed, key), numberIn(expected, key), 1e-4);
        }
    }

    void aPictureHoldsTheWholeScene() {
        for (const std::string name :
             {"1/hills.png", "1/jump.png", "1/edits.svg", "2/view.png", "2/log.png", "2/script.svg",
              "2/paths.svg", "2/formula.png", "2/jump.png"})
            QVERIFY(*sceneOf(released(name)) ==
                    *sceneOf(released(name.substr(0, name.size() - 3) + "json")));
    }

    void aSceneOfFormat2IsSavedAgainWithAllThatItHad() {
        for (const std::string name :
             {"view", "log", "script", "shipped-script", "paths", "formula", "jump"}) {
            const std::string path = released("2/" + name + ".json");
            const QJsonObject saved = jsonOf(readFile(path));
            QVERIFY(saved.contains("model"));
            QVERIFY2(holds(jsonOf(formatAsOpened(loadScene(path))), saved), name.c_str());
        }
    }

    void aPictureOfFormat2HoldsItsViewAndItsGhosts() {
        const ViewState picture = loadScene(released("2/view.png")).view;
        ViewState file = loadScene(released("2/view.json")).view;
        file.camera = picture.camera;
        QVERIFY(picture == file);
        QVERIFY(picture.frame == 52 && picture.phase == 1U && picture.ghosts.size() == 3);
        QVERIFY(*picture.ghosts[1].pinned ==
                *sceneOf("hills", {"model=glide", "ball.radius=18", "holds=[[5,15]]"}));
    }

    void aScriptThatWasShippedStillRunsUnasked() {
        QCOMPARE(
            runHillhop({"run", QString::fromStdString(released("2/shipped-script.json"))}).status,
            0);
    }

    void holdsAndEditsKeepTheirFrames() {
        const SharedScene expected =
            sceneOf("hills", {"model=exact", "ball.radius=18",
                              R"(material={"friction":0.2,"inertia":0.5})", "holds=[[20,45]]",
                              R"(edits=[{"frame":30,"key":"ball.radius","value":30},
          {"frame":60,"key":"terrain.waves.0.amplitude","value":35.5},
          {"frame":60,"key":"gravity.normal","value":0.8}])"});
        QVERIFY(*sceneOf(released("1/edits.json")) == *expected);
    }

    void aPictureHoldsItsView() {
        const ViewedScene opened = loadScene(released("1/edits.svg"));
        const ViewState& view = opened.view;
        QCOMPARE(view.frame, 15);
        QVERIFY(view.phase == phaseNamed(Run(opened.scene).at(15), "landing"));
        QVERIFY(view.overlays == overlaysNamed(opened.scene->kind(), "trail,contact,force"));
        QVERIFY(view.camera.fixed == (Viewport{{360, 380}, 400}));
        QVERIFY(view.ghosts == std::vector{ghostOf("chord")});
    }
};

const Suite kSuite = Suite::of<OldFormatsTest, QCoreApplication>("old_formats_test");

}  // namespace old_formats_test

#include "old_formats_test.moc"
