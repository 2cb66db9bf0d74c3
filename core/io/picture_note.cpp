#include "core/io/picture_note.hpp"

#include "core/io/json.hpp"
#include "core/io/scene_reader.hpp"
#include "core/io/scene_writer.hpp"
#include "core/io/text_file.hpp"
#include "core/pictures/picture_files.hpp"
#include "core/text/words.hpp"

namespace hillhop {
namespace {

double readNumber(const Json& object, const std::string& key, const Param& allowed) {
    const Json& json = required(object, key);
    return within(key, [&] {
        if (!json.is_number()) refuseValue(json, allowed.allowed());
        allowed.check(json.get<double>());
        return json.get<double>();
    });
}

/// A switch of the note, which is on if it is left out.
bool readSwitch(const Json& object, const std::string& key) {
    const Json json = object.value(key, Json(true));
    if (!json.is_boolean()) within(key, [&] { refuseValue(json, Text::tr("true or false")); });
    return json.get<bool>();
}

std::vector<Ghost> readGhosts(const Json& list, const Scene& main) {
    if (!list.is_array() || lengthOf(list) > kMostGhosts) refuseValue(list, Text::tr("a list"));
    std::vector<Ghost> ghosts;
    forEachItem(list, [&](std::size_t /*index*/, const Json& item) {
        if (item.is_string()) {
            ghosts.push_back({main.kind().modelNamed(item.get<std::string>())});
            return;
        }
        ghosts.push_back({.pinned = std::make_shared<const Scene>(readScene(item))});
        if (&ghosts.back().pinned->kind() != &main.kind())
            refuseValue(item, Text::verbatim(main.kind().key));
    });
    return ghosts;
}

ViewedScene readNote(const Json& note) {
    constexpr Interval kAnywhere{-1e300, 1e300};
    const Param whole{.valid = {0, kLastFrame}, .type = ParamType::Integer};
    if (!note.is_object()) refuseValue(note, Text::tr("an object"));
    // The scene comes first: if its format is newer, so may the rest be.
    ViewedScene viewed(std::make_shared<const Scene>(readScene(required(note, "scene"))));
    checkKeys(note, std::array<std::string_view, 8>{"scene", "frame", "phase", "overlays", "view",
                                                    "ghosts", "inset", "legend"});
    viewed.isFromPicture = true;
    viewed.view.withInset = readSwitch(note, "inset");
    viewed.view.withLegend = readSwitch(note, "legend");
    viewed.view.frame = static_cast<FrameIndex>(readNumber(note, "frame", whole));
    if (note.contains("phase"))
        viewed.view.phase = static_cast<std::size_t>(readNumber(note, "phase", whole));
    const Json& overlays = required(note, "overlays");
    if (!overlays.is_string()) refuseValue(overlays, Text::verbatim("trail,path"));
    viewed.view.overlays = overlaysNamed(viewed.scene->kind(), overlays.get<std::string>());
    if (note.contains("view")) {
        const Json& view = note["view"];
        viewed.view.camera.fixed = {{readNumber(view, "x", {.valid = kAnywhere}),
                                     readNumber(view, "y", {.valid = kAnywhere})},
                                    readNumber(view, "width", {.valid = Viewport::kWidths})};
    }
    viewed.view.ghosts =
        within("ghosts", [&] { return readGhosts(required(note, "ghosts"), *viewed.scene); });
    return viewed;
}

ViewedScene readPicture(const std::optional<std::string>& note) {
    if (!note) {
        throw InputError(Text::tr(
            "this picture has no scene in it; only a PNG or SVG that hillhop exported has one"));
    }
    return readNote(parseJson(*note));
}

}  // namespace

std::string formatNote(const ViewedScene& viewed) {
    const auto jsonOf = [](const Scene& scene) { return Json::parse(formatScene(scene)); };
    const SceneKind& kind = viewed.scene->kind();
    std::vector<std::string_view> overlays;
    for (const Overlay* overlay : kind.overlays) {
        if (viewed.view.overlays.has(*overlay)) overlays.push_back(overlay->key);
    }
    Json note{{"scene", jsonOf(*viewed.scene)},   {"frame", viewed.view.frame},
              {"overlays", join(overlays, ",")},  {"inset", viewed.view.withInset},
              {"legend", viewed.view.withLegend}, {"ghosts", Json::array()}};
    if (viewed.view.phase) note["phase"] = *viewed.view.phase;
    if (const std::optional<Viewport>& view = viewed.view.camera.fixed) {
        note["view"] = {{"x", view->centre.x},
                        {"y", view->centre.y},
                        {"width", Viewport::kWidths.clamp(view->width)}};
    }
    for (const Ghost& ghost : viewed.view.ghosts) {
        note["ghosts"].push_back(ghost.pinned ? jsonOf(*ghost.pinned)
                                              : Json(kind.modelNamed(ghost.model->key)->key));
    }
    return note.dump();
}

ViewedScene parseViewedScene(std::string_view bytes) {
    using namespace std::string_view_literals;
    if (bytes.starts_with("\x89PNG\r\n\x1A\n"sv)) return readPicture(noteInPng(bytes));
    for (const std::string_view signature : {"GIF8"sv, "%PDF"sv, "\xFF\xD8\xFF"sv}) {
        if (bytes.starts_with(signature)) return readPicture(std::nullopt);
    }
    const std::string text = decodeText(std::string(bytes));
    if (trimmed(text).starts_with('<')) return readPicture(noteInSvg(text));
    return ViewedScene(std::make_shared<const Scene>(parseScene(text)));
}

}  // namespace hillhop
