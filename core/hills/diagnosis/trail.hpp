#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

#include "core/base/vec.hpp"

namespace hillhop::hills {

/// The ball's latest centres, one for each frame, back to the last edit. It is saved with a model's
/// state, so it rewinds. `ago` counts frames back from the latest, and is less than `kLength`.
class Trail {
public:
    static constexpr int kLength = 96;

    Trail() = default;
    Trail(Vec2 start, Vec2 velocity) : startVelocity_(velocity) { add(start); }

    void add(Vec2 centre) {
        latest_ = latest_ + 1 == kLength ? 0 : latest_ + 1;
        centres_[static_cast<std::size_t>(latest_)] = centre;
        size_ = std::min(size_ + 1, kLength);
    }

    [[nodiscard]] int size() const { return size_; }
    /// Before the trail's start, the ball is taken to have come in a straight line.
    [[nodiscard]] Vec2 at(int ago) const {
        if (ago >= size_) return centres_[0] - (ago - size_ + 1.0) * startVelocity_;
        const int index = latest_ - ago + (ago > latest_ ? kLength : 0);
        return centres_[static_cast<std::size_t>(index)];
    }
    /// The move that led to `at(ago)`.
    [[nodiscard]] Vec2 move(int ago) const { return at(ago) - at(ago + 1); }

    bool operator==(const Trail&) const = default;

private:
    int latest_ = -1;
    int size_ = 0;
    Vec2 startVelocity_{};
    std::array<Vec2, kLength> centres_{};
};

}  // namespace hillhop::hills
