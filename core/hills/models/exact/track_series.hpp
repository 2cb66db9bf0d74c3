#pragma once

#include "core/base/series.hpp"
#include "core/ground/heights/segment.hpp"
#include "core/hills/models/exact/track.hpp"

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

/// In frames: the longest that a series of the motion is used. Air shortens it, so that a speed
/// which has all but died away cannot swing about 0.
inline double longestSeries(const Air& air, double speed) {
    constexpr double kLongestFrames = 16;
    return air.isVacuum() ? kLongestFrames : std::min(kLongestFrames, 2 / air.rateAt(speed));
}

/// How much of `length` a series is accurate for. `sizeOf` a term is in px or px/frame.
template <class Size>
double accurateLength(double length, const Size& sizeOf) {
    constexpr double kTolerance = 1e-9;
    // Check the last two terms, since symmetry can make every other one vanish.
    for (const std::size_t n : {kSeriesTerms - 2, kSeriesTerms - 1}) {
        if (const double size = sizeOf(n); size != 0)
            length = std::min(length, std::pow(kTolerance / size, kReciprocals[n]));
    }
    return length;
}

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

class SteadySeries {
public:
    explicit SteadySeries(const SteadyTurn& shape) : shape_(shape) { tangent_.start(shape.angle); }

    TrackTerms term(std::size_t n, const Series& /*advance*/, const Series& speed) {
        turn[n] = n == 0 ? shape_.turn : 0;
        if (n > 0 && shape_.turn == 0) return {};
        if (n > 0) tangent_.extend(n, shape_.turn, speed);
        return {shape_.stride * tangent_.cosine[n], shape_.stride * tangent_.sine[n],
                n == 0 ? shape_.stride : 0};
    }

    Series turn;

private:
    SteadyTurn shape_;
    Rotation tangent_;
};

/// The length of a curve's derivative, and how fast its tangent turns.
class Stretch {
public:
    /// Takes term n of the first derivative's square, and of its cross product with the second
    /// derivative. Returns term n of the stride.
    double extend(std::size_t n, double squared, double crossed, double radius, Series& turn) {
        squared_[n] = squared;
        if (n == 0) {
            stretch_[0] = std::sqrt(squared);
            shrink_ = 1 / stretch_[0];
        } else {
            stretch_[n] = (squared - innerSquareTerm(stretch_, n)) * (shrink_ / 2);
        }
        turn[n] = (crossed - productTerm(squared_, turn, n, 1, n)) * square(shrink_);
        const double stride = stretch_[n] + radius * turn[n];
        gearing[n] = (stride - productTerm(stretch_, gearing, n, 1, n)) * shrink_;
        return stride;
    }

    Series gearing;  ///< how much faster the centre moves than the contact

private:
    double shrink_ = 1;
    Series squared_;
    Series stretch_;
};

class CubicSeries {
public:
    CubicSeries(const CubicRates& shape, double radius) : shape_(shape), radius_(radius) {}

    TrackTerms term(std::size_t n, const Series& advance, const Series& /*speed*/) {
        const auto& [rate, bend, jerk] = shape_;
        const double halfSquare = n == 0 ? 0 : innerSquareTerm(advance, n) / 2;
        const Vec2 term = n == 0 ? rate : bend * advance[n] + jerk * halfSquare;
        x_[n] = term.x;
        y_[n] = term.y;
        const double squared =
            n == 0 ? lengthSquared(rate)
                   : 2 * dot(rate, term) + innerSquareTerm(x_, n) + innerSquareTerm(y_, n);
        const double crossed =
            n == 0 ? cross(rate, bend)
                   : cross(rate, jerk) * advance[n] + cross(bend, jerk) * halfSquare;
        const double stride = stretch_.extend(n, squared, crossed, radius_, turn);
        return {productTerm(x_, stretch_.gearing, n), productTerm(y_, stretch_.gearing, n), stride};
    }

    Series turn;

private:
    CubicRates shape_;
    double radius_;
    Series x_;  ///< of the derivative
    Series y_;
    Stretch stretch_;
};

class SegmentSeries {
public:
    static constexpr std::size_t kMostHarmonics = 64;

    SegmentSeries(const Segment& segment, double x, double radius)
        : harmonics_(segment.harmonics),
          radius_(radius),
          cubed_(segment.cubic[3]),
          polynomial_(Segment{.origin = segment.origin, .cubic = segment.cubic}.derivativesAt(x)) {
        for (std::size_t i = 0; i < harmonics_.size(); ++i)
            waves_[i].start(harmonics_[i].frequency * x + harmonics_[i].phase);
    }

    TrackTerms term(std::size_t n, const Series& advance, const Series& speed) {
        const double bend = extendSlope(n, advance, speed);
        const double squared =
            n == 0 ? 1 + square(slope_[0]) : 2 * slope_[0] * slope_[n] + innerSquareTerm(slope_, n);
        const double stride = stretch_.extend(n, squared, bend, radius_, turn);
        return {stretch_.gearing[n], productTerm(slope_, stretch_.gearing, n), stride};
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
    Derivatives polynomial_;
    Series slope_;
    Stretch stretch_;
    std::array<Rotation, kMostHarmonics> waves_;
};

}  // namespace hillhop::hills
