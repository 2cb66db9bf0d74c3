#include <QFile>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QXmlStreamReader>

#include "core/io/text_file.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/program.hpp"
#include "tests/support/property.hpp"
#include "widgets/render/labels.hpp"

using namespace hillhop;
using namespace hillhop::test;

namespace {

constexpr auto kMarkup = "</script><b>& 相位";

/// What an SVG shows, with sizes in the picture's own pixels.
struct Drawing {
    QStringList words;
    double smallestText = kInfinity;
    std::vector<double> radii;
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

    void theLanguageIsThatOfTheFlag() {
        QVERIFY(drawn("close-up --frame 4 --sheet --lang zh_CN").words.contains("3  取弦"));
        QVERIFY(drawn("close-up --frame 4 --lang en").words.contains("Chord AB"));
    }

    void aCaptionStaysText() {
        QVERIFY(drawn("hills", {"--caption", kMarkup}).words.contains(kMarkup));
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
                RC_ASSERT(QPointF::dotProduct(boxes[i].center() - labels[i].at, labels[i].side) >
                          0);
        }));
    }
};

QTEST_MAIN(SheetsTest)
#include "sheets_test.moc"
