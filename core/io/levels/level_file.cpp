#include "core/io/levels/level_file.hpp"

#include "core/adapters/levels/codecs.hpp"
#include "core/base/words.hpp"
#include "core/io/json.hpp"
#include "core/io/levels/godot/scene.hpp"
#include "core/io/levels/linked_files.hpp"
#include "core/io/levels/svg/drawing.hpp"
#include "core/io/levels/tiled/json_tree.hpp"
#include "core/io/levels/tiled/map.hpp"
#include "core/io/text_file.hpp"

namespace hillhop::levels {
namespace {

[[noreturn]] void refuseKind() {
    throw InputError(Text::tr("this is not an SVG drawing, a Tiled map or a Godot scene"));
}

[[noreturn]] void refuseLineRider() {
    throw InputError(Text::tr("Line Rider's tracks are not read; export the track as SVG"));
}

Level levelOfJson(const Json& json, LinkedFiles& files) {
    if (json.contains("jsonVersion") || json.contains("layerInstances"))
        throw InputError(
            Text::tr("LDtk's projects are not read; in its project settings turn on the export to "
                     "Tiled, and open the .tmx"));
    if (json.contains("lines") || json.contains("linesArray")) refuseLineRider();
    if (json.contains("format") && json.contains("scene"))
        throw InputError(
            Text::tr("this is a scene, and no level; export its ground as an SVG drawing first"));
    if (!json.contains("layers")) refuseKind();
    return levelOfMap(treeOf("map", json), files);
}

}  // namespace

bool hasLevelSuffix(const std::filesystem::path& path) {
    return hasSuffix(path, {".svg", ".svgz", ".tmx", ".tmj", ".xml", ".json", ".tscn", ".escn",
                            ".scn", ".ldtk", ".ldtkl", ".trk", ".tsx", ".tres"});
}

Level loadLevel(const std::filesystem::path& path) {
    return parseLevel(readFile(path), path);
}

Level parseLevel(std::string bytes, const std::filesystem::path& path) {
    if (bytes.starts_with("\x1F\x8B")) bytes = inflated(bytes, LinkedFiles::kMostBytes + 1);
    LinkedFiles files(path, bytes.size());
    if (bytes.starts_with("RSRC") || bytes.starts_with("RSCC"))
        throw InputError(Text::tr("Godot's binary scenes are not read; save it as .tscn"));
    if (bytes.starts_with("TRK\xF2")) refuseLineRider();
    std::string text = decodeText(bytes);
    if (trimmed(text).starts_with('{')) return levelOfJson(parseJson(text), files);
    if (trimmed(text).starts_with("[gd_scene")) return levelOfGodotScene(std::move(text), files);
    if (!trimmed(text).starts_with('<')) refuseKind();
    XmlElement root = parseXml(bytes);
    if (root.name == "map") return levelOfMap(std::move(root), files);
    if (root.name == "svg") return levelOfDrawing(std::move(root));
    refuseKind();
}

}  // namespace hillhop::levels
