#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/base/text.hpp"
#include "core/params/paths.hpp"

namespace hillhop::levels {

/// A layer or a group, which the user can pick.
struct Layer {
    std::string name;
    std::string id;
    int depth = 0;  ///< how many other layers it is in
    bool isVisible = true;
    bool hasTiles = false;

    /// Its name, or else its id.
    [[nodiscard]] const std::string& title() const { return name.empty() ? id : name; }
};

/// The ground that was taken from a level.
struct LevelGround {
    Paths paths;
    std::vector<Text> notes;  ///< of what was left out
};

/// A drawing or a map. It never changes, so threads can share it.
class Level {
public:
    virtual ~Level() = default;

    /// In the file's order.
    [[nodiscard]] virtual std::vector<Layer> layers() const = 0;
    /// The shapes of the layers with this name, or else this id, even if they are hidden. With no
    /// name, all that is visible. Throws an InputError if that is nothing, or cannot be read.
    [[nodiscard]] virtual LevelGround ground(const std::optional<std::string>& layer) const = 0;
};

/// The titles of the first few layers, in quotes and with commas between.
std::string listOf(std::span<const Layer> layers);

/// Throws an InputError that lists the layers that there are.
[[noreturn]] void refuseLayer(const std::string& name, std::span<const Layer> layers);

}  // namespace hillhop::levels
