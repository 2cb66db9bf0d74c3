#include <algorithm>
#include <limits>
#include <memory>
#include <stdexcept>

#include <hillhop/hillhop.h>
#include <hillhop/hillhop.hpp>

using hillhop::Simulation;

struct hillhop_sim {
    Simulation game;
    std::string levelNotes{};
    // What the last lists point at.
    std::vector<hillhop_event> events{};
    std::vector<hillhop_box> boxes{};
    std::vector<hillhop_polyline> lines{};
    std::vector<std::pair<std::vector<hillhop_point>, std::string>> pointsAndSurfaces{};
};

namespace {

constexpr double kNaN = std::numeric_limits<double>::quiet_NaN();

/// Of a fixed size, so that running out of memory can be reported too.
thread_local std::array<char, 2048> lastError{};

void remember(std::string_view message) noexcept {
    lastError[message.copy(lastError.data(), lastError.size() - 1)] = 0;
}

/// The result of `call`, or `failed` if it throws.
template <class Result, class Call>
Result guarded(Result failed, const Call& call) noexcept {
    try {
        return call();
    } catch (const std::exception& error) {
        remember(error.what());
    } catch (...) {
        remember("an unknown error");
    }
    return failed;
}

template <class Call>
int statusOf(const Call& call) noexcept {
    return guarded(-1, [&] {
        call();
        return 0;
    });
}

template <class Make>
hillhop_sim* handleTo(const Make& make) noexcept {
    return guarded<hillhop_sim*>(
        nullptr, [&] { return std::make_unique<hillhop_sim>(hillhop_sim{make()}).release(); });
}

[[noreturn]] void refuseNull(const char* name) {
    throw std::invalid_argument(std::string(name) + " is null");
}

template <class Pointee>
Pointee* required(Pointee* pointer, const char* name) {
    if (pointer == nullptr) refuseNull(name);
    return pointer;
}

template <class Handle>
auto& gameOf(Handle* sim) {
    return required(sim, "the handle")->game;
}

template <class Item>
int lend(const std::vector<Item>& items, const Item** list) {
    *list = items.data();
    return static_cast<int>(items.size());
}

hillhop_point toC(Simulation::Point point) {
    return {point.x, point.y};
}

Simulation::Point fromC(hillhop_point point) {
    return {point.x, point.y};
}

/// Names are string literals, and so end with a zero.
const char* nameToC(std::string_view name) {
    return name.empty() ? "" : name.data();
}

}  // namespace

const char* hillhop_error() {
    return lastError.data();
}

hillhop_sim* hillhop_load(const char* source) {
    return handleTo([&] { return Simulation::load(required(source, "the source")); });
}

hillhop_sim* hillhop_load_tuned(const char* source) {
    return handleTo([&] { return Simulation::loadTuned(required(source, "the source")); });
}

hillhop_sim* hillhop_from_json(const char* text) {
    return handleTo([&] { return Simulation::fromJson(required(text, "the text")); });
}

hillhop_sim* hillhop_clone(const hillhop_sim* sim) {
    return handleTo([&] { return gameOf(sim); });
}

void hillhop_free(hillhop_sim* sim) {
    delete sim;
}

int hillhop_set(hillhop_sim* sim, const char* key, const char* value) {
    return statusOf(
        [&] { gameOf(sim).set(required(key, "the key"), required(value, "the value")); });
}

int hillhop_set_number(hillhop_sim* sim, const char* key, double value) {
    return statusOf([&] { gameOf(sim).set(required(key, "the key"), value); });
}

int hillhop_load_level(hillhop_sim* sim, const char* file) {
    return statusOf([&] {
        const std::vector<std::string> notes = gameOf(sim).loadLevel(required(file, "the file"));
        sim->levelNotes.clear();
        for (const std::string& note : notes) sim->levelNotes += note + '\n';
    });
}

int hillhop_place(hillhop_sim* sim, hillhop_point centre, const hillhop_point* velocity) {
    return statusOf([&] {
        gameOf(sim).place(fromC(centre),
                          velocity != nullptr ? std::optional(fromC(*velocity)) : std::nullopt);
    });
}

int hillhop_step(hillhop_sim* sim, int held) {
    return statusOf([&] { gameOf(sim).step(held != 0); });
}

int64_t hillhop_frame(const hillhop_sim* sim) {
    return guarded<int64_t>(-1, [&] { return gameOf(sim).frame(); });
}

hillhop_point hillhop_position(const hillhop_sim* sim) {
    return guarded(hillhop_point{kNaN, kNaN}, [&] { return toC(gameOf(sim).position()); });
}

double hillhop_number(const hillhop_sim* sim, const char* column) {
    return guarded(
        kNaN, [&] { return gameOf(sim).number(required(column, "the column")).value_or(kNaN); });
}

const char* hillhop_name(const hillhop_sim* sim, const char* column) {
    return guarded<const char*>(
        nullptr, [&] { return nameToC(gameOf(sim).name(required(column, "the column"))); });
}

double hillhop_value(const hillhop_sim* sim, const char* key) {
    return guarded(kNaN, [&] { return gameOf(sim).value(required(key, "the key")); });
}

int hillhop_recorded_hold(const hillhop_sim* sim) {
    return guarded(-1, [&] { return gameOf(sim).recordedHold() ? 1 : 0; });
}

const char* hillhop_level_notes(const hillhop_sim* sim) {
    return guarded<const char*>(nullptr,
                                [&] { return required(sim, "the handle")->levelNotes.c_str(); });
}

double hillhop_ground_height(const hillhop_sim* sim, double x) {
    return guarded(kNaN, [&] { return gameOf(sim).groundHeight(x); });
}

hillhop_landing hillhop_judge(const hillhop_sim* sim, hillhop_point point) {
    return guarded(hillhop_landing{nullptr, kNaN}, [&] {
        const auto [outcome, edgeDistance] = gameOf(sim).judge(fromC(point));
        return hillhop_landing{nameToC(outcome), edgeDistance};
    });
}

int hillhop_events(hillhop_sim* sim, const hillhop_event** list) {
    return guarded(-1, [&] {
        required(list, "the list");
        const std::vector<Simulation::Event> events = gameOf(sim).events();
        sim->events.clear();
        for (const auto& [time, kind, at] : events)
            sim->events.push_back({time, nameToC(kind), toC(at)});
        return lend(sim->events, list);
    });
}

int hillhop_outline(hillhop_sim* sim, hillhop_point from, hillhop_point to, double pixel,
                    const hillhop_polyline** list) {
    return guarded(-1, [&] {
        required(list, "the list");
        const std::vector<Simulation::Polyline> lines =
            gameOf(sim).outline(fromC(from), fromC(to), pixel);
        sim->pointsAndSurfaces.assign(lines.size(), {});
        sim->lines.clear();
        for (const Simulation::Polyline& line : lines) {
            auto& [points, surface] = sim->pointsAndSurfaces[sim->lines.size()];
            std::ranges::transform(line.points, std::back_inserter(points), toC);
            surface = line.surface;
            sim->lines.push_back({points.data(), static_cast<int>(points.size()),
                                  static_cast<hillhop_line_kind>(line.kind), line.path,
                                  surface.c_str()});
        }
        return lend(sim->lines, list);
    });
}

int hillhop_boxes(hillhop_sim* sim, const hillhop_box** list) {
    return guarded(-1, [&] {
        required(list, "the list");
        const std::vector<Simulation::Box> boxes = gameOf(sim).boxes();
        sim->boxes.clear();
        for (const auto& [centre, corners, height] : boxes) {
            hillhop_box& box = sim->boxes.emplace_back(hillhop_box{toC(centre), {}, height});
            std::ranges::transform(corners, std::begin(box.corners), toC);
        }
        return lend(sim->boxes, list);
    });
}
