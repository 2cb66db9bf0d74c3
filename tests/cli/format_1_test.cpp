#include "core/io/scene_source.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/generators.hpp"
#include "tests/support/program.hpp"

using namespace hillhop;
using namespace hillhop::test;

namespace {

std::string released(const std::string& name) {
    return sourcePath("tests/data/format-1/" + name);
}

}  // namespace

/// The files in tests/data/format-1 were saved by the first release, and stay as they are.
class Format1Test : public QObject {
    Q_OBJECT

private slots:
    void eachFileGivesTheRunThatItGaveThen_data() {
        addCases({"hills.json", "hills.png", "jump.json", "jump.png", "edits.json", "edits.svg"});
    }

    void eachFileGivesTheRunThatItGaveThen() {
        const std::string path = released(QTest::currentDataTag());
        const CsvRow expected = readCsv(path.substr(0, path.rfind('.')) + ".csv").at(0);
        const CsvRow printed = parseCsv(outputOf({"run", QString::fromStdString(path), "--summary",
                                                  "--format", "csv"}))
                                   .at(0);
        QVERIFY(expected.size() >= 5);
        for (const auto& [key, text] : expected) {
            if (printed.at(key) != text)
                VERIFY_NEAR(numberIn(printed, key), numberIn(expected, key), 1e-4);
        }
    }

    void aPictureHoldsTheWholeScene() {
        for (const std::string name : {"hills.png", "jump.png", "edits.svg"})
            QVERIFY(*sceneOf(released(name)) ==
                    *sceneOf(released(name.substr(0, name.size() - 3) + "json")));
    }

    void holdsAndEditsKeepTheirFrames() {
        const SharedScene expected =
            sceneOf("hills", {"model=exact", "ball.radius=18",
                              R"(material={"friction":0.2,"inertia":0.5})", "holds=[[20,45]]",
                              R"(edits=[{"frame":30,"key":"ball.radius","value":30},
          {"frame":60,"key":"terrain.waves.0.amplitude","value":35.5},
          {"frame":60,"key":"gravity.normal","value":0.8}])"});
        QVERIFY(*sceneOf(released("edits.json")) == *expected);
    }

    void aPictureHoldsItsView() {
        const ViewedScene opened = loadScene(released("edits.svg"));
        const ViewState& view = opened.view;
        QCOMPARE(view.frame, 15);
        QVERIFY(view.phase == phaseNamed(Run(opened.scene).at(15), "landing"));
        QVERIFY(view.overlays == overlaysNamed(opened.scene->kind(), "trail,contact,force"));
        QVERIFY(view.camera.fixed == (Viewport{{360, 380}, 400}));
        QVERIFY(view.ghosts == std::vector{ghostOf("chord")});
    }
};

QTEST_GUILESS_MAIN(Format1Test)
#include "format_1_test.moc"
