#include "core/io/settings.hpp"

#include "core/io/misfit.hpp"
#include "core/io/scene_reader.hpp"
#include "core/params/units.hpp"
#include "core/text/errors.hpp"

namespace hillhop {

void applySettings(Scene& scene, std::span<const std::string> settings) {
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
}

}  // namespace hillhop
