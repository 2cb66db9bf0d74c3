#pragma once

#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/base/words.hpp"
#include "core/io/levels/geometry.hpp"
#include "core/params/param.hpp"

// A level as its file has it, whatever the format. What its shapes are for is decided in roles.hpp.
namespace hillhop::levels {

enum class ShapeRole { Ground, OneWay, Start, Goal, Hazard, Ignore };

/// One for each ShapeRole.
const std::vector<Option>& roleOptions();

/// What a game's physics makes of a shape, if the level says.
enum class BodyType { Unknown, Static, Kinematic, Dynamic, Sensor };

/// What a level says about a shape or a layer.
struct Traits {
    std::string className{};
    std::vector<std::string> names{};  ///< its name, label, id and the like, most telling first
    BodyType body = BodyType::Unknown;
    std::array<std::optional<double>, 5> surface{};  ///< by SurfaceField
    std::optional<ShapeRole> role{};                 ///< if the file states it
    bool moves = false;

    void addName(std::string_view name) {
        if (!name.empty()) names.emplace_back(name);
    }
    /// Takes a custom property, if it is one that matters here. Throws an InputError for a bad
    /// value.
    void take(std::string_view key, std::string_view value);
    /// Makes it one-way, along the axis that is nearest to `way`.
    void passTowards(Vec2 way);
    [[nodiscard]] bool hasSurface() const { return surface != decltype(surface)(); }

    bool operator==(const Traits&) const = default;
    bool operator<(const Traits& other) const {
        return std::tie(className, names, body, surface, role, moves) <
               std::tie(other.className, other.names, other.body, other.surface, other.role,
                        other.moves);
    }
};

/// One shape's geometry. Several are the separate bodies of a shape that the even-odd rule would
/// fill wrongly.
struct Outline {
    Path path;
    std::string data{};    ///< the file's own text of `path`, if it has one
    bool isUnion = false;  ///< its subpaths add up, and make no holes in each other
};

struct LevelShape {
    enum class Source {
        Drawn,
        TileShape,    ///< the collision shape of a tile
        TilePicture,  ///< the rectangle of a tile that has none
    };
    enum class Visibility {
        Shown,
        Invisible,  ///< but in the game, if it is in a layer of ground
        Off,
    };

    /// Called only if the shape is needed, so that a mistake in the scenery does no harm. Throws an
    /// InputError.
    std::function<Outline()> outline;
    Traits traits{};
    std::optional<std::size_t> layer{};
    Source source = Source::Drawn;
    Visibility visibility = Visibility::Shown;
    bool isFilled = true;
    std::optional<Rect>
        clip{};  ///< beyond which it is not drawn; an empty one if that is no rectangle
};

/// A layer or a group.
struct Layer {
    /// Reads the cells. `cells` is a running total of those read. Throws an InputError.
    using Tiles = std::function<std::vector<LevelShape>(bool withPictures, std::int64_t& cells)>;

    std::string name{};
    std::string id{};
    std::optional<std::size_t> parent{};
    Traits traits{};
    bool isVisible = true;  ///< by itself, whatever its parent is
    bool isListed = true;   ///< an editor gives every group an id, and most are of no interest
    Tiles tiles{};
    bool hasTellingTiles = false;  ///< some tile may have a collision shape, a class or a property

    [[nodiscard]] const std::string& title() const { return name.empty() ? id : name; }
};

/// Counts what a level leaves out or does not follow.
class Omissions {
public:
    /// `note` has the count as its %1, and as its %2 the first few of the `what`s.
    void add(Phrase note, std::string_view what = {});
    [[nodiscard]] std::vector<Text> notes() const;

private:
    struct Entry {
        Phrase note;
        std::size_t count = 0;
        std::vector<std::string> examples{};
    };

    std::vector<Entry> entries_;
};

/// It never changes once it is read, so threads can share it.
struct Level {
    std::vector<Layer> layers;  ///< in the file's order, so each follows its parent
    std::vector<LevelShape> shapes;
    Omissions omissions;
    std::optional<Rect> page;            ///< of a drawing
    std::shared_ptr<const void> source;  ///< what the functions of its shapes and layers refer to
};

/// An outline that is ready made.
std::function<Outline()> outlineOf(Path path, const Transform& transform = {});

/// Says that `value` is not one that `key` can have.
Text misfit(std::string_view key, std::string_view value, const Text& allowed);

/// The names, in quotes and with commas between, up to a few dozen.
std::string listOf(const std::vector<std::string>& names);

/// Throws an InputError if a scene could not hold this many strokes.
void checkStrokes(std::size_t count);

/// White space is skipped. Throws an InputError.
std::string fromBase64(std::string_view text);

}  // namespace hillhop::levels
