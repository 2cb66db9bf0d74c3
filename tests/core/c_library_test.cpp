#include <thread>

#include <hillhop/hillhop.h>

#include "core/io/scenes/scene_writer.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/generators.hpp"
#include "tests/support/suite.hpp"

namespace c_library_test {

using namespace hillhop;
using namespace hillhop::test;

namespace {

using Sim = std::unique_ptr<hillhop_sim, decltype(&hillhop_free)>;

Sim owned(hillhop_sim* sim) {
    if (sim == nullptr) throw std::runtime_error(hillhop_error());
    return {sim, hillhop_free};
}

Vec2 placeOf(const Sim& sim) {
    const auto [x, y] = hillhop_position(sim.get());
    return {x, y};
}

}  // namespace

class CLibraryTest : public QObject {
    Q_OBJECT

private slots:
    void aNullHandleIsAnError() {
        const hillhop_event* events = nullptr;
        const hillhop_polyline* lines = nullptr;
        const hillhop_box* boxes = nullptr;
        for (const int status :
             {hillhop_step(nullptr, 0), hillhop_set(nullptr, "model", "exact"),
              hillhop_set_number(nullptr, "ball.x", 1), hillhop_load_level(nullptr, "a.svg"),
              hillhop_place(nullptr, {}, nullptr), hillhop_recorded_hold(nullptr),
              hillhop_events(nullptr, &events), hillhop_outline(nullptr, {}, {}, 1, &lines),
              hillhop_boxes(nullptr, &boxes)})
            QCOMPARE(status, -1);
        for (const double number :
             {hillhop_position(nullptr).x, hillhop_number(nullptr, "x"),
              hillhop_value(nullptr, "ball.x"), hillhop_ground_height(nullptr, 0)})
            QVERIFY(std::isnan(number));
        QVERIFY(!hillhop_clone(nullptr) && !hillhop_name(nullptr, "state") &&
                !hillhop_level_notes(nullptr) && !hillhop_judge(nullptr, {}).outcome &&
                hillhop_frame(nullptr) == -1);
        QCOMPARE(hillhop_error(), "the handle is null");
        QVERIFY(!hillhop_load(nullptr) && !hillhop_load_tuned(nullptr) &&
                !hillhop_from_json(nullptr));
        hillhop_free(nullptr);
    }

    void badInputChangesNothing() {
        const Sim sim = owned(hillhop_load("wings"));
        const Sim untouched = owned(hillhop_clone(sim.get()));
        const hillhop_polyline* lines = nullptr;
        const hillhop_box* boxes = nullptr;
        for (int frame = 0; frame < 3; ++frame) {
            for (const int status :
                 {hillhop_set(sim.get(), "ball.radius", "-1"),
                  hillhop_set(sim.get(), "speed.min", nullptr),
                  hillhop_set_number(sim.get(), "speed.min", 99),
                  hillhop_set_number(sim.get(), "ball.radius", std::nan("")),
                  hillhop_place(sim.get(), {kInfinity, 0}, nullptr),
                  hillhop_load_level(sim.get(), "missing.tmx"),
                  hillhop_outline(sim.get(), {}, {1e9, 1}, 1, &lines),
                  hillhop_outline(sim.get(), {}, {}, 0, &lines), hillhop_events(sim.get(), nullptr),
                  hillhop_boxes(sim.get(), &boxes)})
                QCOMPARE(status, -1);
            QCOMPARE(hillhop_step(sim.get(), 1) + hillhop_step(untouched.get(), 1), 0);
            QVERIFY(placeOf(sim) == placeOf(untouched));
        }
        QVERIFY(std::isnan(hillhop_value(sim.get(), "ball.raduis")));
        std::thread([] { hillhop_from_json("{"); }).join();
        VERIFY_CONTAINS(hillhop_error(), "ball.radius");
    }

    void aCopyGoesOnAsTheOriginalDoes() {
        QVERIFY(holdsForAll(120, [] {
            const SharedScene scene = anyRecording(200);
            if (scene->model()->key == "script") return;
            const Sim sim = owned(hillhop_from_json(formatScene(*scene).c_str()));
            const int at = anyWhole(0, 150);
            const int change = anyWhole(1, 150);
            Sim copy(nullptr, hillhop_free);
            for (int frame = 0; frame < 200; ++frame) {
                if (frame == at) copy = owned(hillhop_clone(sim.get()));
                if (copy && frame % 37 == 0) copy = owned(hillhop_clone(copy.get()));
                for (hillhop_sim* each : {sim.get(), copy.get()}) {
                    if (frame == change) hillhop_set_number(each, "gravity.normal", 0.7);
                    if (frame == change + 5) hillhop_place(each, {300, 200}, nullptr);
                    hillhop_step(each, hillhop_recorded_hold(each));
                }
                require(!copy || placeOf(copy) == placeOf(sim), "the same place");
            }
        }));
    }

    void anEngineIsCopiedAtEveryFrame() {
        for (const char* model : {"box2d", "rigid"}) {
            const Sim sim =
                owned(hillhop_load(model == std::string("rigid") ? "real-topple" : "hills"));
            QCOMPARE(hillhop_set(sim.get(), "model", model), 0);
            Sim copy = owned(hillhop_clone(sim.get()));
            for (int frame = 0; frame < 150; ++frame) {
                QCOMPARE(hillhop_step(sim.get(), 0) + hillhop_step(copy.get(), 0), 0);
                copy = owned(hillhop_clone(copy.get()));
                QVERIFY(placeOf(copy) == placeOf(sim));
            }
        }
    }

    void theBallIsPutSomewhere() {
        const Sim sim = owned(hillhop_load("wings"));
        const hillhop_point velocity{4, -3};
        QCOMPARE(hillhop_place(sim.get(), {900, -500}, &velocity) + hillhop_step(sim.get(), 0), 0);
        VERIFY_NEAR(distance(placeOf(sim), {900, -500}), 0, 1e-9);
        VERIFY_NEAR(hillhop_number(sim.get(), "vy"), -3, 1e-9);
    }

    void theOutlineIsTheGround() {
        const Sim sim = owned(hillhop_load("wings"));
        const hillhop_polyline* lines = nullptr;
        QCOMPARE(hillhop_outline(sim.get(), {2000, 900}, {1000, 0}, 1, &lines), 1);
        const std::span points(lines->points, static_cast<std::size_t>(lines->count));
        QVERIFY(lines->kind == HILLHOP_FIELD && points.front().x <= 1000 &&
                points.back().x >= 2000);
        for (const auto& [x, y] : points) VERIFY_NEAR(y, hillhop_ground_height(sim.get(), x), 0.1);

        const Sim track = owned(hillhop_load("rough-patch"));
        const int count = hillhop_outline(track.get(), {-5000, -5000}, {5000, 5000}, 1, &lines);
        QVERIFY(std::any_of(lines, lines + count,
                            [](const hillhop_polyline& line) { return *line.surface != 0; }));
    }

    void aTunedSceneHasItsLastValues() {
        const std::string file = sourcePath("tests/data/format-1/hills.json");
        const SharedScene scene = sceneOf(file);
        const Edit& last = scene->edits().back();
        const std::string key = scene->schema().keyOf(last.address);
        QCOMPARE(hillhop_value(owned(hillhop_load_tuned(file.c_str())).get(), key.c_str()),
                 last.value);
        QCOMPARE(hillhop_value(owned(hillhop_load(file.c_str())).get(), key.c_str()),
                 scene->start().number(last.address));
    }
};

const Suite kSuite = Suite::of<CLibraryTest, QCoreApplication>("c_library_test");

}  // namespace c_library_test

#include "c_library_test.moc"
