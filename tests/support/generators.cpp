#include "tests/support/generators.hpp"

#include "core/base/numbers.hpp"
#include "core/io/scenes/catalog.hpp"
#include "core/io/scenes/scene_writer.hpp"
#include "core/params/point_list.hpp"

namespace hillhop::test {
namespace {

std::string textOf(Vec2 point) {
    return ' ' + formatExact(point.x) + ' ' + formatExact(point.y) + ' ';
}

Settings anyWaves(Interval amplitudes, Interval wavelengths) {
    std::string list;
    for (int count = anyWhole(1, 3); count > 0; --count) {
        list += R"({"amplitude":)" + formatExact(anyMagnitude(amplitudes.from, amplitudes.to)) +
                R"(,"wavelength":)" + formatExact(anyMagnitude(wavelengths.from, wavelengths.to)) +
                R"(,"phase":)" + formatExact(anyNumber(-3, 3)) + (count > 1 ? "}," : "}");
    }
    return {"terrain.waves=[" + list + "]"};
}

/// The points of one obstacle, from the level ground's (0, 0) on.
std::vector<Vec2> anyObstacle() {
    const double height = anyMagnitude(3, 1500) * (anyTruth() ? 1 : -1);
    const double thin = anyMagnitude(0.001, 20);
    const double wide = anyMagnitude(5, 300);
    constexpr int kPipePoints = 24;
    std::vector<Vec2> pipe;
    for (int i = 1; i <= kPipePoints; ++i)
        pipe.push_back(Vec2(wide, 0) + rotated({-wide, 0}, -kPi * i / kPipePoints));
    const std::vector<Vec2> spike{{thin, height}, {2 * thin, 0}};
    const std::vector<Vec2> cliff{{thin, height}};
    const std::vector<Vec2> slot{{thin, height}, {thin + wide, height}, {2 * thin + wide, 0}};
    const std::vector<Vec2> valley{{wide, wide * anyNumber(1, 8)}, {2 * wide, 0}};
    return anyOf<std::vector<Vec2>>({spike, cliff, slot, valley, pipe});
}

Settings anyObstacles() {
    // Whole numbers put corners on samples.
    const bool whole = anyTruth();
    Vec2 end(anyNumber(-600, 0), 400);
    std::string list;
    const auto add = [&](Vec2 point) {
        list +=
            (list.empty() ? "[" : ",[") + formatExact(point.x) + ',' + formatExact(point.y) + ']';
    };
    for (int count = anyWhole(1, 6); count > 0; --count) {
        Vec2 start = end + Vec2(anyMagnitude(2, 400), anyTruth() ? 0 : anyNumber(-60, 60));
        if (whole) start.x = std::round(start.x);
        add(start);
        for (const Vec2 point : anyObstacle()) {
            end = start + point;
            add(end);
        }
    }
    return {"terrain.kind=points", "terrain.points=[" + list + "]",
            anyTruth() ? "terrain.smooth=true" : "terrain.smooth=false"};
}

void transform(Scene& scene, std::string_view key, const std::function<double(double)>& change) {
    const Address address = scene.schema().address(key);
    scene.change(address, change(scene.start().number(address)));
}

void transformPhases(Scene& scene,
                     const std::function<double(double phase, double wavelength)>& change) {
    const ParamId waves = scene.schema().address("terrain.waves").param;
    const Rows rows = scene.start().rows(waves);
    for (std::size_t i = 0; i < rows.size(); ++i)
        scene.change({waves, ListCell{i, 2}}, change(rows[i][2], rows[i][1]));
}

void transformPoints(Scene& scene, const std::function<double(double)>& change) {
    const ParamId list = scene.schema().address("terrain.points").param;
    const Rows rows = scene.start().rows(list);
    std::vector<Vec2> points;
    points.reserve(rows.size());
    for (std::size_t i = 0; i < rows.size(); ++i)
        points.emplace_back(change(rows[i][0]), rows[i][1]);
    std::ranges::sort(points, {}, &Vec2::x);
    scene.replaceRows(list, rowsOf(points));
}

}  // namespace

Settings operator+(Settings first, const Settings& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

SharedScene notedScene(const std::string& name, const Settings& settings) {
    std::string command = "hillhop run " + name;
    for (const std::string& text : settings) command += " --set '" + text + "'";
    note(command);
    return sceneOf(name, settings);
}

Settings anyGentleWaves() {
    return anyWaves({2, 30}, {400, 1200}) +
           Settings{setting("terrain.slope", anyNumber(-0.1, 0.1))};
}

Settings anyPoints(Interval gaps, double rise) {
    std::string list;
    double x = anyNumber(-600, -300);
    for (int count = anyWhole(2, 30); count > 0; --count) {
        x += anyMagnitude(gaps.from, gaps.to);
        list += '[' + formatExact(x) + ',' + formatExact(400 + anyNumber(-rise, rise)) +
                (count > 1 ? "]," : "]");
    }
    return {"terrain.kind=points", "terrain.points=[" + list + "]",
            anyTruth() ? "terrain.smooth=true" : "terrain.smooth=false"};
}

Settings anyWildTerrain() {
    const Settings hills{"terrain.kind=hills", setting("terrain.seed", anyWhole(0, 99)),
                         setting("terrain.hill_width", anyMagnitude(20, 2000)),
                         setting("terrain.hill_height", anyMagnitude(2, 1000)),
                         setting("terrain.variation", anyNumber(0, 1))};
    return anyOf<Settings>({anyWaves({1, 500}, {10, 2000}), hills,
                            anyPoints({0.5, 400}, anyMagnitude(5, 500))}) +
           Settings{setting("terrain.slope", anyNumber(-1, 1)),
                    setting("terrain.spacing", anyMagnitude(0.5, 50))};
}

Settings anySharpTerrain() {
    const double slope = anyTruth() ? anyNumber(-0.3, 0.3) : anyNumber(-100, 100);
    const Settings waves =
        anyWaves({1, 500}, {10, 2000}) + Settings{setting("terrain.slope", slope)};
    return anyOf<Settings>({anyObstacles(), anyObstacles(), waves, anyPoints({0.5, 400}, 300)}) +
           Settings{setting("terrain.spacing", anyTruth() ? 2 : anyMagnitude(0.5, 200))};
}

Settings anyTileLevel() {
    std::string paths = R"("M -32 -32 H 992 V 672 H -32 Z M 0 0 H 960 V 640 H 0 Z")";
    for (int count = anyWhole(0, 12); count > 0; --count) {
        const Vec2 corner(32 * anyWhole(0, 27), 32 * anyWhole(5, 19));
        const Vec2 size(32 * anyWhole(1, 4), -32 * anyWhole(1, 2));
        paths += ",\"M" + textOf(corner) + "h" + formatExact(size.x) + "v" + formatExact(size.y) +
                 (anyTruth() ? "h" + formatExact(-size.x) : "") + "Z\"";
    }
    return {"terrain.kind=paths",
            "terrain.paths=[" + paths + "]",
            setting("ball.radius", anyOf<double>({8, 12, 16})),
            setting("ball.x", 16 * anyWhole(2, 58)),
            "ball.y=45",
            setting("ball.vx", anyNumber(-30, 30)),
            setting("gravity.normal", anyNumber(0.3, 1))};
}

Settings anyPlayground() {
    const auto sometimes = [](double from, double to) {
        return anyTruth() ? anyNumber(from, to) : 0;
    };
    const std::vector<std::string> names{"a", "b", "c"};
    Settings settings{"terrain.kind=paths"};
    for (const std::string& name : names) {
        const std::string key = "surfaces." + name;
        const bool isGate = name != "a" && anyTruth();
        settings =
            settings +
            Settings{
                setting(key + ".friction", sometimes(0, 1.5)),
                setting(key + ".restitution", sometimes(0, anyOf<double>({1, 1, 2, 10}))),
                setting(key + ".rolling", sometimes(0, 0.5)),
                setting(key + ".belt", sometimes(-15, 15)),
                key + ".one_way=" +
                    (isGate ? anyOf<std::string>({"up", "up", "down", "left", "right"}) : "none")};
    }
    std::string paths = R"({"d": "M -400 -400 H 1000 V 800 H -400 Z M 0 -150 H 600 V 400 H 0 Z"})";
    paths += R"(, {"d": "M 100 400 H 400", "surface": "a"})";
    for (std::size_t i = 0; i < 6; ++i) {
        const Vec2 at(anyNumber(0, 600), anyNumber(150, 400));
        const Vec2 reach = rotated({anyNumber(20, 200), 0}, anyNumber(-kPi, kPi));
        const auto arc = [](Vec2 way) {
            return " a" + textOf(Vec2(length(way) / 4)) + "0 0 1" + textOf(way / 2.0);
        };
        const auto shape =
            anyOf<std::string>({" l" + textOf(reach), " h" + formatExact(reach.x),
                                " q" + textOf(quarterTurn(reach) / 2.0) + textOf(reach),
                                arc(reach) + arc(-reach) + "Z", " h 60 v 30 h -60 Z"});
        paths += R"(, {"d": "M)" + textOf(at) + shape + R"(", "surface": ")" +
                 names[i % names.size()] + "\"}";
    }
    return settings + Settings{"terrain.paths=[" + paths + "]",
                               setting("material.friction", sometimes(0, 1)),
                               setting("material.restitution", sometimes(0, 1)),
                               setting("material.rolling", sometimes(0, 0.3)),
                               setting("material.inertia", sometimes(0.1, 1)),
                               setting("air.damping", sometimes(0, 0.03)),
                               setting("air.drag", sometimes(0, 0.003)),
                               setting("ball.radius", anyNumber(6, 20)),
                               setting("ball.x", anyNumber(25, 575)),
                               "ball.y=-120",
                               setting("ball.vx", sometimes(-30, 30)),
                               setting("ball.spin", sometimes(-60, 60)),
                               setting("gravity.normal", anyNumber(0.3, 1))};
}

Settings anySnugFit() {
    const double radius = anyWhole(5, 40);
    const double fit = radius + anyOf<double>({0, 0, 1e-9, -1e-9, 1e-6});
    const auto to = [](double x, double y) { return " L" + textOf({x, y}); };
    const auto arc = [](double size, double x, double y) {
        return " A" + textOf(Vec2(size)) + "0 0 0" + textOf({x, y});
    };
    const double tilt = anyNumber(0.2, 1.3);
    const Vec2 rim = fit * Vec2(std::sin(tilt), std::cos(tilt));
    const Vec2 top = rim + 400.0 * Vec2(std::cos(tilt), -std::sin(tilt));
    const std::string cup = "M -300 0" + to(-fit, 0) + arc(fit, fit, 0) + to(300, 0);
    const std::string vee = "M" + textOf({-top.x, top.y}) + to(-rim.x, rim.y) +
                            arc(fit, rim.x, rim.y) + to(top.x, top.y);
    const std::string shaft =
        "M" + textOf({-fit, -200}) + to(-fit, 0) + arc(fit, fit, 0) + to(fit, -200);
    const std::string lane = "M" + textOf({-fit, -200}) + to(-fit, 0) +
                             arc(100 + 2 * fit, 100 + fit, 100 + 2 * fit) + to(200, 100 + 2 * fit) +
                             " V 100 M" + textOf({fit, -200}) + to(fit, 0) +
                             arc(100, 100 + fit, 100) + to(200, 100);
    return {"terrain.kind=paths",
            "terrain.paths=[\"" + anyOf<std::string>({cup, vee, shaft, lane}) + "\"]",
            setting("ball.radius", radius),
            "ball.x=0",
            "ball.y=-100",
            "ball.vx=0"};
}

Settings anyArcadeRules() {
    return {
        setting("speed.min", anyOf<double>({0, 0, anyMagnitude(0.01, 2), 2})),
        setting("speed.max", anyMagnitude(2, 100)), setting("gravity.normal", anyMagnitude(0.2, 5)),
        setting("arcade.gain", anyNumber(0, 2)), setting("arcade.decay", anyMagnitude(0.005, 0.3))};
}

Settings anyOrdinaryBall() {
    return {setting("ball.radius", anyNumber(10, 40)), setting("ball.x", anyNumber(-300, 300)),
            setting("ball.y", anyNumber(150, 250)),
            setting("ball.vx", anyNumber(3, 20) * (anyTruth() ? 1 : -1)),
            setting("ball.vy", anyNumber(-5, 5))};
}

Settings anyExtremeBall() {
    return {setting("ball.radius", anyMagnitude(0.5, 500)),
            setting("ball.x", anyNumber(-300, 300)),
            setting("ball.y", anyNumber(-300, 600)),
            setting("ball.vx", anyMagnitude(0.1, 1000) * (anyTruth() ? 1 : -1)),
            setting("ball.vy", anyMagnitude(0.1, 1000) * (anyTruth() ? 1 : -1)),
            setting("speed.max", anyMagnitude(2, 1000)),
            setting("gravity.normal", anyMagnitude(0.1, 10))};
}

Settings anyMaterial() {
    const auto oftenZero = [](double most) { return anyTruth() ? 0 : anyNumber(0, most); };
    return {setting("material.friction", oftenZero(1.5)),
            setting("material.restitution", anyOf<double>({0, 0, 1, anyNumber(0, 1)})),
            setting("material.inertia", oftenZero(1))};
}

Settings anyHolds(int frames) {
    std::string list;
    for (int count = anyWhole(0, 4); count > 0; --count) {
        const int from = anyWhole(0, frames);
        list += '[' + std::to_string(from) + ',' + std::to_string(from + anyWhole(1, 45)) +
                (count > 1 ? "]," : "]");
    }
    return {"holds=[" + list + "]"};
}

void makeAnyEdit(Scene& scene, FrameIndex frame) {
    const Schema& schema = scene.schema();
    Address address{anyOf(schema.ids())};
    if (schema[address.param].isList()) {
        address.cell = ListCell{0, 0};
        if (!scene.start().has(address)) return;
    }
    if (address == scene.kind().model() || !schema.describe(address).isScalar()) return;
    const Param& param = schema.describe(address);
    const double value = anyNumber(param.slider.from, param.slider.to);
    Scene changed = scene;
    changed.change(address, param.type == ParamType::Number ? value : std::round(value), frame);
    if (refusalOf([&] { changed.validate(); }).empty()) scene = changed;
}

SharedScene anyRecording(int frames) {
    const SceneKind& kind = *anyOf(sceneKinds());
    std::vector<SharedModelSpec> builtIn = kind.models;
    std::erase_if(builtIn, [](const SharedModelSpec& spec) { return spec->isBroughtByUser; });
    const std::string model(anyOf(builtIn)->key);
    Scene scene = *sceneOf(std::string(kind.key), anyHolds(frames) + Settings{"model=" + model});
    for (int count = anyWhole(0, 4); count > 0; --count) makeAnyEdit(scene, 0);
    for (int count = anyWhole(0, 4); count > 0; --count) makeAnyEdit(scene, anyWhole(1, frames));
    note(formatScene(scene));
    return share(scene);
}

SharedScene mirrored(const Scene& scene) {
    Scene mirror = scene;
    for (const auto* key : {"ball.x", "ball.vx", "terrain.slope"})
        transform(mirror, key, std::negate());
    transformPhases(mirror, [](double phase, double /*wavelength*/) { return -phase; });
    transformPoints(mirror, std::negate());
    return share(mirror);
}

SharedScene shifted(const Scene& scene, double shift) {
    Scene moved = scene;
    const double slope = scene.start().number(scene.schema().address("terrain.slope"));
    transform(moved, "ball.x", [&](double x) { return x + shift; });
    transform(moved, "terrain.base", [&](double base) { return base - slope * shift; });
    transformPhases(moved, [&](double phase, double wavelength) {
        return phase - 2 * kPi * std::fmod(shift, wavelength) / wavelength;
    });
    transformPoints(moved, [&](double x) { return x + shift; });
    return share(moved);
}

}  // namespace hillhop::test
