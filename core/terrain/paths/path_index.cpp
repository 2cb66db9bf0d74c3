#include "core/terrain/paths/path_index.hpp"

#include <mutex>

#include "core/math/random.hpp"
#include "core/terrain/paths/crossing_search.hpp"
#include "core/terrain/paths/tracing.hpp"
#include "core/text/errors.hpp"

namespace hillhop {

namespace {

/// A stroke is a few spans, but a huge ellipse is hundreds.
constexpr std::size_t kMostSpans = 5 * kMostStrokes;

void markCorners(std::span<PlacedSpan> chain) {
    constexpr double kCornerCosine = 0.94;  // of 20°
    while (!chain.empty()) {
        std::size_t count = 1;
        while (count < chain.size() &&
               dot(chain[count - 1].arriving, chain[count].leaving) > kCornerCosine)
            ++count;
        const Interval stations{chain.front().station, chain[count - 1].stationAt(1)};
        for (PlacedSpan& span : chain.first(count)) span.cornerless = stations;
        chain = chain.subspan(count);
    }
}

}  // namespace

PathIndex::PathIndex(Texts data) : data_(std::move(data)) {
    std::size_t strokes = 0;
    for (std::size_t path = 0; path < data_.size(); ++path)
        strokes += within("terrain.paths." + std::to_string(path),
                          [&] { return addPath(path, kMostStrokes - strokes); });
    std::vector<Rect> boxes(spans_.size());
    std::ranges::transform(spans_, boxes.begin(), &Span::bounds);
    tree_ = BoxTree(boxes);
    crossings_ = findCrossings(*this);
}

std::size_t PathIndex::addPath(std::size_t path, std::size_t mostStrokes) {
    std::size_t strokes = 0;
    std::vector<Span> traced;
    for (const Subpath& subpath : parsePathData(data_.items()[path], mostStrokes)) {
        strokes += subpath.strokes.size();
        traced.clear();
        const auto trace = [&](const Stroke& stroke) {
            traceStroke(traced.empty() ? subpath.start : traced.back().to, stroke, traced);
            if (spans_.size() + traced.size() > kMostSpans)
                throw InputError(
                    Text::tr("the paths have too many segments; allowed: %1").arg(kMostStrokes));
        };
        std::ranges::for_each(subpath.strokes, trace);
        if (subpath.isClosed) trace({.to = subpath.start});
        if (traced.empty()) continue;

        Chain chain{spans_.size(), spans_.size() + traced.size(), path, subpath.isClosed};
        // The gap keeps the end of one subpath from sharing a station with the start of the next.
        double station = spans_.empty() ? 0 : spans_.back().stationAt(1) + 1;
        for (std::size_t i = 0; i < traced.size(); ++i) {
            Span span = traced[i];
            // Slivers that were left out must leave no gap.
            if (i + 1 < traced.size() || chain.isClosed)
                span.to = traced[(i + 1) % traced.size()].from;
            spans_.push_back({span, static_cast<std::uint32_t>(chains_.size()), station,
                              unitOr(span.jet(0).rate, {1, 0}), unitOr(span.jet(1).rate, {1, 0})});
            station += span.size;
            chain.bounds.cover(span.bounds());
        }
        markCorners(std::span(spans_).subspan(chain.first));
        chains_.push_back(chain);
        hasBodies_ = hasBodies_ || chain.isClosed;
    }
    return strokes;
}

std::shared_ptr<const PathIndex> PathIndex::shared(const Texts& data) {
    static std::mutex mutex;
    static std::vector<std::weak_ptr<const PathIndex>> made;
    // A scene is checked before it is run, and the index of the check must last until then.
    static std::shared_ptr<const PathIndex> latest;
    std::unique_lock lock(mutex);
    std::erase_if(made, [](const auto& index) { return index.expired(); });
    for (const auto& known : made) {
        if (auto index = known.lock(); index && index->data_.isSameAs(data)) return index;
    }
    lock.unlock();
    auto index = std::make_shared<const PathIndex>(data);
    lock.lock();
    made.emplace_back(latest = index);
    return index;
}

std::optional<std::size_t> PathIndex::neighbour(std::size_t span, int way) const {
    const Chain& chain = chains_[spans_[span].subpath];
    if (span != (way > 0 ? chain.end - 1 : chain.first)) return way > 0 ? span + 1 : span - 1;
    if (!chain.isClosed) return std::nullopt;
    return way > 0 ? chain.first : chain.end - 1;
}

const PlacedSpan& PathIndex::spanAt(double station) const {
    const auto after = std::ranges::upper_bound(spans_, station, {}, &PlacedSpan::station);
    return after == spans_.begin() ? *after : *std::prev(after);
}

Interval PathIndex::stationsAround(double station) const {
    const Chain& chain = chains_[spanAt(station).subpath];
    return {spans_[chain.first].station, spans_[chain.end - 1].stationAt(1)};
}

Vec2 PathIndex::pointAt(double station, std::size_t likely) const {
    const bool isLikely =
        station >= spans_[likely].station && station < spans_[likely].stationAt(1);
    const PlacedSpan& span = isLikely ? spans_[likely] : spanAt(station);
    return span.at(std::clamp((station - span.station) / span.size, 0.0, 1.0));
}

bool PathIndex::contains(Vec2 point) const {
    if (!hasBodies_ || !bounds().contains(point)) return false;
    // Each path flips bits of its own, which are left set if a ray upwards crosses it an odd number
    // of times.
    constexpr RandomTable kBits(1, 1);
    std::uint64_t odd = 0;
    tree_.forEachIn({{point.x, point.x}, {-kInfinity, point.y}}, [&](std::size_t index) {
        const PlacedSpan& span = spans_[index];
        const Chain& chain = chains_[span.subpath];
        if (!chain.isClosed || (span.from.x <= point.x) == (span.to.x <= point.x)) return;
        if (span.bounds().y.to < point.y || span.heightAt(point.x) < point.y)
            odd ^=
                static_cast<std::uint64_t>(0x1p53 * kBits[static_cast<std::int64_t>(chain.path)]);
    });
    return odd != 0;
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
