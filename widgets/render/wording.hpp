#pragma once

#include <QString>
#include <string>

#include "core/timeline/annotations.hpp"

namespace hillhop {

/// The code of the language in use, such as "en" or "zh_CN".
std::string languageInUse();

/// The words in the language in use, with a space for any character that cannot be shown.
QString shown(const Wording& wording);

}  // namespace hillhop
