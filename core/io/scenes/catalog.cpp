#include "core/io/scenes/catalog.hpp"

#include <deque>
#include <mutex>

#include "core/base/words.hpp"
#include "core/hills/kind.hpp"
#include "core/jump/kind.hpp"

namespace hillhop {
namespace {

struct Catalog {
    std::mutex mutex{};
    /// Every version of every kind, since older scenes still refer to the older ones.
    std::deque<SceneKind> versions{hills::makeKind(), jump::makeKind()};
    std::vector<const SceneKind*> newest{&versions[0], &versions[1]};
};

Catalog& catalog() {
    static Catalog instance;
    return instance;
}

}  // namespace

std::vector<const SceneKind*> sceneKinds() {
    const std::scoped_lock lock(catalog().mutex);
    return catalog().newest;
}

const SceneKind& sceneKindNamed(std::string_view key) {
    const std::vector<const SceneKind*> kinds = sceneKinds();
    return *kinds[indexOfName(key, keysOf(kinds))];
}

void addModel(std::string_view kindKey, ModelSpec spec) {
    auto& [mutex, versions, newest] = catalog();
    const std::scoped_lock lock(mutex);
    const SceneKind*& kind = newest[indexOfName(kindKey, keysOf(newest))];
    kind = &versions.emplace_back(kind->withModels({std::move(spec)}));
}

}  // namespace hillhop
