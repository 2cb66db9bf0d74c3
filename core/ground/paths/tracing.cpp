#include "core/ground/paths/tracing.hpp"

namespace hillhop {

namespace {

/// In px. A shorter span's direction would be lost in rounding.
constexpr double kShortestSpan = 1e-8;
/// A control point on its own end is moved this many px off it, which gives the end a tangent.
constexpr double kShortestHandle = 3e-7;

/// Where one coordinate of a cubic turns back, given that coordinate of its control polygon's
/// sides.
void addTurningPlaces(double first, double middle, double last, std::vector<double>& places) {
    const double a = first - 2 * middle + last;
    const double b = middle - first;
    const double discriminant = square(b) - a * first;
    if (discriminant < 0) return;
    const double q = -(b + std::copysign(std::sqrt(discriminant), b));
    for (const double root : {q / a, first / q}) {
        if (root > 1e-6 && root < 1 - 1e-6) places.push_back(root);
    }
}

void addCubic(Span span, std::vector<Span>& spans) {
    const Vec2 chord = span.to - span.from;
    const double reach = length(chord);
    if (reach < kShortestSpan) return;
    const auto isOnChord = [&](Vec2 handle) {
        return std::abs(cross(handle, chord)) <= 1e-10 * reach;
    };
    if (reach < 100 * kShortestHandle || (isOnChord(span.out) && isOnChord(span.in))) {
        spans.push_back(Span::line(span.from, span.to));
        return;
    }
    if (length(span.out) < kShortestHandle)
        span.out = kShortestHandle * unitOr(chord + span.in, chord / reach);
    if (length(span.in) < kShortestHandle)
        span.in = kShortestHandle * unitOr(span.out - chord, -chord / reach);
    constexpr int kChords = 8;
    for (int i = 0; i < kChords; ++i)
        span.size += distance(span.at(i / double{kChords}), span.at((i + 1) / double{kChords}));
    spans.push_back(span);
}

void traceBezier(Vec2 from, Vec2 out, Vec2 in, Vec2 to, std::vector<Span>& spans) {
    const Span whole{Span::Kind::Cubic, from, to, out - from, in - to};
    std::vector<double> places{0, 1};
    for (const int axis : {0, 1})
        addTurningPlaces(whole.out[axis], (in - out)[axis], -whole.in[axis], places);
    std::ranges::sort(places);
    // At a cusp both coordinates turn, and rounding must not put a sliver between them.
    places.erase(
        std::unique(places.begin(), places.end(), [](double a, double b) { return b - a < 1e-7; }),
        places.end());
    for (std::size_t i = 1; i < places.size(); ++i) {
        const CurveDerivatives first = whole.derivativesAt(places[i - 1]);
        const CurveDerivatives last = whole.derivativesAt(places[i]);
        const double third = (places[i] - places[i - 1]) / 3;
        addCubic({Span::Kind::Cubic, first.at, last.at, third * first.rate, -third * last.rate},
                 spans);
    }
}

/// An arc as a part of the unit circle, before it is scaled by `radii` and turned.
struct UnitArc {
    Vec2 radii{};
    double heading = 0;
    double sweep = 0;
};

UnitArc unitArcOf(Vec2 from, const Stroke& arc, double rotation) {
    const Vec2 chord = rotated(arc.to - from, -rotation) / arc.radii;
    const double half = length(chord) / 2;
    // Radii that are too small grow until they reach. So do those that rounding leaves a hair long.
    const bool isHalfTurn = half > 1 - 1e-15;
    const double small = isHalfTurn ? kPi : 2 * std::asin(half);
    const double sweep = (arc.isLarge ? 2 * kPi - small : small) * (arc.isClockwise ? 1 : -1);
    return {isHalfTurn ? arc.radii * half : arc.radii, std::atan2(chord.y, chord.x) - sweep / 2,
            sweep};
}

void traceCircle(Vec2 from, Vec2 to, const UnitArc& arc, std::vector<Span>& spans) {
    const Span whole{.kind = Span::Kind::Circle,
                     .from = from,
                     .to = to,
                     .heading = arc.heading,
                     .sweep = arc.sweep,
                     .size = arc.radii.x * std::abs(arc.sweep)};
    const double quarters = std::abs(arc.sweep) / (kPi / 2);
    const double past = std::copysign(1.0, arc.sweep) * arc.heading / (kPi / 2);
    for (double done = 0; done < 1;) {
        double next = (std::floor(past + done * quarters + 1e-9) + 1 - past) / quarters;
        if (next > 1 - 1e-9 / quarters) next = 1;
        const double share = next - done;
        if (share * whole.size >= kShortestSpan)
            spans.push_back({.kind = Span::Kind::Circle,
                             .from = whole.at(done),
                             .to = whole.at(next),
                             .heading = arc.heading + done * arc.sweep,
                             .sweep = share * arc.sweep,
                             .size = share * whole.size});
        done = next;
    }
}

void traceEllipse(Vec2 from, Vec2 to, const UnitArc& arc, double rotation,
                  std::vector<Span>& spans) {
    // A cubic strays from a unit circle by 1.9e-5 times the sixth power of the angle.
    const double widest =
        std::min(kPi / 4, std::pow(5e-7 / (1.9e-5 * std::max(arc.radii.x, arc.radii.y)), 1.0 / 6));
    const int count = static_cast<int>(std::min(1000.0, std::ceil(std::abs(arc.sweep) / widest)));
    const double angle = arc.sweep / count;
    const auto stretched = [&](double size, double heading) {
        return rotated(size * Vec2(std::cos(heading), std::sin(heading)) * arc.radii, rotation);
    };
    const double handle = 4.0 / 3 * std::tan(std::abs(angle) / 4);
    Vec2 start = from;
    for (int i = 1; i <= count; ++i) {
        const Vec2 end = i == count ? to
                                    : from + stretched(2 * std::sin(std::abs(angle) * i / 2),
                                                       arc.heading + angle * i / 2);
        traceBezier(start, start + stretched(handle, arc.heading + angle * (i - 1)),
                    end - stretched(handle, arc.heading + angle * i), end, spans);
        start = end;
    }
}

void traceStroke(Vec2 from, const Stroke& stroke, std::vector<Span>& spans) {
    if (stroke.kind == StrokeKind::Bezier) {
        traceBezier(from, stroke.out, stroke.in, stroke.to, spans);
    } else if (distance(from, stroke.to) < kShortestSpan) {
        return;
    } else if (stroke.kind == StrokeKind::Line ||
               std::min(stroke.radii.x, stroke.radii.y) < kShortestSpan) {
        spans.push_back(Span::line(from, stroke.to));
    } else if (stroke.radii.x == stroke.radii.y) {
        traceCircle(from, stroke.to, unitArcOf(from, stroke, 0), spans);
    } else {
        const double rotation = radians(stroke.rotation);
        traceEllipse(from, stroke.to, unitArcOf(from, stroke, rotation), rotation, spans);
    }
}

}  // namespace

std::vector<Span> traceSubpath(const Subpath& subpath, std::size_t mostSpans) {
    std::vector<Span> spans;
    spans.reserve(subpath.strokes.size() + 1);
    const auto trace = [&](const Stroke& stroke) {
        traceStroke(spans.empty() ? subpath.start : spans.back().to, stroke, spans);
        if (spans.size() > mostSpans) refuseTooManyStrokes();
    };
    std::ranges::for_each(subpath.strokes, trace);
    if (subpath.isClosed) trace({.to = subpath.start});
    // Slivers that were left out must leave no gap.
    for (std::size_t i = 1; i < spans.size(); ++i) spans[i - 1].to = spans[i].from;
    if (subpath.isClosed && !spans.empty()) spans.back().to = spans.front().from;
    return spans;
}

}  // namespace hillhop
