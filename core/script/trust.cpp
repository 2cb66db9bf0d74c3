#include "core/script/trust.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <mutex>
#include <set>
#include <string>

#include <boost/uuid/name_generator_sha1.hpp>
#include <boost/uuid/uuid_io.hpp>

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

/// A saved scene holds the text of its script, and one that an earlier release shipped must still
/// run unasked. They are known by their name-based UUIDs, which hash the text.
bool wasShipped(std::string_view text) {
    constexpr std::array<std::string_view, 1> kEarlier{
        "6cb9698e-c1eb-5318-94eb-954959fd4ac7"};  // glide.js
    const boost::uuids::name_generator_sha1 uuidOf(boost::uuids::uuid{});
    return std::ranges::count(kEarlier, to_string(uuidOf(text.data(), text.size()))) > 0;
}

}  // namespace

bool isTrustedScript(std::string_view text) {
    if (std::ranges::count(shippedScripts(), text, &ShippedFile::text) > 0) return true;
    const std::scoped_lock lock(trustedTexts().mutex);
    return trustedTexts().texts.contains(text) || wasShipped(text);
}

void trustScript(std::string_view text) {
    const std::scoped_lock lock(trustedTexts().mutex);
    trustedTexts().texts.emplace(text);
}

}  // namespace hillhop
