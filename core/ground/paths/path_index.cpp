#include "core/ground/paths/path_index.hpp"

#include <algorithm>
#include <map>
#include <string>

#include <boost/pending/disjoint_sets.hpp>

#include "core/base/errors.hpp"
#include "core/base/path_data.hpp"
#include "core/base/random.hpp"
#include "core/ground/paths/crossing_search.hpp"
#include "core/ground/paths/tracing.hpp"

namespace hillhop {

namespace {

/// A stroke is a few spans, but a huge ellipse is hundreds.
constexpr std::size_t kMostSpans = 5 * kMostStrokes;

/// Whether a path turns by over 20° from one span to the next.
bool isSharpCorner(const TracedSpan& before, const TracedSpan& after) {
    return dot(before.arriving, after.leaving) <= 0.94;
}

}  // namespace

PathIndex::PathIndex(const Paths& paths, std::string_view key) {
    std::size_t strokesLeft = kMostStrokes;
    std::size_t spansLeft = kMostSpans;
    std::vector<TracedSubpath> subpaths;
    for (std::size_t path = 0; path < paths.size(); ++path) {
        const SurfaceNumber surface = numberOf(paths.items()[path].surface);
        within(std::string(key) + "." + std::to_string(path), [&] {
            for (const Subpath& subpath : paths.items()[path].shape.subpaths()) {
                if (subpath.strokes.size() > strokesLeft) refuseTooManyStrokes();
                strokesLeft -= subpath.strokes.size();
                subpaths.push_back({{}, path, subpath.isClosed, surface});
                for (const Span& span : traceSubpath(subpath, spansLeft))
                    subpaths.back().spans.push_back(TracedSpan::of(span, surface));
                spansLeft -= subpaths.back().spans.size();
            }
        });
    }
    coat(subpaths);
    for (const TracedSubpath& subpath : subpaths) addChain(subpath);
    joinChains();
    std::vector<Rect> boxes(spans_.size());
    std::ranges::transform(spans_, boxes.begin(), &Span::bounds);
    tree_ = BoxTree(boxes);
    crossings_ = findCrossings(*this);
}

SurfaceNumber PathIndex::numberOf(const std::string& surface) {
    if (surface.empty()) return 0;
    const auto known = std::ranges::find(surfaceNames_, surface) - surfaceNames_.begin();
    if (known == std::ssize(surfaceNames_)) surfaceNames_.push_back(surface);
    return static_cast<SurfaceNumber>(known + 1);
}

void PathIndex::joinChains() {
    boost::disjoint_sets_with_storage<> sets(chains_.size());
    std::map<std::tuple<SurfaceNumber, double, double>, std::size_t> chainAt;
    for (std::size_t own = 0; own < chains_.size(); ++own) {
        const Chain& chain = chains_[own];
        for (std::size_t span = chain.first; span < chain.end && chain.surface != 0; ++span) {
            for (const Vec2 end : {spans_[span].from, spans_[span].to})
                sets.union_set(
                    own, chainAt.try_emplace({chain.surface, end.x, end.y}, own).first->second);
        }
    }
    std::vector<std::size_t> firstOf(chains_.size(), chains_.size());
    for (std::size_t own = 0; own < chains_.size(); ++own) {
        std::size_t& first = firstOf[sets.find_set(own)];
        chains_[own].firstJoined = first = std::min(first, own);
    }
}

void PathIndex::addChain(const TracedSubpath& subpath) {
    const auto& [spans, path, isClosed, surface] = subpath;
    if (spans.empty()) return;
    // The gap of 1 keeps the end of a subpath from sharing a station with the start of the next.
    double station = chains_.empty() ? 0 : cornerless_.back().to + 1;
    Chain chain{spans_.size(), spans_.size() + spans.size(), path, isClosed, surface};
    for (const TracedSpan& span : spans) {
        if (spans_.size() == chain.first || isSharpCorner(spans_.back(), span))
            cornerless_.push_back({station, station});
        spans_.push_back(span);
        placings_.push_back({station, static_cast<std::uint32_t>(chains_.size()),
                             static_cast<std::uint32_t>(cornerless_.size() - 1)});
        station += span.size;
        cornerless_.back().to = station;
        chain.bounds.cover(span.bounds());
    }
    chains_.push_back(chain);
    hasBodies_ = hasBodies_ || isClosed;
}

std::optional<std::size_t> PathIndex::neighbour(std::size_t span, int way) const {
    const Chain& chain = chainOf(span);
    if (span != (way > 0 ? chain.end - 1 : chain.first)) return way > 0 ? span + 1 : span - 1;
    if (!chain.isClosed) return std::nullopt;
    return way > 0 ? chain.first : chain.end - 1;
}

std::size_t PathIndex::spanAt(double station) const {
    const auto after = std::ranges::upper_bound(placings_, station, {}, &Placing::station);
    return std::max<std::size_t>(static_cast<std::size_t>(after - placings_.begin()), 1) - 1;
}

Interval PathIndex::stationsAround(double station) const {
    const Chain& chain = chainOf(spanAt(station));
    return {stationAt(chain.first, 0), stationAt(chain.end - 1, 1)};
}

Vec2 PathIndex::pointAt(double station, std::size_t likely) const {
    const bool isLikely = station >= placings_[likely].station && station < stationAt(likely, 1);
    const std::size_t index = isLikely ? likely : spanAt(station);
    const Span& span = spans_[index];
    return span.at(std::clamp((station - placings_[index].station) / span.size, 0.0, 1.0));
}

std::uint64_t PathIndex::bitsIfAbove(std::size_t index, Vec2 point) const {
    constexpr RandomTable kBits(1, 1);
    const Span& span = spans_[index];
    const Chain& chain = chainOf(index);
    if (!chain.isClosed || (span.from.x <= point.x) == (span.to.x <= point.x)) return 0;
    if (span.bounds().y.to >= point.y && span.heightAt(point.x) >= point.y) return 0;
    return static_cast<std::uint64_t>(0x1p53 * kBits[static_cast<std::int64_t>(chain.path)]);
}

double PathIndex::topAt(double x) const {
    constexpr double kNone = std::numeric_limits<double>::max();
    double top = kNone;
    tree_.search(
        [x](const Rect& box) {
            if (!box.x.contains(x)) return kInfinity;
            return box.y.from;
        },
        top, [&](std::size_t span) { top = std::min(top, spans_[span].heightAt(x)); });
    if (top == kNone) return kInfinity;
    return top;
}

}  // namespace hillhop
