#include "core/io/levels/tiled/map.hpp"

#include "core/base/words.hpp"
#include "core/io/levels/tiled/cells.hpp"
#include "core/io/levels/tiled/json_tree.hpp"
#include "core/io/levels/tiled/objects.hpp"
#include "core/io/text_file.hpp"

namespace hillhop::levels {
namespace {

namespace fs = std::filesystem;

/// The tilesets of a map or a template, by their first numbers.
struct Tilesets {
    std::map<std::uint32_t, std::shared_ptr<const Tileset>> byFirst{
        {0, std::make_shared<const Tileset>()}};

    /// The tileset of a tile, and the tile's id in that.
    [[nodiscard]] std::pair<const Tileset&, std::uint32_t> find(Gid gid) const {
        const auto& [first, tileset] = *std::prev(byFirst.upper_bound(gid.number()));
        return {*tileset, gid.number() - first};
    }
};

struct Template {
    XmlElement object;
    Tilesets tilesets;
};

/// What the level's layers refer to.
struct MapSource {
    XmlElement map;
    Tilesets tilesets{};
};

std::size_t elementsIn(const XmlElement& element) {
    std::size_t count = 1;
    for (const XmlElement& child : element.children) count += elementsIn(child);
    return count;
}

/// An instance has what it does not override from its template.
XmlElement merged(XmlElement instance, const XmlElement& base) {
    instance.attributes.insert(instance.attributes.end(), base.attributes.begin(),
                               base.attributes.end());
    const bool hasShape = std::ranges::count(instance.children, "properties", &XmlElement::name) <
                          std::ssize(instance.children);
    for (const XmlElement& child : base.children) {
        if (child.name != "properties" && !hasShape) instance.children.push_back(child);
    }
    return instance;
}

class MapReader {
public:
    MapReader(XmlElement map, LinkedFiles& files)
        : source_(std::make_shared<MapSource>(MapSource{std::move(map)})),
          files_(files),
          cell_(pairIn(source_->map, "tilewidth", "tileheight")) {}

    Level read() {
        const XmlElement& map = source_->map;
        if (const std::string_view kind = map.attribute("orientation");
            !kind.empty() && kind != "orthogonal")
            throw InputError(
                Text::tr("the map is %1, and only orthogonal maps are read").arg(excerpt(kind)));
        files_.countElements(elementsIn(map));
        source_->tilesets = tilesetsOf(map, files_.level().parent_path());
        addLayers(map, {}, {});
        level_.source = source_;
        return std::move(level_);
    }

private:
    /// The tree of a tileset's or a template's file, in either format.
    std::optional<XmlElement> open(const fs::path& path, const std::string& kind) {
        const std::optional<std::string> bytes =
            kind == "tileset" ? files_.open(path, {".tsx", ".tsj", ".json", ".xml"})
                              : files_.open(path, {".tx", ".tj", ".json", ".xml"});
        if (!bytes) return std::nullopt;
        const std::string text = decodeText(*bytes);
        XmlElement root =
            trimmed(text).starts_with('{') ? treeOf(kind, parseJson(text)) : parseXml(*bytes);
        if (root.name != kind) throw InputError(Text::tr("this is not a %1 of Tiled's").arg(kind));
        files_.countElements(elementsIn(root));
        return root;
    }

    std::shared_ptr<const Tileset> tilesetAt(const fs::path& folder, std::string_view name) {
        const fs::path path = (folder / pathNamed(name)).lexically_normal();
        std::shared_ptr<const Tileset>& known = tilesets_[path];
        if (known) return known;
        within(excerpt(name), [&] {
            const std::optional<XmlElement> root = open(path, "tileset");
            if (!root)
                level_.omissions.add(
                    Text::phrase("tiles count as full cells where their tileset is missing: %2"),
                    name);
            known =
                root ? std::make_shared<const Tileset>(*root) : std::make_shared<const Tileset>();
        });
        return known;
    }

    Tilesets tilesetsOf(const XmlElement& parent, const fs::path& folder) {
        Tilesets all;
        for (const XmlElement& tileset : parent.children) {
            if (tileset.name != "tileset") continue;
            const std::string_view file = tileset.attribute("source");
            all.byFirst[static_cast<std::uint32_t>(wholeIn(tileset, "firstgid"))] =
                file.empty() ? std::make_shared<const Tileset>(tileset) : tilesetAt(folder, file);
        }
        return all;
    }

    const std::optional<Template>& templateAt(std::string_view name) {
        const fs::path path = (files_.level().parent_path() / pathNamed(name)).lexically_normal();
        const auto [known, isNew] = templates_.try_emplace(path);
        if (!isNew) return known->second;
        known->second = within(excerpt(name), [&]() -> std::optional<Template> {
            const std::optional<XmlElement> root = open(path, "template");
            const XmlElement* object = root ? root->child("object") : nullptr;
            if (object == nullptr) return std::nullopt;
            return Template{*object, tilesetsOf(*root, path.parent_path())};
        });
        return known->second;
    }

    void addLayers(const XmlElement& parent, std::optional<std::size_t> around, Vec2 offset) {
        for (const XmlElement& element : parent.children) {
            const std::string& kind = element.name;
            if (kind != "layer" && kind != "objectgroup" && kind != "group") continue;
            const std::size_t index = level_.layers.size();
            const Vec2 shift = offset + pairIn(element, "offsetx", "offsety");
            level_.layers.push_back({std::string(element.attribute("name")),
                                     std::string(element.attribute("id")), around,
                                     traitsOf(element), isShown(element)});
            if (kind == "layer") addTiles(element, shift);
            if (kind == "group") addLayers(element, index, shift);
            for (const XmlElement& object : element.children) {
                if (object.name != "object") continue;
                try {
                    addObject(object, index, Transform::shift(shift));
                } catch (const InputError& error) {
                    throw InputError(Text::tr("layer \"%1\", object %3: %2")
                                         .arg(excerpt(element.attribute("name")))
                                         .arg(error.message())
                                         .arg(excerpt(object.attribute("id"))));
                }
            }
        }
    }

    void addTiles(const XmlElement& element, Vec2 shift) {
        const Tilesets& tilesets = source_->tilesets;
        const std::string_view endless = source_->map.attribute("infinite");
        Layer& layer = level_.layers.back();
        layer.hasTellingTiles = std::ranges::any_of(
            tilesets.byFirst, [](const auto& entry) { return entry.second->isTelling(); });
        layer.tiles = [&element, &tilesets, shift, cell = cell_,
                       isInfinite = endless == "1" || endless == "true"](bool withPictures,
                                                                         std::int64_t& cells) {
            if (cell.x <= 0 || cell.y <= 0)
                throw InputError(Text::tr("the tiles need a width and a height above 0"));
            TileLayer tiles(cell, withPictures);
            forEachCell(
                element, isInfinite, cells, [&](std::int64_t column, std::int64_t row, Gid gid) {
                    tiles.add(column, row, gid.bits, [&] {
                        const auto [tileset, id] = tilesets.find(gid);
                        std::vector<TilePart> parts = tileset.inCell(id, gid, cell);
                        if (!withPictures && parts[0].source == LevelShape::Source::TilePicture &&
                            parts[0].traits == Traits())
                            parts.clear();
                        return parts;
                    });
                });
            return tiles.take(Transform::shift(shift));
        };
    }

    void addObject(const XmlElement& instance, std::size_t layer, const Transform& around) {
        const std::string_view file = instance.attribute("template");
        const Template* base = nullptr;
        if (!file.empty()) {
            const std::optional<Template>& found = templateAt(file);
            if (!found)
                return level_.omissions.add(
                    Text::phrase("objects whose template is missing are left out: %1, of %2"),
                    file);
            base = &*found;
        }
        const XmlElement object = base != nullptr ? merged(instance, base->object) : instance;
        if (object.child("text") != nullptr)
            return level_.omissions.add(Text::phrase("texts are left out: %1"));

        std::vector<TilePart> parts;
        if (const Gid gid{static_cast<std::uint32_t>(wholeIn(object, "gid"))}; gid.number() != 0) {
            const auto [tileset, id] =
                (base == nullptr || instance.find("gid") ? source_->tilesets : base->tilesets)
                    .find(gid);
            parts = tileset.asObject(id, gid, pairIn(object, "width", "height"), cell_);
        } else {
            parts.push_back({pathOf(object), {}, LevelShape::Source::Drawn});
        }
        for (auto& [path, traits, source] : parts) {
            // Copies of a template or a tile take memory that the file's size does not show.
            files_.countElements(
                base != nullptr || source != LevelShape::Source::Drawn ? strokesIn(path) / 4 : 0);
            level_.shapes.push_back(
                {outlineOf(std::move(path), around * placingOf(object)),
                 traitsOf(instance, base != nullptr ? traitsOf(base->object, traits) : traits),
                 layer, source,
                 isShown(object) ? LevelShape::Visibility::Shown
                                 : LevelShape::Visibility::Invisible});
        }
    }

    std::shared_ptr<MapSource> source_;
    LinkedFiles& files_;
    Vec2 cell_;
    std::map<fs::path, std::shared_ptr<const Tileset>> tilesets_;
    std::map<fs::path, std::optional<Template>> templates_;
    Level level_;
};

}  // namespace

Level levelOfMap(XmlElement map, LinkedFiles& files) {
    return MapReader(std::move(map), files).read();
}

}  // namespace hillhop::levels
