#pragma once

#include "core/jump/models/classic/classic.hpp"
#include "core/jump/models/rigid/rigid.hpp"

namespace hillhop::jump {

inline std::vector<ModelSpec> builtInModels() {
    return {
        classicSpec(),
        rigidSpec(),
    };
}

}  // namespace hillhop::jump
