#include "core/io/levels/svg/drawing.hpp"

#include "core/base/words.hpp"
#include "core/io/levels/svg/attributes.hpp"
#include "core/io/levels/svg/style_sheet.hpp"
#include "core/io/levels/terrain_drawing.hpp"

namespace hillhop::levels {
namespace {

/// How a shape is painted, which it inherits.
struct Paint {
    bool fill = true;
    bool stroke = false;
    bool fillIsClear = false;
    bool strokeIsClear = false;
    bool strokeIsThin = false;
    bool isEvenOdd = false;
    bool isVisible = true;

    void take(const Styles& styles) {
        for (const auto& [name, value] : styles) {
            if (name == "fill") fill = !isNoPaint(value);
            if (name == "stroke") stroke = !isNoPaint(value);
            if (name == "fill-opacity") fillIsClear = isZero(value);
            if (name == "stroke-opacity") strokeIsClear = isZero(value);
            if (name == "stroke-width") strokeIsThin = isZero(value);
            if (name == "fill-rule") isEvenOdd = value == "evenodd";
            if (name == "visibility") isVisible = value == "visible";
        }
    }
    [[nodiscard]] bool isFilled() const { return fill && !fillIsClear; }
    [[nodiscard]] bool isStroked() const { return stroke && !strokeIsClear && !strokeIsThin; }
};

/// What an element has from those around it.
struct Context {
    Transform transform{};
    Vec2 viewport{100, 100};
    Paint paint{};
    std::optional<Rect> clip{};
    std::optional<std::size_t> layer{};
    std::shared_ptr<const InputError> problem{};  ///< which counts only if a shape within is needed
    const XmlElement* use = nullptr;              ///< that refers to this very element
    std::size_t depth = 0;
    bool isOff = false;
    bool isCopy = false;
    bool isInListedLayer = false;
};

std::string_view valueOf(const Styles& styles, std::string_view name) {
    const auto found = styles.find(name);
    return found != styles.end() ? found->second : std::string_view();
}

/// The element's name as Inkscape, or else Illustrator, shows it.
std::string_view labelOf(const XmlElement& element) {
    return element.find("inkscape:label").value_or(element.attribute("data-name"));
}

bool isGroup(const XmlElement& element) {
    const std::string& name = element.name;
    return name == "g" || name == "svg" || name == "a" || name == "switch";
}

bool isWords(const XmlElement& element) {
    return element.name == "text" || element.name == "flowRoot" || element.name == "foreignObject";
}

/// Whether an English viewer with no extensions draws it.
bool meetsConditions(const XmlElement& element) {
    const auto isEnglish = [](std::string_view language) {
        return trimmed(language).starts_with("en");
    };
    return element.attribute("requiredExtensions").empty() &&
           std::ranges::any_of(split(element.find("systemLanguage").value_or("en"), ','),
                               isEnglish);
}

/// Properties are data- attributes, or pairs in a label, as in "sensor: true; friction: 0".
void addTraits(const XmlElement& element, Traits& traits) {
    if (element.attribute("class") == "platform") traits.className = "platform";
    try {
        for (const std::string_view pair : split(labelOf(element), ';')) {
            const std::size_t colon = pair.find(':');
            if (colon == pair.npos) continue;
            traits.take(pair.substr(0, colon), pair.substr(colon + 1));
            // The value may be a class, as in "actor: game.Goal".
            traits.addName(trimmed(pair.substr(pair.find_last_of(":.") + 1)));
        }
        for (const std::string_view name :
             {labelOf(element), element.attribute("id"), element.attribute("class")})
            traits.addName(name);
        for (const auto& [key, value] : element.attributes) {
            if (key.starts_with("data-")) traits.take(std::string_view(key).substr(5), value);
            if (key == kNameMark) traits.className = value;
            if (key == kRoleMark)
                traits.role = static_cast<ShapeRole>(indexOfName(value, keysOf(roleOptions())));
        }
    } catch (const InputError& error) {
        element.refuse(error.message());
    }
}

/// Whether the nonzero rule fills all of the path's outlines, where even-odd would make holes.
bool windsOneWay(const Path& path) {
    return path.size() > 1 && std::ranges::all_of(path, &Subpath::isClosed) &&
           std::ranges::all_of(path,
                               [isClockwise = windingOf(path.front()) > 0](const Subpath& subpath) {
                                   return (windingOf(subpath) > 0) == isClockwise;
                               });
}

Outline outlineAsDrawn(const XmlElement& shape, const Context& context) {
    if (context.problem) throw InputError(*context.problem);
    Outline outline = geometryOf(shape, context.viewport);
    bool isAsWritten = context.transform == Transform();
    // With no stroke, all that shows of an open subpath is what it encloses.
    for (Subpath& subpath : outline.path) {
        if (subpath.isClosed || !context.paint.isFilled() || context.paint.isStroked() ||
            windingOf(subpath) == 0)
            continue;
        subpath.isClosed = true;
        isAsWritten = false;
    }
    outline.isUnion =
        context.paint.isFilled() && !context.paint.isEvenOdd && windsOneWay(outline.path);
    if (context.transform != Transform())
        outline.path = transformed(std::move(outline.path), context.transform);
    if (!isAsWritten || outline.isUnion) outline.data.clear();
    return outline;
}

class DrawingReader {
public:
    explicit DrawingReader(XmlElement root)
        : root_(std::make_shared<const XmlElement>(std::move(root))) {}

    Level read() {
        index(*root_);
        add(*root_, {});
        level_.source = root_;
        return std::move(level_);
    }

private:
    void index(const XmlElement& element) {
        if (const std::optional<std::string_view> id = element.find("id"))
            byId_.try_emplace(*id, &element);
        if (element.name == "style") sheet_.add(element.text, level_.omissions);
        for (const XmlElement& child : element.children) index(child);
    }

    /// Copies of copies multiply.
    void count(const XmlElement& element, const Context& context) {
        constexpr std::size_t kMostCharacters = 128 << 20;
        for (const auto& [key, value] : element.attributes)
            characters_ += key.size() + value.size();
        if (context.depth > kDeepestElement)
            element.refuse(Text::tr(
                "groups and copies nest too deep, or a use refers to itself; allowed: 256 levels"));
        if (++elements_ > kMostElements || characters_ > kMostCharacters)
            throw InputError(
                Text::tr("with its copies the drawing is too large; allowed: 1,000,000 elements "
                         "and 128 MiB"));
    }

    /// Returns whether it is an element that is drawn, of which a switch takes the first.
    bool add(const XmlElement& element, Context context) {
        count(element, context);
        const std::string& name = element.name;
        const bool isSymbol = name == "symbol" && context.use != nullptr;
        const bool isPicture = isWords(element) || name == "image";
        if (!(isShape(element) || isGroup(element) || isSymbol || isPicture || name == "use") ||
            !meetsConditions(element))
            return false;
        if (isPicture) {
            level_.omissions.add(isWords(element) ? Text::phrase("texts are left out: %1")
                                                  : Text::phrase("images are left out: %1"));
            return true;
        }
        const Styles styles = sheet_.stylesOf(element);
        ++context.depth;
        context.paint.take(styles);
        const bool isOff =
            valueOf(styles, "display") == "none" || isZero(valueOf(styles, "opacity"));
        const XmlElement* original = nullptr;
        try {
            place(element, styles, context);
            if (name == "use") original = &originalOf(element, context);
        } catch (const InputError& error) {
            if (!context.problem) context.problem = std::make_shared<const InputError>(error);
        }
        if (isShape(element) || (name == "use" && original == nullptr)) {
            addShape(element, context, isOff);
            return true;
        }
        if (&element == root_.get() || !addLayer(element, context, isOff))
            context.isOff = context.isOff || isOff;
        context.use = original != nullptr ? &element : nullptr;
        context.isCopy = context.isCopy || original != nullptr;
        if (original != nullptr) {
            add(*original, context);
            return true;
        }
        for (const XmlElement& child : element.children) {
            if (add(child, context) && name == "switch") break;
        }
        return true;
    }

    void place(const XmlElement& element, const Styles& styles, Context& context) {
        const std::string_view transform = valueOf(styles, "transform");
        context.transform = context.transform * transformOf(element, transform);
        if (const std::string_view origin = valueOf(styles, "transform-origin");
            !transform.empty() && !origin.empty())
            level_.omissions.add(Text::phrase("transform-origin is not followed: %1"));
        if (valueOf(styles, "clip-path").starts_with("url") ||
            valueOf(styles, "mask").starts_with("url"))
            context.clip = Rect();
        if (element.name == "svg" || element.name == "symbol")
            enterViewport(element, valueOf(styles, "overflow") == "visible", context);
    }

    const XmlElement& originalOf(const XmlElement& use, Context& context) const {
        const auto isLink = [](const auto& attribute) {
            return attribute.first == "href" || attribute.first.ends_with(":href");
        };
        const auto link = std::ranges::find_if(use.attributes, isLink);
        const std::string_view target = link != use.attributes.end() ? trimmed(link->second) : "";
        const auto found = target.starts_with('#') ? byId_.find(target.substr(1)) : byId_.end();
        if (found == byId_.end())
            use.refuse(misfit("href", target, Text::tr("an element of this file")));
        context.transform =
            context.transform * Transform::shift(lengthsOf(use, "x", "y", context.viewport));
        return *found->second;
    }

    void enterViewport(const XmlElement& element, bool overflows, Context& context) {
        const bool isRoot = &element == root_.get();
        const std::optional<Rect> box = viewBoxOf(element);
        const Vec2 outer = isRoot && box ? box->size() : context.viewport;
        Vec2 size = lengthsOf(element, "width", "height", outer, outer);
        if (context.use != nullptr) size = lengthsOf(*context.use, "width", "height", outer, size);
        const bool hasWidth = lengthOf(element, "width", 1).has_value();
        const bool hasHeight = lengthOf(element, "height", 1).has_value();
        // A page with one side given takes the other from its view box.
        if (isRoot && box && !hasHeight) size.y = size.x / outer.x * outer.y;
        if (isRoot && box && !hasWidth) size.x = size.y / outer.y * outer.x;

        const Rect frame{{0, size.x}, {0, size.y}};
        const bool keepsOrigin = isRoot && element.find(kSceneOriginMark);
        if (!isRoot)
            context.transform =
                context.transform * Transform::shift(lengthsOf(element, "x", "y", outer));
        if (!isRoot && !overflows && !context.clip)
            context.clip = boundsOf(transformed(rectangleOf(frame), context.transform));
        if (isRoot && !keepsOrigin && (box || (hasWidth && hasHeight))) level_.page = frame;
        if (box)
            context.transform =
                context.transform *
                viewBoxTransform(element,
                                 keepsOrigin ? Rect{{0, box->x.size()}, {0, box->y.size()}} : *box,
                                 size);
        context.viewport = box ? box->size() : size;
    }

    /// A group or a copy that has a name is a layer, which can be picked even if it is hidden.
    bool addLayer(const XmlElement& element, Context& context, bool isOff) {
        Layer layer{.parent = context.layer, .isVisible = !isOff && context.paint.isVisible};
        addTraits(element, layer.traits);
        if (layer.traits == Traits()) return false;
        if (!context.isCopy) {
            layer.name = labelOf(element);
            layer.id = element.attribute("id");
        }
        const bool isLayer =
            !context.isInListedLayer || element.attribute("inkscape:groupmode") == "layer";
        layer.isListed =
            !layer.name.empty() || (isLayer && !layer.id.empty() && element.name != "use");
        context.isInListedLayer = context.isInListedLayer || layer.isListed;
        context.paint.isVisible = true;
        context.layer = level_.layers.size();
        level_.layers.push_back(std::move(layer));
        return true;
    }

    void addShape(const XmlElement& element, const Context& context, bool isOff) {
        using enum LevelShape::Visibility;
        const Paint& paint = context.paint;
        const bool isPainted = paint.isStroked() || (paint.isFilled() && element.name != "line");
        LevelShape shape{
            .outline = [&element, context] { return outlineAsDrawn(element, context); },
            .layer = context.layer,
            .visibility = isOff || context.isOff || !paint.isVisible ? Off
                          : isPainted                                ? Shown
                                                                     : Invisible,
            .isFilled = paint.isFilled(),
            .clip = context.clip};
        addTraits(element, shape.traits);
        level_.shapes.push_back(std::move(shape));
    }

    std::shared_ptr<const XmlElement> root_;
    std::map<std::string_view, const XmlElement*> byId_;
    StyleSheet sheet_;
    Level level_;
    std::size_t elements_ = 0;
    std::size_t characters_ = 0;
};

}  // namespace

Level levelOfDrawing(XmlElement root) {
    return DrawingReader(std::move(root)).read();
}

}  // namespace hillhop::levels
