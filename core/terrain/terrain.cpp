#include "core/terrain/terrain.hpp"

namespace hillhop {

void Terrain::sample(SampleIndex first, SampleBlock heights) const {
    Piece current{.x = kEmptyInterval};
    for (double& y : heights) {
        const double x = static_cast<double>(first++) * spacing_;
        if (x >= current.x.to) current = piece(pieceIndexAt(x));
        y = current.height(x);
    }
}

Band Terrain::band(Interval range) const {
    const Piece first = piece(pieceIndexAt(range.from));
    if (range.to > first.x.to) return wideBand(range);
    return first.band(range, first.jet(range.middle()));
}

}  // namespace hillhop
