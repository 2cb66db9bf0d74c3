#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStringEncoder>

#include "app/scripting/engine.hpp"
#include "core/io/scenes/catalog.hpp"
#include "core/io/scenes/presets.hpp"
#include "core/io/scenes/scene_reader.hpp"
#include "core/io/scenes/scene_writer.hpp"
#include "core/io/text_file.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/generators.hpp"
#include "tests/support/suite.hpp"

namespace scene_file_test {

using namespace hillhop;
using namespace hillhop::test;

class SceneFileTest : public QObject {
    Q_OBJECT

    scripting::Engine engine_;

private slots:
    void saveThenOpenGivesTheSameRun() {
        QVERIFY(holdsForAll(100, [] {
            const SharedScene scene = anyRecording(100);
            const SharedScene reopened = sceneFrom(formatScene(*scene));
            require(*reopened == *scene, "the same scene");
            require(framesOf(reopened, 100) == framesOf(scene, 100), "the same run");
        }));
    }

    void aSavedFileListsEveryValue() {
        for (const SceneKind* kind : sceneKinds()) {
            const QJsonValue saved =
                QJsonDocument::fromJson(QByteArray::fromStdString(formatScene(Scene(*kind), {}, 3)))
                    .object();
            for (const ParamId id : kind->schema.ids()) {
                const Param& param = kind->schema[id];
                // A scene with no script and no log has no keys for them.
                const QString group =
                    QString::fromStdString(std::string(param.key)).section('.', 0, 0);
                if (QStringList{"script_source", "script", "log"}.contains(group)) {
                    QVERIFY(!saved.toObject().contains(group));
                    continue;
                }
                QJsonValue found = saved;
                for (const QString& word :
                     QString::fromStdString(std::string(param.key)).split('.'))
                    found = std::as_const(found)[word];
                const std::string wanted =
                    '[' + formatValue(param, kind->schema.defaults.at(id)) + ']';
                QCOMPARE(found,
                         QJsonDocument::fromJson(QByteArray::fromStdString(wanted)).array().at(0));
                QVERIFY(!found.isUndefined());
            }
        }
    }

    void everyPresetIsValid() {
        for (const Preset& preset : presets())
            QCOMPARE(refusalOf([&] { share(preset.scene()); }), "");
    }

    void readsEveryEncoding() {
        const QString text = "// größer 😀\r\n{ \"ball\": { /* r */ \"radius\": 18 } }\r\n";
        for (const auto encoding :
             {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
            const QByteArray marked =
                QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(text + " ");
            QCOMPARE(decodeText(marked.toStdString()), text.toStdString() + " ");
            const QByteArray bare = QStringEncoder(encoding)(text + " ");
            if (encoding == QStringEncoder::Utf8) {
                QCOMPARE(decodeText(bare.toStdString()), text.toStdString() + " ");
            } else {
                VERIFY_CONTAINS(refusalOf([&] { decodeText(bare.toStdString()); }),
                                "UTF-16 with no byte order mark");
            }
        }
        QVERIFY(parseScene(text.toStdString()) == *sceneOf("hills", {"ball.radius=18"}));
    }

    void namesWhatIsWrong_data() {
        QTest::addColumn<QString>("message");
        const auto row = [](const char* json, const char* message) {
            QTest::newRow(json) << message;
        };
        row(" ", "the file is empty");
        row("[1]", "allowed: a scene, which is a JSON object");
        row("{\n\"ball\": {\n\"radius\" 3}}", "line 3: not valid JSON");
        row(R"({"ball":{"radius":1e999}})", "number overflow");
        row(R"({"format":4,"novelty":1})", "format 4 is newer than this program");
        row(R"({"format":"1"})", "format: \"1\" does not fit here; allowed: 1");
        row(R"({"scene":"hils"})", R"(scene: "hils" is unknown; did you mean "hills"?)");
        row(R"({"model":"cord"})", R"(model: "cord" is unknown; did you mean "chord"?)");
        row(R"({"ball":{"raduis":3}})", R"(ball.raduis: unknown key; did you mean "ball.radius"?)");
        row(R"({"radius":3})", R"(did you mean "ball.radius"?)");
        row(R"({"hold":[]})", R"(did you mean "holds"?)");
        row(R"({"ball":{"radius":0}})", "ball.radius: 0 is out of range; allowed: 0.5 to 500 px");
        row(R"({"ball":{"radius":"big"}})", R"(ball.radius: "big" does not fit here)");
        row(R"({"ball":{"radius":null}})", "ball.radius: null does not fit here");
        row(R"({"ball":3})", "ball: 3 does not fit here; allowed: an object");
        row(R"({"ball":{"x":1,"x":2}})", "x: this key is given twice");
        row(R"({"ball":{"x":1},"ball.x":2})", "ball.x: this key is given twice");
        row(R"({"speed":{"min":60}})", "speed.min: 60 is above speed.max, which is 50");
        row(R"({"terrain":{"waves":[{},{"wavelength":0}]}})",
            "terrain.waves.1: wavelength: 0 is out");
        row(R"({"terrain":{"waves":[{"amplitud":1}]}})", R"(did you mean "amplitude"?)");
        row(R"({"holds":[[5,2]]})", "holds.0: [5,2] does not fit here");
        row(R"({"holds":[[0.5,2]]})", "allowed: a whole number of frames");
        row(R"({"edits":[{"frame":1,"key":"ball.x","value":1}]})", "cannot be an edit");
        row(R"({"edits":[{"frame":1,"key":"ball.radius"}]})", R"(edits.0: "value" is missing)");
        row(R"({"edits":[{"frame":1,"key":"terrain.waves","value":[]}]})", "length of a list");
        row(R"({"edits":[{"frame":1,"key":"terrain.waves.3.phase","value":1}]})", "no such entry");
        row(R"({"edits":[{"frame":9,"key":"speed.max","value":1}]})", "edit at frame 9: speed.min");
        row(R"({"edits":[{"frame":1,"key":"speed.max","value":9},{"frame":1,"key":"speed.max","value":8}]})",
            "edited twice at frame 1");
    }

    void namesWhatIsWrong() {
        QFETCH(QString, message);
        VERIFY_CONTAINS(refusalOf([] { parseScene(QTest::currentDataTag()); }),
                        message.toStdString());
    }

    void aLongListIsReadWholeAndNamesItsItems() {
        Scene scene = *sceneOf("hills");
        std::vector<double> cells;
        std::vector<Hold> holds;
        std::vector<Edit> edits;
        for (int i = 0; i < 40'000; ++i) {
            cells.insert(cells.end(), {i + 0.1, i % 2 == 0 ? -0.0 : 1.0 / i});
            holds.push_back({FrameIndex{2} * i, FrameIndex{2} * i + 1});
            if (i % 10 == 0)
                edits.push_back({i + 1, scene.schema().address("gravity.dive"), i / 1e3});
        }
        scene.replaceRows(scene.schema().address("terrain.points").param, Rows(2, cells));
        scene.setHolds(holds);
        scene.setEdits(edits);
        std::string text = formatScene(scene);
        QCOMPARE(formatScene(parseScene(text)), text);
        text.replace(text.find("[10000, 10001]"), 6, "[-1000");
        VERIFY_CONTAINS(refusalOf([&] { parseScene(text); }), "holds.5000: -1000 does not fit");
    }

    void aHugeValueIsRefusedInFewWords() {
        const std::string zeros = '[' + QString("0,").repeated(200'000).toStdString() + "0]";
        VERIFY_CONTAINS(refusalOf([&] { parseScene(zeros); }), "[…] does not fit here");
        std::string keys = "{";
        for (int i = 0; i < 100'000; ++i) keys += '"' + std::to_string(i) + "\":0,";
        VERIFY_CONTAINS(refusalOf([&] { parseScene(keys); }), "allowed: 100,000");
    }

    void limitsNestingAndWaves() {
        const auto nested = [](std::size_t depth) {
            return std::string(depth, '[') + std::string(depth, ']');
        };
        VERIFY_CONTAINS(refusalOf([&] { parseScene(nested(64)); }), "allowed: a scene");
        VERIFY_CONTAINS(refusalOf([&] { parseScene(nested(65)); }), "allowed: 64 levels");
        const auto waves = [](int count) {
            return "terrain.waves=[" + QString("{},").repeated(count - 1).toStdString() + "{}]";
        };
        QCOMPARE(refusalOf([&] { sceneOf("hills", {waves(64)}); }), "");
        VERIFY_CONTAINS(refusalOf([&] { sceneOf("hills", {waves(65)}); }), "has 65 entries");
    }
};

const Suite kSuite = Suite::of<SceneFileTest, QCoreApplication>("scene_file_test");

}  // namespace scene_file_test

#include "scene_file_test.moc"
