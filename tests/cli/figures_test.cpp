#include <QApplication>
#include <QDir>
#include <QImageReader>
#include <QTemporaryDir>

#include <boost/crc.hpp>

#include "core/adapters/pictures/picture_files.hpp"
#include "core/io/scenes/scene_source.hpp"
#include "core/io/text_file.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/generators.hpp"
#include "tests/support/program.hpp"
#include "tests/support/suite.hpp"
#include "widgets/export/exporter.hpp"
#include "widgets/export/formats.hpp"

namespace figures_test {

using namespace hillhop;
using namespace hillhop::test;

namespace {

/// The share of pixels that differ plainly.
double mismatch(const QImage& a, const QImage& b) {
    double count = 0;
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x) {
            const QRgb p = a.pixel(x, y);
            const QRgb q = b.pixel(x, y);
            count += std::max({std::abs(qRed(p) - qRed(q)), std::abs(qGreen(p) - qGreen(q)),
                               std::abs(qBlue(p) - qBlue(q))}) > 24
                         ? 1
                         : 0;
        }
    }
    return count / a.width() / a.height();
}

}  // namespace

class FiguresTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;

    [[nodiscard]] QString file(const QString& name) const { return folder_->filePath(name); }
    [[nodiscard]] QStringList files() const {
        return QDir(folder_->path())
            .entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }
    [[nodiscard]] int render(const QString& arguments, const QString& name) const {
        return runHillhop(("render " + arguments + " -o " + file(name)).split(' ')).status;
    }

private slots:
    void init() { folder_.emplace(); }

    void exportThenOpenGivesTheSameMoment() {
        QVERIFY(holdsForAll(30, [this] {
            ViewedScene viewed(anyRecording(60));
            viewed.view.frame = anyWhole(0, 60);
            viewed.view.camera.fixed = {{anyNumber(-99, 99), anyNumber(-99, 99)}, 512};
            viewed.view.ghosts = {{viewed.scene->kind().models[1]},
                                  {.pinned = share(viewed.scene->flattenedAt(60))}};
            const QString path = file("figure");
            exportFigure(viewed, {.size = {128, 64}},
                         anyTruth() ? FileFormat::Png : FileFormat::Svg, path.toStdString(),
                         [](double) { return true; });
            const ViewedScene opened = loadScene(path.toStdString());
            require(framesOf(opened.scene, 60) == framesOf(viewed.scene, 60), "the same run");
            require(opened.view == viewed.view, "the same view");
        }));
    }

    void otherRenderersDrawTheSamePicture_data() {
        addCases({"close-up --frame 4 --ghost exact", "right --frame 80",
                  "hills --part plots --theme dark"});
    }
    void otherRenderersDrawTheSamePicture() {
        for (const char* name : {"a.png", "a.svg", "a.pdf"})
            QCOMPARE(render(QTest::currentDataTag(), name), 0);
        QCOMPARE(runProgram("rsvg-convert", {file("a.svg"), "-o", file("svg.png")}).status, 0);
        QCOMPARE(
            runProgram("pdftoppm", {"-png", "-singlefile", "-r", "96", file("a.pdf"), file("pdf")})
                .status,
            0);
        const QImage png(file("a.png"));
        for (const char* name : {"svg.png", "pdf.png"}) {
            const QImage other(file(name));
            QCOMPARE(other.size(), png.size());
            qInfo("%s differs in %.2f %% of pixels", name, 100 * mismatch(png, other));
            QVERIFY(mismatch(png, other) < 0.02);
        }
        QVERIFY(readFile(file("a.svg").toStdString()).find("<image") == std::string::npos);
    }

    void markupInANoteStaysText() {
        const std::string note = "</metadata><script>&amp;\"'";
        const std::string svg = encodeSvg({{1, 1}}, {1, 1}, note);
        QCOMPARE(noteInSvg(svg), note);
        QVERIFY(svg.find("<script") == std::string::npos);
    }

    void animatesAsGifOrNumberedPictures() {
        QCOMPARE(render("hills --frames 10:19 --size 320x200", "a.gif"), 0);
        QCOMPARE(render("hills --frames 10:11 --size 320x200", "b.png"), 0);
        QCOMPARE(files(), (QStringList{"a.gif", "b-0010.png", "b-0011.png"}));
        QImageReader gif(file("a.gif"));
        QCOMPARE(gif.imageCount(), 10);
        QCOMPARE(gif.loopCount(), -1);
        gif.read();
        QVERIFY(mismatch(gif.read(), QImage(file("b-0011.png"))) < 0.01);
        QCOMPARE(gif.nextImageDelay(), 30);
    }

    void aStrobeAndAMagnifierAreOtherPictures() {
        QCOMPARE(render("bounce --frame 90", "a.png") +
                     render("bounce --frames 0:90 --strobe 3", "b.png") +
                     render("bounce --frame 90 --part magnifier", "c.png"),
                 0);
        QVERIFY(mismatch(QImage(file("a.png")), QImage(file("b.png"))) > 0.01);
        QCOMPARE(loadScene(file("b.png").toStdString()).view.frame, 90);
        QVERIFY(mismatch(QImage(file("a.png")), QImage(file("c.png"))) > 0.01);
        const QString log = QString::fromStdString(sourcePath("examples/game.csv"));
        QCOMPARE(render("wings --no-play-view --part magnifier --log " + log, "d.png"), 2);
    }

    void aStillsLegendListsOnlyWhatIsInIt() {
        const auto figure = [this](const QString& arguments) {
            return render(arguments, "a.svg") == 0 ? readFile(file("a.svg").toStdString()) : "";
        };
        VERIFY_CONTAINS(figure("close-up --frame 4"), ">Chord AB<");
        const std::string flight = figure("close-up --frame 1 --ghost exact");
        VERIFY_CONTAINS(flight, ">Chord<");
        VERIFY_CONTAINS(flight, ">Next contact: frame ");
        QVERIFY(figure("close-up --set gravity.normal=0 --set ball.vy=-9").find("Chord AB") ==
                std::string::npos);
        // At the start there is no trail yet, and far from the ball nothing of it is in view.
        VERIFY_CONTAINS(flight, ">Trail<");
        VERIFY_CONTAINS(figure("hills"), ">Path ahead<");
        QVERIFY(figure("hills").find(">Trail<") == std::string::npos);
        const std::string elsewhere = figure("hills --frame 5 --view 9000,400,300");
        VERIFY_CONTAINS(elsewhere, ">Terrain samples<");
        QVERIFY(elsewhere.find(">Velocity<") == std::string::npos);
    }

    void aPathOverOtherGroundSaysSo() {
        const auto figure = [this](const QString& key, int frame) {
            const QString edit = R"(edits=[{"frame":40,"key":"%1","value":20}])";
            return render(QString("hills --set %1 --frame %2").arg(edit.arg(key)).arg(frame),
                          "a.svg") == 0
                       ? readFile(file("a.svg").toStdString())
                       : "";
        };
        VERIFY_CONTAINS(figure("terrain.waves.0.amplitude", 45), "before the ground changed");
        VERIFY_CONTAINS(figure("terrain.waves.0.amplitude", 35), "after the ground changes");
        const std::string sameGround = figure("speed.max", 45);
        QVERIFY(!sameGround.empty() && sameGround.find("the ground change") == std::string::npos);
    }

    void everyPartFitsOnePixel() {
        for (const QString part : {"scene", "magnifier", "plots"}) {
            QCOMPARE(render("close-up --frame 4 --size 1x1 --part " + part, part + ".png"), 0);
            const QImage picture(file(part + ".png"));
            QCOMPARE(picture.size(), QSize(1, 1));
            QCOMPARE(picture.pixelColor(0, 0).alpha(), 255);
        }
    }

    void aCancelledExportLeavesNothing() {
        writeFile(file("a.gif"), "older");
        for (const FileFormat format : {FileFormat::Gif, FileFormat::NumberedPngs}) {
            QVERIFY_THROWS_EXCEPTION(std::runtime_error,
                                     exportFigure(ViewedScene(sceneOf("hills")),
                                                  {.size = {64, 64}, .frames = FrameRange{0, 20}},
                                                  format, file("a.gif").toStdString(),
                                                  [](double share) { return share < 0.5; }));
        }
        QCOMPARE(files(), QStringList{"a.gif"});
        QCOMPARE(readFile(file("a.gif").toStdString()), "older");
    }

    void aFullDiskLeavesNothing() {
        // A limit on file size fails a write part of the way through, as a full disk does.
        for (const char* output : {"a.png", "a.svg", "a.gif --frames 0:9", "b.png --frames 0:9"}) {
            const Outcome result = runProgram(
                "sh",
                {"-c",
                 QString("trap '' XFSZ; ulimit -f 4; \"$0\" render hills -o %1").arg(file(output)),
                 programPath()});
            QCOMPARE(result.status, 1);
            VERIFY_CONTAINS(result.err, "File too large");
            QCOMPARE(files(), QStringList());
        }
    }

    void aGifStoresOnlyWhatChanges() {
        QCOMPARE(render("top --frames 50:100 --size 560x350", "a.gif"), 0);
        QVERIFY(QFileInfo(file("a.gif")).size() < 200'000);
    }

    void aNoteThatAnotherToolRewroteStillOpens() {
        // Qt keeps a short text in a tEXt chunk, and compresses a long one into zTXt.
        const QString scene =
            R"({"scene":{"ball":{"radius":9}},"frame":7,"overlays":"","ghosts":[]})";
        QImage image(4, 4, QImage::Format_RGB32);
        image.fill(Qt::red);
        image.setText("hillhop", scene);
        QVERIFY(image.save(file("z.png")));
        const std::string compressed = readFile(file("z.png").toStdString());
        VERIFY_CONTAINS(compressed, "zTXthillhop");

        QImage bare(4, 4, QImage::Format_RGB32);
        bare.fill(Qt::red);
        QVERIFY(bare.save(file("t.png")));
        std::string plain = readFile(file("t.png").toStdString());
        const std::string chunk = std::string("tEXthillhop") + '\0' + scene.toStdString();
        boost::crc_32_type crc;
        crc.process_bytes(chunk.data(), chunk.size());
        const auto word = [](std::size_t value) {
            return std::string{static_cast<char>(value >> 24U), static_cast<char>(value >> 16U),
                               static_cast<char>(value >> 8U), static_cast<char>(value)};
        };
        // After the pixels, just before the end.
        plain.insert(plain.size() - 12, word(chunk.size() - 4) + chunk + word(crc.checksum()));

        for (const std::string& bytes : {compressed, plain}) {
            const ViewedScene opened = parseViewedScene(bytes);
            QVERIFY(*opened.scene == *sceneOf("hills", {"ball.radius=9"}) &&
                    opened.view.frame == 7);
        }
    }

    void noSettingOfTheDesktopChangesAPicture() {
        const auto pictureWith = [this](const QStringList& environment) {
            QFile::remove(file("a.png"));
            runProgram(programPath(), {"render", "close-up", "--frame", "4", "-o", file("a.png")},
                       environment);
            return readFile(file("a.png").toStdString());
        };
        QVERIFY(pictureWith({"QT_QPA_PLATFORMTHEME=gtk3", "QT_SCALE_FACTOR=2", "QT_FONT_DPI=150",
                             "QT_SCREEN_SCALE_FACTORS=1.5", "QT_QPA_PLATFORM=wayland",
                             "XDG_CURRENT_DESKTOP=GNOME"}) == pictureWith({}));
    }

    void aSignalDuringAnExportLeavesNothing_data() { addCases({"HUP", "TERM", "USR1"}); }

    void aSignalDuringAnExportLeavesNothing() {
        for (const QString name : {"a.gif", "b.png"}) {
            const QString script = R"sh(cd "$1"; "$0" render hills --frames 0:99999 -o $3 &
                until [ -n "$(ls -A)" ]; do sleep 0.02; done; kill -$2 $!; wait $!)sh";
            const Outcome result = runProgram("sh", {"-c", script, programPath(), folder_->path(),
                                                     QTest::currentDataTag(), name});
            VERIFY_CONTAINS(result.err, "cancelled");
            QCOMPARE(files(), QStringList());
        }
    }

    void aNameThatIsNotUtf8IsKept() {
        const QString script = R"sh(cd "$1"; d=$(printf 'd\351'); mkdir "$d"
    "$0" render hills --size 64x64 -o "$d/$d.png" && "$0" render hills --size 64x64 --frames 3:3 -o "$d/$d.png"
    LC_ALL=C ls -A "$d"; rm -r "$d")sh";
        QCOMPARE(runProgram("sh", {"-c", script, programPath(), folder_->path()}).out,
                 "d\351-0003.png\nd\351.png\n");
    }

    void savingKeepsALinkAndThePermissions() {
        writeFile(file("real.svg"), "older");
        const auto mine = QFile::ReadOwner | QFile::WriteOwner | QFile::ReadUser | QFile::WriteUser;
        QVERIFY(QFile::setPermissions(file("real.svg"), mine) &&
                QFile::link("real.svg", file("link.svg")));
        QCOMPARE(render("hills", "link.svg"), 0);
        QVERIFY(QFileInfo(file("link.svg")).isSymLink() &&
                QFileInfo(file("real.svg")).size() > 1000);
        QCOMPARE(QFile::permissions(file("real.svg")), mine);
    }

    void aPictureWithNoSceneSaysSo() {
        QVERIFY(QImage(4, 4, QImage::Format_RGB32).copy(0, 0, 8, 8).save(file("plain.png")));
        writeFile(file("plain.svg"), "<svg/>");
        for (const char* name : {"plain.png", "plain.svg"})
            VERIFY_CONTAINS(runHillhop({"run", file(name)}).err, "has no scene in it");
        QCOMPARE(render("hills", "a.png"), 0);
        VERIFY_CONTAINS(refusalOf([this] {
                            parseViewedScene(readFile(file("a.png").toStdString()).substr(0, 200));
                        }),
                        "cut short");
    }

    void anEmptyCaptionIsNone() {
        QCOMPARE(render("close-up --frame 4 --caption= --sheet", "a.png"), 0);
        QCOMPARE(render("close-up --frame 4 --sheet", "b.png"), 0);
        QCOMPARE(QImage(file("a.png")), QImage(file("b.png")));
        VERIFY_CONTAINS(runHillhop({"run", "hills", "--frames=", "5"}).err,
                        "nothing follows the =");
    }
};

const Suite kSuite = Suite::of<FiguresTest, QApplication>("figures_test");

}  // namespace figures_test

#include "figures_test.moc"
