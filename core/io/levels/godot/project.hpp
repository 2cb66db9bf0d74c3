#pragma once

#include <memory>

#include "core/io/levels/godot/resource_file.hpp"
#include "core/io/levels/level.hpp"
#include "core/io/levels/linked_files.hpp"

namespace hillhop::levels::godot {

struct Node {
    std::string_view name;
    std::string_view type{};  ///< empty for an instance of a scene that is missing
    std::string className{};  ///< the name of the scene that it is an instance of
    std::vector<std::string_view> groups{};
    Properties properties{};
    bool isGodot4 = true;
    std::vector<Node> children{};
    std::map<std::string_view, std::size_t> childNamed{};
};

struct Resource {
    std::string_view type;
    const Properties& properties;
};

/// A scene with the scenes and resources that it names. Each method throws an InputError.
class Project {
public:
    Project(LinkedFiles& files, Omissions& omissions) : files_(files), omissions_(omissions) {}

    /// The tree of the level, with a copy of each scene that it instances.
    Node treeOf(std::string text);
    /// What a value refers to, in its own file or another. Nothing if that is missing.
    std::optional<Resource> resourceOf(const std::optional<Value>& reference);
    /// The files, which all values and nodes refer to.
    [[nodiscard]] std::shared_ptr<const void> source() const { return opened_; }

private:
    using Opened = std::map<std::filesystem::path, std::unique_ptr<const ResourceFile>>;

    [[nodiscard]] std::filesystem::path pathOf(std::string_view name,
                                               const ResourceFile& from) const;
    const ResourceFile* open(const Section& external, const ResourceFile& from);
    Node treeOf(const ResourceFile& file, std::size_t depth);
    Node nodeOf(const Section& section, const ResourceFile& file, std::size_t depth);

    LinkedFiles& files_;
    Omissions& omissions_;
    std::shared_ptr<Opened> opened_ = std::make_shared<Opened>();
    std::map<const ResourceFile*, std::filesystem::path> paths_;
    std::vector<const ResourceFile*> instancing_;
};

}  // namespace hillhop::levels::godot
