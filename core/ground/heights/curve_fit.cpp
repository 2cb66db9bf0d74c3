#include "core/ground/heights/curve_fit.hpp"

#include <array>
#include <tuple>

namespace hillhop {

namespace {

constexpr double kFarthestY = 1e9;
/// In px, normal to the curve, for a piece that is at least 1 px wide.
constexpr double kFitTolerance = 2.5e-8;
/// On anything steeper, the rounding of x would show in y.
constexpr double kWallSteepness = 1e7;
// Near x = 0, the widths at which the search for a corner, a cliff and a pole ends.
constexpr double kCornerWidth = 0x1p-20;
constexpr double kCliffWidth = 0x1p-12;
constexpr double kPoleWidth = 0x1p-4;
// Past either of these, a function has more detail than is followed.
constexpr std::size_t kMostUnfitted = 1024;
constexpr std::size_t kMostPieces = 4096;

/// The factor, a power of two, by which the fit coarsens as doubles lose precision far from x = 0.
double coarsenessAt(double x) {
    return std::exp2(std::clamp(std::ilogb(std::abs(x) + 1) - 15, 0, 16));
}

/// A candidate for a segment.
struct Piece {
    Vec2 start{};
    Vec2 end{};
    double startSlope = 0;
    double endSlope = 0;
    double error = 0;      ///< along y; infinite if the ground is there only in part
    double tolerance = 0;  ///< along y

    [[nodiscard]] double width() const { return end.x - start.x; }
    [[nodiscard]] bool fits() const { return error <= tolerance; }
    [[nodiscard]] bool isGap() const { return start.y == kNoGround && end.y == kNoGround; }
    /// Whether a cubic fits it better than a line would.
    [[nodiscard]] bool isCurve() const { return !isGap() && (fits() || error < 1e-3 * width()); }
    [[nodiscard]] bool isStraight() const {
        const double mean = (end.y - start.y) / width();
        const double turn = std::abs(startSlope - mean) + std::abs(endSlope - mean);
        return turn < 1e-10 * (1 + std::abs(mean)) && turn * width() < 1e-8;
    }
    /// Whether `slope` at an end would do as well as `own`, so that there is no true corner.
    [[nodiscard]] bool admits(double slope, double own) const {
        return isCurve() && std::abs(slope - own) * width() <= 64 * std::max(error, tolerance);
    }
    [[nodiscard]] Segment cubic() const {
        return Segment::hermite(start, startSlope, end, endSlope);
    }
};

class CurveFit {
public:
    CurveFit(const Function& function, Interval range)
        : function_(function), range_(range), coarseness_(coarsenessAt(range.middle())) {
        probes_.resize(static_cast<std::size_t>(range.size() / kProbeSpacing) + 1);
        for (std::size_t i = 0; i < probes_.size(); ++i)
            probes_[i] = groundAt(function, range.from + static_cast<double>(i) * kProbeSpacing);
    }

    [[nodiscard]] std::vector<Segment> segments() const {
        std::vector<Piece> pieces = merged(bisected());
        smoothJoints(pieces);
        std::vector<Segment> segments;
        segments.reserve(pieces.size());
        for (const Piece& piece : pieces) append(piece, segments);
        return segments;
    }

private:
    static constexpr std::size_t kSteps = 8;
    using Samples = std::array<double, kSteps + 1>;

    [[nodiscard]] double at(double x) const {
        const double place = (x - range_.from) / kProbeSpacing;
        const auto index = static_cast<std::size_t>(place);
        return static_cast<double>(index) == place ? probes_[index] : groundAt(function_, x);
    }

    /// The slope at the first sample, of the polynomial through all of them, for a step of 1.
    static double leavingSlope(const Samples& ys) {
        constexpr Samples kWeights{0, 6720, -11760, 15680, -14700, 9408, -3920, 960, -105};
        double sum = 0;
        for (std::size_t i = 1; i <= kSteps; ++i) sum += kWeights[i] * (ys[i] - ys[0]);
        return sum / 840;
    }

    /// Whether `holds(x, y)` for each probe over `x`.
    template <class Holds>
    [[nodiscard]] bool allProbes(Interval x, const Holds& holds) const {
        for (double i = std::ceil((x.from - range_.from) / kProbeSpacing);
             range_.from + i * kProbeSpacing < x.to; ++i) {
            if (!holds(range_.from + i * kProbeSpacing, probes_[static_cast<std::size_t>(i)]))
                return false;
        }
        return true;
    }

    [[nodiscard]] Piece pieceOver(Interval x) const {
        const double step = x.size() / kSteps;
        const auto placeOf = [&](std::size_t i) { return x.from + step * static_cast<double>(i); };
        Samples ys{};
        for (std::size_t i = 0; i <= kSteps; ++i) ys[i] = at(placeOf(i));
        Piece piece{{x.from, ys.front()}, {x.to, ys.back()}};
        if (const auto missing = std::ranges::count(ys, kNoGround); missing > 0) {
            const bool isEmpty =
                missing == std::ssize(ys) &&
                allProbes(x, [](double /*x*/, double y) { return y == kNoGround; });
            piece.error = isEmpty ? 0 : kInfinity;
            return piece;
        }

        // The gentlest step, since a jump must not pass for a steep slope.
        double slope = kInfinity;
        for (std::size_t i = 0; i < kSteps; ++i)
            slope = std::min(slope, std::abs(ys[i + 1] - ys[i]) / step);
        // Tighter on a short piece, so that a corner is never taken for a small curve.
        piece.tolerance = kFitTolerance * (1 + slope) * std::sqrt(std::min(1.0, x.size())) +
                          1e-13 * (std::abs(ys[0]) + std::abs(x.from) * slope);
        Samples backwards{};
        std::ranges::reverse_copy(ys, backwards.begin());
        piece.startSlope = leavingSlope(ys) / step;
        piece.endSlope = -leavingSlope(backwards) / step;

        const Segment cubic = piece.cubic();
        const auto compare = [&](double place, double y) {
            piece.error = std::max(piece.error, std::abs(cubic.height(place) - y));
            return piece.fits();
        };
        for (std::size_t i = 1; i < kSteps; ++i) compare(placeOf(i), ys[i]);
        if (piece.fits()) std::ignore = allProbes(x, compare);
        return piece;
    }

    [[nodiscard]] bool isFinal(const Piece& piece) const {
        if (piece.fits() || piece.width() <= kCornerWidth * coarseness_) return true;
        if (piece.error == kInfinity) return piece.width() <= kCliffWidth * coarseness_;
        const double steepness =
            std::abs(piece.end.y - piece.start.y) / piece.width() * coarseness_;
        // At a pole the jump grows as the piece narrows, so a taller wall is left wider.
        const double widest = steepness >= 100 * kWallSteepness ? kPoleWidth : kCliffWidth;
        return steepness >= kWallSteepness && piece.width() <= widest * coarseness_;
    }

    /// Bisects all pieces breadth first, so that endless detail in one place cannot starve the
    /// others.
    [[nodiscard]] std::vector<Piece> bisected() const {
        std::vector<Piece> done;
        for (std::vector<Piece> open{pieceOver(range_)}; !open.empty();) {
            std::vector<Piece> unfitted;
            for (const Piece& piece : open) (isFinal(piece) ? done : unfitted).push_back(piece);
            if (unfitted.size() > kMostUnfitted || done.size() + unfitted.size() > kMostPieces) {
                done.insert(done.end(), unfitted.begin(), unfitted.end());
                break;
            }
            open.clear();
            for (const Piece& piece : unfitted) {
                const double middle = (piece.start.x + piece.end.x) / 2;
                open.push_back(pieceOver({piece.start.x, middle}));
                open.push_back(pieceOver({middle, piece.end.x}));
            }
        }
        std::ranges::sort(done, {}, [](const Piece& piece) { return piece.start.x; });
        return done;
    }

    /// Undoes the halving that only closed in on a corner or a jump.
    [[nodiscard]] std::vector<Piece> merged(const std::vector<Piece>& pieces) const {
        std::vector<Piece> kept;
        for (const Piece& piece : pieces) {
            if (!kept.empty() && kept.back().fits() && piece.fits() &&
                kept.back().width() != piece.width()) {
                if (const Piece both = pieceOver({kept.back().start.x, piece.end.x}); both.fits()) {
                    kept.back() = both;
                    continue;
                }
            }
            kept.push_back(piece);
        }
        return kept;
    }

    /// A slope from both sides of `x`, which the ranges that meet there agree on.
    [[nodiscard]] double slopeAcross(double x) const {
        const double step = 0x1p-6;
        const auto rise = [&](double reach) {
            return groundAt(function_, x + reach) - groundAt(function_, x - reach);
        };
        return (8 * rise(step) - rise(2 * step)) / (12 * step);
    }

    /// The least corner would throw a fast ball off the ground, so pieces share a slope if they
    /// can.
    void smoothJoints(std::vector<Piece>& pieces) const {
        const auto offer = [](const Piece& piece, double& own, double slope) {
            if (piece.admits(slope, own)) own = slope;
        };
        offer(pieces.front(), pieces.front().startSlope, slopeAcross(range_.from));
        offer(pieces.back(), pieces.back().endSlope, slopeAcross(range_.to));
        for (std::size_t i = 1; i < pieces.size(); ++i) {
            Piece& left = pieces[i - 1];
            Piece& right = pieces[i];
            if (!left.isCurve() || !right.isCurve()) continue;
            left.width() < right.width() ? offer(left, left.endSlope, right.startSlope)
                                         : offer(right, right.startSlope, left.endSlope);
        }
    }

    static void append(const Piece& piece, std::vector<Segment>& segments) {
        const auto& [start, end] = std::tie(piece.start, piece.end);
        // A cliff leaves half of its piece to the gap, so that two cliffs never meet.
        const double middle = (start.x + end.x) / 2;
        if (piece.isGap()) {
            segments.push_back(Segment::gap({start.x, end.x}));
        } else if (end.y == kNoGround) {
            segments.push_back(Segment::line(start, {middle, start.y + kCliffDepth}));
            segments.push_back(Segment::gap({middle, end.x}));
        } else if (start.y == kNoGround) {
            segments.push_back(Segment::gap({start.x, middle}));
            segments.push_back(Segment::line({middle, end.y + kCliffDepth}, end));
        } else {
            segments.push_back(piece.isCurve() && !piece.isStraight() ? piece.cubic()
                                                                      : Segment::line(start, end));
        }
    }

    const Function& function_;
    Interval range_;
    double coarseness_;
    std::vector<double> probes_;
};

}  // namespace

double groundAt(const Function& function, double x) {
    double y = function(x);
    if (!std::isfinite(y)) {
        constexpr double kAside = kCliffWidth / 4;
        y = function(x - kAside);
        if (std::isfinite(y)) y = (y + function(x + kAside)) / 2;
    }
    return std::isfinite(y) ? std::clamp(y, -kFarthestY, kFarthestY) : kNoGround;
}

std::vector<Segment> fitCurve(const Function& function, Interval range) {
    return CurveFit(function, range).segments();
}

}  // namespace hillhop
