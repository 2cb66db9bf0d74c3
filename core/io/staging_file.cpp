#include "core/io/staging_file.hpp"

#include "core/io/json.hpp"
#include "core/io/picture_note.hpp"
#include "core/io/scene_reader.hpp"
#include "core/io/scene_writer.hpp"
#include "core/io/text_file.hpp"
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

/// On, unless it says otherwise.
bool readSwitch(const Json& object, const std::string& key) {
    const Json json = object.value(key, Json(true));
    if (!json.is_boolean()) within(key, [&] { refuseValue(json, Text::tr("true or false")); });
    return json.get<bool>();
}

std::vector<Ghost> readGhosts(const Json& list, const Scene& main) {
    if (!list.is_array() || list.size() > kMostGhosts) refuseValue(list, Text::tr("a list"));
    std::vector<Ghost> ghosts;
    for (const Json& item : list) {
        if (item.is_string()) {
            ghosts.push_back({indexOfName(item.get<std::string>(), keysOf(main.kind().models()))});
            continue;
        }
        ghosts.push_back({.pinned = std::make_shared<const Scene>(readScene(item))});
        if (&ghosts.back().pinned->kind() != &main.kind())
            refuseValue(item, Text::verbatim(main.kind().key));
    }
    return ghosts;
}

Staging readNote(const Json& note) {
    constexpr Interval kAnywhere{-1e300, 1e300};
    const Param whole{.valid = {0, kLastFrame}, .type = ParamType::Integer};
    if (!note.is_object()) refuseValue(note, Text::tr("an object"));
    // The scene comes first: if its format is newer, so may the rest be.
    Staging staging(std::make_shared<const Scene>(readScene(required(note, "scene"))));
    checkKeys(note, std::array<std::string_view, 8>{"scene", "frame", "phase", "overlays", "view",
                                                    "ghosts", "inset", "legend"});
    staging.isFromPicture = true;
    staging.withInset = readSwitch(note, "inset");
    staging.withLegend = readSwitch(note, "legend");
    staging.frame = static_cast<FrameIndex>(readNumber(note, "frame", whole));
    if (note.contains("phase"))
        staging.phase = static_cast<std::size_t>(readNumber(note, "phase", whole));
    const Json& overlays = required(note, "overlays");
    if (!overlays.is_string()) refuseValue(overlays, Text::verbatim("trail,path"));
    staging.overlays = overlaysNamed(staging.scene->kind(), overlays.get<std::string>());
    if (note.contains("view")) {
        const Json& view = note["view"];
        staging.viewport = {{readNumber(view, "x", {.valid = kAnywhere}),
                             readNumber(view, "y", {.valid = kAnywhere})},
                            readNumber(view, "width", {.valid = Viewport::kWidths})};
    }
    staging.ghosts =
        within("ghosts", [&] { return readGhosts(required(note, "ghosts"), *staging.scene); });
    return staging;
}

}  // namespace

std::string formatStaging(const Staging& staging) {
    const auto jsonOf = [](const Scene& scene) { return Json::parse(formatScene(scene)); };
    const SceneKind& kind = staging.scene->kind();
    std::vector<std::string_view> overlays;
    for (std::size_t i = 0; i < kind.overlays.size(); ++i) {
        if (staging.overlays[i]) overlays.push_back(kind.overlays[i].key);
    }
    Json note{{"scene", jsonOf(*staging.scene)}, {"frame", staging.frame},
              {"overlays", join(overlays, ",")}, {"inset", staging.withInset},
              {"legend", staging.withLegend},    {"ghosts", Json::array()}};
    if (staging.phase) note["phase"] = *staging.phase;
    if (const std::optional<Viewport>& view = staging.viewport) {
        note["view"] = {{"x", view->centre.x},
                        {"y", view->centre.y},
                        {"width", Viewport::kWidths.clamp(view->width)}};
    }
    for (const Ghost& ghost : staging.ghosts) {
        note["ghosts"].push_back(ghost.pinned ? jsonOf(*ghost.pinned)
                                              : Json(kind.models().at(ghost.model).key));
    }
    return note.dump();
}

Staging parseStaging(std::string_view bytes) {
    if (const std::optional<std::string> note = noteIn(bytes)) return readNote(parseJson(*note));
    return Staging(std::make_shared<const Scene>(parseScene(decodeText(std::string(bytes)))));
}

}  // namespace hillhop
