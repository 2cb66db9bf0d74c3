#include "core/io/tables/terrain_table.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/generators.hpp"
#include "tests/support/suite.hpp"

namespace table_test {

using namespace hillhop;
using namespace hillhop::test;

class TableTest : public QObject {
    Q_OBJECT

private slots:
    void readsEveryOrdinaryForm_data() {
        addCases({"0,1.5\n10,-2\n",
                  "x,y\r\n0,1.5\r\n10,-2",
                  "0\t1.5\r10\t-2\r",
                  "x;y\n0;1,5\n10;−2\n",
                  "0 1.5\n  10   -2\n",
                  "My hill, 2024\n\n\"X (px)\",\"Y (px)\"\npx,px\n\"0\",\"1.5\"\n,\n10,-2,\n",
                  "id,y,note,x\n1,1.5,\"a,\n\"\"b\"\"\",0\n2,-2,,10\n",
                  "name,east,up\na,10,-2\nb,0,1.5\n",
                  "# scan\nx,y\n0,\"1,5\"\n10,-2\n",
                  "0,0\t1,5\n10,0\t-2,0\n",
                  "0,0 1,5\n10,0 -2,0\n",
                  "# x (m) y (m)\n0 1.5\n10 -2\n",
                  "# y x\n1.5,0\n-2,10\n",
                  "#y, x\n1.5 0\n-2 10\n",
                  "# a plot of y against x\n0 1.5\n10 -2\n",
                  "\"x\" \"y\"\n\"1\" 0 1.5\n\"2\" 10 -2\n",
                  ",0,1\n0,0,1.5\n1,10,-2\n",
                  "t,x,height\n5,0,1.5\n6,10,-2\n",
                  "#,x,y\n1,0,1.5\n#2,10,-2\n",
                  "2024,5\nx,y\n0,1.5\n10,-2\n"});
    }

    void readsEveryOrdinaryForm() {
        QVERIFY(parseTerrainTable(QTest::currentDataTag()).points == Rows(2, {0, 1.5, 10, -2}));
    }

    void readsWhatNumPyAndPandasWrite() {
        const auto points = [](const std::string& name) {
            return loadTerrainTable(sourcePath("tests/data/tables/" + name)).points;
        };
        for (const char* name : {"hash-header.txt", "hash-header.csv", "index-column.csv"})
            QVERIFY2(points(name) == Rows(2, {0, 400, 100, 410, 200, 420}), name);
        QVERIFY(points("hash-ids.csv") == Rows(2, {0, 400, 100, 410, 200, 420, 300, 400}));
        QVERIFY(points("minus-sign.txt") == Rows(2, {0.1, 400, 100, 410, 200, 420}));
        VERIFY_CONTAINS(refusalOf([&] { points("excel-error.csv"); }),
                        "line 3: \"#N/A\" is not a number");
    }

    void readsGroupedNumbers_data() {
        addCases({"x;y\n0;2.000\n1.200,5;1.000.000\n",
                  "x,y\n0,\"2,000\"\n\"1,200.5\",\"1,000,000\"\n",
                  "0\t2 000\n1 200,5\t1\u00A0000\u202F000\n", "0;2'000\n1'200.5;1'000'000\n"});
    }

    void readsGroupedNumbers() {
        QVERIFY(parseTerrainTable(QTest::currentDataTag()).points ==
                Rows(2, {0, 2000, 1200.5, 1e6}));
    }

    void saysWhichColumnsItGuessed() {
        const auto guess = [](const char* table, const TerrainChoices& choices = {}) {
            return parseTerrainTable(table, choices).columnGuess.value_or(Text()).english();
        };
        QCOMPARE(guess("0,1\n2,3\n"), "x is taken from column 1, and y from column 2");
        QCOMPARE(guess(",far,high\nm,m,m\n0,5,1\n1,6,3\n"),
                 R"(x is taken from column 2 ("far"), and y from column 3 ("high"))");
        QCOMPARE(guess("y,x\n0,1\n2,3\n") + guess("0,1\n2,3\n", {.columns = {{"2", "1"}}}), "");
    }

    /// Each row is read, refused by its line or named in a note.
    void noRowOfDataIsDroppedInSilence() {
        QVERIFY(holdsForAll(600, [] {
            const auto delimiter = anyOf<std::string>({",", ";", "\t", " "});
            const auto header =
                anyOf<std::string>({"", "x|y\n", "far|high\n", "# x|y\n", "A hill\nx|y\n"});
            const auto odd = anyOf<std::string>({"#N/A|5", "5|#REF!", "#NV|#NV", "#15|5", "# 15|5",
                                                 "n/a|5", "15|", "#Н/Д|5", "15|5"});
            std::vector<std::string> rows{"100|1", "200|2", "300|3"};
            const int place = anyWhole(0, 3);
            rows.insert(rows.begin() + place, QString::fromStdString(odd)
                                                  .replace("15", QString::number(50 + 100 * place))
                                                  .toStdString());
            std::string table = header;
            for (const std::string& row : rows) table += row + '\n';
            table = QString::fromStdString(table).replace('|', delimiter.c_str()).toStdString();
            note(table);
            std::string said;
            const std::string refusal = refusalOf([&] {
                const TerrainTable read = parseTerrainTable(table);
                for (const Text& remark : read.notes) said += remark.english();
                if (read.points.size() == 4) said = "all";
            });
            const std::string line =
                "line " + std::to_string(std::ranges::count(header, '\n') + place + 1);
            require(said == "all" || (refusal + said).find(line) != std::string::npos,
                    "a word on " + line + ", not: " + refusal + said);
        }));
    }

    void fitsTheWidthEvenly() {
        QVERIFY(
            parseTerrainTable("10,5\n12,6\n18,3\n", {.axes = {.yUp = true}, .fit = true}).points ==
            Rows(2, {0, 400, 1000, -100, 4000, 1400}));
    }

    void refusesTooManyColumnsAtOnce() {
        VERIFY_CONTAINS(refusalOf([] { parseTerrainTable("1,2" + std::string(16'383, ',')); }),
                        "line 1: there are too many columns");
        QCOMPARE(parseTerrainTable("1,2" + std::string(16'382, ',')).points.size(), 1U);
    }

    void namesTheLineOfAFault_data() {
        QTest::addColumn<QString>("message");
        const auto row = [](const char* table, const char* message) {
            QTest::newRow(table) << message;
        };
        row("x,y\n0,0\n5,0\n\n3,0\n", "line 5: x doubles back");
        row("0,0\n0,1\n", "line 2: x repeats");
        row("0,abc\n1,1\n2,2", "line 1: \"abc\" is not a number");
        row("0,,7\n100,420,8\n300,380,9\n", "line 1: a point needs both");
        row("0,4o0,7\n100,420,8\n", "line 1: \"4o0\" is not a number");
        row("0,0\n1\n", "line 2: a point needs both");
        row("0,0\n1,nan\n", "line 2: nan is out of range");
        row("0,0\n1,\"2\n", "line 2: a quote is never closed");
        row("x,y\n0,5,1,5\n", "line 2: there are more numbers than the header");
        row("0\t1,000\n5\t2\n", "line 1: the comma could mark decimals or thousands");
        row("0;1.5\n5;2,5\n", "line 2: the table has both");
        row("x,y,x\n0,0,1\n", "two columns are named x");
        row("x,y\n", "no row has two numbers");
    }

    void namesTheLineOfAFault() {
        QFETCH(QString, message);
        VERIFY_CONTAINS(refusalOf([] { parseTerrainTable(QTest::currentDataTag()); }),
                        message.toStdString());
    }

    void flipsAndScalesBothWays() {
        const Rows points = parseTerrainTable("1,2\n3,-4\n", {{true, 8}}).points;
        QVERIFY(points == Rows(2, {8, -16, 24, 32}));
        QCOMPARE(formatTerrainTable(points, {true, 8}), "x,y\n1,2\n3,-4\n");
    }

    void aMillionPointsIsTheLimit() {
        std::string table;
        std::string list = "terrain.points=[";
        for (int i = 0; i < 1'000'000; ++i) {
            table += std::to_string(i) + ",0\n";
            list += "[0,0],";
        }
        QCOMPARE(parseTerrainTable(table).points.size(), 1'000'000U);
        VERIFY_CONTAINS(refusalOf([&] { parseTerrainTable(table + "2e6,0\n"); }),
                        "line 1000001: there are too many points");
        VERIFY_CONTAINS(refusalOf([&] { sceneOf("hills", {list + "[0,0]]"}); }),
                        "has 1000001 entries");
    }
};

const Suite kSuite = Suite::of<TableTest, QCoreApplication>("table_test");

}  // namespace table_test

#include "table_test.moc"
