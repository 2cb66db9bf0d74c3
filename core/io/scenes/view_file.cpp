#include "core/io/scenes/view_file.hpp"

#include <locale>

#include "core/base/words.hpp"
#include "core/io/json_layout.hpp"
#include "core/io/scenes/scene_parts.hpp"
#include "core/io/scenes/scene_reader.hpp"
#include "core/io/scenes/scene_writer.hpp"

namespace hillhop {
namespace {

/// A camera or a ghost may be wherever a run has led.
constexpr double kFurthestInView = 1e300;

std::string textOf(const Json& json) {
    if (!json.is_string()) refuseValue(json, Text::tr("names with commas between"));
    return json.get<std::string>();
}

std::vector<std::string> namesIn(std::string_view text) {
    std::vector<std::string> names;
    for (const std::string_view name : split(text, ',')) {
        if (!trimmed(name).empty()) names.emplace_back(trimmed(name));
    }
    return names;
}

std::string listOf(const std::vector<std::string_view>& names) {
    return '"' + join(names, ",") + '"';
}

/// The scene's columns, and then the distance to the ghosts.
std::vector<std::string_view> plottable(const SceneKind& kind) {
    std::vector<std::string_view> keys = keysOf(kind.columns);
    keys.push_back(PlotChoice::kDistanceKey);
    return keys;
}

/// A ghost that sets off at a frame of its own.
Ghost readLateGhost(const Json& json, const SceneKind& kind) {
    checkObject(json, {"model", "from", "x", "y", "vx", "vy"});
    const Json& model = required(json, "model");
    if (!model.is_string() || !kind.takesPlacements)
        within("model", [&] { refuseValue(model, Text::tr("a model that has a ball")); });

    return {.model = kind.modelNamed(model.get<std::string>()),
            .start = Placement{readMember(json, "from", readFrame),
                               readVector(json, "x", "y", kFurthestInView),
                               readVector(json, "vx", "vy", kFurthestInView)}};
}

std::string readRunName(const Json& json) {
    std::string name = readString(json);
    if (name.size() > kLongestRunName) refuseValue(json, Text::tr("a name of up to 200 bytes"));
    return name;
}

std::string formatGhost(Ghost ghost, const SceneKind& kind) {
    if (const std::string name = std::exchange(ghost.name, {}); !name.empty())
        return inlineObject(
            {member("name", stringOf(name)), member("ghost", formatGhost(ghost, kind))});
    if (ghost.pinned) return std::string(trimmed(formatScene(*ghost.pinned)));
    std::string model = listOf({kind.modelNamed(ghost.model->key)->key});
    if (!ghost.start) return model;
    const Vec2 velocity = ghost.start->velocity.value_or(Vec2());
    return inlineObject({member("model", model), member("from", std::to_string(ghost.start->frame)),
                         member("x", ghost.start->centre.x), member("y", ghost.start->centre.y),
                         member("vx", velocity.x), member("vy", velocity.y)});
}

Ghost readGhost(const Json& json, const SceneKind& kind) {
    if (json.is_string()) return {kind.modelNamed(json.get<std::string>())};
    if (json.is_object() && json.contains("from")) return readLateGhost(json, kind);
    Ghost ghost{.pinned = std::make_shared<const Scene>(readScene(json))};
    if (&ghost.pinned->kind() != &kind) refuseValue(json, Text::verbatim(kind.key));
    return ghost;
}

std::vector<Ghost> readGhosts(const Json& list, const Scene& main) {
    if (!list.is_array() || lengthOf(list) > kMostGhosts) refuseValue(list, Text::tr("a list"));
    std::vector<Ghost> ghosts;
    forEachItem(list, [&](std::size_t /*index*/, const Json& item) {
        if (!item.is_object() || !item.contains("ghost"))
            return ghosts.push_back(readGhost(item, main.kind()));
        checkObject(item, {"name", "ghost"});
        ghosts.push_back(readGhost(item["ghost"], main.kind()));
        ghosts.back().name = readMember(item, "name", readRunName);
    });
    return ghosts;
}

Camera readCamera(const Json& json) {
    checkObject(json, {"x", "y", "width", "zoom", "offset_x", "offset_y"});
    Camera camera;
    if (json.contains("x") || json.contains("y") || json.contains("width")) {
        camera.fixed = {readVector(json, "x", "y", kFurthestInView),
                        readNumber(json, "width", {.valid = Viewport::kWidths})};
    }
    if (json.contains("zoom")) camera.zoom = readNumber(json, "zoom", {.valid = Camera::kZooms});
    if (json.contains("offset_x") || json.contains("offset_y"))
        camera.offset = readVector(json, "offset_x", "offset_y", kFurthestInView);
    return camera;
}

std::string formatCamera(const Camera& camera) {
    Lines members{member("zoom", Camera::kZooms.clamp(camera.zoom))};
    if (const std::optional<Viewport>& fixed = camera.fixed) {
        members.insert(members.end(), {member("x", fixed->centre.x), member("y", fixed->centre.y),
                                       member("width", Viewport::kWidths.clamp(fixed->width))});
    }
    if (camera.offset != Vec2())
        members.insert(members.end(),
                       {member("offset_x", camera.offset.x), member("offset_y", camera.offset.y)});
    return inlineObject(members);
}

UnitSystem readUnits(const Json& json) {
    if (json != "px" && json != "si") refuseValue(json, Text::verbatim("px, si"));
    return json == "si" ? UnitSystem::Si : UnitSystem::Pixels;
}

std::vector<std::string> readSliders(const Json& json, const Scene& scene) {
    std::vector<std::string> keys = namesIn(textOf(json));
    Param{.valid = {0, ViewState::kMostPinnedSliders},
          .fields = {Param()},
          .type = ParamType::Records}
        .check(static_cast<double>(keys.size()));
    // A wave that was pinned may since have been removed, and so only the list must be known.
    for (const std::string& key : keys) {
        const bool isKnown = std::ranges::any_of(scene.schema().params, [&](const Param& param) {
            return key == param.key || ((!param.fields.empty() || param.isByName) &&
                                        key.starts_with(std::string(param.key) + '.') &&
                                        std::ranges::all_of(key, [](char c) {
                                            return std::isalnum(c, std::locale::classic()) ||
                                                   c == '.' || c == '_' || c == '-' ||
                                                   (c & 0x80) != 0;
                                        }));
        });
        if (!isKnown) indexOfName(key, keysOf(scene.schema().params));
    }
    return keys;
}

}  // namespace

std::vector<std::size_t> plottedNamed(const SceneKind& kind, std::string_view list) {
    std::vector<std::size_t> columns;
    for (const std::string& name : namesIn(list)) {
        const std::size_t column = indexOfName(name, plottable(kind));
        if (std::ranges::count(columns, column) == 0) columns.push_back(column);
    }
    return columns;
}

ViewState readView(const Json& json, const Scene& scene) {
    checkObject(json,
                {"frame", "phase", "speed", "camera", "overlays", "timely", "inset", "legend",
                 "plots", "plotted", "against_x", "sliders", "ghosts", "play", "units", "name"});
    const SceneKind& kind = scene.kind();
    const Param whole{.valid = {0, kLastFrame}, .type = ParamType::Integer};
    ViewState view = ViewState::usualFor(kind);
    readIfGiven(json, "frame", view.frame, readFrame);
    view.frame = std::min(view.frame, scene.lastFrame());
    if (json.contains("phase"))
        view.phase = static_cast<std::size_t>(readNumber(json, "phase", whole));
    if (json.contains("speed"))
        view.speed = readNumber(json, "speed", {.valid = ViewState::kSpeeds});
    readIfGiven(json, "camera", view.camera, readCamera);
    readIfGiven(json, "overlays", view.overlays,
                [&](const Json& list) { return overlaysNamed(kind, textOf(list)); });
    readIfGiven(json, "plotted", view.plots.columns,
                [&](const Json& list) { return plottedNamed(kind, textOf(list)); });
    readIfGiven(json, "sliders", view.pinnedSliders,
                [&](const Json& list) { return readSliders(list, scene); });
    readIfGiven(json, "ghosts", view.ghosts,
                [&](const Json& list) { return readGhosts(list, scene); });
    readIfGiven(json, "units", view.units, readUnits);
    readIfGiven(json, "name", view.name, readRunName);
    readIfGiven(json, "play", view.isPlayView, readTruth);
    readIfGiven(json, "timely", view.overlaysAreTimely, readTruth);
    readIfGiven(json, "inset", view.withInset, readTruth);
    readIfGiven(json, "legend", view.withLegend, readTruth);
    readIfGiven(json, "plots", view.withPlots, readTruth);
    readIfGiven(json, "against_x", view.plots.againstX, readTruth);
    return view;
}

std::string formatView(const ViewState& view, const SceneKind& kind) {
    std::vector<std::string_view> overlays;
    for (const Overlay* overlay : kind.overlays) {
        if (view.overlays.has(*overlay)) overlays.push_back(overlay->key);
    }
    std::vector<std::string_view> plotted;
    plotted.reserve(view.plots.columns.size());
    for (const std::size_t column : view.plots.columns)
        plotted.push_back(plottable(kind).at(column));
    Lines ghosts;
    ghosts.reserve(view.ghosts.size());
    for (const Ghost& ghost : view.ghosts) ghosts.push_back(formatGhost(ghost, kind));

    const auto truth = [](bool value) { return std::string_view(value ? "true" : "false"); };
    Lines lines{member("frame", std::to_string(view.frame)),
                member("speed", view.speed),
                member("camera", formatCamera(view.camera)),
                member("overlays", listOf(overlays)),
                member("play", truth(view.isPlayView)),
                member("timely", truth(view.overlaysAreTimely)),
                member("inset", truth(view.withInset)),
                member("legend", truth(view.withLegend)),
                member("plots", truth(view.withPlots)),
                member("plotted", listOf(plotted)),
                member("against_x", truth(view.plots.againstX)),
                member("sliders", listOf({view.pinnedSliders.begin(), view.pinnedSliders.end()})),
                member("ghosts", block("[]", ghosts, 2))};
    if (view.phase) lines.insert(lines.begin() + 1, member("phase", std::to_string(*view.phase)));
    if (view.units == UnitSystem::Si) lines.push_back(member("units", listOf({"si"})));
    if (!view.name.empty()) lines.push_back(member("name", stringOf(view.name)));
    return block("{}", lines, 1);
}

}  // namespace hillhop
