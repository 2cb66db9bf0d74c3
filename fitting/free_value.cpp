#include "fitting/free_value.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "core/io/scene_reader.hpp"
#include "core/text/errors.hpp"
#include "core/text/words.hpp"

namespace hillhop::fitting {
namespace {

void checkIsNumber(const Param& param, const std::string& key) {
    if (param.type != ParamType::Number && param.type != ParamType::Integer)
        throw InputError(key, Text::tr("only a number can be fitted"));
}

Address addressOf(const Scene& scene, const std::string& key) {
    if (const std::optional<ParamId> id = scene.start().find(key)) {
        if (scene.schema()[*id].isScalar()) return {*id};
        throw InputError(key, Text::tr("only a number can be fitted"));
    }
    for (const Address& address : scene.tunableNumbers()) {
        if (scene.schema().keyOf(address) == key) return address;
    }
    // What is left is a cell of a list, which may always be 1, or a mistake for the reader to word.
    return readSetting(scene, key, "1").address;
}

/// Text that is not JSON gives a value that contains nothing.
nlohmann::json parseLeniently(std::string_view text) {
    return nlohmann::json::parse(text, nullptr, false, true);
}

/// Whether `object` has a key such as "ball.x", whole or inside its group.
bool namesKey(const nlohmann::json& object, const std::string& key) {
    const std::size_t dot = key.find('.');
    const auto group = object.find(key.substr(0, dot));
    return object.contains(key) || (group != object.end() && group->contains(key.substr(dot + 1)));
}

}  // namespace

void checkFittable(const Scene& scene) {
    if (scene.model()->playsLog)
        throw InputError(Text::tr("the main run is a log; choose a model to fit in its place"));
}

FreeValue parseFreeValue(const Scene& scene, std::string_view text) {
    const std::size_t equals = text.find('=');
    const std::string key(text.substr(0, equals));
    FreeValue free{addressOf(scene, key)};
    checkFreeValue(scene, free);
    if (equals == std::string_view::npos) return free;

    const std::vector<std::string_view> ends = split(text.substr(equals + 1), ':');
    if (ends.size() != 2) {
        throw InputError(
            Text::tr("%1 does not fit here; allowed: %2").arg(excerpt(text)).arg("KEY, KEY=LO:HI"));
    }
    // Heights in metres run the other way, so the ends may come in either order.
    free.range = kEmptyInterval;
    for (const std::string_view end : ends) free.range->include(readSetting(scene, key, end).value);
    checkFreeValue(scene, free);
    return free;
}

void checkFreeValue(const Scene& scene, const FreeValue& free) {
    const Schema& schema = scene.schema();
    const std::string key = schema.keyOf(free.address);
    schema.checkExists(scene.start(), free.address);
    checkIsNumber(schema.describe(free.address), key);
    const std::vector<bool> used = scene.kind().usage(scene.start(), *scene.model());
    if (!used[static_cast<std::size_t>(free.address.param)]) {
        throw InputError(
            key, Text::tr("the model %1 does not read it in this scene").arg(scene.model()->key));
    }
    if (!free.range) return;
    schema.check(free.address, free.range->from, scene.start());
    schema.check(free.address, free.range->to, scene.start());
    if (free.range->size() <= 0) throw InputError(key, Text::tr("the range has no width"));
}

std::vector<Address> startAddresses(const Scene& scene) {
    std::vector<Address> addresses;
    for (const std::string_view key : {"ball.x", "ball.y", "ball.vx", "ball.vy"}) {
        if (const std::optional<ParamId> id = scene.start().find(key)) addresses.push_back({*id});
    }
    return addresses;
}

std::vector<Address> startNamedIn(const Scene& scene, std::string_view file) {
    std::vector<Address> named = startAddresses(scene);
    // A picture is not JSON, and the scene that it carries lists every value.
    const nlohmann::json json = parseLeniently(file);
    if (!json.is_object()) return named;
    std::erase_if(named, [&](const Address& address) {
        return !namesKey(json, scene.schema().keyOf(address));
    });
    return named;
}

std::vector<Address> startSetBy(const Scene& scene, std::span<const std::string> settings) {
    std::vector<Address> set = startAddresses(scene);
    std::erase_if(set, [&](const Address& address) {
        const std::string key = scene.schema().keyOf(address);
        return std::ranges::none_of(settings, [&](const std::string& setting) {
            const std::size_t equals = setting.find('=');
            return namesKey(
                {{setting.substr(0, equals), parseLeniently(setting.substr(equals + 1))}}, key);
        });
    });
    return set;
}

}  // namespace hillhop::fitting
