#include "widgets/export/text_formats.hpp"

#include "core/base/errors.hpp"
#include "core/io/javascript/standalone_script.hpp"
#include "core/io/levels/terrain_drawing.hpp"

namespace hillhop {

std::vector<TextFormat> textFormatsOf(const ViewedScene& viewed, FrameIndex last,
                                      Interval stretch) {
    const SharedScene& scene = viewed.scene;
    const auto run = [scene, last, system = viewed.view.units](TextJob& job) {
        double rows = 0;
        const auto sink = [&](std::string_view row) {
            if (!job.progress(rows++ / static_cast<double>(last + 2))) throw Cancelled();
            job.sink(row);
        };
        writeFrames(scene, last, 1, TableFormat::Csv, sink, system);
    };
    const auto script = [scene, frame = viewed.view.frame](TextJob& job) {
        const StandaloneScript made = standaloneScriptOf(scene, std::max<FrameIndex>(2000, frame));
        job.notes = made.notes;
        job.sink(made.text);
    };
    const std::string name(scene->kind().key);
    std::vector<TextFormat> formats{{Text::tr("The run, as a table (CSV)"), name + ".csv", run},
                                    {Text::tr("The physics, as JavaScript"), name + ".js", script}};
    const std::optional<GroundTable>& ground = scene->kind().ground;
    if (!ground) return formats;

    const Values values = scene->valuesAt(viewed.view.frame);
    const auto table = [=, points = ground->points](TextJob& job) {
        const GroundPoints found = points(values, stretch);
        job.notes = found.notes;
        job.sink(formatTerrainTable(found.points, job.axes));
    };
    const auto drawing = [=, paths = ground->paths](TextJob& job) {
        job.sink(formatTerrainDrawing(paths(values, stretch), values));
    };
    formats.push_back({Text::tr("The ground, as a table (CSV)"), "terrain.csv", table, true});
    formats.push_back({Text::tr("The ground, as a drawing (SVG)"), "terrain.svg", drawing});
    return formats;
}

}  // namespace hillhop
