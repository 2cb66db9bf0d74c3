#pragma once

#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "core/base/path_data.hpp"
#include "core/params/immutable.hpp"

namespace hillhop {

/// A path of a scene, which copies share. One that was read keeps its spelling, to be saved as it
/// came.
class SharedPath {
public:
    /// Throws an InputError for a number outside kPathRange.
    explicit SharedPath(Path path);
    /// Throws an InputError as `parsePathData` does.
    static SharedPath parse(std::string text, std::size_t mostStrokes = kMostStrokes);

    [[nodiscard]] const Path& subpaths() const { return shared_->path; }
    [[nodiscard]] std::string text() const;

    bool operator==(const SharedPath& other) const {
        return shared_ == other.shared_ || subpaths() == other.subpaths();
    }

private:
    struct Shared {
        Path path;
        std::string text{};
    };

    explicit SharedPath(std::shared_ptr<const Shared> shared) : shared_(std::move(shared)) {}

    std::shared_ptr<const Shared> shared_;
};

struct GroundPath {
    SharedPath shape;
    std::string surface{};  ///< its name, or empty for none

    bool operator==(const GroundPath&) const = default;
};

/// An immutable list of paths, which copies share.
class Paths {
public:
    Paths() = default;
    explicit Paths(std::vector<GroundPath> items) : items_(std::move(items)) {}
    /// Throws an InputError as `parsePathData` does.
    static Paths parse(const std::vector<std::string>& texts);

    [[nodiscard]] std::size_t size() const { return items().size(); }
    [[nodiscard]] const std::vector<GroundPath>& items() const { return items_.get(); }
    [[nodiscard]] std::vector<std::string> texts() const;

    /// `T(*this)`, made once for all copies.
    template <class T>
    [[nodiscard]] std::shared_ptr<const T> derived() const {
        return items_.derived<T>(*this);
    }
    void forgetDerived() const { items_.forgetDerived(); }

    bool operator==(const Paths&) const = default;

private:
    Immutable<std::vector<GroundPath>> items_;
};

enum class ZoneKind { Goal, Hazard };

/// A closed path that the ball does not touch, and whose entry is an event.
struct Zone {
    static constexpr std::size_t kMostInScene = 10'000;

    std::string name;
    ZoneKind kind{};
    SharedPath shape;

    bool operator==(const Zone&) const = default;
};

using Zones = Immutable<std::vector<Zone>>;

}  // namespace hillhop
