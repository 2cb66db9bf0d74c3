#include "tests/support/scenes.hpp"

#include "core/analysis/report.hpp"
#include "core/base/errors.hpp"
#include "core/base/numbers.hpp"
#include "core/base/words.hpp"
#include "core/io/scenes/catalog.hpp"
#include "core/io/scenes/scene_reader.hpp"
#include "core/io/scenes/scene_source.hpp"
#include "core/io/text_file.hpp"

namespace hillhop::test {

SharedScene share(Scene scene) {
    scene.validate();
    return std::make_shared<const Scene>(std::move(scene));
}

SharedScene sceneOf(const std::string& name, const std::vector<std::string>& settings) {
    Scene scene = *openScene(name).scene;
    for (const std::string& text : settings) {
        const std::size_t equals = text.find('=');
        setFromText(scene, text.substr(0, equals), text.substr(equals + 1));
    }
    return share(std::move(scene));
}

SharedScene sceneFrom(std::string_view json) {
    return share(parseScene(json));
}

std::string setting(const std::string& key, double value) {
    return key + "=" + formatExact(value);
}

std::vector<SharedScene> speedRadiusGrid(const std::string& model) {
    std::vector<SharedScene> scenes;
    for (int speed = 2; speed <= 50; speed += 2) {
        for (const char* holds : {"holds=[]", "holds=[[0,1000]]"}) {
            for (const double radius : {5, 10, 25}) {
                scenes.push_back(
                    sceneOf("hills", {"model=" + model, holds, setting("ball.vx", speed),
                                      setting("ball.radius", radius)}));
            }
        }
    }
    return scenes;
}

std::vector<Frame> framesOf(const SharedScene& scene, FrameIndex last) {
    std::vector<Frame> frames;
    forEachFrame(scene, last, 1, [&](const Frame& frame) { frames.push_back(frame); });
    return frames;
}

std::vector<Event> eventsOf(const SharedScene& scene, FrameIndex last, std::string_view key) {
    const std::vector<const EventType*>& types = scene->kind().events;
    const EventType* type = types[indexOfName(key, keysOf(types))];
    std::vector<Event> events;
    forEachEvent(scene, last, [&](const Event& event) {
        if (event.type == type) events.push_back(event);
    });
    return events;
}

double summaryOf(const SharedScene& scene, FrameIndex last, std::string_view field) {
    return summarise(scene, last)[indexOfName(field, keysOf(scene->kind().summary))].value();
}

std::string refusalOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const InputError& error) {
        return error.what();
    }
    return {};
}

std::string sourcePath(const std::string& relative) {
    return HILLHOP_SOURCE_DIR "/" + relative;
}

std::vector<CsvRow> parseCsv(std::string_view text) {
    const std::vector<std::string_view> lines = split(trimmed(text), '\n');
    const std::vector<std::string_view> header = split(trimmed(lines.front()), ',');
    std::vector<CsvRow> rows;
    for (const std::string_view line : std::span(lines).subspan(1)) {
        const std::vector<std::string_view> cells = split(trimmed(line), ',');
        CsvRow& row = rows.emplace_back();
        for (std::size_t i = 0; i < header.size(); ++i) row.emplace(header[i], cells.at(i));
    }
    return rows;
}

std::vector<CsvRow> readCsv(const std::string& path) {
    return parseCsv(readFile(path));
}

double cellOf(const Frame& frame, std::string_view column, std::string_view kind) {
    return frame.cells.at(sceneKindNamed(kind).column(column)).value();
}

Ghost ghostOf(std::string_view model, std::string_view kind) {
    return {sceneKindNamed(kind).modelNamed(model)};
}

double numberIn(const CsvRow& row, const std::string& column) {
    return parseNumber(row.at(column)).value();
}

}  // namespace hillhop::test
