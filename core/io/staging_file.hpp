#pragma once

#include <string>

#include "core/timeline/staging.hpp"

namespace hillhop {

/// The JSON that a picture carries.
std::string formatStaging(const Staging& staging);

/// From the bytes of a scene file, or of a picture that carries one. Throws an InputError.
Staging parseStaging(std::string_view bytes);

}  // namespace hillhop
