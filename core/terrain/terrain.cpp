#include "core/terrain/terrain.hpp"

namespace hillhop {

double Terrain::height(double x) const {
    const SegmentIndex index = segmentIndexAt(x);
    const Segment here = segment(index);
    // At a joint the two sides can differ by rounding, and a mirror would swap them.
    return x == here.x.from ? (here.height(x) + segment(index - 1).height(x)) / 2 : here.height(x);
}

void Terrain::sample(SampleIndex first, SampleBlock heights) const {
    Segment current{.x = kEmptyInterval};
    for (double& y : heights) {
        const double x = static_cast<double>(first++) * spacing_;
        if (x >= current.x.to) current = segment(segmentIndexAt(x));
        y = x == current.x.from ? height(x) : current.height(x);
    }
}

Band Terrain::band(Interval range) const {
    const Segment first = segment(segmentIndexAt(range.from));
    if (range.to > first.x.to) return wideBand(range);
    return first.band(range, first.jet(range.middle()));
}

}  // namespace hillhop
