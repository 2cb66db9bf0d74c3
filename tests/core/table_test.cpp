#include "core/io/terrain_table.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/generators.hpp"

using namespace hillhop;
using namespace hillhop::test;

class TableTest : public QObject {
    Q_OBJECT

private slots:
    void readsEveryOrdinaryForm_data() {
        addCases({"0,1.5\n10,-2\n", "x,y\r\n0,1.5\r\n10,-2", "0\t1.5\r10\t-2\r",
                  "x;y\n0;1,5\n10;−2\n", "0 1.5\n  10   -2\n",
                  "My hill, 2024\n\n\"X (px)\",\"Y (px)\"\npx,px\n\"0\",\"1.5\"\n,\n10,-2,\n",
                  "id,y,note,x\n1,1.5,\"a,\n\"\"b\"\"\",0\n2,-2,,10\n",
                  "name,east,up\na,10,-2\nb,0,1.5\n", "# scan\nx,y\n0,\"1,5\"\n10,-2\n",
                  "0,0\t1,5\n10,0\t-2,0\n"});
    }

    void readsEveryOrdinaryForm() {
        QVERIFY(parseTerrainTable(QTest::currentDataTag()) == Rows(2, {0, 1.5, 10, -2}));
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
        const Rows points = parseTerrainTable("1,2\n3,-4\n", {true, 8});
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
        QCOMPARE(parseTerrainTable(table).size(), 1'000'000U);
        VERIFY_CONTAINS(refusalOf([&] { parseTerrainTable(table + "2e6,0\n"); }),
                        "line 1000001: there are too many points");
        VERIFY_CONTAINS(refusalOf([&] { sceneOf("hills", {list + "[0,0]]"}); }),
                        "has 1000001 entries");
    }
};

QTEST_GUILESS_MAIN(TableTest)
#include "table_test.moc"
