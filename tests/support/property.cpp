#include "tests/support/property.hpp"

#include <QtGlobal>
#include <iostream>

#include <rapidcheck.h>

#include "core/base/numbers.hpp"

namespace hillhop::test {

bool holdsForAll(int cases, const std::function<void()>& property) {
    rc::detail::TestParams params;
    params.seed = 1 + static_cast<std::uint64_t>(qEnvironmentVariableIntValue("HILLHOP_SEED"));
    params.maxSuccess = cases * std::max(1, qEnvironmentVariableIntValue("HILLHOP_EFFORT"));
    const rc::detail::TestResult result =
        rc::detail::checkTestable([&] { property(); }, rc::detail::TestMetadata(), params);
    if (result.is<rc::detail::SuccessResult>()) return true;
    rc::detail::printResultMessage(result, std::cerr);
    std::cerr << '\n';
    return false;
}

int anyWhole(int from, int to) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(from, to + 1));
}

double anyNumber(double from, double to) {
    constexpr int kSteps = 1'000'003;
    return from + (to - from) * anyWhole(0, kSteps) / kSteps;
}

double anyMagnitude(double from, double to) {
    return std::clamp(std::exp(anyNumber(std::log(from), std::log(to))), from, to);
}

bool anyTruth() {
    return anyWhole(0, 1) == 1;
}

void require(bool condition, const std::string& what) {
    if (!condition) RC_FAIL(what);
}

void requireAtMost(double value, double limit, const std::string& what) {
    if (value <= limit) return;
    RC_FAIL(what + " is " + formatExact(value) + ", over " + formatExact(limit));
}

void note(const std::string& text) {
    RC_LOG(text);
}

}  // namespace hillhop::test
