#include "core/io/log_placing.hpp"

#include "core/params/units.hpp"
#include "core/params/wording.hpp"
#include "core/timeline/playhead.hpp"

namespace hillhop {

namespace {

Rect boundsOfLog(const Log& log) {
    Rect bounds;
    for (FrameIndex frame = 0; frame <= log.lastFrame(); ++frame)
        bounds.include(log.at(frame).centre);
    return bounds;
}

double ballRadiusIn(const Scene& scene) {
    return scene.start().number(scene.schema().address("ball.radius"));
}

}  // namespace

void layFloor(Scene& scene, const Log& log, LogFloor floor) {
    if (floor == LogFloor::OfScene) return;
    const double level =
        floor == LogFloor::AtZero ? 0 : boundsOfLog(log).y.to + ballRadiusIn(scene);
    const Schema& schema = scene.schema();
    const ParamId waves = schema.address("terrain.waves").param;
    scene.replaceRows(waves, Rows(schema[waves].fields.size(), {}));
    for (const auto& [key, value] :
         {std::pair("terrain.kind", schema.defaultOf(schema.address("terrain.kind"))),
          {"terrain.slope", 0},
          {"terrain.base", level},
          {"units.zero", level}})
        scene.changeFromStart(schema.address(key), value, kLastFrame);
}

std::optional<Text> hintAtPlacing(const Log& log, Scene scene, bool yUp) {
    const double radius = ballRadiusIn(scene);
    if (length(boundsOfLog(log).size()) < radius) {
        return Text::
            tr("the path is smaller than the ball; if the table is in metres, one unit is %1 px")
                .arg(Units::of(scene.start(), UnitSystem::Si).metre);
    }
    if (!yUp) return std::nullopt;

    constexpr FrameIndex kFramesSeen = 2000;
    const std::size_t clearance = scene.kind().column("clearance");
    playLog(scene, log);
    double nearest = kInfinity;
    for (Playhead playhead(std::make_shared<const Scene>(std::move(scene)));
         playhead.frame() < std::min(log.lastFrame(), kFramesSeen); playhead.advance())
        nearest =
            std::min(nearest, std::abs(playhead.report().cells[clearance].value_or(kInfinity)));
    if (nearest < 4 * radius || nearest == kInfinity) return std::nullopt;
    return Text::tr(
               "the ball stays %1 from the ground; its height of 0 is at y = 0, so move the ground "
               "there")
        .arg(quantity(nearest, Unit::Pixels, 0));
}

}  // namespace hillhop
