#pragma once

#include <optional>

#include "core/base/errors.hpp"

namespace hillhop::fuzz {

inline void expect(bool condition, const char* what) {
    if (!condition) throw std::logic_error(what);
}

template <class Read>
auto unlessRefused(const Read& read) -> std::optional<decltype(read())> {
    try {
        return read();
    } catch (const InputError&) {
        return std::nullopt;
    }
}

}  // namespace hillhop::fuzz
