#include <QTemporaryDir>

#include <fmt/format.h>

#include "tests/engines/engines.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/program.hpp"
#include "tests/support/scenes.hpp"
#include "tests/support/suite.hpp"

// `run --faults` on the logs of other engines, against what each engine itself says.

namespace engine_faults_test {

using namespace hillhop;
using namespace hillhop::test;

namespace {

using Frames = std::vector<EngineFrame>;

std::vector<Vec2> block(Vec2 from, Vec2 to) {
    return {from, {to.x, from.y}, to, {from.x, to.y}};
}

Frames play(const Level& level, int last) {
    const bool isBox2d = QByteArray(QTest::currentDataTag()) == "Box2D";
    return isBox2d ? playInBox2d(level, last) : playInChipmunk(level, last);
}

int firstFrame(const Frames& frames, const std::function<bool(const EngineFrame&)>& is) {
    return static_cast<int>(std::ranges::find_if(frames, is) - frames.begin());
}

Vec2 moveTo(const Frames& frames, int frame) {
    const auto at = static_cast<std::size_t>(frame);
    return frames.at(at).centre - frames.at(at - 1).centre;
}

std::vector<int> framesWith(const std::vector<CsvRow>& faults, std::string_view kind) {
    std::vector<int> frames;
    for (const CsvRow& fault : faults) {
        if (fault.at("kind") == kind) frames.push_back(static_cast<int>(numberIn(fault, "frame")));
    }
    return frames;
}

class EngineFaultsTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    /// `ground` is the level as its author means it, as path data.
    QStringList commandFor(const Level& level, const Frames& frames, const QString& ground,
                           bool withVelocity) {
        std::string table = withVelocity ? "frame,x,y,vx,vy\n" : "frame,x,y\n";
        for (std::size_t i = 0; i < frames.size(); ++i) {
            const EngineFrame& frame = frames[i];
            table += fmt::format("{},{:.3f},{:.3f}", i, frame.centre.x, frame.centre.y);
            if (withVelocity)
                table += fmt::format(",{:.3f},{:.3f}", frame.velocity.x, frame.velocity.y);
            table += '\n';
        }
        const QString log = folder_.filePath("game.csv");
        writeFile(log, QByteArray::fromStdString(table));
        QStringList command{"run",
                            "hills",
                            "--log",
                            log,
                            "--faults",
                            "--frames",
                            QString::number(frames.size() - 1)};
        for (const std::string& text :
             {std::string("terrain.kind=paths"), "terrain.paths=[\"" + ground.toStdString() + "\"]",
              setting("ball.radius", level.radius), setting("gravity.normal", level.gravity),
              setting("material.restitution", level.restitution)})
            command << "--set" << QString::fromStdString(text);
        return command;
    }

    std::vector<CsvRow> faultsOf(const Level& level, const Frames& frames, const QString& ground,
                                 bool withVelocity) {
        return parseCsv(outputOf(commandFor(level, frames, ground, withVelocity)));
    }

    static void addEngines() { addCases({"Box2D", "Chipmunk"}); }

private slots:
    void aCatchOnASeamIsASnag_data() { addEngines(); }
    void aCatchOnASeamIsASnag() {
        const bool isBox2d = QByteArray(QTest::currentDataTag()) == "Box2D";
        Level level{.isSquare = isBox2d, .start = {25, isBox2d ? 370 : 375}, .velocity = {7, 0}};
        for (int x = 0; x < 3000; x += 50) level.blocks.push_back(block({x, 400}, {x + 50, 450}));
        const Frames frames = play(level, 200);
        // Level ground should only ever push upwards.
        const int caught = firstFrame(frames, [](const EngineFrame& frame) {
            return std::ranges::any_of(frame.pushes,
                                       [](Vec2 way) { return std::abs(way.x) > 0.5; });
        });
        QVERIFY(caught > 10 && caught < 190);
        // Chipmunk moves first and solves after, so its impulse shows in the next move.
        const int shown = isBox2d ? caught : caught + 1;
        const QString floor = "M 0 400 H 3000 V 450 H 0 Z";
        for (const bool withVelocity : {false, true}) {
            const std::vector<CsvRow> faults = faultsOf(level, frames, floor, withVelocity);
            QCOMPARE(faults.size(), 1U);
            QCOMPARE(framesWith(faults, "snag"), std::vector{shown});
            VERIFY_NEAR(numberIn(faults[0], "found"), moveTo(frames, shown).x, 0.01);
            VERIFY_NEAR(numberIn(faults[0], "expected"), 7, 0.01);
        }

        level.blocks = {block({0, 400}, {3000, 450})};
        QVERIFY(faultsOf(level, play(level, 200), floor, false).empty());
    }

    void aBallThatSkipsAThinWallOrFloorIsLost_data() { addEngines(); }
    void aBallThatSkipsAThinWallOrFloorIsLost() {
        for (const int axis : {0, 1}) {
            const Vec2 way = axis == 0 ? Vec2(1, 0) : Vec2(0, 1);
            const Vec2 corner = axis == 0 ? Vec2(404, 900) : Vec2(900, 404);
            const Vec2 other = axis == 0 ? Vec2(400, -900) : Vec2(-900, 400);
            const Level level{.blocks = {block(other, corner)},
                              .radius = 8,
                              .velocity = 60.0 * way,
                              .sweeps = false};
            const Frames frames = play(level, 20);
            QCOMPARE(firstFrame(frames, [](const EngineFrame& at) { return !at.pushes.empty(); }),
                     21);
            const int beyond =
                firstFrame(frames, [&](const EngineFrame& at) { return at.centre[axis] > 404; });
            const QString wall = QString("M %1 %2 H %3 V %4 H %1 Z")
                                     .arg(other.x)
                                     .arg(other.y)
                                     .arg(corner.x)
                                     .arg(corner.y);
            for (const bool withVelocity : {false, true}) {
                const std::vector<CsvRow> faults = faultsOf(level, frames, wall, withVelocity);
                QCOMPARE(faults.size(), 1U);
                QCOMPARE(framesWith(faults, "lost"), std::vector{beyond});
                const Vec2 before = frames.at(static_cast<std::size_t>(beyond) - 1).centre;
                VERIFY_NEAR(numberIn(faults[0], "expected"), 400 - before[axis], 0.3);
            }
        }
    }

    void aBallThatEndsAMoveUndergroundIsLost_data() { addEngines(); }
    void aBallThatEndsAMoveUndergroundIsLost() {
        const Level level{.blocks = {block({-900, 400}, {900, 900})},
                          .radius = 8,
                          .velocity = {0, 60},
                          .sweeps = false};
        const Frames frames = play(level, 60);
        const int under =
            firstFrame(frames, [](const EngineFrame& at) { return at.centre.y > 400; });
        const auto faults = faultsOf(level, frames, "M -900 400 H 900 V 900 H -900 Z", false);
        QCOMPARE(framesWith(faults, "lost"), std::vector{under});
    }

    void aBallThatNeverSettlesInAValleyJitters_data() { addEngines(); }
    void aBallThatNeverSettlesInAValleyJitters() {
        const Level calm{.blocks = {{{0, 0}, {200, 400}, {200, 450}, {0, 450}},
                                    {{400, 0}, {200, 400}, {200, 450}, {400, 450}}},
                         .start = {202, 330},
                         .restitution = 0.3};
        Level level = calm;
        level.bouncesAtAnySpeed = true;
        level.slop = 0;
        level.correction = 1;
        const Frames frames = play(level, 400);
        const QString valley = "M 0 0 L 200 400 L 400 0 V 450 H 0 Z";

        // It stays in one place from here on, and yet the engine keeps turning it round.
        int settled = 400;
        const auto frameAt = [&](int frame) { return frames.at(static_cast<std::size_t>(frame)); };
        while (distance(frameAt(settled - 1).centre, frames.back().centre) < 2) --settled;
        int turns = 0;
        for (int frame = 301; frame <= 400; ++frame)
            turns += dot(moveTo(frames, frame), moveTo(frames, frame - 1)) < 0 ? 1 : 0;
        QVERIFY2(settled < 100 && turns > 20, qPrintable(QString("%1 %2").arg(settled).arg(turns)));

        for (const bool withVelocity : {false, true}) {
            const auto jitters =
                framesWith(faultsOf(level, frames, valley, withVelocity), "jitter");
            QCOMPARE(jitters.size(), 1U);
            VERIFY_NEAR(jitters[0] - settled, 15, 15);
            QVERIFY(framesWith(faultsOf(calm, play(calm, 400), valley, withVelocity), "jitter")
                        .empty());
        }
    }

    void eachRowIsInItsOwnUnit() {
        const QStringList command{"run",        "original", "--faults", "--frames",       "300",
                                  "--set",      "ball.y=0", "--set",    "units.metre=50", "--set",
                                  "frame_ms=20"};
        const std::string pixels = outputOf(command);
        QVERIFY(pixels.starts_with("frame,kind,x,y,found,expected\n"));
        const std::vector<CsvRow> stored = parseCsv(pixels);
        const std::vector<CsvRow> metric =
            parseCsv(outputOf(command + QStringList{"--units", "si"}));
        QCOMPARE(metric.size(), stored.size());
        QVERIFY(!framesWith(stored, "surge").empty() && !framesWith(stored, "sunk").empty());
        for (std::size_t i = 0; i < stored.size(); ++i) {
            // A speed of 1 px/frame is 1 m/s.
            const std::string& kind = stored[i].at("kind");
            const double scale = kind == "surge" || kind == "snag" ? 1 : 1.0 / 50;
            QCOMPARE(metric[i].at("frame"), stored[i].at("frame"));
            for (const char* column : {"found", "expected"})
                VERIFY_NEAR(numberIn(metric[i], column), scale * numberIn(stored[i], column), 1e-9);
        }
        VERIFY_CONTAINS(outputOf(command + QStringList{"--format", "json"}),
                        fmt::format(R"({{"frame":{},"kind":"{}","x":)", stored[0].at("frame"),
                                    stored[0].at("kind")));
    }
};

}  // namespace

const Suite kSuite = Suite::of<EngineFaultsTest, QCoreApplication>("engine_faults_test");

}  // namespace engine_faults_test

#include "engine_faults_test.moc"
