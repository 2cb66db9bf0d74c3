#include "app/scripting/engine.hpp"

#include <QCoreApplication>
#include <algorithm>
#include <array>
#include <atomic>
#include <deque>
#include <list>
#include <mutex>

#include "app/scripting/interpreter.hpp"

namespace hillhop::scripting {
namespace {

struct LentApplication {
    std::mutex mutex{};
    int count = 1;
    std::array<char, 8> name{"hillhop"};
    std::array<char*, 2> arguments{name.data(), nullptr};
    std::optional<QCoreApplication> application{};
};

LentApplication& lentApplication() {
    static LentApplication lent;
    return lent;
}

void ensureApplication() {
    LentApplication& lent = lentApplication();
    const std::scoped_lock lock(lent.mutex);
    if (QCoreApplication::instance() == nullptr)
        lent.application.emplace(lent.count, lent.arguments.data());
}

Engine::LastResort& installedLastResort() {
    static Engine::LastResort lastResort;
    return lastResort;
}

void giveUp(const Text& problem) {
    // Several threads may be stuck in the same script.
    static std::mutex first;
    const std::scoped_lock lock(first);
    if (installedLastResort()) installedLastResort()(problem);
}

/// This thread's interpreters, most recently used first.
std::list<Interpreter>& interpreters() {
    thread_local std::list<Interpreter> list;
    return list;
}

Interpreter& interpreterFor(const Script& script) {
    // One for the main run and each ghost, and one to spare.
    constexpr std::size_t kMostInterpreters = 10;
    std::list<Interpreter>& list = interpreters();
    const auto found =
        std::ranges::find_if(list, [&](const Interpreter& any) { return any.runs(script); });
    if (found != list.end()) {
        list.splice(list.begin(), list, found);
    } else {
        ensureApplication();
        list.emplace_front(script, giveUp);
        if (list.size() > kMostInterpreters) list.pop_back();
    }
    return list.front();
}

}  // namespace

/// Recent calls that the watchdog stopped. Without this cache, every seek and every plot would wait
/// for them to overrun again.
class Engine::Overruns {
public:
    void add(const ScriptCall& call, const Overrun& error) {
        constexpr std::size_t kMostKept = 32;
        const std::scoped_lock lock(mutex_);
        if (entries_.size() == kMostKept) entries_.pop_front();
        entries_.push_back({call.function, call.values, call.state, call.held, error});
        hasAny_ = true;
    }

    void throwIfKnown(const ScriptCall& call) {
        if (!hasAny_) return;
        const std::scoped_lock lock(mutex_);
        for (const Entry& entry : entries_) {
            // The values include the script, so comparing them compares the script too.
            if (entry.function == call.function && entry.held == call.held &&
                (!call.state || *entry.state == *call.state) && *entry.values == *call.values)
                throw Overrun(entry.error);
        }
    }

private:
    struct Entry {
        ScriptCall::Function function{};
        std::shared_ptr<const Values> values;
        SharedScriptState state;
        bool held = false;
        Overrun error;
    };

    std::mutex mutex_;
    std::deque<Entry> entries_;
    std::atomic<bool> hasAny_ = false;
};

Engine::Engine() : overruns_(std::make_unique<Overruns>()) {
    installScriptEngine(this);
}

Engine::~Engine() {
    installScriptEngine(nullptr);
    withdrawApplication();
}

void Engine::setLastResort(LastResort lastResort) {
    installedLastResort() = std::move(lastResort);
}

void Engine::withdrawApplication() {
    LentApplication& lent = lentApplication();
    const std::scoped_lock lock(lent.mutex);
    if (!lent.application) return;
    interpreters().clear();
    lent.application.reset();
}

std::vector<ScriptSlider> Engine::sliders(const TrustedScript& script) {
    return interpreterFor(script.script()).sliders();
}

SharedScriptState Engine::call(const TrustedScript& script, ScriptInstance instance,
                               const ScriptCall& call) {
    overruns_->throwIfKnown(call);
    try {
        return interpreterFor(script.script()).call(instance, call);
    } catch (const Overrun& error) {
        // A step that overruns only while it is traced must not stop the untraced run.
        if (call.trace == nullptr) overruns_->add(call, error);
        throw;
    }
}

}  // namespace hillhop::scripting
