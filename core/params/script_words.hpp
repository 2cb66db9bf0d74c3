#pragma once

#include "core/text/text.hpp"

namespace hillhop {

/// A script's label or help. Those that the shipped scripts use can be translated.
Text scriptWords(std::string_view words);

}  // namespace hillhop
