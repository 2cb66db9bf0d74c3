#pragma once

#include "core/math/series.hpp"
#include "core/terrain/segment.hpp"

// The track's geometry along an arc, term by term. Term n needs the terms of the speed below n, and
// those of the advance up to n. The arrays are left uninitialised: each term is written before it
// is read, and clearing them would cost a tenth of a frame.
namespace hillhop::hills {

/// Rates of change as the place grows.
struct TrackTerms {
    double run = 0;   ///< of the centre's x
    double drop = 0;  ///< of the centre's y
    double stride = 0;
};

inline constexpr Series kReciprocals = [] {
    Series reciprocals{};
    for (std::size_t n = 1; n < kSeriesTerms; ++n) reciprocals[n] = 1 / static_cast<double>(n);
    return reciprocals;
}();

/// The sine and cosine of an angle that changes at `frequency` times the speed.
class Rotation {
public:
    void start(double angle) {
        sine[0] = std::sin(angle);
        cosine[0] = std::cos(angle);
    }

    void extend(std::size_t n, double frequency, const Series& speed) {
        const double factor = frequency * kReciprocals[n];
        sine[n] = factor * productTerm(cosine, speed, n - 1);
        cosine[n] = -factor * productTerm(sine, speed, n - 1);
    }

    Series sine;
    Series cosine;
};

class CornerSeries {
public:
    CornerSeries(double angle, double radius) : radius_(radius) { tangent_.start(angle); }

    TrackTerms term(std::size_t n, const Series& /*advance*/, const Series& speed) {
        if (n > 0) tangent_.extend(n, 1, speed);
        turn[n] = n == 0 ? 1 : 0;
        return {radius_ * tangent_.cosine[n], radius_ * tangent_.sine[n], radius_ * turn[n]};
    }

    Series turn;

private:
    double radius_;
    Rotation tangent_;
};

class SegmentSeries {
public:
    static constexpr std::size_t kMostHarmonics = 64;

    SegmentSeries(const Segment& segment, double x, double radius)
        : harmonics_(segment.harmonics),
          radius_(radius),
          cubed_(segment.cubic[3]),
          polynomial_(Segment{.origin = segment.origin, .cubic = segment.cubic}.jet(x)) {
        for (std::size_t i = 0; i < harmonics_.size(); ++i)
            waves_[i].start(harmonics_[i].frequency * x + harmonics_[i].phase);
    }

    TrackTerms term(std::size_t n, const Series& advance, const Series& speed) {
        const double bend = extendSlope(n, advance, speed);
        if (n == 0) {
            stretchSquared_[0] = 1 + square(slope_[0]);
            stretch_[0] = std::sqrt(stretchSquared_[0]);
            shrink_ = 1 / stretch_[0];
        } else {
            stretchSquared_[n] = 2 * slope_[0] * slope_[n] + innerSquareTerm(slope_, n);
            stretch_[n] = (stretchSquared_[n] - innerSquareTerm(stretch_, n)) * (shrink_ / 2);
        }
        turn[n] = (bend - productTerm(stretchSquared_, turn, n, 1, n)) * square(shrink_);
        const double stride = stretch_[n] + radius_ * turn[n];
        run_[n] = (stride - productTerm(stretch_, run_, n, 1, n)) * shrink_;
        return {run_[n], productTerm(slope_, run_, n), stride};
    }

    Series turn;

private:
    /// Returns the term of the second derivative.
    double extendSlope(std::size_t n, const Series& advance, const Series& speed) {
        double slope = n == 0 ? polynomial_.slope : polynomial_.bend * advance[n];
        double bend = n == 0 ? polynomial_.bend : 6 * cubed_ * advance[n];
        if (n > 0 && cubed_ != 0) slope += 3 * cubed_ * innerSquareTerm(advance, n);
        for (std::size_t i = 0; i < harmonics_.size(); ++i) {
            const Harmonic& wave = harmonics_[i];
            if (n > 0) waves_[i].extend(n, wave.frequency, speed);
            slope -= wave.amplitude * wave.frequency * waves_[i].sine[n];
            bend -= wave.amplitude * square(wave.frequency) * waves_[i].cosine[n];
        }
        slope_[n] = slope;
        return bend;
    }

    std::span<const Harmonic> harmonics_;
    double radius_;
    double cubed_;
    Jet polynomial_;
    double shrink_ = 1;
    Series slope_;
    Series stretchSquared_;
    Series stretch_;  ///< √(1 + slope²)
    Series run_;
    std::array<Rotation, kMostHarmonics> waves_;
};

}  // namespace hillhop::hills
