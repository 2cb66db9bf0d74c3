#include "core/ground/paths/fitting.hpp"

#include "core/base/errors.hpp"

namespace hillhop {

namespace {

constexpr std::size_t kMostFitSamples = 25 * kMostStrokes;
/// In radians. A joint that turns less is smooth.
constexpr double kSlightestCorner = 1e-6;

struct FitSample {
    Vec2 at{};
    double slope = 0;
    bool isTurning = false;  ///< a crest or a valley, where a node is the most use
};

using FitSamples = std::span<const FitSample>;

bool isCornerBetween(double slope, double next) {
    return std::abs(std::atan(slope) - std::atan(next)) > kSlightestCorner;
}

/// The place in `range` at which `isBefore` turns false.
template <class IsBefore>
double bisected(Interval range, const IsBefore& isBefore) {
    for (int i = 0; i < 48; ++i)
        (isBefore(range.middle()) ? range.from : range.to) = range.middle();
    return range.middle();
}

/// A Bézier that leaves and arrives as the ground does. `reach` is how far along x its two tangents
/// extend, as shares of its width, so it has one height for each x.
struct FittedCurve {
    FitSample first;
    FitSample last;
    Vec2 reach{1.0 / 3};

    [[nodiscard]] double width() const { return last.at.x - first.at.x; }
    [[nodiscard]] Stroke stroke() const {
        return {StrokeKind::Bezier, last.at, first.at + reach[0] * width() * Vec2(1, first.slope),
                last.at - reach[1] * width() * Vec2(1, last.slope)};
    }

    /// Returns the largest error in y over every `stride`th sample, and then takes a Gauss–Newton
    /// step to reduce it.
    double improve(FitSamples samples, std::size_t stride) {
        const Stroke curve = stroke();
        const auto at = [&](double t) {
            const double s = 1 - t;
            return s * s * (s * first.at + 3 * t * curve.out) +
                   t * t * (3 * s * curve.in + t * last.at);
        };
        double worst = 0;
        // The normal equations, damped so that they have a solution where the ground is straight.
        Vec2 diagonal(1e-12 * square(width()));
        double mixed = 0;
        Vec2 pull{};
        for (std::size_t i = stride / 2; i < samples.size(); i += stride) {
            const FitSample& sample = samples[i];
            const double t = bisected({0, 1}, [&](double u) { return at(u).x < sample.at.x; });
            const double miss = sample.at.y - at(t).y;
            const Vec2 gain =
                3 * t * (1 - t) * width() *
                Vec2((1 - t) * (first.slope - sample.slope), t * (sample.slope - last.slope));
            worst = std::max(worst, std::abs(miss));
            diagonal += gain * gain;
            mixed += gain[0] * gain[1];
            pull += gain * miss;
        }
        const Vec2 step =
            Vec2(diagonal[1] * pull[0] - mixed * pull[1], diagonal[0] * pull[1] - mixed * pull[0]) /
            (diagonal[0] * diagonal[1] - square(mixed));
        for (const int end : {0, 1}) {
            if (std::isfinite(step[end])) reach[end] = std::clamp(reach[end] + step[end], 0.1, 0.7);
        }
        return worst;
    }
};

class PathFitter {
public:
    explicit PathFitter(double tolerance) : tolerance_(tolerance) {}

    void add(const Segment& segment, Interval part) {
        const auto sampleAt = [&](double x, bool isTurning = false) {
            const Derivatives local = segment.derivativesAt(x);
            return FitSample{{x, local.y}, local.slope, isTurning};
        };
        if (!run_.empty() && isCornerBetween(run_.back().slope, sampleAt(part.from).slope)) {
            const Vec2 corner = run_.back().at;
            fitRun();
            run_.push_back({corner, sampleAt(part.from).slope});
        }
        if (run_.empty()) {
            run_.push_back(sampleAt(part.from));
            path_.push_back({run_.back().at});
        }
        // Between samples the ground strays from their chord by an eighth of the tolerance.
        const double bend = segment.bendBounds().bend;
        const double steps =
            bend > 0 ? std::max(4.0, std::ceil(part.size() * std::sqrt(bend / tolerance_))) : 1;
        if (!(steps + static_cast<double>(samples_) <= kMostFitSamples)) refuseTooManyStrokes();
        const auto count = static_cast<std::size_t>(steps);
        samples_ += count;
        for (std::size_t i = 1; i <= count; ++i) {
            const FitSample last = run_.back();
            const FitSample next =
                sampleAt(std::lerp(part.from, part.to, static_cast<double>(i) / steps));
            if (last.slope * next.slope < 0) {
                const auto isBefore = [&](double x) {
                    return segment.derivativesAt(x).slope * last.slope > 0;
                };
                append(sampleAt(bisected({last.at.x, next.at.x}, isBefore), true));
            }
            append(next);
        }
    }

    /// Ends the present subpath.
    void fitRun() {
        if (run_.size() > 1) fit(run_);
        run_.clear();
    }

    Path finish() {
        fitRun();
        std::erase_if(path_, [](const Subpath& subpath) { return subpath.strokes.empty(); });
        return std::move(path_);
    }

private:
    void append(FitSample sample) {
        sample.isTurning = sample.isTurning || sample.slope == 0;
        if (sample.at.x > run_.back().at.x) run_.push_back(sample);
    }

    [[nodiscard]] std::optional<Stroke> strokeThrough(FitSamples samples) const {
        FittedCurve curve{samples.front(), samples.back()};
        const double slope = (curve.last.at.y - curve.first.at.y) / curve.width();
        const auto isOnChord = [&](const FitSample& sample) {
            const Vec2 offset = sample.at - curve.first.at;
            return !isCornerBetween(sample.slope, slope) &&
                   std::abs(offset.y - slope * offset.x) <= tolerance_ / 2;
        };
        if (std::ranges::all_of(samples, isOnChord)) return Stroke{.to = curve.last.at};
        if (samples.size() == 2) return curve.stroke();
        for (double before = kInfinity;;) {
            FittedCurve tried = curve;
            const Stroke stroke = curve.stroke();
            // A few samples steer the fit, and all of them judge it.
            const double miss = curve.improve(samples, 1 + samples.size() / 24);
            if (miss <= tolerance_ / 2 && tried.improve(samples, 1) <= tolerance_ / 2)
                return stroke;
            if (!(miss < 0.7 * before)) return std::nullopt;
            before = miss;
        }
    }

    void fit(FitSamples samples) {
        if (const std::optional<Stroke> stroke = strokeThrough(samples)) {
            if (++strokes_ > kMostStrokes) refuseTooManyStrokes();
            path_.back().strokes.push_back(*stroke);
            return;
        }
        const std::size_t middle = samples.size() / 2;
        std::size_t cut = middle;
        for (std::size_t away = 0; away < middle * 7 / 8 && !samples[cut].isTurning; ++away) {
            if (samples[middle - away].isTurning) cut = middle - away;
            if (samples[middle + away].isTurning) cut = middle + away;
        }
        fit(samples.first(cut + 1));
        fit(samples.subspan(cut));
    }

    double tolerance_;
    Path path_;
    std::vector<FitSample> run_;  ///< of the ground since the last corner
    std::size_t samples_ = 0;
    std::size_t strokes_ = 0;
};

}  // namespace

Path pathOf(const Terrain& terrain, Interval range, double tolerance) {
    range = range.within(kPathRange);
    if (!(range.size() > 0)) return {};
    PathFitter fitter(tolerance);
    std::size_t segments = 0;
    for (double x = range.from; x < range.to;) {
        if (++segments > kMostFitSamples) refuseTooManyStrokes();
        const Segment segment = terrain.segment(terrain.segmentIndexAt(x));
        const Interval part = segment.x.within(range);
        x = std::max(part.to, std::nextafter(x, kInfinity));
        if (!(part.size() > 0)) continue;
        const bool isGround = !segment.isGap() &&
                              !terrain.isCliff(terrain.segmentIndexAt(part.from)) &&
                              kPathRange.contains(segment.height(part.from)) &&
                              kPathRange.contains(segment.height(part.to));
        isGround ? fitter.add(segment, part) : fitter.fitRun();
    }
    return fitter.finish();
}

}  // namespace hillhop
