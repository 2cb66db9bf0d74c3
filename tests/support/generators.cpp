#include "tests/support/generators.hpp"

#include "core/io/scene_writer.hpp"
#include "core/scenes/catalog.hpp"
#include "core/text/numbers.hpp"

namespace hillhop::test {
namespace {

Settings anyWaves(Interval amplitudes, Interval wavelengths) {
    std::string list;
    for (int count = anyWhole(1, 3); count > 0; --count) {
        list += R"({"amplitude":)" + formatExact(anyMagnitude(amplitudes.from, amplitudes.to)) +
                R"(,"wavelength":)" + formatExact(anyMagnitude(wavelengths.from, wavelengths.to)) +
                R"(,"phase":)" + formatExact(anyNumber(-3, 3)) + (count > 1 ? "}," : "}");
    }
    return {"terrain.waves=[" + list + "]"};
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

Settings anyWildTerrain() {
    return anyWaves({1, 500}, {10, 2000}) +
           Settings{setting("terrain.slope", anyNumber(-1, 1)),
                    setting("terrain.spacing", anyMagnitude(0.5, 50))};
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
    if (address == scene.kind().model()) return;
    const Param& param = schema.describe(address);
    const double value = anyNumber(param.slider.from, param.slider.to);
    Scene changed = scene;
    changed.change(address, param.type == ParamType::Number ? value : std::round(value), frame);
    if (refusalOf([&] { changed.validate(); }).empty()) scene = changed;
}

SharedScene anyRecording(int frames) {
    const SceneKind& kind = *anyOf(std::vector(sceneKinds().begin(), sceneKinds().end()));
    const std::string model(anyOf(kind.schema.describe(kind.model()).options).key);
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
    return share(moved);
}

}  // namespace hillhop::test
