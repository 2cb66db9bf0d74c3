#include "core/io/viewed_scene_file.hpp"

#include "core/io/json.hpp"
#include "core/io/scene_reader.hpp"
#include "core/io/scene_writer.hpp"
#include "core/io/text_file.hpp"
#include "core/io/view_file.hpp"
#include "core/pictures/picture_files.hpp"
#include "core/text/words.hpp"

namespace hillhop {
namespace {

ViewedScene readViewedScene(const Json& document) {
    ViewedScene viewed(std::make_shared<const Scene>(readScene(document)));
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
    return formatScene(*viewed.scene, formatView(viewed.view, viewed.scene->kind()));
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

}  // namespace hillhop
