#include "core/ground/heights/formula_terrain.hpp"

#include <map>
#include <utility>

#include "core/base/numbers.hpp"
#include "core/ground/heights/curve_fit.hpp"
#include "core/ground/heights/tile.hpp"

namespace hillhop {

namespace {

constexpr double kTileWidth = 256;
constexpr double kMaxSearchRange = 32 * kTileWidth;
/// A segment's index is its tile's number, and then its place in the tile in this many bits.
constexpr int kPlaceBits = 16;

std::int64_t tileAt(double x) {
    return std::llround(std::floor(std::clamp(x, -kWorldEdge, kWorldEdge) / kTileWidth));
}

Interval keptInWorld(Interval range) {
    return {std::clamp(range.from, -kWorldEdge, kWorldEdge),
            std::clamp(range.to, -kWorldEdge, kWorldEdge)};
}

Interval rangeOfTile(std::int64_t number) {
    return {static_cast<double>(number) * kTileWidth, static_cast<double>(number + 1) * kTileWidth};
}

std::int64_t tileOf(SegmentIndex index) {
    return index >> kPlaceBits;
}
SegmentIndex placeOf(SegmentIndex index) {
    return index - (tileOf(index) << kPlaceBits);
}
SegmentIndex indexIn(std::int64_t tile, SegmentIndex place) {
    return (tile << kPlaceBits) + place;
}
SegmentIndex countIn(const Tile& tile) {
    return static_cast<SegmentIndex>(tile.size());
}

std::size_t fingerprintOf(const Formula& formula, const std::vector<double>& coefficients,
                          const Units& units) {
    std::string text = formula.text;
    for (const std::string& name : formula.names) text.append("#").append(name);
    if (units.isSi())
        text.append("@")
            .append(formatExact(units.metre))
            .append("@")
            .append(formatExact(units.zero));
    for (const double value : coefficients)
        text.append(std::signbit(value) ? ";-" : ";").append(formatExact(value));
    return std::hash<std::string>()(text);
}

Function inPixels(Function function, const Units& units) {
    if (!units.isSi()) return function;
    return [height = std::move(function), metre = units.metre, zero = units.zero](double x) {
        return zero - metre * height(x / metre);
    };
}

/// Keeps at least the last `kept` values that were asked for, and at most twice as many.
template <class Key, class Item>
class RecentlyUsed {
public:
    explicit RecentlyUsed(std::size_t kept) : kept_(kept) {}

    template <class Make>
    const Item& get(const Key& key, const Make& make) {
        if (last_ != nullptr && last_->first == key) return last_->second;
        auto found = newer_.find(key);
        if (found == newer_.end()) {
            auto known = older_.extract(key);
            last_ = nullptr;
            if (newer_.size() == kept_) older_ = std::exchange(newer_, {});
            found = known ? newer_.insert(std::move(known)).position
                          : newer_.emplace(key, make()).first;
        }
        last_ = &*found;
        return last_->second;
    }

private:
    std::size_t kept_;
    std::map<Key, Item> newer_;
    std::map<Key, Item> older_;
    const std::pair<const Key, Item>* last_ = nullptr;
};

}  // namespace

FormulaTerrain::FormulaTerrain(Formula formula, std::vector<double> coefficients, double spacing,
                               const Units& units)
    : Terrain(spacing),
      formula_(std::move(formula)),
      coefficients_(std::move(coefficients)),
      units_(units),
      fingerprint_(fingerprintOf(formula_, coefficients_, units)) {
    // Nothing is known of the tiles to come, so there may be corners, walls and gaps.
    setLimits({.slope = 100 * kNoGround,
               .valleyCurvature = kInfinity,
               .crestBend = kInfinity,
               .largestTerm = kTileWidth,
               .maxSearchRange = kMaxSearchRange,
               .solidDepth = kCliffDepth / 2,
               .isTiled = true});
}

const Function& FormulaTerrain::function() const {
    thread_local RecentlyUsed<std::size_t, Function> functions(4);
    return functions.get(fingerprint_,
                         [this] { return inPixels(functionOf(formula_, coefficients_), units_); });
}

const Tile& FormulaTerrain::tile(std::int64_t number) const {
    thread_local RecentlyUsed<std::pair<std::size_t, std::int64_t>, Tile> tiles(160);
    return tiles.get({fingerprint_, number},
                     [&] { return Tile(fitCurve(function(), rangeOfTile(number))); });
}

SegmentIndex FormulaTerrain::segmentIndexAt(double x) const {
    const std::int64_t number = tileAt(x);
    return indexIn(number, static_cast<SegmentIndex>(tile(number).placeAt(x)));
}

Segment FormulaTerrain::segment(SegmentIndex index) const {
    return tile(tileOf(index))[static_cast<std::size_t>(placeOf(index))];
}

double FormulaTerrain::refined(double x, double fitted) const {
    // On a wall, or where detail was dropped, it is the segments that the ball meets.
    const double y = function()(x);
    return std::abs(y - fitted) < 1e-5 ? y : fitted;
}

SegmentIndex FormulaTerrain::steppedOverTiles(SegmentIndex index, SegmentIndex steps) const {
    std::int64_t number = tileOf(index);
    SegmentIndex place = placeOf(index) + steps;
    while (place < 0) place += countIn(tile(--number));
    while (place >= countIn(tile(number))) place -= countIn(tile(number++));
    return indexIn(number, place);
}

SegmentIndex FormulaTerrain::stepsOverTiles(SegmentIndex first, SegmentIndex last) const {
    SegmentIndex steps = placeOf(last) - placeOf(first);
    for (std::int64_t number = tileOf(first); number < tileOf(last); ++number)
        steps += countIn(tile(number));
    return steps;
}

Interval FormulaTerrain::heightsOver(Interval range) const {
    range = keptInWorld(range);
    Interval heights = kEmptyInterval;
    for (std::int64_t number = tileAt(range.from), last = tileAt(range.to); number <= last;
         ++number)
        heights.cover(tile(number).heightsOver(range));
    return heights;
}

Interval FormulaTerrain::roughHeightsOver(Interval range) const {
    Interval heights = kEmptyInterval;
    const auto include = [&](double x) {
        if (const double y = topAt(range.clamp(x)); y < kInfinity) heights.include(y);
    };
    // On a fixed grid, so that the answer does not flicker as the range moves.
    const double step = std::exp2(std::ceil(std::log2(std::max(range.size() / 128, 1.0))));
    for (double i = std::floor(range.from / step); (i - 1) * step < range.to; ++i)
        include(i * step);
    return heights;
}

Band FormulaTerrain::wideBand(Interval range) const {
    const Interval heights =
        range.size() > 3 * kMaxSearchRange ? roughHeightsOver(range) : heightsOver(range);
    if (heights.size() < 0) return {range, kNoGround, 0, 0};
    return {range, heights.middle(), 0, heights.size() / 2};
}

double FormulaTerrain::topAt(double x) const {
    const double y = groundAt(function(), x);
    if (y == kNoGround) return kInfinity;
    return y;
}

double FormulaTerrain::floorOver(Interval range) const {
    range = keptInWorld(range);
    for (const double margin : {0.0, kMaxSearchRange / 8, kMaxSearchRange}) {
        if (const Interval heights = roughHeightsOver(range.grown(margin)); heights.size() >= 0)
            return heights.to;
    }
    return 0;
}

double FormulaTerrain::lastGroundBetween(double from, double to) const {
    const SegmentIndex first = segmentIndexAt(from);
    for (SegmentIndex index = segmentIndexAt(to);; index = stepped(index, to > from ? -1 : 1)) {
        const Segment here = segment(index);
        if (!here.isGap()) return here.x.clamp(to);
        if (index == first) return from;
    }
}

bool FormulaTerrain::isOutOfReach(Vec2 centre, Vec2 velocity, double radius) const {
    const double top = topAt(centre.x);
    if (velocity.y < 0 || (top < kInfinity && centre.y < top + solidDepth())) return false;
    // Gravity can only take the ball below its present line of travel.
    const double reach = 1.2 * radius;
    const Interval ahead =
        Interval{velocity.x < 0 ? -kMaxSearchRange : 0, velocity.x > 0 ? kMaxSearchRange : 0}.grown(
            reach);
    const std::int64_t way = velocity.x < 0 ? -1 : 1;
    for (std::int64_t number = tileAt(centre.x - static_cast<double>(way) * reach);;
         number += way) {
        const Interval part =
            rangeOfTile(number).within({centre.x + ahead.from, centre.x + ahead.to});
        if (part.size() < 0) return true;
        const double run = std::abs(part.clamp(centre.x) - centre.x) - reach;
        const double drop =
            run > 0 && velocity.x != 0 ? velocity.y * run / std::abs(velocity.x) : 0;
        if (tile(number).heightsOver(part).to + solidDepth() >= centre.y + drop - reach)
            return false;
    }
}

}  // namespace hillhop
