#include "core/sim/script/call.hpp"

namespace hillhop {

Text ScriptError::placed(const Script& script, std::optional<std::int64_t> frame) const {
    std::string place = script.name();
    if (line_) place.append(":").append(std::to_string(*line_));
    if (!frame) return Text::tr("%1: %2").arg(place).arg(message());
    return Text::tr("%1: frame %2: %3").arg(place).arg(std::to_string(*frame)).arg(message());
}

}  // namespace hillhop
