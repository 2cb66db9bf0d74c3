#include "levels/svg/drawing.hpp"

#include <array>
#include <functional>

#include "levels/svg/painted_shapes.hpp"
#include "levels/svg/plain_svg.hpp"
#include "levels/svg/properties.hpp"

namespace hillhop::levels {

namespace {

/// The element's name as Inkscape, or else Illustrator, shows it.
QString labelOf(const XmlElement& element) {
    const QString label = element.attribute("inkscape:label");
    return label.isEmpty() ? element.attribute("data-name") : label;
}

/// Twice the area of the subpath's control polygon, positive if it runs clockwise. An arc counts as
/// a corner on the side that it bulges to.
double windingOf(const Subpath& subpath) {
    double area = 0;
    Vec2 pen{};
    const auto lineTo = [&](Vec2 point) {
        area += cross(pen, point - subpath.start);
        pen = point - subpath.start;
    };
    for (const Stroke& stroke : subpath.strokes) {
        if (stroke.kind == StrokeKind::Bezier)
            std::ranges::for_each(std::array{stroke.out, stroke.in}, lineTo);
        if (stroke.kind == StrokeKind::Arc)
            area += lengthSquared(stroke.to - subpath.start - pen) / (stroke.isClockwise ? 8 : -8);
        lineTo(stroke.to);
    }
    return area;
}

/// Whether the nonzero rule fills all of the path's outlines, where even-odd would make holes.
bool windsOneWay(const Path& path) {
    return path.size() > 1 && std::ranges::all_of(path, &Subpath::isClosed) &&
           std::ranges::all_of(path,
                               [isClockwise = windingOf(path.front()) > 0](const Subpath& subpath) {
                                   return (windingOf(subpath) > 0) == isClockwise;
                               });
}

class Drawing final : public Level {
public:
    explicit Drawing(XmlElement root) : document_(std::move(root)) {}

    [[nodiscard]] std::vector<Layer> layers() const override {
        std::vector<Layer> found;
        listLayers(document_.root(), {}, found);
        return found;
    }

    [[nodiscard]] LevelGround ground(const std::optional<std::string>& layer) const override {
        ShapeList shapes;
        const PlainSvg plain =
            plainSvgOf(document_, layer ? select(*layer) : SvgSelection(), shapes);
        for (const PaintedShape& shape : paintShapes(plain.text)) {
            const OwnPath* own = shape.standIn ? &plain.standIns.at(*shape.standIn) : nullptr;
            if (!shape.isVisible) {
                shapes.leaveOut(Text::phrase("shapes with no fill and no stroke are left out: %1"));
            } else if (own == nullptr) {
                shapes.add(shape.outline, shape.transform);
            } else if (shape.fillsByWinding && windsOneWay(own->path)) {
                for (const Subpath& subpath : own->path) shapes.add({subpath}, shape.transform);
            } else {
                shapes.add(own->path, shape.transform, own->data);
            }
        }
        return shapes.take();
    }

private:
    /// An editor gives every group an id, so a plain group with no label is listed only at the top
    /// level.
    static void listLayers(const XmlElement& parent, const Layer& around,
                           std::vector<Layer>& found) {
        for (const XmlElement& group : parent.children) {
            if (!isGroup(group)) continue;
            Layer layer{
                labelOf(group).toStdString(), group.attribute("id").toStdString(), around.depth,
                around.isVisible && propertyOf(group, QLatin1StringView("display")) != u"none"};
            const bool isLayer =
                layer.depth == 0 || group.attribute("inkscape:groupmode") == u"layer";
            if (!layer.name.empty() || (isLayer && !layer.id.empty())) {
                found.push_back(layer);
                ++layer.depth;
            }
            listLayers(group, layer, found);
        }
    }

    /// Returns whether `element` is chosen, or holds one that is.
    static bool choose(const XmlElement& element,
                       const std::function<bool(const XmlElement&)>& isMeant,
                       SvgSelection& selection) {
        if (isMeant(element)) {
            selection.chosen.insert(&element);
            return true;
        }
        if (!isGroup(element)) return false;
        for (const XmlElement& child : element.children) {
            if (choose(child, isMeant, selection)) selection.holders.insert(&element);
        }
        return selection.holders.contains(&element);
    }

    [[nodiscard]] SvgSelection select(const std::string& layer) const {
        const QString name = QString::fromStdString(layer);
        const auto hasLabel = [&](const XmlElement& element) { return labelOf(element) == name; };
        const auto hasId = [&](const XmlElement& element) {
            return element.attribute("id") == name;
        };
        SvgSelection selection;
        if (name.isEmpty() || !(choose(document_.root(), hasLabel, selection) ||
                                choose(document_.root(), hasId, selection)))
            refuseLayer(layer, layers());
        return selection;
    }

    SvgDocument document_;
};

}  // namespace

std::unique_ptr<const Level> levelOfDrawing(XmlElement root) {
    return std::make_unique<Drawing>(std::move(root));
}

}  // namespace hillhop::levels
