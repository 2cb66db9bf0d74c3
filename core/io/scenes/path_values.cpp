#include "core/io/scenes/path_values.hpp"

#include "core/base/words.hpp"

namespace hillhop {
namespace {

/// Reads the items of a list of paths. `read` is given an item, and a reader of path data that
/// keeps all the paths together within the limit on strokes.
template <class Read>
auto readShapes(const Param& param, const Json& list, const Read& read) {
    within(param.key, [&] {
        if (!list.is_array()) refuseValue(list, param.allowed());
        param.check(static_cast<double>(lengthOf(list)));
    });
    std::size_t strokesLeft = kMostStrokes;
    const auto readShape = [&](const Json& json) {
        SharedPath shape = SharedPath::parse(readString(json), strokesLeft);
        strokesLeft -= strokesIn(shape.subpaths());
        return shape;
    };
    return readEach(std::string(param.key), list,
                    [&](const Json& item) { return read(item, readShape); });
}

}  // namespace

Paths readPaths(const Param& param, const Json& json) {
    // One path need not be put in a list.
    if (json.is_string() || json.is_object()) return readPaths(param, Json::array({json}));
    return Paths(readShapes(param, json, [](const Json& item, const auto& readShape) {
        if (!item.is_object()) return GroundPath{readShape(item)};
        checkObject(item, {"d", "surface"});
        GroundPath path{readMember(item, "d", readShape)};
        readIfGiven(item, "surface", path.surface, readString);
        return path;
    }));
}

Zones readZones(const Param& param, const Json& json) {
    const auto readKind = [&](const Json& kind) {
        return static_cast<ZoneKind>(indexOfName(readString(kind), keysOf(param.options)));
    };
    return Zones(readShapes(param, json, [&](const Json& item, const auto& readShape) {
        checkObject(item, {"name", "kind", "d"});
        Zone zone{{}, readMember(item, "kind", readKind), readMember(item, "d", readShape)};
        readIfGiven(item, "name", zone.name, readString);
        return zone;
    }));
}

Lines itemsOf(const Paths& paths) {
    Lines lines;
    for (const auto& [shape, surface] : paths.items()) {
        const std::string data = stringOf(shape.text());
        lines.push_back(surface.empty() ? data
                                        : inlineObject({member("d", data),
                                                        member("surface", stringOf(surface))}));
    }
    return lines;
}

Lines itemsOf(const Zones& zones, const Param& param) {
    Lines lines;
    for (const auto& [name, kind, shape] : zones.get()) {
        const std::string key(param.options.at(static_cast<std::size_t>(kind)).key);
        lines.push_back(inlineObject({member("name", stringOf(name)), member("kind", stringOf(key)),
                                      member("d", stringOf(shape.text()))}));
    }
    return lines;
}

}  // namespace hillhop
