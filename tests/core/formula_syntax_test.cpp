#include "core/adapters/formula/evaluation.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/property.hpp"
#include "tests/support/scenes.hpp"
#include "tests/support/suite.hpp"

namespace formula_syntax_test {

using namespace hillhop;
using namespace hillhop::test;

class FormulaSyntaxTest : public QObject {
    Q_OBJECT

private slots:
    void readsWhatPeopleType() {
        for (const auto& [text, value] : std::initializer_list<std::pair<const char*, double>>{
                 {"pi", kPi},
                 {"-x^2", -9},
                 {"2^-1", 0.5},
                 {" sin (pi/2)\r\n+\t.5e1", 6},
                 {"floor(x/2) + ceil(x/2)", 3},
                 {"mod(-x, 5)", 2},
                 {"ln(exp(x))", 3},
                 {"x <= 3 && 0.5 ? min(x, 7, 2) : 0", 2},
                 {"x == 3", 1}}) {
            VERIFY_NEAR(functionOf(readFormula(text), {})(3), value, 1e-15);
        }
        QCOMPARE(readFormula("k*cos(x/B_2) + e*k + pi").names,
                 (std::vector<std::string>{"B_2", "e", "k"}));
    }

    void aMistakeIsRefusedAtItsPlace_data() {
        QTest::addColumn<int>("offset");
        QTest::addColumn<QString>("cause");
        QTest::newRow("400 +") << 5 << "the formula ends";
        QTest::newRow("y = 400") << 2 << "cannot assign";
        QTest::newRow("(x=3)") << 2 << "cannot assign";
        QTest::newRow("0,5*x") << 1 << "not a list";
        QTest::newRow("sin((1,2))") << 6 << "not a list";
        QTest::newRow("400 + 2x") << 7 << "an operator";
        QTest::newRow("a(x+1)") << 1 << "an operator";
        QTest::newRow("1 + * 2") << 4 << "a value";
        QTest::newRow("1 + - - 2") << 6 << "a value";
        QTest::newRow("3*sqr(x)") << 2 << "did you mean \"sqrt\"";
        QTest::newRow("3*cos x") << 2 << "is a function";
        QTest::newRow("2*(x+(1)") << 2 << "never closed";
        QTest::newRow("(x))") << 3 << "no ( before";
        QTest::newRow("(x<3?1):2") << 4 << "no : after";
        QTest::newRow("1+sin(1,2)") << 9 << "too many";
        QTest::newRow("1+1e999") << 2 << "not a number";
        QTest::newRow("x²") << 1 << "not allowed";
    }

    void aMistakeIsRefusedAtItsPlace() {
        QFETCH(int, offset);
        QFETCH(QString, cause);
        const std::string refusal = refusalOf([] {
            sceneOf("hills", {"terrain.kind=formula",
                              std::string("terrain.formula=") + QTest::currentDataTag()});
        });
        VERIFY_CONTAINS(refusal, "terrain.formula: character " + std::to_string(offset + 1) + ": ");
        VERIFY_CONTAINS(refusal, cause.toStdString());
    }

    void theLimitsAreHeld() {
        const std::string deepest = std::string(499, '(') + "10" + std::string(499, ')');
        QCOMPARE(functionOf(readFormula(deepest), {})(0), 10.0);
        VERIFY_CONTAINS(refusalOf([&] { readFormula(deepest + " "); }), "allowed: 1000 characters");
        std::string sum = "x";
        for (int i = 0; i < 32; ++i) sum += "+a" + std::to_string(i);
        QCOMPARE(readFormula(sum).names.size(), 32U);
        VERIFY_CONTAINS(refusalOf([&] { readFormula(sum + "+b"); }), "too many coefficients");
    }

    void anyTokensAreRefusedOrMakeGround() {
        QVERIFY(holdsForAll(300, [] {
            std::string text;
            for (int count = anyWhole(1, 4); count > 0; --count) {
                text += anyOf<std::string>(
                    {"x", "a", "2", "1e9", "sin(x)", "-x", "(x", "x)", "min(x", ".", "\""});
                if (count > 1)
                    text += anyOf<std::string>({"+", "*", "/", "^", "<", "?", ":", ",", "=", ""});
            }
            note(text);
            fuzz::formula(text);
        }));
    }
};

const Suite kSuite = Suite::of<FormulaSyntaxTest, QCoreApplication>("formula_syntax_test");

}  // namespace formula_syntax_test

#include "formula_syntax_test.moc"
