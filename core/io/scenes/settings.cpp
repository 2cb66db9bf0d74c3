#include "core/io/scenes/settings.hpp"

#include "core/base/errors.hpp"
#include "core/base/numbers.hpp"
#include "core/base/words.hpp"
#include "core/io/misfit.hpp"
#include "core/io/scenes/scene_reader.hpp"
#include "core/params/units.hpp"

namespace hillhop {

namespace {

/// `surfaces.NAME.friction=0` makes the surface if need be, so a slip in the name would go unseen.
/// It shows in that no path has the new surface.
void refuseMistypedSurfaces(const Scene& scene, const Values& before,
                            std::span<const std::string> settings) {
    for (const std::string& setting : settings) {
        const std::vector<std::string_view> parts =
            split(std::string_view(setting).substr(0, setting.find('=')), '.');
        if (parts.size() != 3 || parts[0] != "surfaces") continue;
        const Paths& paths = scene.start().paths(before.address("terrain.paths").param);
        if (std::ranges::count(paths.items(), parts[1], &GroundPath::surface) > 0) continue;
        within(excerpt(setting), [&] {
            checkHasRow(before.namedRows(before.address("surfaces").param), std::string(parts[1]));
        });
    }
}

}  // namespace

void applySettings(Scene& scene, std::span<const std::string> settings) {
    const Values before = scene.start();
    for (const bool ofUnits : {true, false}) {
        for (const std::string& setting : settings) {
            const std::size_t equals = setting.find('=');
            if (equals == std::string::npos) {
                throw InputError(misfit(setting, Text::verbatim("KEY=VALUE")));
            }
            const std::string key = setting.substr(0, equals);
            if (definesUnits(key) == ofUnits) setFromText(scene, key, setting.substr(equals + 1));
        }
    }
    refuseMistypedSurfaces(scene, before, settings);
}

SweepAxis parseSweepAxis(const Scene& scene, std::string_view text) {
    const std::size_t equals = text.find('=');
    const std::string key(text.substr(0, equals));
    const std::vector<std::string_view> parts = split(text.substr(equals + 1), ':');
    if (equals == std::string_view::npos || (parts.size() != 1 && parts.size() != 3)) {
        throw InputError(misfit(text, Text::verbatim("KEY=FROM:TO:COUNT, KEY=A,B,C")));
    }
    SweepAxis axis;
    const auto read = [&](std::string_view word) {
        const Edit setting = readSetting(scene, key, word);
        axis.address = setting.address;
        return setting.value;
    };
    if (parts.size() == 1) {
        for (const std::string_view word : split(parts[0], ',')) axis.listed.push_back(read(word));
        axis.count = std::ssize(axis.listed);
        return axis;
    }
    axis.range = {read(parts[0]), read(parts[1])};
    const Param counts{.valid = {axis.range.size() == 0 ? 1.0 : 2.0, kMostRuns},
                       .type = ParamType::Integer};
    const std::optional<double> count = parseNumber(parts[2]);
    if (!count)
        throw InputError("COUNT", Text::tr("\"%1\" is not a number").arg(excerpt(parts[2])));
    within("COUNT", [&] { counts.check(*count); });
    axis.count = static_cast<RunIndex>(*count);
    return axis;
}

}  // namespace hillhop
