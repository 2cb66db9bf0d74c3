#include <QTemporaryDir>

#include "tests/support/checks.hpp"
#include "tests/support/program.hpp"
#include "tests/support/scenes.hpp"
#include "tests/support/suite.hpp"

namespace hosts_test {

using namespace hillhop::test;

class HostsTest : public QObject {
    Q_OBJECT

private slots:
    void cAndLuaGiveTheBitsOfRun_data() { addCases({"wings", "play"}); }

    void cAndLuaGiveTheBitsOfRun() {
        const QTemporaryDir folder;
        const QString scene = folder.filePath("played.json");
        QCOMPARE(
            runHillhop({"export", QTest::currentDataTag(), "--pilot", "human", "-o", scene}).status,
            0);
        const std::vector<CsvRow> expected = parseCsv(outputOf({"run", scene, "--frames", "2000"}));
        QVERIFY(
            std::ranges::any_of(expected, [](const CsvRow& row) { return row.at("held") == "1"; }));

        const auto source = [](const char* path) {
            return QString::fromStdString(sourcePath(path));
        };
        const Outcome inC = runProgram(HILLHOP_REPLAY_C, {scene, "2000"});
        const Outcome inLua = runProgram(
            "luajit", {source("tests/hosts/replay.lua"), scene, "2000"},
            {"LD_LIBRARY_PATH=" HILLHOP_LIBRARY_DIR, "LUA_PATH=" + source("examples/love/?.lua")});
        for (const Outcome& host : {inC, inLua}) {
            QVERIFY2(host.status == 0, host.err.c_str());
            const std::vector<CsvRow> rows = parseCsv(host.out);
            QCOMPARE(rows.size(), 2001U);
            for (std::size_t i = 0; i < rows.size(); ++i) {
                for (const char* column : {"x", "y"})
                    QVERIFY(numberIn(rows[i], column) == numberIn(expected[i], column));
            }
        }
    }
};

const Suite kSuite = Suite::of<HostsTest, QCoreApplication>("hosts_test");

}  // namespace hosts_test

#include "hosts_test.moc"
