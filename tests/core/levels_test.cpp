#include "core/ground/paths/path_index.hpp"
#include "core/io/levels/level_file.hpp"
#include "core/io/levels/level_scene.hpp"
#include "core/io/levels/terrain_drawing.hpp"
#include "core/io/text_file.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/property.hpp"
#include "tests/support/scenes.hpp"
#include "tests/support/suite.hpp"

namespace levels_test {

using namespace hillhop;
using namespace hillhop::levels;
using namespace hillhop::test;

namespace {

std::string sample(const std::string& name) {
    return readFile(sourcePath("tests/data/levels/" + name));
}

LevelChoices layer(const std::string& name) {
    return {{{name}}};
}

TakenLevel groundIn(const std::string& file, const LevelChoices& choices = {}) {
    return takeLevel(parseLevel(file), choices);
}

QStringList pathsIn(const std::string& file, const LevelChoices& choices = {}) {
    const Paths paths = groundIn(file, choices).paths;
    QStringList list;
    for (const std::string& data : paths.texts()) list.append(QString::fromStdString(data));
    return list;
}

std::string notesOn(const std::string& file) {
    std::string notes;
    for (const Text& note : groundIn(file).notes) notes += note.english() + '\n';
    return notes;
}

std::string svg(const std::string& content, const std::string& attributes = "") {
    return "<svg xmlns='http://www.w3.org/2000/svg' " + attributes + ">" + content + "</svg>";
}

std::string tmx(const std::string& content, const std::string& orientation = "orthogonal") {
    return "<map orientation='" + orientation + "' tilewidth='1' tileheight='1'>" + content +
           "</map>";
}

std::string repeated(const std::string& text, int times) {
    return QByteArray::fromStdString(text).repeated(times).toStdString();
}

std::string refusalOfLevel(const std::string& file, const LevelChoices& choices = {}) {
    Values values = sceneOf("hills")->start();
    return refusalOf([&] { useLevel(values, groundIn(file, choices)); });
}

Vec2 anyPoint() {
    return {anyNumber(-500, 500), anyNumber(-500, 500)};
}

Stroke anyArc() {
    const double radius = anyNumber(50, 900);
    return {.kind = StrokeKind::Arc,
            .to = anyPoint(),
            .radii = {radius, anyTruth() ? radius : anyNumber(50, 900)},
            .rotation = anyNumber(-180, 180),
            .isLarge = anyTruth(),
            .isClockwise = anyTruth()};
}

void addDrawing(const char* name, const std::string& file, const char* paths) {
    QTest::newRow(name) << QString::fromStdString(file) << paths;
}

void addStyledAndPlacedShapes() {
    const std::string rail = "<path d='M 1 2 H 3' stroke='red'/>";
    addDrawing("backdrop", svg("<rect width='100%' height='9'/>" + rail, "width='9' height='9'"),
               "M 1 2 H 3");
    addDrawing("frame",
               svg("<rect width='9' height='9' fill='none' stroke='red'/>", "width='9' height='9'"),
               "M 0 0 L 9 0 L 9 9 L 0 9 L 0 0");
    addDrawing("cascade",
               svg("<style>/* .a{} */ :root{--x:0} @media print{path{fill:red}} rect, "
                   ".a{display:none} #b{display:inline}</style><rect rx='1' width='4' "
                   "height='4'/><circle r='1' class='z a' display='inline'/><path id='b' class='a' "
                   "d='M0 0H1'/>"),
               "M0 0H1");
    addDrawing("clear paints",
               svg("<circle r='1' fill='rgba(0,0,0,0)'/><circle r='1' fill='#fff0' stroke='red' "
                   "stroke-width='0'/>" +
                   rail),
               "M 1 2 H 3");
    addDrawing(
        "switch",
        svg("<switch><circle r='1' systemLanguage='xx'/>" + rail + "<circle r='2'/></switch>"),
        "M 1 2 H 3");
    addDrawing("tight numbers",
               svg("<g transform='translate(10.5.5)' >" + rail +
                   "</g><g style='transform:rotate(90deg)'>" + rail + "</g>"),
               "M 11.5 2.5 L 13.5 2.5|M -2 1 L -2 3");
    addDrawing(
        "transforms",
        svg("<g transform='translate(10)'><a transform='rotate(90) scale(2)'>" + rail + "</a></g>"),
        "M 6 2 L 6 6");
    addDrawing("view box", svg(rail, "width='2in' height='1in' viewBox='1 1 48 48'"),
               "M 48 2 L 52 2");
    addDrawing("one side", svg(rail, "width='20' viewBox='0 0 10 30'"), "M 2 4 L 6 4");
    addDrawing("inner svg",
               svg("<svg x='5' width='20' height='10' viewBox='0 0 10 10' "
                   "preserveAspectRatio='none'>" +
                   rail + "</svg>"),
               "M 7 2 L 11 2");
    addDrawing(
        "use",
        svg("<use href='#a' x='10' transform='scale(2)'/><defs><g id='a'>" + rail + "</g></defs>"),
        "M 22 4 L 26 4");
    addDrawing(
        "not drawn",
        svg(rail +
            "<clipPath><rect width='9' height='9'/></clipPath><marker><circle r='1'/></marker>"
            "<g visibility='hidden'><circle r='2'/></g><g opacity='0'><circle "
            "r='3'/></g><circle r='4' fill='none'/>"),
        "M 1 2 H 3");
    addDrawing("same winding", svg("<path d='M0 0H4V4Z M1 0H5V4Z'/>"),
               "M 0 0 L 4 0 L 4 4 Z|M 1 0 L 5 0 L 5 4 Z");
    addDrawing("hole", svg("<path d='M0 0H9V9Z M5 1L8 4V1Z'/>"), "M0 0H9V9Z M5 1L8 4V1Z");
    addDrawing("even-odd", svg("<path fill-rule='evenodd' d='M0 0H4V4Z M1 0H5V4Z'/>"),
               "M0 0H4V4Z M1 0H5V4Z");
}

}  // namespace

class LevelsTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QTest::failOnWarning(QRegularExpression(".*")); }

    void aShapeComesOutAsDrawn_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("paths");
        addDrawing("rect", svg("<rect x='1' y='2' width='3' height='4' stroke='red'/>"),
                   "M 1 2 L 4 2 L 4 6 L 1 6 Z");
        addDrawing("line", svg("<line x1='1in' x2='50%' y2='72pt' stroke='red'/>", "width='800'"),
                   "M 96 0 L 400 96");
        addDrawing("circle", svg("<circle r='2'/>"),
                   "M 0 -2 A 2 2 0 0 1 2 0 A 2 2 0 0 1 0 2 A 2 2 0 0 1 -2 0 A 2 2 0 0 1 0 -2 Z");
        addDrawing("ellipse", svg("<ellipse rx='2' ry='1'/>"),
                   "M 0 -1 A 2 1 0 0 1 2 0 A 2 1 0 0 1 0 1 A 2 1 0 0 1 -2 0 A 2 1 0 0 1 0 -1 Z");
        addDrawing(
            "rounded", svg("<rect width='1000' height='2' rx='1'/>"),
            "M 1 0 L 999 0 A 1 1 0 0 1 1000 1 A 1 1 0 0 1 999 2 L 1 2 A 1 1 0 0 1 0 1 A 1 1 0 0 1 "
            "1 0 Z");
        addDrawing("polygon", svg("<polygon points='0,0 4,0 0,3' stroke='red'/>"), "M0,0 4,0 0,3Z");
        addDrawing("polyline",
                   svg("<polyline points='0,0 4,0 0,3'/><polyline points='1,1 2,2' fill='none' "
                       "stroke='red'/>"),
                   "M 0 0 L 4 0 L 0 3 Z|M1,1 2,2");
        addDrawing("open ring", svg("<path d='M 0 0 H 4 V 3 L 0 0' stroke='red'/>"),
                   "M 0 0 H 4 V 3 L 0 0");
        addDrawing("filled", svg("<path d='M 0 2 V 3 H 4 V 2'/><path d='M 0 0 H 9'/>"),
                   "M 0 2 L 0 3 L 4 3 L 4 2 Z|M 0 0 H 9");
        addStyledAndPlacedShapes();
    }

    void aShapeComesOutAsDrawn() {
        QFETCH(const QString, file);
        QFETCH(const QString, paths);
        QCOMPARE(pathsIn(file.toStdString()).join('|'), paths);
    }

    void whatIsNotFollowedIsNamed() {
        const std::string box = "<rect class='a' width='8' height='8' transform='rotate(9)'/>";
        VERIFY_CONTAINS(notesOn(svg("<style>g > rect{display:none}</style>" + box)),
                        "not followed: 1, as \"g > rect\"");
        VERIFY_CONTAINS(notesOn(svg("<style>.a{transform-origin:1px 1px}</style>" + box)),
                        "transform-origin is not followed");
        VERIFY_CONTAINS(notesOn(svg("<style>.a{clip-path:url(#c)}</style>" + box)),
                        "clips and masks are ignored");
        VERIFY_CONTAINS(notesOn(svg("<svg width='4' height='4'>" + box + "</svg>")),
                        "clips and masks are ignored");
        QCOMPARE(notesOn(svg("<style>g > rect{fill:red}</style>" + box)), "");
    }

    void aMistakeInTheSceneryDoesNoHarm() {
        QCOMPARE(pathsIn(svg("<g id='sky' transform='what'><circle r='2em'/></g><g "
                             "id='walls'><path d='M0 0H1'/></g>")),
                 {"M0 0H1"});
    }

    void surfacesAndZonesReadBackFromADrawing() {
        Values values =
            sceneOf(
                "bumpers",
                {"zones=[{\"name\": \"<a & b>\", \"kind\": \"goal\", \"d\": \"M 0 0 h 9 v 9 Z\"}]",
                 "surfaces.gate.one_way=left", "surfaces.gate.belt=2"})
                ->start();
        const Values written = values;
        const Paths paths = values.paths(values.address("terrain.paths").param);
        values = sceneOf("hills")->start();
        useLevel(values, groundIn(formatTerrainDrawing(paths, written)));
        for (const char* key : {"terrain.paths", "surfaces", "zones"})
            QVERIFY2(values.at(values.address(key).param) == written.at(values.address(key).param),
                     key);
    }

    void aLongPathIsWhole() {
        const QString data =
            pathsIn(svg("<path transform='scale(2)' d='M0 0" + repeated("h1", 50'000) + "'/>"))
                .at(0);
        QVERIFY(data.endsWith("L 100000 0"));
    }

    void aLayerIsPickedByNameOrIdEvenIfHidden() {
        const std::string park = sample("park.svg");
        QCOMPARE(listOf(layerTitles(parseLevel(park))), R"("Track", "Bumpers 障碍")");
        QCOMPARE(pathsIn(park).size(), 2);
        QCOMPARE(pathsIn(park).at(0),
                 "M 20 40 C 60 160 140 240 260 240 L 420 240 A 60 60 0 0 0 480 180");
        QCOMPARE(notesOn(park), "texts are left out: 1\n");
        QCOMPARE(pathsIn(park, layer("Track")), pathsIn(park));
        const QStringList bumpers = pathsIn(park, layer("Bumpers 障碍"));
        QCOMPARE(bumpers.size(), 4);
        QCOMPARE(bumpers.at(1), "M 800 200 L 840 200 L 840 240 L 800 240 Z");
        QCOMPARE(bumpers.at(2),
                 "M 0 0 C -40 120 -120 200 -240 200 L -400 200 A 60 60 0 0 1 -460 140");
        QCOMPARE(pathsIn(park, layer("layer2")), bumpers);
        VERIFY_CONTAINS(refusalOfLevel(park, layer("Trak")),
                        R"(no layer "Trak"; allowed: "Track", )");
        const std::string styled =
            svg("<style>.off{display:none}</style><g class='off'><g id='a' class='off'><circle "
                "r='1'/></g></g>");
        QCOMPARE(pathsIn(styled, layer("a")).size(), 1);
    }

    void theAxesAndTheFitMoveALevel() {
        const std::string file = svg("<path d='M 10 20 A 5 5 0 0 1 20 20 V 30' stroke='red'/>");
        QCOMPARE(pathsIn(file, {.axes = {true, 2}}).at(0),
                 "M 20 -40 A 10 10 0 0 0 40 -40 L 40 -60");
        const Rect fitted = PathIndex(groundIn(file, {.fit = true}).paths).bounds();
        VERIFY_NEAR(distance(Vec2(fitted.x.from, fitted.y.from), Vec2(0, 400)), 0, 1e-9);
        VERIFY_NEAR(distance(fitted.size(), Vec2(4000, 6000)), 0, 1e-9);
    }

    void aTransformedArcPassesThroughItsTransformedPoints() {
        QVERIFY(holdsForAll(100, [] {
            const Path path{{anyPoint(), {anyArc()}}};
            const Transform transform =
                Transform::shift({3, 4}) * Transform::turn(anyNumber(0, 360)) *
                Transform::scale({anyTruth() ? 2 : -2, anyTruth() ? 2 : 0.7}) *
                Transform{.y = {anyTruth() ? 0 : 0.6, 1}};
            const PathIndex before(Paths::parse({formatPathData(path)}));
            const PathIndex after(Paths::parse({formatPathData(transformed(path, transform))}));
            for (const Span& span : before.spans()) {
                double nearest = kInfinity;
                after.forEachClosestPoint(transform(span.at(0.4)), nearest,
                                          [&](const PathPoint& foot) { nearest = foot.distance; });
                requireAtMost(nearest, 1e-3, "the distance from the arc");
            }
        }));
    }

    void aDrawingOfPathsReadsBackExactly() {
        QVERIFY(holdsForAll(50, [] {
            const auto anyPath = [] {
                return formatPathData(
                    Path{{anyPoint(),
                          {anyArc(), {StrokeKind::Bezier, anyPoint(), anyPoint(), anyPoint()}},
                          anyTruth()}});
            };
            const Paths paths =
                Paths::parse({anyPath() + anyPath(), "m 1,2\n\th 5", anyPath(), "m 1,2\n\th 5"});
            require(groundIn(formatTerrainDrawing(paths, sceneOf("hills")->start())).paths == paths,
                    "the same paths");
        }));
    }

    void bothFormsOfAMapGiveItsObjects_data() { addCases({"yard.tmx", "yard.tmj"}); }

    void bothFormsOfAMapGiveItsObjects() {
        const std::string yard = sample(QTest::currentDataTag());
        const QString disc =
            "M 535.5 200 A 30 30 0 0 1 565.5 230 A 30 30 0 0 1 535.5 260 A "
            "30 30 0 0 1 505.5 230 A 30 30 0 0 1 535.5 200 Z";
        const QStringList objects{"M 115.5 220 L 115.5 520 L 75.5 520 L 75.5 220 Z",
                                  disc,
                                  "M 105.5 600 L 175.5 530 L 175.5 600 Z",
                                  "M 605.5 500 L 805.75 510",
                                  "M 106.5 185 L 138.5 185 L 138.5 201 L 106.5 201 Z",
                                  "M 106.5 201 L 115.5 201 L 115.5 210 L 106.5 210 Z"};
        QCOMPARE(pathsIn(yard), objects);
        for (const char* name : {"World", "Collision", "2"})
            QCOMPARE(pathsIn(yard, layer(name)), objects);
        QCOMPARE(pathsIn(yard, layer("Secret")), {"M 100 200 L 110 200 L 110 210 L 100 210 Z"});
        QCOMPARE(groundIn(yard).summary().english(),
                 "ground: Collision (6); left out: Collision (1), Secret (1), Csv (1), Plain (1), "
                 "Zlib (1), Gzip (1) and 1 more");
        for (const char* name : {"Csv", "Plain", "Zlib", "Gzip", "Zstd"})
            QCOMPARE(pathsIn(yard, layer(name)),
                     {"M 0 16 L 96 16 L 96 48 L 128 48 L 128 64 L 0 64 Z M 32 32 L 32 48 L 64 48 L "
                      "64 32 Z M 128 32 L 160 32 L 160 48 L 128 48 Z"});
    }

    void anOutlineHoldsTheFilledCellsAndHasNoSeams() {
        QVERIFY(holdsForAll(100, [] {
            constexpr int kSide = 6;
            QSet<QPoint> filled{{0, 0}};
            std::string chunks;
            for (const QPoint corner :
                 {QPoint(-3, -3), QPoint(0, -3), QPoint(-3, 0), QPoint(0, 0)}) {
                chunks += QString("<chunk x='%1' y='%2' width='3' height='3'>")
                              .arg(corner.x())
                              .arg(corner.y())
                              .toStdString();
                for (int i = 0; i < 9; ++i) {
                    const QPoint cell = corner + QPoint(i % 3, i / 3);
                    if (anyTruth()) filled.insert(cell);
                    chunks += filled.contains(cell) ? "<tile gid='7'/>" : "<tile/>";
                }
                chunks += "</chunk>";
            }
            const PathIndex index(
                groundIn(tmx("<layer name='a'><data>" + chunks + "</data></layer>"), layer("a"))
                    .paths);
            double border = 0;
            for (int i = 0; i < kSide * kSide; ++i) {
                const QPoint cell(i % kSide - 3, i / kSide - 3);
                require(index.contains({cell.x() + 0.5, cell.y() + 0.5}) == filled.contains(cell),
                        "solid where filled");
                for (const QPoint step : {QPoint(1, 0), QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1)})
                    border += filled.contains(cell) && !filled.contains(cell + step) ? 1 : 0;
            }
            for (const Span& span : index.spans()) border -= span.size;
            require(border == 0, "as long as the border of the cells");
        }));
    }

    void aBadLevelIsRefusedWithItsCauseAndPlace_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* message, const std::string& file) {
            QTest::newRow(message) << QByteArray::fromStdString(file) << message;
        };
        const auto group = [](const std::string& content) {
            return svg("<g id='a'>" + content + "</g>");
        };
        const auto tiles = [](const std::string& side, const std::string& data) {
            return tmx("<layer name='a' width='" + side + "' height='" + side + "'><data " + data +
                       "</data></layer>");
        };
        const auto object = [](const std::string& attributes) {
            return tmx("<objectgroup name='a'><object id='4' " + attributes + "/></objectgroup>");
        };
        row("line 2: not valid XML", "<svg>\n<g></svg>");
        row("not an SVG drawing, a Tiled map or a Godot scene", "<html/>");
        row("LDtk's projects are not read", "{\"jsonVersion\": \"1.5\"}");
        row("Line Rider's tracks are not read", "{\"lines\": []}");
        row("line 2: a bracket or a string is not closed", "[gd_scene]\na = Vector2(1");
        row("line 3: \"x\" is not the kind of value",
            "[gd_scene]\n[node name=\"a\"]\nrotation = x");
        row("line 3: character 9: expected a number", group("\n\n<path d='M 0 0 L x'/>"));
        row("transform=\"rotate(1turn)\" does not fit",
            group("<circle r='1' style='transform:rotate(1turn)'/>"));
        row("r=\"2em\" does not fit", group("<circle r='2em'/>"));
        row("an element of this file", group("<use href='other.svg#b'/>"));
        row("reaches too far", group("<circle r='1e12'/>"));
        row("no shape to make ground of; texts are left out: 1", group("<text>a</text>"));
        row("a use refers to itself", group("<use href='#a'/>"));
        row("nesting is too deep", group(repeated("<g>", 300)));
        std::string attributes;
        for (int i = 0; i < 300; ++i) attributes += " a" + std::to_string(i) + "=''";
        row("too many attributes", group("<g" + attributes + "/>"));
        row("<!ATTLIST> is not read", "<!DOCTYPE svg [<!ATTLIST g a CDATA 'b'>]><svg/>");
        row("too many segments",
            group("<path id='p' d='M0 0" + repeated("h1", 100'001) + "'/><use href='#p'/>"));
        std::string copies = "<g id='0'><desc/></g>";
        for (int i = 1; i < 40; ++i)
            copies += "<g id='" + std::to_string(i) + "'>" +
                      repeated("<use href='#" + std::to_string(i - 1) + "'/>", 2) + "</g>";
        row("with its copies the drawing is too large", group(copies));
        row("the map is isometric", tmx("", "isometric"));
        row("template is missing are left out: 1, of \"box.tx\"", object("template='box.tx'"));
        row("x=\"1,5\" does not fit", object("x='1,5'"));
        row("x=\"one\" does not fit",
            R"({"layers": [{"type": "objectgroup", "objects": [{"x": "one"}]}]})");
        row("do not fill 2 by 2 cells", tiles("2", "encoding='csv'>1,1,1"));
        row("too many cells", tiles("5000", "encoding='base64' compression='zlib'>AAAA"));
        row("\"lzma\" is not read", tiles("1", "encoding='base64' compression='lzma'>AAAA"));
        row("damaged or cut short", tiles("1", "encoding='base64' compression='zstd'>AAAA"));
        const QByteArray bomb = qCompress(QByteArray(1'000'000, 1)).sliced(4).toBase64();
        row("do not fill 3 by 3 cells",
            tiles("3", "encoding='base64' compression='zlib'>" + bomb.toStdString()));
    }

    void aBadLevelIsRefusedWithItsCauseAndPlace() {
        QFETCH(const QByteArray, file);
        QFETCH(const QString, message);
        VERIFY_CONTAINS(refusalOfLevel(file.toStdString(), layer("a")), message.toStdString());
    }
};

const Suite kSuite = Suite::of<LevelsTest, QCoreApplication>("levels_test");

}  // namespace levels_test

#include "levels_test.moc"
