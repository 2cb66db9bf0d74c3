#include "core/params/paths.hpp"

#include "core/base/errors.hpp"

namespace hillhop {

SharedPath::SharedPath(Path path)
    : shared_(std::make_shared<const Shared>(Shared{std::move(path)})) {
    const auto checkRange = [](Vec2 point) {
        if (!kPathRange.contains(point.x) || !kPathRange.contains(point.y))
            throw InputError(Text::tr("a shape reaches too far; allowed: −1e9 to 1e9 px"));
    };
    for (const Subpath& subpath : subpaths()) {
        checkRange(subpath.start);
        for (const Stroke& stroke : subpath.strokes)
            for (const Vec2 point : {stroke.to, stroke.out, stroke.in, stroke.radii})
                checkRange(point);
    }
}

SharedPath SharedPath::parse(std::string text, std::size_t mostStrokes) {
    Path path = parsePathData(text, mostStrokes);
    return SharedPath(std::make_shared<const Shared>(Shared{std::move(path), std::move(text)}));
}

std::string SharedPath::text() const {
    return shared_->text.empty() ? formatPathData(subpaths()) : shared_->text;
}

Paths Paths::parse(const std::vector<std::string>& texts) {
    std::vector<GroundPath> paths;
    paths.reserve(texts.size());
    for (const std::string& text : texts) paths.push_back({SharedPath::parse(text)});
    return Paths(std::move(paths));
}

std::vector<std::string> Paths::texts() const {
    std::vector<std::string> texts(size());
    std::ranges::transform(items(), texts.begin(),
                           [](const GroundPath& path) { return path.shape.text(); });
    return texts;
}

}  // namespace hillhop
