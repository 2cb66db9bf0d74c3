#include "core/io/terrain_drawing.hpp"

#include <fmt/format.h>

#include "core/base/path_data.hpp"
#include "core/ground/paths/path_index.hpp"

namespace hillhop {

std::string formatTerrainDrawing(const Paths& paths) {
    const Rect page = paths.derived<PathIndex>()->bounds().grown(20);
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
        svg += fmt::format(R"(    <path fill="{}" d=")", isBody ? "#cfe3c4" : "none");
        // Path data has nothing else that XML would change or refuse.
        for (const char letter : path.text()) {
            svg += letter >= ' ' ? std::string(1, letter)
                                 : fmt::format("&#{};", int{letter == '\f' ? ' ' : letter});
        }
        svg += "\"/>\n";
    }
    return svg + "  </g>\n</svg>\n";
}

}  // namespace hillhop
