#include "core/io/levels/tiled/objects.hpp"

#include "core/base/numbers.hpp"
#include "core/base/words.hpp"

namespace hillhop::levels {
namespace {

double checkedIn(const XmlElement& element, std::string_view key, const Param& allowed) {
    const std::string_view text = element.find(key).value_or("0");
    const std::optional<double> number = parseNumber(trimmed(text));
    if (!number || !allowed.allows(*number)) element.refuse(misfit(key, text, allowed.allowed()));
    return *number;
}

std::vector<Vec2> pointsIn(const XmlElement& element) {
    std::vector<Vec2> points;
    for (const std::string_view pair : split(element.attribute("points"), ' ')) {
        if (pair.empty()) continue;
        const std::size_t comma = pair.find(',');
        const std::optional<double> x = parseNumber(pair.substr(0, comma));
        const std::optional<double> y = parseNumber(pair.substr(comma + 1));
        if (comma == pair.npos || !x || !y)
            element.refuse(misfit("points", pair, Text::verbatim("X,Y")));
        points.emplace_back(*x, *y);
    }
    return points;
}

}  // namespace

double numberIn(const XmlElement& element, std::string_view key) {
    static const Param allowed{.valid = kPathRange};
    return checkedIn(element, key, allowed);
}

std::int64_t wholeIn(const XmlElement& element, std::string_view key) {
    // A tile's number has flags in its top bits.
    static const Param allowed{.valid = {-1e9, 0xFFFF'FFFF}, .type = ParamType::Integer};
    return static_cast<std::int64_t>(checkedIn(element, key, allowed));
}

Vec2 pairIn(const XmlElement& element, std::string_view x, std::string_view y) {
    return {numberIn(element, x), numberIn(element, y)};
}

bool isShown(const XmlElement& element) {
    return element.attribute("visible") != "0" && element.attribute("visible") != "false";
}

Traits traitsOf(const XmlElement& element, Traits inherited) {
    // Tiled 1.9 calls an object's type its class. In JSON, a layer's type is its kind.
    const bool hasType = element.name == "object" || element.name == "tile";
    for (const std::string_view name :
         {hasType ? element.attribute("type") : "", element.attribute("class")}) {
        if (!name.empty()) inherited.className = name;
    }
    inherited.addName(element.attribute("name"));
    const XmlElement* properties = element.child("properties");
    if (properties == nullptr) return inherited;
    for (const XmlElement& property : properties->children) {
        try {
            inherited.take(property.attribute("name"), property.attribute("value"));
        } catch (const InputError& error) {
            property.refuse(error.message());
        }
    }
    return inherited;
}

Transform placingOf(const XmlElement& object) {
    return Transform::shift(pairIn(object, "x", "y")) *
           Transform::turn(numberIn(object, "rotation"));
}

Path pathOf(const XmlElement& object) {
    if (const XmlElement* polygon = object.child("polygon"))
        return linesThrough(pointsIn(*polygon), true);
    if (const XmlElement* polyline = object.child("polyline"))
        return linesThrough(pointsIn(*polyline), false);
    if (object.child("point") != nullptr) return pointAt({});
    Rect box;
    box.include({});
    box.include(pairIn(object, "width", "height"));
    if (object.child("ellipse") != nullptr) return ellipseIn(box);
    return object.child("capsule") != nullptr ? capsuleIn(box) : rectangleOf(box);
}

}  // namespace hillhop::levels
