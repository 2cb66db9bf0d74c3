#include "levels/level_file.hpp"

#include "core/base/errors.hpp"
#include "core/base/words.hpp"
#include "core/ground/paths/path_index.hpp"
#include "core/io/text_file.hpp"
#include "levels/compression.hpp"
#include "levels/shape_list.hpp"
#include "levels/svg/drawing.hpp"
#include "levels/tiled/map_level.hpp"
#include "levels/tiled/tiled_map.hpp"

namespace hillhop::levels {

namespace {

QTransform fittingOf(const Rect& bounds, bool yUp) {
    if (bounds.x.size() <= 0) throw InputError(Text::tr("the ground has no width to fit"));
    const double scale = TerrainChoices::kFittedWidth / bounds.x.size();
    return QTransform::fromTranslate(0, 400)
        .scale(scale, yUp ? -scale : scale)
        .translate(-bounds.x.from, yUp ? -bounds.y.to : -bounds.y.from);
}

}  // namespace

bool hasLevelSuffix(const std::filesystem::path& path) {
    return QStringList{".svg", ".svgz", ".tmx", ".tmj", ".xml", ".json"}.contains(
        QString::fromStdString(path.extension().string()), Qt::CaseInsensitive);
}

std::unique_ptr<const Level> parseLevel(std::string bytes) {
    if (bytes.starts_with("\x1F\x8B")) bytes = inflated(bytes, kLargestLevel + 1);
    if (bytes.size() > kLargestLevel)
        throw InputError(Text::tr("the level is too large; allowed: up to 64 MiB"));
    if (const std::string text = decodeText(bytes); !trimmed(text).starts_with('<'))
        return levelOfMap(readTmj(text));
    XmlElement root = parseXml(bytes);
    if (root.name == u"map") return levelOfMap(readTmx(root));
    if (root.name == u"svg") return levelOfDrawing(std::move(root));
    throw InputError(Text::tr("this is neither an SVG drawing nor a Tiled map"));
}

LevelGround groundOf(const Level& level, const LevelChoices& choices) {
    LevelGround ground = level.ground(choices.layer);
    const auto [yUp, scale] = choices.axes;
    const QTransform transform = choices.fit ? fittingOf(PathIndex(ground.paths).bounds(), yUp)
                                             : QTransform::fromScale(scale, yUp ? -scale : scale);
    if (transform == QTransform()) return ground;
    ShapeList placed;
    for (const GroundPath& path : ground.paths.items())
        placed.add(path.shape.subpaths(), transform);
    ground.paths = placed.take().paths;
    return ground;
}

}  // namespace hillhop::levels
