#pragma once

#include <string_view>

#include "core/base/text.hpp"
#include "core/base/words.hpp"

namespace hillhop {

/// The message for a user's text that has none of the `allowed` forms.
inline Text misfit(std::string_view written, const Text& allowed) {
    return Text::tr("%1 does not fit here; allowed: %2")
        .arg('"' + excerpt(written) + '"')
        .arg(allowed);
}

}  // namespace hillhop
