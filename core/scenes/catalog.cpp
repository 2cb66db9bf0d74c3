#include "core/scenes/catalog.hpp"

#include "core/scenes/hills/kind.hpp"
#include "core/scenes/jump/kind.hpp"
#include "core/text/words.hpp"

namespace hillhop {

std::span<const SceneKind* const> sceneKinds() {
    static const std::array kinds{&hills::kind(), &jump::kind()};
    return kinds;
}

const SceneKind& sceneKindNamed(std::string_view key) {
    std::vector<std::string_view> keys;
    for (const SceneKind* kind : sceneKinds()) keys.push_back(kind->key);
    return *sceneKinds()[indexOfName(key, keys)];
}

}  // namespace hillhop
