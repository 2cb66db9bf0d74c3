#include "core/io/logs/log_import.hpp"

#include "core/analysis/retime.hpp"

namespace hillhop {

LogChoices LogSource::choicesFor(const Scene& scene, const GivenParams& given) const {
    LogChoices all = choices;
    const Units units = Units::of(scene.start(), UnitSystem::Si);
    all.frameMillis = units.frameMillis;
    all.metre = units.metre;
    all.zero = units.zero;
    all.keepsFrames = given.contains(scene.kind().frameMillis().param);
    all.hasGround = std::ranges::any_of(given, [&](ParamId id) {
        const std::string_view key = scene.schema()[id].key;
        return key.starts_with("terrain.") && key != "terrain.spacing";
    });
    return all;
}

LogImport::LogImport(LogSource from, LogTable read, Scene scene, const GivenParams& given)
    : source(std::move(from)),
      table(std::move(read)),
      floor(source.floor.value_or(usualFloorOf(table, source.choicesFor(scene, given)))) {
    table.log.name = logNameOf(source.path);
    scene = retimed(withEmptyLog(std::move(scene)), table.frameMillis);
    findings = studyLog(table, floor, given, scene);
}

void LogImport::applyTo(Scene& scene) const {
    scene = retimed(withEmptyLog(scene), table.frameMillis);
    layFloor(scene, table, floor);
    findings.applyTo(scene);
    playLog(scene, table.log);
}

Scene withEmptyLog(Scene scene) {
    playLog(scene, {.rows = Rows(LogRow::kWidth, std::vector<double>(LogRow::kWidth))});
    return scene;
}

}  // namespace hillhop
