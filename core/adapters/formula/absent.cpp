#include "core/adapters/formula/evaluation.hpp"
#include "core/base/errors.hpp"

// Takes the place of the rest of this folder when HILLHOP_FORMULA is off.
namespace hillhop {

void requireFormulas() {
    throw InputError(Text::tr("a formula needs muParser, and hillhop was built without it"));
}

Formula readFormula(std::string_view /*text*/) {
    requireFormulas();
    return {};
}

Function functionOf(const Formula& /*formula*/, std::span<const double> /*coefficients*/) {
    requireFormulas();
    return {};
}

}  // namespace hillhop
