#include "core/io/levels/terrain_drawing.hpp"

#include <fmt/format.h>

#include "core/base/numbers.hpp"
#include "core/ground/paths/path_index.hpp"
#include "core/hills/surfaces.hpp"
#include "core/io/levels/geometry.hpp"

namespace hillhop {
namespace {

/// White space is escaped too, since XML would turn it into spaces. Other controls it refuses.
std::string attributeOf(std::string_view name, std::string_view value) {
    std::string text = fmt::format(" {}=\"", name);
    for (const char letter : value) {
        if (std::string_view("<>&\"\t\r\n").find(letter) != std::string_view::npos) {
            text += fmt::format("&#{};", int{letter});
        } else {
            text += static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
        }
    }
    return text + '"';
}

std::string surfaceAttributes(const std::string& name, const Values& values) {
    if (name.empty()) return {};
    std::string text = attributeOf(kRoleMark, "ground") + attributeOf(kNameMark, name);
    const NamedRows::Row& row =
        values.namedRows(values.address(hills::kSurfacesKey).param).rows.at(name);
    const std::vector<Param> fields = hills::surfacesParam().fields;
    for (std::size_t i = 0; i < fields.size(); ++i) {
        const std::optional<double> value = row[i];
        if (!value) continue;
        text += attributeOf(
            fmt::format("data-{}", fields[i].key),
            fields[i].options.empty()
                ? formatExact(*value)
                : std::string(fields[i].options.at(static_cast<std::size_t>(*value)).key));
    }
    return text + attributeOf("stroke", "#2f7fb8");
}

}  // namespace

std::string formatTerrainDrawing(const Paths& paths, const Values& values) {
    Rect bounds = paths.derived<PathIndex>()->bounds();
    std::string zones;
    for (const auto& [name, kind, shape] : values.zones(values.address("zones").param).get()) {
        const bool isGoal = kind == ZoneKind::Goal;
        bounds.cover(levels::boundsOf(shape.subpaths()));
        zones += "    <path" + attributeOf(kRoleMark, isGoal ? "goal" : "hazard") +
                 attributeOf(kNameMark, name) +
                 attributeOf("fill", isGoal ? "#009e73" : "#d55e00") +
                 attributeOf("d", shape.text()) + "/>\n";
    }
    const Rect page = bounds.grown(20);
    const Vec2 corner(std::floor(page.x.from), std::floor(page.y.from));
    std::string svg = fmt::format(
        R"(<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"
     width="{2}" height="{3}" viewBox="{0} {1} {2} {3}" {4}="scene">
  <g id="ground" inkscape:label="Ground" inkscape:groupmode="layer"
     fill-rule="evenodd" stroke="#3d5a3a" stroke-width="2" stroke-linejoin="round">
)",
        corner.x, corner.y, std::ceil(page.x.to) - corner.x, std::ceil(page.y.to) - corner.y,
        kSceneOriginMark);
    for (const auto& [path, surface] : paths.items()) {
        const bool isBody = std::ranges::all_of(path.subpaths(), &Subpath::isClosed);
        svg += "    <path" + surfaceAttributes(surface, values) +
               attributeOf("fill", isBody ? "#cfe3c4" : "none") + attributeOf("d", path.text()) +
               "/>\n";
    }
    if (!zones.empty())
        svg +=
            "  </g>\n  <g id=\"zones\" inkscape:label=\"Zones\" inkscape:groupmode=\"layer\" "
            "fill-rule=\"evenodd\" fill-opacity=\"0.3\">\n" +
            zones;
    return svg + "  </g>\n</svg>\n";
}

}  // namespace hillhop
