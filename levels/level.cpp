#include "levels/level.hpp"

#include "core/base/errors.hpp"
#include "core/base/words.hpp"

namespace hillhop::levels {

std::string listOf(std::span<const Layer> layers) {
    constexpr std::size_t kMostListed = 30;
    std::string list;
    for (const Layer& layer : layers.first(std::min(layers.size(), kMostListed)))
        list += (list.empty() ? "\"" : ", \"") + excerpt(layer.title()) + '"';
    return layers.size() > kMostListed ? list + ", …" : list;
}

void refuseLayer(const std::string& name, std::span<const Layer> layers) {
    const Text problem = layers.empty() ? Text::tr("there is no layer \"%1\", nor any other")
                                        : Text::tr("there is no layer \"%1\"; allowed: %2");
    throw InputError(problem.arg(excerpt(name)).arg(listOf(layers)));
}

}  // namespace hillhop::levels
