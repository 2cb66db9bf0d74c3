#include "core/sim/model/log_rows.hpp"

namespace hillhop {
namespace {

Vec2 centreIn(const Rows& rows, std::size_t frame) {
    return {rows[frame][0], rows[frame][1]};
}

struct NoiseOfRows : Noise {
    explicit NoiseOfRows(const Rows& rows)
        : Noise(noiseOf(rows.size(), [&](std::size_t frame) { return centreIn(rows, frame); })) {}
};

}  // namespace

Positions positionsOf(const Rows& rows) {
    return {[&rows](FrameIndex frame) { return centreIn(rows, static_cast<std::size_t>(frame)); },
            0, static_cast<FrameIndex>(rows.size()) - 1, *rows.derived<NoiseOfRows>()};
}

}  // namespace hillhop
