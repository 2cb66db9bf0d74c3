#include "core/sim/script/engine.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <functional>
#include <mutex>
#include <set>
#include <string>

#include <boost/uuid/name_generator_sha1.hpp>
#include <boost/uuid/uuid_io.hpp>

#include "core/base/shipped_files.hpp"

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

/// A saved scene holds the text of its script, and a script that an earlier release shipped must
/// still run without a prompt. Such scripts are known by their name-based UUIDs, which hash the
/// text.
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

namespace {

std::atomic<ScriptEngine*>& installedEngine() {
    static std::atomic<ScriptEngine*> engine = nullptr;
    return engine;
}

ScriptInstance nextInstance() {
    static std::atomic<std::uint64_t> count = 0;
    return ScriptInstance{++count};
}

}  // namespace

void installScriptEngine(ScriptEngine* engine) {
    installedEngine() = engine;
}

void requireScriptEngine() {
    if (installedEngine() != nullptr) return;
    throw InputError("script", Text::tr("this model needs the hillhop program; the library has no "
                                        "engine for JavaScript"));
}

ScriptRunner::ScriptRunner(const Script& script)
    : engine_(installedEngine()), script_(script), instance_(nextInstance()) {
    requireScriptEngine();
    if (!isTrustedScript(script.text()))
        throw ScriptError(Text::tr("this script has not been allowed to run"));
}

Script readScript(const std::string& name, const std::string& text) {
    if (text.size() > Script::kMostBytes)
        throw InputError(name, Text::tr("the script is over 256 KiB"));
    Script unread(name, text, std::nullopt);
    if (installedEngine() == nullptr || !isTrustedScript(text)) return unread;
    try {
        return {name, text, ScriptRunner(unread).sliders()};
    } catch (const ScriptError& error) {
        throw InputError(error.placed(unread));
    }
}

}  // namespace hillhop
