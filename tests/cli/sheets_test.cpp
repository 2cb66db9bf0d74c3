#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QFile>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QXmlStreamReader>
#include <set>

#include "core/io/text_file.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/desk.hpp"
#include "tests/support/program.hpp"
#include "tests/support/property.hpp"
#include "tests/support/scenes.hpp"
#include "tests/support/suite.hpp"
#include "widgets/render/charts/axis.hpp"
#include "widgets/render/inset.hpp"
#include "widgets/render/labels.hpp"
#include "widgets/render/sheet.hpp"
#include "widgets/render/words.hpp"

namespace sheets_test {

using namespace hillhop;
using namespace hillhop::test;

namespace {

constexpr auto kMarkup = "</script><b>& 相位";

/// What an SVG shows, with sizes in the picture's own pixels.
struct Drawing {
    QStringList words;
    double smallestText = kInfinity;
    std::vector<double> radii;

    /// Qt starts a new element wherever the font changes.
    [[nodiscard]] bool says(const QString& text) const { return words.join("").contains(text); }
};

Drawing readDrawing(const QString& path) {
    Drawing drawing;
    double zoom = 1;
    QXmlStreamReader in(QByteArray::fromStdString(readFile(path.toStdString())));
    while (!in.atEnd()) {
        if (in.readNext() != QXmlStreamReader::StartElement) continue;
        const QXmlStreamAttributes attributes = in.attributes();
        if (in.name() == u"svg") {
            zoom = attributes.value("width").toDouble() /
                   attributes.value("viewBox").split(' ').at(2).toDouble();
        } else if (in.name() == u"circle") {
            drawing.radii.push_back(zoom * attributes.value("r").toDouble());
        } else if (in.name() == u"text") {
            drawing.smallestText =
                std::min(drawing.smallestText, zoom * attributes.value("font-size").toDouble());
            drawing.words.append(in.readElementText());
        }
    }
    if (in.hasError()) throw std::runtime_error(in.errorString().toStdString());
    return drawing;
}

}  // namespace

class SheetsTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    [[nodiscard]] Outcome render(const QString& arguments, const QString& name,
                                 const QStringList& more = {}) const {
        return runHillhop(("render " + arguments).split(' ') + more +
                          QStringList{"-o", folder_.filePath(name)});
    }
    [[nodiscard]] Drawing drawn(const QString& arguments, const QStringList& more = {}) const {
        const Outcome outcome = render(arguments, "figure.svg", more);
        if (outcome.status != 0) throw std::runtime_error(outcome.err);
        return readDrawing(folder_.filePath("figure.svg"));
    }

private slots:
    void theFourPhasesStandSideBySideAtOneScale() {
        Drawing sheet = drawn("close-up --frame 4 --sheet");
        QCOMPARE(sheet.words.filter(QRegularExpression("^\\d  ")),
                 QStringList({"1  move", "2  detect", "3  chord", "4  correct"}));
        QCOMPARE(sheet.words.count("Chord AB"), 1);
        std::ranges::sort(sheet.radii, std::greater());
        QVERIFY(sheet.radii.at(0) > 80);
        QCOMPARE(sheet.radii.at(3), sheet.radii.at(0));
    }

    void aSheetOfFramesNamesEachOne() {
        const QString frames = "hills --frames 10:35 --every 10 --sheet";
        QCOMPARE(drawn(frames).words.filter("frame"),
                 QStringList({"frame 10", "frame 20", "frame 30"}));
        QCOMPARE(
            drawn(frames + " --units si").words.filter(QRegularExpression("^0.[369]0* s$")).size(),
            3);
    }

    void printHasNoColour_data() {
        addCases({"race --frame 50", "race --plot speed", "right --frame 50", "bumpers --frame 99",
                  "wings", "lesson-energy --frame 60"});
    }
    void printHasNoColour() {
        QCOMPARE(render(QTest::currentDataTag() + QString(" --theme print"), "print.png").status,
                 0);
        QVERIFY(QImage(folder_.filePath("print.png")).isGrayscale());
    }

    void inPrintNoTwoRunsLookAlike() {
        std::set<std::pair<Qt::PenStyle, Marker>> looks;
        for (std::size_t lane = 0; lane <= kMostGhosts; ++lane) {
            const Style style = Theme(Look::Print).laneStyle(lane);
            looks.emplace(style.dashes, style.marker);
        }
        QCOMPARE(looks.size(), kMostGhosts + 1);
    }

    void aGraphHasTheColumnsAskedForWithTheirUnits() {
        const Drawing graph = drawn("race --plot speed,kinetic --frames 0:60");
        QVERIFY(graph.says("Speed (m/s)") && graph.says("(J/kg)") && graph.says("Time (s)"));
        QVERIFY(graph.says("Cycloid") && !graph.says("Clearance"));
        QVERIFY(!drawn("race --plot speed --no-legend").says("Cycloid"));
        VERIFY_CONTAINS(render("race --plot sped", "no.png").err, "speed");
        QCOMPARE(render("race --plot ,", "no.png").status, 2);
    }

    void aGraphOfARangeHasNoPlayhead() {
        const auto graph = [this](const QString& arguments) {
            const int status = render("hills --plot speed " + arguments, "graph.png").status;
            return status == 0 ? QImage(folder_.filePath("graph.png")) : QImage();
        };
        QVERIFY(graph("--frame 20") != graph("--frame 40"));
        QCOMPARE(graph("--frames 0:300 --frame 20"), graph("--frame 0"));
    }

    void aGraphsLegendLeavesTheAxisClear() {
        const QString arguments =
            "hills --ghost exact --ghost box2d --ghost glide --ghost classic --plot speed --size "
            "900x600 --text-size 24";
        QCOMPARE(render(arguments + " --theme print", "graph.png").status, 0);
        // A legend's plate would have turned a part of the black axis grey.
        const QImage image(folder_.filePath("graph.png"));
        int axis = 0;
        for (int y = 0; y < image.height(); ++y) {
            int black = 0;
            for (int x = 0; x < image.width(); ++x)
                black += image.pixelColor(x, y) == Qt::black ? 1 : 0;
            if (black > 700) axis = y;
        }
        QVERIFY(axis > 300 && axis < 460);
    }

    void aRulerReadsItsWordInPlaceOfItsLength() {
        const QString ruler = "measurements=[{\"ruler\": [[100, 200], [100, 323]]";
        QVERIFY(drawn("hills", {"--set", ruler + "}]"}).says("123.0 px"));
        const Drawing named = drawn("hills", {"--set", ruler + ", \"label\": \"<h>\"}]"});
        QVERIFY(named.words.contains("<h>") && !named.says("123.0"));
        QCOMPARE(sceneOf(folder_.filePath("figure.svg").toStdString())
                     ->annotations()
                     .measurements.at(0)
                     .label,
                 "<h>");
    }

    void aPageIsNamedAfterItsSceneAndCanKeepTheReadingsBack() {
        const auto page = [this](const QString& flags) {
            const int status = render("loop --frames 0:2" + flags, "page.html").status;
            return status == 0 ? readFile(folder_.filePath("page.html").toStdString()) : "";
        };
        VERIFY_CONTAINS(page(""), "<h1>A loop that just succeeds</h1>");
        VERIFY_CONTAINS(page(""), "Clearance");
        VERIFY_CONTAINS(page(" --no-readings"), "\"labels\":[]");
    }

    void theLanguageIsThatOfTheFlag() {
        QVERIFY(drawn("close-up --frame 4 --sheet --lang zh_CN").says("3  取弦"));
        QVERIFY(drawn("script-sonic --frame 60 --sheet --lang zh_CN").says("2  探测"));
        QVERIFY(drawn("close-up --frame 4 --lang en").words.contains("Chord AB"));
    }

    void printSizedTextKeepsThePhasesAndTheBars() {
        QVERIFY(drawn("close-up --frame 4 --sheet --text-size 42 --caption X").says("4  correct"));
        QVERIFY(drawn("loop --frame 80 --overlays energy --text-size 42").says("Heat"));
    }

    void theMagnifiersTitleIsAtItsTop() {
        QCOMPARE(render("close-up --frame 4 --part magnifier", "magnifier.png").status, 0);
        const QImage picture(folder_.filePath("magnifier.png"));
        QCOMPARE(picture.pixelColor(picture.width() / 2, 6), Theme().paper());
    }

    void onASheetTheMagnifiersTitleCoversNothing() {
        const std::vector<Rect> bounds{{{0, 10}, {0, 40}}, {{500, 510}, {-90, -50}}};
        const std::vector<View> views =
            panelViews(bounds, SheetSubject::Magnifier, {0, 0, 900, 300});
        for (std::size_t i = 0; i < bounds.size(); ++i) {
            const QRectF seen = views[i].boxOf(bounds[i]);
            QCOMPARE(seen.top(), views[i].area.top() + kInsetTitleHeight);
            QCOMPARE(seen.bottom(), views[i].area.bottom());
        }
    }

    void noLabelOfTheGridIsCutOff() {
        const QRect area(40, 40, 300, 200);
        for (int shift = 0; shift < 100; shift += 7) {
            QImage image(400, 280, QImage::Format_ARGB32);
            image.fill(Qt::transparent);
            const QImage blank = image;
            QPainter painter(&image);
            paintGrid(painter, {area, Vec2(1000 + shift)}, area.bottom(), {}, Theme(), {});
            QVERIFY(image != blank);
            painter.setCompositionMode(QPainter::CompositionMode_Clear);
            painter.fillRect(area.adjusted(-1, -1, 1, 1), Qt::black);
            QVERIFY(image == blank);
        }
    }

    void aCaptionStaysText() {
        QVERIFY(drawn("hills", {"--caption", kMarkup}).says(kMarkup));
        QVERIFY(drawn("hills", {"--caption", "bell\a here"}).words.contains("bell  here"));
        QCOMPARE(render("hills", "figure.pdf", {"--caption", kMarkup}).status, 0);
        VERIFY_CONTAINS(runProgram("pdftotext", {folder_.filePath("figure.pdf"), "-"}).out,
                        "</script><b>&");
    }

    void aLongCaptionWrapsAndLosesNothing() {
        const QString caption = QString("lorem ").repeated(100).trimmed();
        const QStringList lines = drawn("hills", {"--caption", caption}).words.filter("lorem");
        QVERIFY(lines.size() > 1);
        QCOMPARE(lines.join(' '), caption);
    }

    void theTextSizeIsThatOfTheSmallestText() {
        for (const char* figure : {"close-up --frame 4", "close-up --frame 4 --sheet",
                                   "hills --part plots --size 2560x1440"})
            QVERIFY(std::abs(drawn(QString(figure) + " --text-size 20").smallestText - 20) < 0.01);
    }

    void whatCannotBeDrawnIsRefusedByItsCause() {
        const auto refusal = [this](const QString& arguments, const QString& name = "a.png") {
            const Outcome outcome = render(arguments, name);
            return outcome.status == 2 && !QFile::exists(folder_.filePath(name)) ? outcome.err : "";
        };
        VERIFY_CONTAINS(refusal("jump --sheet"), "no phases");
        VERIFY_CONTAINS(refusal("hills --sheet --frames 0:1000000000"), "too many panels");
        VERIFY_CONTAINS(refusal("hills --sheet --frames 0:50 --size 200x200"), "do not fit");
        VERIFY_CONTAINS(refusal("hills --sheet --frames 0:3", "a.gif"), "one picture");
        VERIFY_CONTAINS(refusal("hills --text-size 500"), "too large");
        VERIFY_CONTAINS(refusal("hills --size 200x120 --caption " + QString(500, 'w')), "caption");
        VERIFY_CONTAINS(refusal("hills --lang fr"), "zh_CN");
    }

    void theDialogMakesACaptionedSheetInAnotherLanguage() {
        Desk desk(sceneOf("close-up"));
        desk.press(Qt::Key_Right, {}, 4);
        desk.onDialog = [](QDialog& dialog) {
            const auto* preview = dialog.findChild<QLabel*>("exportPicture");
            if (preview == nullptr || preview->pixmap().isNull()) return;
            for (const char* box :
                 {"exportFormat", "figureSheet", "figureLanguage", "figureLanguage"})
                QTest::keyClick(dialog.findChild<QComboBox*>(box), Qt::Key_Down);
            QTest::keyClicks(dialog.findChild<QLineEdit*>("figureCaption"), "</script><b>&");
            QTest::mouseClick(dialog.findChild<QAbstractButton*>("exportButton"), Qt::LeftButton);
        };
        desk.willAnswer({desk.file("sheet")});
        desk.press(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
        const Drawing sheet = readDrawing(desk.file("sheet.svg"));
        QVERIFY(sheet.says("</script><b>&") && sheet.says("3  取弦"));
        QCOMPARE(shown(Text::tr("Trail")), QString("Trail"));
    }

    void crowdedLabelsKeepTheirSide() {
        QVERIFY(holdsForAll(200, [] {
            std::vector<ScreenLabel> labels;
            for (const char* text : {"A", "B", "C", "D", "depth", "new direction"}) {
                const double angle = anyNumber(-kPi, kPi);
                labels.push_back({{anyNumber(490, 510), anyNumber(490, 510)},
                                  {std::cos(angle), std::sin(angle)},
                                  text,
                                  {}});
            }
            const std::vector<QRectF> boxes =
                placeLabels(labels, {0, 0, 1000, 1000}, {.bodies = {{480, 460, 40, 40}}});
            for (std::size_t i = 0; i < labels.size(); ++i)
                require(QPointF::dotProduct(boxes[i].center() - labels[i].at, labels[i].side) > 0,
                        "the label is on its own side");
        }));
    }
};

const Suite kSuite = Suite::of<SheetsTest, QApplication>("sheets_test");

}  // namespace sheets_test

#include "sheets_test.moc"
