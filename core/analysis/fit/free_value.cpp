#include "core/analysis/fit/free_value.hpp"

#include <algorithm>

#include "core/base/errors.hpp"
#include "core/base/words.hpp"
#include "core/io/scenes/scene_reader.hpp"
#include "core/params/quantity.hpp"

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
    // Any other key is a list cell, for which 1 is always valid, or an error that `readSetting`
    // reports.
    return readSetting(scene, key, "1").address;
}

/// Whether a larger number in the unit of `written` is stored as a larger value. False for a height
/// in metres, since stored y points down.
bool risesAsStored(std::string_view written, const Param& param, const Units& units) {
    const std::string unit(parseQuantity(written).value_or(Quantity()).unit);
    return units.read("1 " + unit, param.unit) < units.read("2 " + unit, param.unit);
}

}  // namespace

void checkFittable(const Scene& scene) {
    if (scene.model()->playsLog())
        throw InputError(Text::tr("the main run is a log; choose a model to fit in its place"));
}

Interval parseRange(std::string_view text, const Param& param, const Units& units) {
    const std::vector<std::string_view> ends = split(text, ':');
    if (ends.size() != 2) throw InputError(Text::tr("a range is two numbers, as in 0.5 : 2"));
    const double low = units.read(trimmed(ends[0]), param);
    const double high = units.read(trimmed(ends[1]), param);
    if (low != high && (low < high) != risesAsStored(ends[0], param, units))
        throw InputError(Text::tr("the low end of a range comes first"));
    return {std::min(low, high), std::max(low, high)};
}

FreeValue parseFreeValue(const Scene& scene, std::string_view text) {
    const std::size_t equals = text.find('=');
    const std::string key(text.substr(0, equals));
    FreeValue free{addressOf(scene, key)};
    checkFreeValue(scene, free);
    if (equals == std::string_view::npos) return free;

    free.range = within(key, [&] {
        return parseRange(text.substr(equals + 1),
                          scene.schema().describe(free.address, scene.start()),
                          Units::of(scene.start(), UnitSystem::Pixels));
    });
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

}  // namespace hillhop::fitting
