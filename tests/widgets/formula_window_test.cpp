#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QPlainTextEdit>

#include "core/io/scenes/scene_source.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/desk.hpp"
#include "tests/support/scenes.hpp"
#include "tests/support/suite.hpp"

namespace formula_window_test {

using namespace hillhop;
using namespace hillhop::test;

namespace {

class FormulaDesk : public Desk {
public:
    FormulaDesk()
        : Desk(sceneOf("hills", {"terrain.kind=formula", "terrain.formula=400 + a*cos(x/b)",
                                 R"(terrain.coefficients={"a": 30, "b": 50})"})) {}

    [[nodiscard]] QPlainTextEdit* field() const {
        return find<QPlainTextEdit>("terrain.formula:field");
    }
    [[nodiscard]] ParamId id() const {
        return session.scene().schema().address("terrain.formula").param;
    }
    [[nodiscard]] std::string formula() const { return session.values().formula(id()).text; }
    [[nodiscard]] Coefficients coefficients() const {
        return session.values().coefficients(coefficientsOf(id()));
    }

    void type(const QString& text) {
        field()->setFocus();
        press(Qt::Key_End, Qt::ControlModifier);
        QTest::keyClicks(field(), text);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
};

}  // namespace

class FormulaWindowTest : public QObject {
    Q_OBJECT

private slots:
    void theGroundFollowsEachKeyAndIsUndoneInOneStep() {
        FormulaDesk desk;
        desk.type(" + k");
        QCOMPARE(desk.formula(), "400 + a*cos(x/b) + k");
        QTRY_VERIFY(desk.find("terrain.coefficients.k:slider")->isVisible());
        desk.type("2*x");
        QCOMPARE(desk.coefficients(), (Coefficients{{"a", 30}, {"b", 50}, {"k2", 1}}));
        QVERIFY(desk.window.findChild<QWidget*>("terrain.coefficients.k:slider") == nullptr);
        QVERIFY(!desk.session.player().isPlaying());
        desk.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(desk.formula(), "400 + a*cos(x/b)");
        QCOMPARE(desk.field()->toPlainText(), "400 + a*cos(x/b)");
    }

    void aMistakeIsMarkedAndTheGroundStays() {
        FormulaDesk desk;
        desk.type("+sqr");
        const std::string good = desk.formula();
        desk.type("(x)");
        QCOMPARE(desk.formula(), good);
        QCOMPARE(desk.field()->extraSelections().at(0).cursor.selectedText(), "sqr");
        VERIFY_CONTAINS(desk.find<QLabel>("terrain.formula:note")->text().toStdString(),
                        "character 18: unknown function");
        desk.press(Qt::Key_Return);
        desk.dragSlider("ball.radius", 20);
        QVERIFY(desk.field()->toPlainText().endsWith("sqr(x)"));
        desk.press(Qt::Key_Escape);
        QCOMPARE(desk.field()->toPlainText().toStdString(), good);
        QVERIFY(desk.field()->extraSelections().isEmpty());
    }

    void retypingKeepsTheValuesAndEditsOfNamesThatReturn() {
        FormulaDesk desk;
        desk.press(Qt::Key_Right, {}, 5);
        desk.enter("terrain.coefficients.a:field", "45");
        const std::vector<Edit> edits = desk.session.scene().edits();
        QCOMPARE(edits.size(), 1U);
        desk.enter("terrain.formula:field", "500 - a*abs(x)/100");
        QCOMPARE(desk.coefficients(), (Coefficients{{"a", 45}}));
        QVERIFY(desk.session.scene().edits() == edits);
        QCOMPARE(desk.session.scene().start().number(edits[0].address), 30.0);
    }

    void aSliderMakesRoomWhenItIsLetGoAtAnEnd() {
        FormulaDesk desk;
        desk.dragSlider("terrain.coefficients.a", 1000);
        QCOMPARE(desk.coefficients().at("a"), 100.0);
        desk.dragSlider("terrain.coefficients.a", 1000);
        QCOMPARE(desk.coefficients().at("a"), 200.0);
        desk.dragSlider("terrain.coefficients.a", -1000);
        QCOMPARE(desk.coefficients().at("a"), 0.0);
        desk.dragSlider("terrain.coefficients.a", -20);
        QVERIFY(desk.coefficients().at("a") < 0);
        desk.click("terrain.coefficients.a:reset");
        QCOMPARE(desk.coefficients().at("a"), 30.0);
    }

    void aCoefficientIsPinnedAndMapped() {
        FormulaDesk desk;
        desk.type("+K");
        desk.click("terrain.coefficients.K:pin");
        ViewedScene viewed(desk.session.document().scene());
        viewed.view = desk.session.view();
        QCOMPARE(parseViewedScene(formatViewedScene(viewed)).view.pinnedSliders,
                 std::vector<std::string>{"terrain.coefficients.K"});
        desk.canvas().setFocus();
        desk.press(Qt::Key_F8);
        QVERIFY(desk.find<QComboBox>("mapAcross")->findText("Coefficient b") >= 0);
    }
};

const Suite kSuite = Suite::of<FormulaWindowTest, QApplication>("formula_window_test");

}  // namespace formula_window_test

#include "formula_window_test.moc"
