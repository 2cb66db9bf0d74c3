#include <QTemporaryDir>
#include <fstream>

#include <hillhop/hillhop.hpp>

#include "core/ground/paths/path_index.hpp"
#include "core/hills/surfaces.hpp"
#include "core/io/levels/level_file.hpp"
#include "core/io/levels/level_scene.hpp"
#include "core/io/levels/vocabulary.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/property.hpp"
#include "tests/support/scenes.hpp"
#include "tests/support/suite.hpp"

namespace game_levels_test {

using namespace hillhop;
using namespace hillhop::levels;
using namespace hillhop::test;

namespace {

std::string mapOf(const std::string& content) {
    return "<map tilewidth='32' tileheight='32'>" + content + "</map>";
}

std::string objectsIn(const std::string& layer, const std::vector<std::string>& objects) {
    std::string text = "<objectgroup " + layer + '>';
    for (const std::string& object : objects)
        text += "<object width='10' height='10' " + object +
                (object.ends_with('>') ? "</object>" : "/>");
    return text + "</objectgroup>";
}

std::string with(const std::string& key, const std::string& value) {
    return "><properties><property name='" + key + "' value='" + value + "'/></properties>";
}

std::string tilesIn(const std::string& name, int width, int height, const std::string& cells) {
    return "<layer name='" + name + "' width='" + std::to_string(width) + "' height='" +
           std::to_string(height) + "'><data encoding='csv'>" + cells + "</data></layer>";
}

/// Tile 1 has no shape, 2 is a slope that rises to the right, and 3 has spikes.
constexpr auto kTileset =
    "<tileset firstgid='1' tilewidth='32' tileheight='32'><tile id='1'><objectgroup><object "
    "y='32'><polygon points='0,0 32,-32 32,0'/></object></objectgroup></tile><tile id='2' "
    "type='spikes'/></tileset>";

std::string rolesIn(const std::string& content, const RoleChoices& choices = {}) {
    return takeLevel(parseLevel(mapOf(content)), {choices}).summary().english();
}

std::string groundOf(const Level& level) {
    std::string all;
    for (const std::string& path : takeLevel(level).paths.texts())
        all += (all.empty() ? "" : "|") + path;
    return all;
}

std::string groundIn(const std::string& content) {
    return groundOf(parseLevel(mapOf(content)));
}

}  // namespace

/// Levels as games make them.
class GameLevelsTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    std::string saved(const char* name, const std::string& text) {
        std::string path = folder_.filePath(name).toStdString();
        std::ofstream(path) << text;
        return path;
    }

private slots:
    void wordsPartAtCapitalsAndDigits() {
        for (const char* name :
             {"Walls", "COLLISION_2", "level3floor", "myBoundaries", "HitBoxes", "StartPlatform"})
            QVERIFY2(Sense(name).has(Sense::Ground), name);
        for (const char* name : {"Background", "BackGround", "playground", "wallet"})
            QVERIFY2(!Sense(name).has(Sense::Ground), name);
        QVERIFY(Sense("mainPlayer").has(Sense::Start) && Sense("Ball2").has(Sense::Start));
        QVERIFY(!Sense("StartPlatform").has(Sense::Start) && !Sense("BallTrap").has(Sense::Start));
    }

    void eachShapeGetsItsRole() {
        const std::string plain = objectsIn("name='things'", {""});
        QCOMPARE(rolesIn(plain + objectsIn("name='Coins'", {""}) +
                         objectsIn("name='x' visible='0'", {""})),
                 "ground: things (1); left out: Coins (1), x (1)");
        QCOMPARE(rolesIn(plain + objectsIn("name='floor' visible='0'",
                                           {"", "visible='0'", "type='coin'", "type='platform'",
                                            "name='EnemySpawn'"})),
                 "ground: floor (2); one-way: platform (1); left out: things (1), coin (1), "
                 "EnemySpawn (1)");
        QCOMPARE(rolesIn(objectsIn("name='walls'", {""}) +
                         objectsIn("name='Triggers'",
                                   {"name='spawn'", "name='lava' type='sensor'", "class='Finish'",
                                    "type='bumper'", "type='pad'" + with("bounce", "2"), ""})),
                 "ground: walls (1), bumper (1), pad (1); start: spawn (1); goal: Finish (1); "
                 "hazard: lava (1); left out: Triggers (1)");
        QCOMPARE(
            rolesIn(objectsIn("name='ground'",
                              {"name='a'" + with("bodyType", "static"),
                               "type='crate'" + with("bodyType", "dynamic"), "type='moss'",
                               "type='exit' y='-20'", "type='exit' y='20'"})),
            "ground: ground (1); goal: exit (1); hazard: exit (1); left out: crate (1), moss (1)");
    }

    void theUserOverrulesAndPicks() {
        const std::string level = objectsIn("name='walls'", {"", "name='Door7'"}) +
                                  "<group name='Art'>" + objectsIn("name='Coins'", {""}) +
                                  tilesIn("A", 1, 1, "1") + "</group>";
        QCOMPARE(
            rolesIn(level, {.roles = {{"coins", ShapeRole::Hazard}, {"Door", ShapeRole::OneWay}}}),
            "ground: walls (1); one-way: walls (1); hazard: Coins (1); left out: A (1)");
        QCOMPARE(rolesIn(level, {.layers = {"Art"}}),
                 "ground: A (1); left out: walls (2), Coins (1)");
        QCOMPARE(rolesIn(level, {.layers = {"Coins", "walls"}}),
                 "ground: walls (2), Coins (1); left out: A (1)");
        VERIFY_CONTAINS(refusalOf([&] {
                            rolesIn(level, {.roles = {{"Dor", ShapeRole::Goal}}});
                        }),
                        "no layer, class or shape is named \"Dor\"");
    }

    void tilesHaveTheirOwnShapes() {
        QCOMPARE(groundIn(kTileset + tilesIn("Level", 3, 2, "0,0,2, 0,2,1")),
                 "M 96 0 L 96 32 L 64 32 Z M 64 32 L 64 64 L 32 64 Z");
        QCOMPARE(groundIn(kTileset + tilesIn("Ground", 3, 2, "0,0,2, 0,2,1")),
                 "M 96 0 L 96 64 L 32 64 Z");
        QCOMPARE(rolesIn(kTileset + tilesIn("solid", 3, 1, "1,2,3")),
                 "ground: solid (1); hazard: spikes (1)");
        // Flipped across, down, and along the diagonal and then across.
        QCOMPARE(groundIn(kTileset + tilesIn("a", 1, 1, "2147483650")), "M 0 0 L 32 32 L 0 32 Z");
        QCOMPARE(groundIn(kTileset + tilesIn("a", 1, 1, "1073741826")), "M 0 0 L 32 0 L 32 32 Z");
        QCOMPARE(groundIn(kTileset + tilesIn("a", 1, 1, "2684354562")), "M 0 0 L 32 32 L 0 32 Z");
        QCOMPARE(groundIn("<tileset firstgid='1' tilewidth='96' tileheight='64'><tileoffset x='0' "
                          "y='16'/></tileset>" +
                          tilesIn("Ground", 1, 1, "1")),
                 "M 0 -16 L 96 -16 L 96 48 L 0 48 Z");
        QCOMPARE(
            groundIn(
                kTileset +
                std::string(
                    "<objectgroup><object gid='2' y='96' width='64' height='16'/></objectgroup>")),
            "M 0 96 L 64 80 L 64 96 Z");
    }

    void joinedTilesHoldWhatTheSingleTilesHold() {
        QVERIFY(holdsForAll(100, [] {
            std::string cells = "2";
            std::string objects = "<object gid='2' y='32'/>";
            for (int i = 1; i < 25; ++i) {
                const auto gid =
                    anyOf<std::string>({"0", "2", "2147483650", "1073741826", "3221225474"});
                cells += ',' + gid;
                if (gid != "0")
                    objects += "<object gid='" + gid + "' x='" + std::to_string(i % 5 * 32) +
                               "' y='" + std::to_string(i / 5 * 32 + 32) + "'/>";
            }
            const PathIndex joined(
                takeLevel(parseLevel(mapOf(kTileset + tilesIn("a", 5, 5, cells)))).paths);
            const PathIndex single(
                takeLevel(
                    parseLevel(mapOf(kTileset + ("<objectgroup>" + objects + "</objectgroup>"))))
                    .paths);
            for (int i = 0; i < 200; ++i) {
                const Vec2 point(std::fmod(i * 37.31, 160), std::fmod(i * 11.73 + 0.1, 160));
                require(joined.contains(point) == single.contains(point), "the same ground");
            }
        }));
    }

    void tilesetsAndTemplatesAreOpenedAsWhatTheyAre() {
        saved("set.tsj",
              "{\"tilewidth\": 32, \"tileheight\": 32, \"tiles\": [{\"id\": 0, \"objectgroup\": "
              "{\"objects\": [{\"y\": 16, \"width\": 32, \"height\": 16}]}}]}");
        saved("step.tx",
              "<template><tileset firstgid='5' source='set.tsj'/><object gid='5' type='ice' "
              "width='64' height='32'" +
                  with("friction", "0") + "</object></template>");
        const Level level =
            loadLevel(saved("a.tmx", mapOf("<objectgroup name='floor'><object template='step.tx' "
                                           "y='32' width='128'/></objectgroup>")));
        QCOMPARE(groundOf(level), "M 0 16 L 128 16 L 128 32 L 0 32 Z");
        QCOMPARE(takeLevel(level).paths.items().at(0).surface, "ice");

        saved("secret.txt", "not for a level");
        VERIFY_CONTAINS(
            takeLevel(
                loadLevel(saved("b.tmx", mapOf("<tileset firstgid='1' source='secret.txt'/>"))))
                .notes.at(0)
                .english(),
            "missing: \"secret.txt\"");
        VERIFY_CONTAINS(
            refusalOf([&] {
                loadLevel(saved("c.xml", mapOf("<tileset firstgid='1' source='c.xml'/>")));
            }),
            "c.xml: this is not a tileset");
    }

    void aGodotSceneGivesItsBodies() {
        const TakenLevel level = takeLevel(loadLevel(sourcePath("tests/data/levels/table.tscn")));
        QCOMPARE(level.summary().english(),
                 "ground: Floor (1), Peg (1), Steps (1); one-way: Door (1); start: Hero (1); "
                 "hazard: Exit (1); left out: enemies (1)");
        const std::vector<std::string> paths = level.paths.texts();
        QCOMPARE(paths.at(0), "M -80 180 L 320 180 L 320 220 L -80 220 Z");
        const Rect peg = boundsOf(level.paths.items().at(1).shape.subpaths());
        VERIFY_NEAR(distance(peg.centre(), Vec2(50, 55)) + distance(peg.size(), Vec2(10, 30)), 0,
                    1e-9);
        QCOMPARE(paths.at(3), "M 400 0 L 416 0 L 432 16 L 384 16 Z");

        Values values = sceneOf("hills")->start();
        useLevel(values, level);
        QCOMPARE(hills::surfaceNamed(values, "Peg").restitution, 0.75);
        QCOMPARE(hills::surfaceNamed(values, "Door").oneWay, Vec2(1, 0));
        VERIFY_NEAR(
            boundsOf(values.zones(values.address("zones").param).get().at(0).shape.subpaths())
                .y.size(),
            50, 1e-9);
        VERIFY_CONTAINS(level.notes.at(0).english(), "stay where they are placed: 1, as \"Peg\"");
    }

    void instancesThatCycleOrMultiplyAreRefused() {
        const auto sceneWith = [](const std::string& other) {
            return "[gd_scene format=3]\n[ext_resource path=\"res://" + other +
                   ".tscn\" id=1]\n[node name=\"a\"]\n[node name=\"b\" parent=\".\" "
                   "instance=ExtResource(1)]\n[node name=\"c\" parent=\".\" "
                   "instance=ExtResource(1)]\n";
        };
        saved("two.tscn", sceneWith("one"));
        VERIFY_CONTAINS(refusalOf([&] { loadLevel(saved("one.tscn", sceneWith("two"))); }),
                        "one.tscn is an instance in itself");
        std::string first;
        for (int i = 40; i >= 0; --i)
            first = saved((std::to_string(i) + ".tscn").c_str(), sceneWith(std::to_string(i + 1)));
        VERIFY_CONTAINS(refusalOf([&] { loadLevel(first); }), "too many elements");
    }

    void theBallStartsInsideARoomAndFitsIt() {
        const auto startIn = [](const std::string& content, const BallFreedom& freedom) {
            Values values = sceneOf("hills")->start();
            const std::vector<Text> notes =
                useLevel(values, takeLevel(parseLevel(mapOf(content))), freedom);
            const auto value = [&](const char* key) { return values.number(values.address(key)); };
            return std::tuple(Vec2(value("ball.x"), value("ball.y")), value("ball.radius"),
                              notes.back().english());
        };
        // The usual start would land on its roof.
        const std::string room = "<group offsetx='200' offsety='400'>" +
                                 tilesIn("Walls", 5, 3, "1,1,1,1,1, 1,0,0,0,1, 1,1,1,1,1") +
                                 "</group>";
        const auto [centre, radius, note] = startIn(room, {});
        QVERIFY(radius < 16 && radius > 12);
        QVERIFY((Rect{{232, 328}, {432, 464}}.grown(1e-6 - radius).contains(centre)));
        VERIFY_CONTAINS(std::get<2>(startIn(room, {.radius = false})),
                        "a ball of radius 25 does not fit at the start; one of 15 does");
    }

    void theLibraryLoadsALevel() {
        Simulation game = Simulation::load("bounce");
        game.set("ball.radius", 10);
        VERIFY_CONTAINS(game.loadLevel(sourcePath("tests/data/levels/table.tscn")).at(0),
                        "start: Hero");
        QCOMPARE(game.position().x, 30);
        QCOMPARE(game.groundHeight(200), 180);
    }
};

const Suite kSuite = Suite::of<GameLevelsTest, QCoreApplication>("game_levels_test");

}  // namespace game_levels_test

#include "game_levels_test.moc"
