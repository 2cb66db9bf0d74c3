#include "core/io/levels/godot/project.hpp"

#include "core/adapters/levels/codecs.hpp"
#include "core/base/words.hpp"
#include "core/io/text_file.hpp"

namespace hillhop::levels::godot {

namespace fs = std::filesystem;

/// res:// is the folder of project.godot. Without that, it is the nearest that has the file.
fs::path Project::pathOf(std::string_view name, const ResourceFile& from) const {
    constexpr std::string_view kRoot = "res://";
    const fs::path own = paths_.at(&from).parent_path();
    if (!name.starts_with(kRoot)) return (own / pathNamed(name)).lexically_normal();
    const fs::path inside = pathNamed(name.substr(kRoot.size()));
    std::error_code missing;
    for (const fs::path& sign : {fs::path("project.godot"), inside}) {
        for (fs::path folder = own; folder.has_relative_path(); folder = folder.parent_path()) {
            if (fs::exists(folder / sign, missing)) return (folder / inside).lexically_normal();
        }
    }
    return own / inside;
}

const ResourceFile* Project::open(const Section& external, const ResourceFile& from) {
    const std::string_view name = external.heading.word("path");
    const fs::path path = pathOf(name, from);
    const auto [known, isNew] = opened_->try_emplace(path);
    if (!isNew) return known->second.get();
    const std::optional<std::string> text = files_.open(path, {".tscn", ".escn", ".tres"});
    if (!text) {
        omissions_.add(Text::phrase("files that are missing or binary are left out: %1, as %2"),
                       name);
        return nullptr;
    }
    known->second = std::make_unique<const ResourceFile>(decodeText(*text), excerpt(name));
    paths_[known->second.get()] = path;
    return known->second.get();
}

std::optional<Resource> Project::resourceOf(const std::optional<Value>& reference) {
    const Section* section = reference ? reference->file->referredTo(*reference) : nullptr;
    if (section == nullptr) return std::nullopt;
    if (section->tag == "sub_resource")
        return Resource{section->heading.word("type"), section->properties};
    const ResourceFile* file = open(*section, *reference->file);
    if (file == nullptr || file->sections().back().tag != "resource") return std::nullopt;
    return Resource{file->sections().front().heading.word("type"),
                    file->sections().back().properties};
}

Node Project::treeOf(std::string text) {
    std::error_code unknown;
    const fs::path path = files_.level().empty()
                              ? fs::path()
                              : fs::absolute(files_.level(), unknown).lexically_normal();
    const auto& file = (*opened_)[path] = std::make_unique<const ResourceFile>(std::move(text), "");
    paths_[file.get()] = path;
    return treeOf(*file, 0);
}

Node Project::nodeOf(const Section& section, const ResourceFile& file, std::size_t depth) {
    Node node{.type = section.heading.word("type"), .isGodot4 = file.isGodot4()};
    const std::optional<Value> instance = section.heading.find("instance");
    if (const Section* external = instance ? file.referredTo(*instance) : nullptr) {
        if (const ResourceFile* scene = open(*external, file)) node = treeOf(*scene, depth + 1);
        node.className = node.name.empty()
                             ? pathName(pathNamed(external->heading.word("path")).stem())
                             : std::string(node.name);
    }
    node.name = section.heading.word("name");
    return node;
}

Node Project::treeOf(const ResourceFile& file, std::size_t depth) {
    if (std::ranges::count(instancing_, &file) > 0)
        throw InputError(Text::tr("the scene %1 is an instance in itself")
                             .arg(pathName(paths_.at(&file).filename())));
    instancing_.push_back(&file);
    std::optional<Node> root;
    for (const Section& section : file.sections()) {
        files_.countElements(1 + section.properties.values.size() / 16);
        if (section.tag != "node") continue;
        const std::vector<std::string_view> parents = split(section.heading.word("parent"), '/');
        if (depth + parents.size() > kDeepestElement)
            throw InputError(Text::tr("the nesting is too deep; allowed: 256 levels"));
        Node* node = root ? &*root : nullptr;
        for (const std::string_view name : parents) {
            if (node == nullptr || name == "." || name.empty()) continue;
            const auto found = node->childNamed.find(name);
            node = found != node->childNamed.end() ? &node->children[found->second] : nullptr;
        }
        if (!root) {
            node = &root.emplace(nodeOf(section, file, depth));
        } else if (node != nullptr) {
            // A node that is there already, in an instance, only has its properties changed.
            const auto [place, isNew] =
                node->childNamed.try_emplace(section.heading.word("name"), node->children.size());
            if (isNew) node->children.push_back(nodeOf(section, file, depth + parents.size()));
            node = &node->children[place->second];
        }
        if (node == nullptr) continue;
        for (const auto& [key, value] : section.properties.values)
            node->properties.values[key] = value;
        if (const std::optional<Value> groups = section.heading.find("groups"))
            std::ranges::copy(groups->words(), std::back_inserter(node->groups));
    }
    instancing_.pop_back();
    return std::move(root).value_or(Node());
}

}  // namespace hillhop::levels::godot
