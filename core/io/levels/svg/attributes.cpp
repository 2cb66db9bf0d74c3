#include "core/io/levels/svg/attributes.hpp"

#include <glm/common.hpp>

#include "core/base/numbers.hpp"
#include "core/base/words.hpp"

namespace hillhop::levels {
namespace {

/// The numbers of a list, which need nothing between them, as in "1.5.5-2". Nothing if it holds
/// anything else but CSS's px and deg.
std::optional<std::vector<double>> numbersIn(std::string_view list) {
    std::vector<double> numbers;
    for (;;) {
        list.remove_prefix(std::min(list.find_first_not_of(" \t\r\n,+"), list.size()));
        if (list.empty()) return numbers;
        std::size_t size = list.find_first_not_of("0123456789", list.starts_with('-') ? 1 : 0);
        if (size < list.size() && list[size] == '.')
            size = list.find_first_not_of("0123456789", size + 1);
        if (size < list.size() && (list[size] == 'e' || list[size] == 'E'))
            size = list.find_first_not_of("0123456789", size + 2);
        const std::optional<double> number = parseNumber(list.substr(0, size));
        if (!number || !std::isfinite(*number)) return std::nullopt;
        numbers.push_back(*number);
        list.remove_prefix(std::min(size, list.size()));
        for (const std::string_view unit : {"px", "deg"})
            list.remove_prefix(list.starts_with(unit) ? unit.size() : 0);
    }
}

std::optional<Transform> transformNamed(std::string_view name, const std::vector<double>& n) {
    const std::size_t count = n.size();
    if (name == "matrix" && count == 6) return Transform{{n[0], n[1]}, {n[2], n[3]}, {n[4], n[5]}};
    if (name == "rotate" && count == 3)
        return Transform::shift({n[1], n[2]}) * Transform::turn(n[0]) *
               Transform::shift({-n[1], -n[2]});
    if (count == 2 && name == "translate") return Transform::shift({n[0], n[1]});
    if (count == 2 && name == "scale") return Transform::scale({n[0], n[1]});
    if (count != 1) return std::nullopt;
    if (name == "rotate") return Transform::turn(n[0]);
    if (name == "translate" || name == "translateX") return Transform::shift({n[0], 0});
    if (name == "translateY") return Transform::shift({0, n[0]});
    if (name == "scale") return Transform::scale(Vec2(n[0]));
    if (name == "skewX") return Transform{.y = {std::tan(radians(n[0])), 1}};
    if (name == "skewY") return Transform{.x = {1, std::tan(radians(n[0]))}};
    return std::nullopt;
}

/// A missing rx or ry is the other.
Vec2 radiiOf(const XmlElement& shape, Vec2 viewport) {
    const Vec2 given = lengthsOf(shape, "rx", "ry", viewport);
    return lengthsOf(shape, "rx", "ry", viewport, {given.y, given.x});
}

Path basicShapeOf(const XmlElement& shape, Vec2 viewport) {
    if (shape.name == "line")
        return linesThrough(std::array{lengthsOf(shape, "x1", "y1", viewport),
                                       lengthsOf(shape, "x2", "y2", viewport)},
                            false);
    // SVG does not draw a shape with no width or no height.
    if (shape.name == "rect") {
        const Vec2 corner = lengthsOf(shape, "x", "y", viewport);
        const Vec2 size = lengthsOf(shape, "width", "height", viewport);
        if (size.x <= 0 || size.y <= 0) return {};
        const Rect box{{corner.x, corner.x + size.x}, {corner.y, corner.y + size.y}};
        const Vec2 radii = glm::min(radiiOf(shape, viewport), box.size() / 2.0);
        return radii.x > 0 && radii.y > 0 ? roundedRectangleOf(box, radii) : rectangleOf(box);
    }
    const Vec2 radii =
        shape.name == "ellipse"
            ? radiiOf(shape, viewport)
            : Vec2(lengthOf(shape, "r", length(viewport) / std::numbers::sqrt2).value_or(0));
    if (radii.x <= 0 || radii.y <= 0) return {};
    return ellipseIn(Rect::around(lengthsOf(shape, "cx", "cy", viewport), radii));
}

}  // namespace

std::optional<double> lengthOf(const XmlElement& element, std::string_view name, double whole) {
    const std::string text = lowered(trimmed(element.attribute(name)));
    if (text.empty() || text == "auto") return std::nullopt;
    const std::array<std::tuple<std::string_view, double, double>, 8> units{{{"", 1, 1},
                                                                             {"px", 1, 1},
                                                                             {"mm", 96, 25.4},
                                                                             {"cm", 96, 2.54},
                                                                             {"in", 96, 1},
                                                                             {"pt", 96, 72},
                                                                             {"pc", 96, 6},
                                                                             {"%", whole, 100}}};
    for (const auto& [unit, pixels, per] : units) {
        const std::optional<double> number =
            text.ends_with(unit) ? parseNumber(text.substr(0, text.size() - unit.size()))
                                 : std::nullopt;
        if (number && std::isfinite(*number)) return *number * pixels / per;
    }
    element.refuse(misfit(name, text, Text::tr("a length in px, mm, cm, in, pt, pc or %")));
}

Vec2 lengthsOf(const XmlElement& element, std::string_view x, std::string_view y, Vec2 viewport,
               Vec2 usual) {
    return {lengthOf(element, x, viewport.x).value_or(usual.x),
            lengthOf(element, y, viewport.y).value_or(usual.y)};
}

Transform transformOf(const XmlElement& element, std::string_view text) {
    Transform all;
    for (std::string_view rest = text == "none" ? "" : text;;) {
        rest.remove_prefix(std::min(rest.find_first_not_of(" \t\r\n,"), rest.size()));
        if (rest.empty()) return all;
        const std::size_t open = rest.find('(');
        const std::size_t close = rest.find(')');
        const auto numbers = open < close && close != rest.npos
                                 ? numbersIn(rest.substr(open + 1, close - open - 1))
                                 : std::nullopt;
        const std::optional<Transform> next =
            numbers ? transformNamed(trimmed(rest.substr(0, open)), *numbers) : std::nullopt;
        if (!next)
            element.refuse(misfit(
                "transform", text,
                Text::tr("matrix, translate, scale, rotate, skewX and skewY, of plain numbers")));
        all = all * *next;
        rest.remove_prefix(close + 1);
    }
}

std::optional<Rect> viewBoxOf(const XmlElement& element) {
    const std::string_view text = trimmed(element.attribute("viewBox"));
    if (text.empty()) return std::nullopt;
    const std::vector<double> box = numbersIn(text).value_or(std::vector<double>());
    if (box.size() != 4 || box[2] <= 0 || box[3] <= 0)
        element.refuse(misfit("viewBox", text, Text::tr("x, y, and a width and a height above 0")));
    return Rect{{box[0], box[0] + box[2]}, {box[1], box[1] + box[3]}};
}

Transform viewBoxTransform(const XmlElement& element, const Rect& box, Vec2 size) {
    const std::string_view fit = element.attribute("preserveAspectRatio");
    const auto has = [fit](std::string_view word) { return fit.find(word) != fit.npos; };
    Vec2 scale = size / box.size();
    if (!has("none"))
        scale = Vec2(has("slice") ? std::max(scale.x, scale.y) : std::min(scale.x, scale.y));
    const Vec2 share(has("xMin")   ? 0
                     : has("xMax") ? 1
                                   : 0.5,
                     has("YMin")   ? 0
                     : has("YMax") ? 1
                                   : 0.5);
    return Transform::shift(share * (size - scale * box.size()) -
                            scale * Vec2(box.x.from, box.y.from)) *
           Transform::scale(scale);
}

bool isShape(const XmlElement& element) {
    constexpr std::array<std::string_view, 7> kNames{"path", "rect",    "circle",  "ellipse",
                                                     "line", "polygon", "polyline"};
    return std::ranges::count(kNames, element.name) > 0;
}

Outline geometryOf(const XmlElement& shape, Vec2 viewport) {
    if (shape.name != "path" && !shape.name.starts_with("poly"))
        return {basicShapeOf(shape, viewport)};
    std::string data(shape.attribute("d"));
    if (const std::string_view points = trimmed(shape.attribute("points")); shape.name != "path")
        data =
            points.empty() ? "" : 'M' + std::string(points) + (shape.name == "polygon" ? "Z" : "");
    try {
        return {parsePathData(data), data};
    } catch (const InputError& error) {
        shape.refuse(error.message());
    }
}

}  // namespace hillhop::levels
