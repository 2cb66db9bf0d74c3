#include "core/io/scenes/scene_source.hpp"

#include "core/adapters/pictures/picture_files.hpp"
#include "core/base/errors.hpp"
#include "core/base/words.hpp"
#include "core/io/json.hpp"
#include "core/io/scenes/catalog.hpp"
#include "core/io/scenes/given.hpp"
#include "core/io/scenes/presets.hpp"
#include "core/io/scenes/scene_reader.hpp"
#include "core/io/scenes/scene_writer.hpp"
#include "core/io/scenes/view_file.hpp"
#include "core/io/text_file.hpp"

namespace hillhop {
namespace {

ViewedScene readViewedScene(const Json& document) {
    ViewedScene viewed(std::make_shared<const Scene>(readScene(document)));
    viewed.given = givenIn(document, *viewed.scene);
    viewed.hasSavedView = document.contains("view");
    if (viewed.hasSavedView)
        viewed.view = within("view", [&] { return readView(document["view"], *viewed.scene); });
    return viewed;
}

/// A picture of format 1 has its scene inside its view, and calls the camera "view".
Json migrated(Json note) {
    const auto scene = note.find("scene");
    if (scene == note.end() || !scene->is_object()) return note;
    Json document = std::move(*scene);
    note.erase(scene);
    if (note.contains("view")) note["camera"] = std::move(note["view"]);
    note.erase("view");
    note["timely"] = false;
    document["view"] = std::move(note);
    return document;
}

ViewedScene readPicture(const std::optional<std::string>& note) {
    if (!note) {
        throw InputError(Text::tr(
            "this picture has no scene in it; only a PNG or SVG that hillhop exported has one"));
    }
    ViewedScene viewed = readViewedScene(migrated(parseJson(*note)));
    viewed.isFromPicture = true;
    return viewed;
}

}  // namespace

std::string formatViewedScene(const ViewedScene& viewed) {
    const ViewState& view = viewed.view;
    const bool hasNames =
        !view.name.empty() ||
        std::ranges::any_of(view.ghosts, [](const Ghost& ghost) { return !ghost.name.empty(); });
    return formatScene(*viewed.scene, formatView(view, viewed.scene->kind()), hasNames ? 3 : 2);
}

std::string formatAsOpened(const ViewedScene& viewed) {
    return viewed.hasSavedView ? formatViewedScene(viewed) : formatScene(*viewed.scene);
}

ViewedScene parseViewedScene(std::string_view bytes) {
    using namespace std::string_view_literals;
    if (bytes.starts_with("\x89PNG\r\n\x1A\n"sv)) return readPicture(noteInPng(bytes));
    for (const std::string_view signature : {"GIF8"sv, "%PDF"sv, "\xFF\xD8\xFF"sv}) {
        if (bytes.starts_with(signature)) return readPicture(std::nullopt);
    }
    const std::string text = decodeText(std::string(bytes));
    if (trimmed(text).starts_with('<')) return readPicture(noteInSvg(text));
    return readViewedScene(parseJson(text));
}

namespace {

std::vector<std::string_view> builtInNames() {
    std::vector<std::string_view> names = keysOf(sceneKinds());
    for (const Preset& preset : presets()) names.push_back(preset.key);
    return names;
}

}  // namespace

ViewedScene loadScene(const std::filesystem::path& path) {
    return within(pathName(path), [&] { return parseViewedScene(readFile(path)); });
}

bool isBuiltIn(std::string_view name) {
    return std::ranges::count(builtInNames(), name) > 0;
}

ViewedScene openScene(const std::string& name) {
    if (const Preset* preset = findPreset(name)) return preset->viewed();
    if (isBuiltIn(name)) return ViewedScene(std::make_shared<const Scene>(sceneKindNamed(name)));
    std::error_code unknown;
    if (name.find_first_of("./") == name.npos &&
        !std::filesystem::exists(pathNamed(name), unknown)) {
        throw InputError(
            excerpt(name),
            Text::tr("no such file, scene or preset; %1").arg(suggestion(name, builtInNames())));
    }
    return loadScene(pathNamed(name));
}

}  // namespace hillhop
