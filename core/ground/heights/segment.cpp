#include "core/ground/heights/segment.hpp"

namespace hillhop {

Vec2 Band::wayFrom(Vec2 point) const {
    const Vec2 offset = point - Vec2(x.middle(), middleY);
    const Interval thickness{-halfThickness, halfThickness};
    const double below = offset.y - slope * offset.x;
    const double outside = below - thickness.clamp(below);
    const double along =
        std::clamp(offset.x + slope * outside / (1 + square(slope)), -x.size() / 2, x.size() / 2);
    const double drop = offset.y - slope * along;
    return {along - offset.x, thickness.clamp(drop) - drop};
}

Segment Segment::line(Vec2 start, Vec2 end) {
    const double slope = (end.y - start.y) / (end.x - start.x);
    return hermite(start, slope, end, slope);
}

Segment Segment::hermite(Vec2 start, double startSlope, Vec2 end, double endSlope) {
    const double width = end.x - start.x;
    const double mean = (end.y - start.y) / width;
    const double turn = endSlope - startSlope;
    const double excess = (startSlope - mean) + (endSlope - mean);
    const double slope = mean - excess / 4;
    const double cubed = excess / square(width);
    // Far from x = 0 the middle is rounded, and the coefficients must be those of where it is.
    const double middle = (start.x + end.x) / 2;
    const double off = ((middle - start.x) + (middle - end.x)) / 2;
    return {.x = {start.x, end.x},
            .origin = middle,
            .cubic = {(start.y + end.y) / 2 - turn * width / 8 + slope * off,
                      slope + turn / width * off, turn / (2 * width) + 3 * cubed * off, cubed}};
}

double Segment::height(double at) const {
    const double d = at - origin;
    double y = cubic[0] + d * (cubic[1] + d * (cubic[2] + d * cubic[3]));
    for (const Harmonic& wave : harmonics) {
        y += wave.amplitude * std::cos(wave.frequency * at + wave.phase);
    }
    return y;
}

Derivatives Segment::derivativesAt(double at) const {
    const double d = at - origin;
    Derivatives local{cubic[0] + d * (cubic[1] + d * (cubic[2] + d * cubic[3])),
                      cubic[1] + d * (2 * cubic[2] + 3 * d * cubic[3]),
                      2 * cubic[2] + 6 * d * cubic[3]};
    for (const Harmonic& wave : harmonics) {
        const double angle = wave.frequency * at + wave.phase;
        const double rise = wave.amplitude * std::cos(angle);
        local.y += rise;
        local.slope -= wave.amplitude * wave.frequency * std::sin(angle);
        local.bend -= rise * square(wave.frequency);
    }
    return local;
}

BendBounds Segment::bendBounds() const {
    BendBounds bounds{std::abs(2 * cubic[2]), std::abs(6 * cubic[3])};
    if (cubic[3] != 0) bounds.bend += bounds.bendRate * x.size() / 2;
    for (const Harmonic& wave : harmonics) {
        const double bend = std::abs(wave.amplitude) * square(wave.frequency);
        bounds.bend += bend;
        bounds.bendRate += bend * wave.frequency;
    }
    return bounds;
}

double Segment::ripple() const {
    double sum = 0;
    for (const Harmonic& wave : harmonics) sum += std::abs(wave.amplitude);
    return sum;
}

double Segment::shortestWave() const {
    double fastest = 0;
    for (const Harmonic& wave : harmonics) fastest = std::max(fastest, wave.frequency);
    return fastest > 0 ? 2 * kPi / fastest : kInfinity;
}

Band Segment::trendBand(Interval range) const {
    Band band{range, cubic[0] + cubic[1] * (range.middle() - origin), cubic[1], 0};
    for (const Harmonic& wave : harmonics) {
        const double sagShare = square(wave.frequency * range.size()) / 8;
        band.halfThickness += std::abs(wave.amplitude) * std::min(sagShare, 1.0);
        if (sagShare >= 1) continue;
        const double angle = wave.frequency * range.middle() + wave.phase;
        band.middleY += wave.amplitude * std::cos(angle);
        band.slope -= wave.amplitude * wave.frequency * std::sin(angle);
    }
    return band;
}

Band Segment::band(Interval range, const Derivatives& middle) const {
    const double sag = bendBounds().bend * square(range.size()) / 8;
    if (!harmonics.empty() && ripple() < sag) {
        return {range, cubic[0] + cubic[1] * (range.middle() - origin), cubic[1], ripple()};
    }
    return {range, middle.y, middle.slope, sag};
}

}  // namespace hillhop
