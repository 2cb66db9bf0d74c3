#pragma once

#include "core/hills/models/box2d/box2d.hpp"
#include "core/hills/models/chord/chord.hpp"
#include "core/hills/models/classic/classic.hpp"
#include "core/hills/models/exact/exact.hpp"
#include "core/hills/models/glide/glide.hpp"
#include "core/hills/models/log/log.hpp"
#include "core/hills/models/script/script.hpp"

namespace hillhop::hills {

inline std::vector<ModelSpec> builtInModels() {
    return {
        classicSpec(), chordSpec(), exactSpec(), box2dSpec(), glideSpec(), scriptSpec(), logSpec(),
    };
}

}  // namespace hillhop::hills
