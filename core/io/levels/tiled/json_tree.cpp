#include "core/io/levels/tiled/json_tree.hpp"

#include <map>

namespace hillhop::levels {
namespace {

std::string wordOf(const Json& json) {
    if (json.is_number_unsigned()) return std::to_string(json.get<std::uint64_t>());
    return json.is_string() ? json.get<std::string>() : json.dump();
}

class TreeMaker {
public:
    XmlElement make(std::string name, const Json& json) {
        if (!json.is_object()) refuseValue(json, Text::tr("an object"));
        if (++elements_ > kMostElements)
            throw InputError(Text::tr("there are too many elements; allowed: 1,000,000"));
        XmlElement element{std::move(name)};
        for (const auto& [key, value] : json.items())
            within(key, [&, &key = key, &value = value] { add(element, key, value); });
        if (element.name == "layer" && element.attribute("type") != "tilelayer")
            element.name = element.attribute("type");
        if (element.name == "layer") wrapCells(element);
        return element;
    }

private:
    void add(XmlElement& element, const std::string& key, const Json& value) {
        static const std::map<std::string, std::string> kItems{{"layers", "layer"},
                                                               {"objects", "object"},
                                                               {"tilesets", "tileset"},
                                                               {"tiles", "tile"},
                                                               {"chunks", "chunk"}};
        if (value.is_null() || (value == false && key != "visible")) return;
        if (const auto item = kItems.find(key); item != kItems.end())
            return addItems(element, item->second, value);
        if (key == "properties") {
            addProperties(element.children.emplace_back(XmlElement{key}), value);
        } else if (key == "polygon" || key == "polyline") {
            element.children.push_back({key, {{"points", pointsOf(value)}}});
        } else if (key == "ellipse" || key == "capsule" || key == "point" || key == "text") {
            element.children.push_back({key});
        } else if (key == "objectgroup" || key == "tileoffset" || key == "object" ||
                   key == "tileset") {
            element.children.push_back(make(key, value));
        } else if (key == "data") {
            element.text = value.is_array() ? cellsOf(value) : wordOf(value);
        } else if (value.is_primitive()) {
            element.attributes.emplace_back(key, wordOf(value));
        }
    }

    /// Before Tiled 1.2, some lists were objects, with the items' ids as keys.
    void addItems(XmlElement& parent, const std::string& name, const Json& list) {
        if (list.is_object()) {
            for (const auto& [id, item] : list.items())
                parent.children.emplace_back(make(name, item)).attributes.emplace_back("id", id);
            return;
        }
        if (!list.is_array()) refuseValue(list, Text::tr("a list"));
        forEachItem(list, [&](std::size_t index, const Json& item) {
            parent.children.push_back(
                within(std::to_string(index), [&] { return make(name, item); }));
        });
    }

    static void addProperties(XmlElement& properties, const Json& json) {
        const auto addOne = [&](const std::string& name, const Json& value) {
            if (value.is_primitive())
                properties.children.push_back(
                    {"property", {{"name", name}, {"value", wordOf(value)}}});
        };
        if (json.is_object()) {
            for (const auto& [name, value] : json.items()) addOne(name, value);
        } else if (json.is_array()) {
            forEachItem(json, [&](std::size_t /*index*/, const Json& item) {
                addOne(wordOf(required(item, "name")), required(item, "value"));
            });
        }
    }

    static std::string pointsOf(const Json& list) {
        if (!list.is_array()) refuseValue(list, Text::tr("a list"));
        std::string points;
        forEachItem(list, [&](std::size_t /*index*/, const Json& point) {
            points += wordOf(required(point, "x")) + ',' + wordOf(required(point, "y")) + ' ';
        });
        return points;
    }

    static std::string cellsOf(const Json& list) {
        std::string cells;
        forEachItem(list, [&](std::size_t /*index*/, const Json& cell) {
            if (!cell.is_number()) refuseValue(cell, Text::tr("a number"));
            cells.append(wordOf(cell)).push_back(',');
        });
        return cells;
    }

    /// XML has the cells and their encoding in an element of their own.
    static void wrapCells(XmlElement& layer) {
        XmlElement data{"data", layer.attributes, std::exchange(layer.text, {})};
        for (XmlElement& child : layer.children) {
            if (child.name == "chunk") data.children.push_back(std::exchange(child, {}));
        }
        layer.children.push_back(std::move(data));
    }

    std::size_t elements_ = 0;
};

}  // namespace

XmlElement treeOf(const std::string& name, const Json& json) {
    return TreeMaker().make(name, json);
}

}  // namespace hillhop::levels
