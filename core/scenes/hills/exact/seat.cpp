#include "core/scenes/hills/exact/seat.hpp"

namespace hillhop::hills {
namespace {

/// A joint that turns by less is a rounding error on a straight line.
constexpr double kLeastCorner = 1e-9;

}  // namespace

Interval Track::anglesAtJoint(PieceIndex piece) const {
    const Piece after = ground_->piece(piece);
    return {std::atan(ground_->piece(piece - 1).jet(after.x.from).slope),
            std::atan(after.jet(after.x.from).slope)};
}

Footing Track::footing(const Seat& seat) const {
    const Piece piece = ground_->piece(seat.piece);
    Footing footing;
    if (seat.onCorner) {
        footing = {.point = {piece.x.from, piece.height(piece.x.from)},
                   .normal = rotated(kUp, seat.place),
                   .turn = 1,
                   .stride = radius_};
    } else {
        const Jet jet = piece.jet(seat.place);
        const double stretch = std::sqrt(1 + square(jet.slope));
        const double turn = jet.bend / (1 + square(jet.slope));
        footing = {.point = {seat.place, jet.y},
                   .normal = Vec2(jet.slope, -1) / stretch,
                   .turn = turn,
                   .stride = stretch + radius_ * turn};
    }
    footing.centre = footing.point + radius_ * footing.normal;
    return footing;
}

Seat Track::seatAt(const Foot& foot, Vec2 centre) const {
    if (foot.atJoint) {
        const Interval angles = anglesAtJoint(foot.piece);
        const Vec2 outward = centre - foot.at;
        if (angles.size() > kLeastCorner)
            return {foot.piece, true, angles.clamp(std::atan2(outward.x, -outward.y))};
    }
    return {foot.piece, false, ground_->piece(foot.piece).x.clamp(foot.at.x)};
}

Interval Track::extent(const Seat& seat) const {
    return seat.onCorner ? anglesAtJoint(seat.piece) : ground_->piece(seat.piece).x;
}

Seat Track::next(const Seat& seat, double way) const {
    const bool right = way > 0;
    const PieceIndex joint = right && !seat.onCorner ? seat.piece + 1 : seat.piece;
    const Interval angles = anglesAtJoint(joint);
    if (!seat.onCorner && angles.size() > kLeastCorner)
        return {joint, true, right ? angles.from : angles.to};

    const PieceIndex piece = right ? joint : joint - 1;
    const Interval places = ground_->piece(piece).x;
    // A hollow too shallow to count as a second contact puts the foot a little way along.
    const double skipped = radius_ * std::max(0.0, -angles.size()) * std::cos(angles.middle());
    return {piece, false, places.clamp(right ? places.from + skipped : places.to - skipped)};
}

}  // namespace hillhop::hills
