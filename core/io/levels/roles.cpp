#include "core/io/levels/roles.hpp"

#include <map>
#include <set>

#include "core/base/errors.hpp"
#include "core/base/words.hpp"
#include "core/io/levels/vocabulary.hpp"

namespace hillhop::levels {
namespace {

using Source = LevelShape::Source;
using Visibility = LevelShape::Visibility;

constexpr unsigned kNotGround = Sense::Thing | Sense::Scenery | Sense::Trigger;
constexpr unsigned kAnyGround = Sense::Ground | Sense::Terrain | Sense::Toy;

/// Without the number that tells copies apart, as in "Bumper2".
std::string stemOf(std::string_view name) {
    const std::size_t last = name.find_last_not_of("0123456789 _-");
    return std::string(last == name.npos ? name : name.substr(0, last + 1));
}

Sense senseOf(const Traits& traits) {
    Sense sense(traits.className);
    for (const std::string& name : traits.names) sense.add(Sense(name));
    return sense;
}

/// An EnemySpawn is no start, and a LavaBackground no hazard.
std::optional<ShapeRole> markerOf(Sense sense) {
    if (sense.has(Sense::Scenery)) return std::nullopt;
    if (sense.has(Sense::Hazard)) return ShapeRole::Hazard;
    if (sense.has(Sense::Thing)) return std::nullopt;
    if (sense.has(Sense::Goal)) return ShapeRole::Goal;
    return sense.has(Sense::Start) ? std::optional(ShapeRole::Start) : std::nullopt;
}

/// The name that says most of a shape's role.
std::string groupOf(const Traits& traits, const std::string& layer) {
    const auto weightOf = [](std::string_view name) {
        const Sense sense(name);
        return markerOf(sense) ? 2 : sense.empty() ? 0 : 1;
    };
    const auto best = std::ranges::max_element(traits.names, {}, weightOf);
    if (best != traits.names.end() && weightOf(*best) > weightOf(traits.className))
        return stemOf(*best);
    return traits.className.empty() ? layer : traits.className;
}

/// What a layer and those around it mean for its shapes.
struct Setting {
    Sense sense{};  ///< of the innermost layer whose name says anything
    std::optional<ShapeRole> given{};
    std::array<std::optional<double>, 5> surface{};
    std::string title{};
    bool isPicked = false;
    bool isNamed = false;  ///< it is picked, or has the name of ground
    bool isShown = true;   ///< or named, which counts as shown
    bool hasBodyTypes = false;

    [[nodiscard]] bool holdsGround() const {
        return isNamed || (sense.has(kAnyGround) && !sense.has(kNotGround) && isShown);
    }
};

class Casting {
public:
    Casting(const Level& level, const RoleChoices& choices) : level_(level), choices_(choices) {
        for (const auto& [name, role] : choices.roles) given_[lowered(name)] = role;
        for (const std::string& name : choices.layers) {
            // An id counts only if no layer has that name.
            (std::ranges::count(level.layers, name, &Layer::name) > 0 ? pickedNames_ : pickedIds_)
                .insert(name);
        }
        for (const Layer& layer : level.layers) settings_.push_back(settingOf(layer));
    }

    std::vector<CastShape> cast() {
        std::vector<LevelShape> shapes = level_.shapes;
        std::int64_t cells = 0;
        for (std::size_t layer = 0; layer < level_.layers.size(); ++layer)
            addTiles(layer, cells, shapes);
        for (const LevelShape& shape : shapes) {
            const Setting& setting = settingOf(shape);
            if (shape.layer && shape.traits.body != BodyType::Unknown &&
                shape.traits.body != BodyType::Sensor)
                settings_[*shape.layer].hasBodyTypes = true;
            hasNamedLayers_ = hasNamedLayers_ || setting.isNamed;
            hasTileShapes_ = hasTileShapes_ || (shape.source == Source::TileShape &&
                                                setting.isShown && !setting.sense.has(kNotGround));
        }
        std::vector<CastShape> cast;
        cast.reserve(shapes.size());
        for (LevelShape& shape : shapes) cast.push_back(castOne(std::move(shape)));
        refuseUnknownNames(cast);
        return cast;
    }

private:
    [[nodiscard]] const Setting& settingOf(const LevelShape& shape) const {
        return shape.layer ? settings_[*shape.layer] : outside_;
    }

    std::optional<ShapeRole> givenFor(std::string_view name) {
        for (const std::string& form : {lowered(name), lowered(stemOf(name))}) {
            const auto found = given_.find(form);
            if (found == given_.end() || form.empty()) continue;
            used_.insert(form);
            return found->second;
        }
        return std::nullopt;
    }

    bool picks(const std::set<std::string>& picked, const std::string& name) {
        if (name.empty() || !picked.contains(name)) return false;
        found_.insert(name);
        return true;
    }

    Setting settingOf(const Layer& layer) {
        Setting setting = layer.parent ? settings_[*layer.parent] : outside_;
        Sense sense = senseOf(layer.traits);
        sense.add(Sense(layer.title()));
        if (layer.isListed) setting.title = layer.title();
        if (!sense.empty()) setting.sense = sense;
        for (std::size_t field = 0; field < setting.surface.size(); ++field) {
            if (layer.traits.surface.at(field))
                setting.surface.at(field) = layer.traits.surface.at(field);
        }
        std::optional<ShapeRole> given = givenFor(layer.id);
        if (const std::optional<ShapeRole> byName = givenFor(layer.name)) given = byName;
        if (given) setting.given = given;

        const bool isPicked = picks(pickedNames_, layer.name) || picks(pickedIds_, layer.id);
        const bool isNamed =
            isPicked || (sense.has(Sense::Ground) && !sense.has(kNotGround) && !markerOf(sense));
        // What the user picks is no scenery, whatever it is called.
        if (isPicked && !markerOf(sense) && (sense.empty() || sense.has(kNotGround)))
            setting.sense = {};
        setting.isPicked = setting.isPicked || isPicked;
        setting.isShown = isNamed || (setting.isShown && layer.isVisible);
        setting.isNamed = isNamed || (setting.isNamed && layer.isVisible && !sense.has(kNotGround));
        return setting;
    }

    /// A layer that cannot hold anything of use is not unpacked, and stands as one shape.
    void addTiles(std::size_t index, std::int64_t& cells, std::vector<LevelShape>& shapes) const {
        const Layer& layer = level_.layers[index];
        const Setting& setting = settings_[index];
        if (!layer.tiles) return;
        const bool isOffered = setting.isPicked || choices_.layers.empty();
        const bool withPictures =
            setting.given
                ? setting.given != ShapeRole::Ignore
                : setting.holdsGround() || markerOf(setting.sense) || layer.traits.hasSurface();
        std::vector<LevelShape> tiles;
        if (isOffered && (withPictures || layer.hasTellingTiles)) {
            try {
                tiles = layer.tiles(withPictures, cells);
            } catch (const InputError& error) {
                throw InputError(
                    Text::tr("layer \"%1\": %2").arg(excerpt(layer.title())).arg(error.message()));
            }
        }
        if (tiles.empty() && !(isOffered && withPictures))
            tiles.push_back({.outline = outlineOf({}), .source = Source::TilePicture});
        for (LevelShape& tile : tiles) {
            tile.layer = index;
            shapes.push_back(std::move(tile));
        }
    }

    CastShape castOne(LevelShape shape) {
        Setting setting = settingOf(shape);
        Traits& traits = shape.traits;
        std::optional<ShapeRole> given = givenFor(traits.className);
        for (const std::string& name : traits.names) {
            if (const std::optional<ShapeRole> byName = givenFor(name); byName && !given)
                given = byName;
            if (!picks(pickedIds_, name)) continue;
            setting.isPicked = setting.isNamed = true;
            shape.visibility = Visibility::Shown;
        }
        for (std::size_t field = 0; field < traits.surface.size(); ++field) {
            if (!traits.surface.at(field)) traits.surface.at(field) = setting.surface.at(field);
        }

        const Sense own = senseOf(traits);
        const Sense sense = own.empty() ? setting.sense : own;
        CastShape cast{.group = groupOf(traits, setting.title),
                       .isOwnWord = !own.empty(),
                       .moves = traits.moves || traits.body == BodyType::Kinematic ||
                                traits.body == BodyType::Dynamic || own.has(Sense::Moving)};
        if (cast.group.empty() && shape.visibility != Visibility::Off && given_.contains(""))
            given = given_.at(*used_.insert("").first);
        if (!given && shape.visibility != Visibility::Off) given = setting.given;
        cast.role = given.value_or(traits.role.value_or(roleOf(shape, own, setting)));
        cast.isExit =
            !given && !traits.role && cast.role == ShapeRole::Goal && sense.has(Sense::Exit);
        if (!choices_.layers.empty() && !setting.isPicked) cast.role = ShapeRole::Ignore;
        if (given == ShapeRole::Ground) traits.surface.back().reset();
        if (cast.role == ShapeRole::Ground && traits.surface.back()) cast.role = ShapeRole::OneWay;
        cast.shape = std::move(shape);
        return cast;
    }

    /// The rules, in order. docs/levels.md lists them.
    [[nodiscard]] ShapeRole roleOf(const LevelShape& shape, Sense own,
                                   const Setting& setting) const {
        using enum ShapeRole;
        const Traits& traits = shape.traits;
        const Sense sense = own.empty() ? setting.sense : own;
        const std::optional<ShapeRole> marker = markerOf(sense);
        const bool isOneWay = sense.has(Sense::OneWay) || lowered(traits.className) == "platform";
        const ShapeRole ground = isOneWay && traits.body == BodyType::Unknown ? OneWay : Ground;

        if (shape.visibility == Visibility::Off && marker != Start) return Ignore;
        if (traits.body == BodyType::Static) return Ground;
        if (marker && !(traits.hasSurface() && marker != Start && traits.body == BodyType::Unknown))
            return *marker;
        if (traits.body == BodyType::Kinematic) return sense.has(Sense::Thing) ? Ignore : Ground;
        if (traits.body != BodyType::Unknown || setting.hasBodyTypes) return Ignore;
        if (traits.hasSurface() || (own.has(Sense::Toy) && !own.has(Sense::Scenery))) return ground;
        if (sense.has(kNotGround)) return Ignore;
        if (setting.holdsGround()) return ground;
        if (!setting.isShown || shape.visibility != Visibility::Shown) return Ignore;
        if (own.has(kAnyGround) && !setting.sense.has(Sense::Scenery)) return ground;
        if (hasNamedLayers_ || setting.sense.has(kNotGround)) return Ignore;
        return shape.source == (hasTileShapes_ ? Source::TileShape : Source::Drawn) ? ground
                                                                                    : Ignore;
    }

    void refuseUnknownNames(const std::vector<CastShape>& cast) const {
        for (const std::string& name : choices_.layers) {
            if (found_.contains(name)) continue;
            const std::vector<std::string> titles = layerTitles(level_);
            const Text problem = titles.empty()
                                     ? Text::tr("there is no layer \"%1\", nor any other")
                                     : Text::tr("there is no layer \"%1\"; allowed: %2");
            throw InputError(problem.arg(excerpt(name)).arg(listOf(titles)));
        }
        for (const auto& [name, role] : choices_.roles) {
            if (used_.contains(lowered(name))) continue;
            std::set<std::string> groups;
            for (const CastShape& shape : cast) groups.insert(shape.group);
            throw InputError(Text::tr("no layer, class or shape is named \"%1\"; there are %2")
                                 .arg(excerpt(name))
                                 .arg(listOf({groups.begin(), groups.end()})));
        }
    }

    const Level& level_;
    const RoleChoices& choices_;
    std::map<std::string, ShapeRole> given_;  ///< by names in lower case
    std::set<std::string> used_;
    std::set<std::string> pickedNames_;
    std::set<std::string> pickedIds_;
    std::set<std::string> found_;
    Setting outside_;
    std::vector<Setting> settings_;  ///< one for each layer
    bool hasNamedLayers_ = false;
    bool hasTileShapes_ = false;
};

}  // namespace

std::vector<CastShape> castShapes(const Level& level, const RoleChoices& choices) {
    return Casting(level, choices).cast();
}

std::vector<std::string> layerTitles(const Level& level) {
    std::vector<std::string> titles;
    for (const Layer& layer : level.layers) {
        if (layer.isListed) titles.push_back(layer.title());
    }
    return titles;
}

}  // namespace hillhop::levels
