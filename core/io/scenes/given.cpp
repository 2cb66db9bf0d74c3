#include "core/io/scenes/given.hpp"

#include <nlohmann/json.hpp>

namespace hillhop {
namespace {

/// Whether the member `name` sets the parameter `key`: as a whole, in part, or within its group.
bool sets(const std::string& name, const nlohmann::json& value, std::string_view key) {
    if ((name + '.').starts_with(std::string(key) + '.')) return true;
    if (!value.is_object() || !key.starts_with(name + '.')) return false;
    for (const auto& member : value.items()) {
        if (sets(member.key(), member.value(), key.substr(name.size() + 1))) return true;
    }
    return false;
}

void addSetBy(const std::string& name, const nlohmann::json& value, const Schema& schema,
              GivenParams& given) {
    for (const ParamId id : schema.ids()) {
        if (sets(name, value, schema[id].key)) given.insert(id);
    }
}

}  // namespace

GivenParams givenIn(const nlohmann::json& document, const Scene& scene) {
    const Schema& schema = scene.schema();
    GivenParams given;
    for (const auto& member : document.items())
        addSetBy(member.key(), member.value(), schema, given);
    // An earlier release had fewer keys to list.
    const bool isSaved = 2 * given.size() > schema.params.size();
    return isSaved ? paramsThatDiffer(scene.start(), schema.defaults) : given;
}

GivenParams givenBy(std::span<const std::string> settings, const Schema& schema) {
    GivenParams given;
    for (const std::string& setting : settings) {
        const std::size_t equals = setting.find('=');
        const std::string value = setting.substr(equals + 1);
        addSetBy(setting.substr(0, equals),
                 value.starts_with('{') ? nlohmann::json::parse(value, nullptr, false, true)
                                        : nlohmann::json(),
                 schema, given);
    }
    return given;
}

GivenParams paramsThatDiffer(const Values& one, const Values& other) {
    GivenParams differing;
    for (std::size_t index = 0; index < one.keys().size(); ++index) {
        if (one.at(ParamId{index}) != other.at(ParamId{index})) differing.insert(ParamId{index});
    }
    return differing;
}

}  // namespace hillhop
