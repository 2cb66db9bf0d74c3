#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

#include "core/math/vec.hpp"

namespace hillhop::hills {

/// The ball's latest centres, one for each frame, back to the last edit. It is saved with a model's
/// state, so it rewinds. `ago` counts frames back from the latest, and is less than `size`.
class Trail {
public:
    static constexpr int kLength = 96;

    Trail() = default;
    explicit Trail(Vec2 start) { add(start); }

    void add(Vec2 centre) {
        latest_ = latest_ + 1 == kLength ? 0 : latest_ + 1;
        centres_[static_cast<std::size_t>(latest_)] = centre;
        size_ = std::min(size_ + 1, kLength);
    }

    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] Vec2 at(int ago) const {
        const int index = latest_ - ago + (ago > latest_ ? kLength : 0);
        return centres_[static_cast<std::size_t>(index)];
    }
    /// The move that led to `at(ago)`.
    [[nodiscard]] Vec2 move(int ago) const { return at(ago) - at(ago + 1); }

    bool operator==(const Trail&) const = default;

private:
    int latest_ = 0;
    int size_ = 0;
    std::array<Vec2, kLength> centres_{};
};

}  // namespace hillhop::hills
