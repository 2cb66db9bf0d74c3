#include "levels/svg/plain_svg.hpp"

#include <QRegularExpression>
#include <QXmlStreamWriter>

#include "core/io/terrain_drawing.hpp"
#include "levels/shapes.hpp"
#include "levels/svg/properties.hpp"

namespace hillhop::levels {

namespace {

using namespace Qt::StringLiterals;

/// Any paint becomes black: only its presence matters, and Qt knows only some kinds of paint.
QString plainPaint(const QString& paint) {
    if (paint == u"transparent") return u"none"_s;
    return paint.isEmpty() || paint == u"none" || paint == u"inherit" ? paint : u"black"_s;
}

QString plainStyleSheet(QString sheet) {
    static const QRegularExpression paint(
        R"(\b(fill|stroke)\s*+:\s*+(?!none|inherit|transparent)[^;{}]*+)");
    static const QRegularExpression transform(R"([{;\s]transform\s*+:)");
    if (sheet.contains(transform))
        throw InputError(Text::tr("a transform in a style sheet is not read"));
    return sheet.replace(paint, u"\\1:black"_s);
}

bool isShape(const XmlElement& element) {
    static const QStringList names{"path", "rect",    "circle",  "ellipse",
                                   "line", "polygon", "polyline"};
    return names.contains(element.name);
}

class PlainWriter {
public:
    PlainWriter(const SvgDocument& document, const SvgSelection& selection, ShapeList& notes)
        : document_(document), selection_(selection), notes_(notes), writer_(&plain_.text) {}

    PlainSvg write() {
        writer_.writeStartElement("svg");
        writer_.writeAttribute("viewBox", "0 0 1 1");
        writer_.writeTextElement("style", plainStyleSheet(document_.styleSheet()));
        add(document_.root(), {.isTaken = selection_.chosen.isEmpty()});
        writer_.writeEndElement();
        return std::move(plain_);
    }

private:
    struct Context {
        bool isTaken = false;
        bool isCopy = false;  ///< it is reached through a `use`

        QSizeF viewport{100, 100};
        const XmlElement* use = nullptr;  ///< the `use` that refers directly to this element
    };

    void add(const XmlElement& element, Context context) {
        const bool isChosen = !context.isCopy && selection_.chosen.contains(&element);
        const bool isForced =
            isChosen || (!context.isCopy && selection_.holders.contains(&element));
        if (!context.isTaken && !isForced) return;
        context.isTaken = context.isTaken || isChosen;

        if (!isForced && propertyOf(element, "display"_L1) == u"none") return;
        const QString& name = element.name;
        if (name == u"text" || name == u"flowRoot" || name == u"foreignObject")
            return notes_.leaveOut(Text::phrase("texts are left out: %1"));
        if (name == u"image") return notes_.leaveOut(Text::phrase("images are left out: %1"));
        const bool isSymbol = name == u"symbol" && context.use != nullptr;
        if (!isShape(element) && !isGroup(element) && !isSymbol && name != u"use") return;

        const QString tag = isRounded(element, context) ? u"path"_s : name;
        writer_.writeStartElement(isShape(element) ? tag : u"g"_s);
        addStyle(element, isForced);
        if (isShape(element)) {
            addGeometry(element, context);
        } else if (name == u"use") {
            addCopy(element, context);
        } else if (name == u"svg" || isSymbol) {
            addViewport(element, context);
        } else {
            addChildren(element, context);
        }
        writer_.writeEndElement();
    }

    void addAttribute(const QString& name, const QString& value) {
        if (!value.isEmpty()) writer_.writeAttribute(name, value);
    }

    void addStyle(const XmlElement& element, bool isForced) {
        for (const auto name : {"id"_L1, "class"_L1}) addAttribute(name, element.attribute(name));
        addAttribute("transform", transformOf(element));
        for (const auto name : {"fill"_L1, "stroke"_L1})
            addAttribute(name, plainPaint(propertyOf(element, name)));
        for (const auto name : {"fill-rule"_L1, "fill-opacity"_L1, "stroke-opacity"_L1})
            addAttribute(name, propertyOf(element, name));
        for (const auto& [name, shown] : {std::pair("display"_L1, "inline"_L1),
                                          {"visibility"_L1, "visible"_L1},
                                          {"opacity"_L1, "1"_L1}})
            addAttribute(name, isForced ? shown : propertyOf(element, name));
        // In Qt 6.4 an attribute overrules a style sheet, and in later releases only `style` does.
        if (isForced) addAttribute("style", "display:inline;visibility:visible;opacity:1");
        if (propertyOf(element, "clip-path"_L1).startsWith(u"url") ||
            propertyOf(element, "mask"_L1).startsWith(u"url"))
            notes_.leaveOut(
                Text::phrase("clips and masks are ignored, and their shapes taken whole: %1"));
    }

    void addChildren(const XmlElement& element, Context context) {
        context.use = nullptr;
        const bool takesOne = element.name == u"switch";
        for (const XmlElement& child : element.children) {
            if (takesOne && !child.attribute("requiredExtensions").isEmpty()) continue;
            add(child, context);
            if (takesOne && (isShape(child) || isGroup(child))) return;
        }
    }

    void startGroup(const QTransform& t) {
        QStringList numbers;
        for (const double number : {t.m11(), t.m12(), t.m21(), t.m22(), t.dx(), t.dy()})
            numbers.append(exactly(number));
        writer_.writeStartElement("g");
        writer_.writeAttribute("transform", "matrix(" + numbers.join(' ') + ')');
    }

    static Vec2 lengths(const XmlElement& element, QLatin1StringView x, QLatin1StringView y,
                        const Context& context, Vec2 fallback = {}) {
        return {lengthOf(element, x, context.viewport.width()).value_or(fallback.x),
                lengthOf(element, y, context.viewport.height()).value_or(fallback.y)};
    }

    void addCopy(const XmlElement& use, Context context) {
        const QString target = linkOf(use);
        if (!target.isEmpty() && !target.startsWith('#'))
            use.refuse(misfit("href", target, Text::tr("an element of this file")));
        const XmlElement* original = document_.originalOf(use);
        if (original == nullptr)
            return notes_.leaveOut(
                Text::phrase("copies whose original is missing are left out: %1"));
        const Vec2 place = lengths(use, "x"_L1, "y"_L1, context);
        startGroup({1, 0, 0, 1, place.x, place.y});
        context.isCopy = true;
        context.use = &use;
        add(*original, context);
        writer_.writeEndElement();
    }

    void addViewport(const XmlElement& element, Context context) {
        const bool isRoot = &element == &document_.root();
        const std::optional<QRectF> box = viewBoxOf(element);
        if (isRoot && box) context.viewport = box->size();
        Vec2 size = lengths(element, "width"_L1, "height"_L1, context,
                            {context.viewport.width(), context.viewport.height()});
        if (context.use != nullptr)
            size = lengths(*context.use, "width"_L1, "height"_L1, context, size);
        if (isRoot && box) size = pageSize(element, *box, size);
        context.viewport = box ? box->size() : QSizeF(size.x, size.y);

        QTransform transform;
        if (isRoot && box && !element.attribute(kSceneOriginMark).isNull()) {
            transform = viewBoxTransform(element, {{}, box->size()}, {size.x, size.y});
        } else if (box) {
            transform = viewBoxTransform(element, *box, {size.x, size.y});
        }
        const Vec2 place = isRoot ? Vec2() : lengths(element, "x"_L1, "y"_L1, context);
        startGroup(transform * QTransform::fromTranslate(place.x, place.y));
        addChildren(element, context);
        writer_.writeEndElement();
    }

    /// A page with one side given takes the other from its view box.
    static Vec2 pageSize(const XmlElement& root, const QRectF& box, Vec2 size) {
        if (!lengthOf(root, "height"_L1, 1)) size.y = size.x / box.width() * box.height();
        if (!lengthOf(root, "width"_L1, 1)) size.x = size.y / box.height() * box.width();
        return size;
    }

    /// A missing rx or ry defaults to the other.
    static Vec2 radiiOf(const XmlElement& element, const Context& context) {
        const Vec2 given = lengths(element, "rx"_L1, "ry"_L1, context);
        return lengths(element, "rx"_L1, "ry"_L1, context, {given.y, given.x});
    }

    /// A rounded rectangle becomes a path, since Qt would round its radii to whole percents of the
    /// sides.
    static bool isRounded(const XmlElement& element, const Context& context) {
        if (element.name != u"rect") return false;
        const Vec2 radii = radiiOf(element, context);
        const Vec2 size = lengths(element, "width"_L1, "height"_L1, context);
        return std::min({radii.x, radii.y, size.x, size.y}) > 0;
    }

    void addPair(const XmlElement& element, QLatin1StringView x, QLatin1StringView y,
                 const Context& context, Vec2 fallback = {}) {
        const Vec2 pair = lengths(element, x, y, context, fallback);
        writer_.writeAttribute(x, exactly(pair.x));
        writer_.writeAttribute(y, exactly(pair.y));
    }

    void addGeometry(const XmlElement& shape, const Context& context) {
        const QString& name = shape.name;
        if (name == u"path") {
            addData(shape, shape.attribute("d").toStdString());
        } else if (name.startsWith(u"poly")) {
            const std::string points = shape.attribute("points").trimmed().toStdString();
            addData(shape, points.empty() ? "" : 'M' + points + (name == u"polygon" ? "Z" : ""));
        } else if (isRounded(shape, context)) {
            const Vec2 corner = lengths(shape, "x"_L1, "y"_L1, context);
            const Vec2 size = lengths(shape, "width"_L1, "height"_L1, context);
            const Rect box{{corner.x, corner.x + size.x}, {corner.y, corner.y + size.y}};
            addStandIn(
                {roundedRectangleOf(box, glm::min(radiiOf(shape, context), box.size() / 2.0))});
        } else {
            addBasicShape(shape, context);
        }
    }

    void addBasicShape(const XmlElement& shape, const Context& context) {
        const QString& name = shape.name;
        checkStrokes(++strokes_);
        if (name == u"rect") {
            addPair(shape, "x"_L1, "y"_L1, context);
            addPair(shape, "width"_L1, "height"_L1, context);
        } else if (name == u"line") {
            addPair(shape, "x1"_L1, "y1"_L1, context);
            addPair(shape, "x2"_L1, "y2"_L1, context);
        } else if (name == u"ellipse") {
            addPair(shape, "cx"_L1, "cy"_L1, context);
            addPair(shape, "rx"_L1, "ry"_L1, context, radiiOf(shape, context));
        } else {
            addPair(shape, "cx"_L1, "cy"_L1, context);
            const double diagonal = std::hypot(context.viewport.width(), context.viewport.height());
            const double radius =
                lengthOf(shape, "r"_L1, diagonal / std::numbers::sqrt2).value_or(0);
            writer_.writeAttribute("r", exactly(std::max(0.0, radius)));
        }
    }

    void addData(const XmlElement& shape, std::string data) {
        Path path = shape.onItsLine([&] { return parsePathData(data); });
        addStandIn({std::move(path), std::move(data)}, shape.name != u"path");
    }

    void addStandIn(OwnPath own, bool hasPoints = false) {
        checkStrokes(strokes_ += strokesIn(own.path));
        const QString points = u"%1 0 %1 1"_s.arg(plain_.standIns.size());
        writer_.writeAttribute(hasPoints ? "points" : "d", hasPoints ? points : 'M' + points);
        plain_.standIns.push_back(std::move(own));
    }

    const SvgDocument& document_;
    const SvgSelection& selection_;
    ShapeList& notes_;
    PlainSvg plain_;
    QXmlStreamWriter writer_;

    std::size_t strokes_ = 0;
};

}  // namespace

bool isGroup(const XmlElement& element) {
    const QString& name = element.name;
    return name == u"g" || name == u"svg" || name == u"a" || name == u"switch";
}

PlainSvg plainSvgOf(const SvgDocument& document, const SvgSelection& selection, ShapeList& notes) {
    return PlainWriter(document, selection, notes).write();
}

}  // namespace hillhop::levels
