#include "core/ground/paths/coating.hpp"

#include <algorithm>

#include "core/ground/paths/box_tree.hpp"

namespace hillhop {
namespace {

/// A span with a surface.
struct Coat {
    TracedSpan span;
    std::size_t path = 0;
};

bool covers(const Coat& coat, const Span& span, Interval places) {
    return std::ranges::all_of(std::array{0.25, 0.5, 0.75}, [&](double share) {
        return coat.span.placeOf(span.at(places.from + share * places.size())).has_value();
    });
}

/// Adds `span` to `spans`, in as many parts as `coats`, which are lowest first, make of it.
void addCoated(std::vector<TracedSpan>& spans, const TracedSpan& span,
               const std::vector<const Coat*>& coats) {
    std::vector<double> cuts{0, 1};
    for (const Coat* coat : coats) {
        for (const Vec2 end : {coat->span.from, coat->span.to}) {
            if (const std::optional<double> place = span.placeOf(end)) cuts.push_back(*place);
        }
    }
    std::ranges::sort(cuts);
    const auto isSame = [&](double a, double b) {
        return (b - a) * span.size <= TracedSpan::slackAt(span.from);
    };
    cuts.erase(std::unique(cuts.begin(), cuts.end(), isSame), cuts.end());
    cuts.back() = 1;

    std::vector<std::pair<Interval, SurfaceNumber>> parts;
    for (std::size_t i = 1; i < cuts.size(); ++i) {
        const Interval places{cuts[i - 1], cuts[i]};
        SurfaceNumber surface = span.surface;
        for (const Coat* coat : coats) {
            if (covers(*coat, span, places)) surface = coat->span.surface;
        }
        if (parts.empty() || parts.back().second != surface) parts.emplace_back(places, surface);
        parts.back().first.to = places.to;
    }
    if (parts.size() <= 1) {
        spans.push_back(span);
        if (!parts.empty()) spans.back().surface = parts.front().second;
        return;
    }
    for (const auto& [places, surface] : parts)
        spans.push_back(TracedSpan::of(span.part(places), surface));
}

}  // namespace

void coat(std::vector<TracedSubpath>& subpaths) {
    std::vector<Coat> coats;
    std::vector<Rect> boxes;
    for (const TracedSubpath& subpath : subpaths) {
        if (subpath.surface == 0) continue;
        for (const TracedSpan& span : subpath.spans) {
            coats.push_back({span, subpath.path});
            boxes.push_back(span.bounds().grown(TracedSpan::slackAt(span.from)));
        }
    }
    if (coats.empty()) return;
    const BoxTree tree(boxes);
    for (TracedSubpath& subpath : subpaths) {
        std::vector<TracedSpan> spans;
        for (const TracedSpan& span : subpath.spans) {
            std::vector<const Coat*> above;
            tree.forEachIn(span.bounds(), [&](std::size_t index) {
                if (subpath.surface == 0 || coats[index].path > subpath.path)
                    above.push_back(&coats[index]);
            });
            std::ranges::sort(above);
            addCoated(spans, span, above);
        }
        subpath.spans = std::move(spans);
    }
}

}  // namespace hillhop
