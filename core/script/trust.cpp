#include "core/script/trust.hpp"

#include <algorithm>
#include <functional>
#include <mutex>
#include <set>
#include <string>

#include "core/text/shipped_files.hpp"

namespace hillhop {
namespace {

struct TrustedTexts {
    std::mutex mutex;
    std::set<std::string, std::less<>> texts;
};

TrustedTexts& trustedTexts() {
    static TrustedTexts trusted;
    return trusted;
}

}  // namespace

bool isTrustedScript(std::string_view text) {
    if (std::ranges::count(shippedScripts(), text, &ShippedFile::text) > 0) return true;
    const std::scoped_lock lock(trustedTexts().mutex);
    return trustedTexts().texts.contains(text);
}

void trustScript(std::string_view text) {
    const std::scoped_lock lock(trustedTexts().mutex);
    trustedTexts().texts.emplace(text);
}

}  // namespace hillhop
