#include <utility>

#include "core/ground/paths/path_ground.hpp"

namespace hillhop {

// The part of PathGround that lets two strands of one path pass beside each other.

namespace {

/// The stretch on the other strand of the same crossing.
std::size_t partnerOf(const Passage::Entry& entry) {
    return static_cast<std::size_t>(entry.stretch) ^ 1U;
}

/// In a fixed-step model the ball counts as riding within this many radii of a path, so a small hop
/// is not a flight.
constexpr double kRidingReach = 1.15;
/// In radii: the rim, and the half radius that a ball may move before it is followed again.
constexpr double kDriftReach = 1.5;

}  // namespace

bool PathGround::isNear(Interval stations, Vec2 point, double reach) const {
    bool found = std::min(distance(index_->pointAt(stations.from), point),
                          distance(index_->pointAt(stations.to), point)) <= reach;
    index_->tree().forEachIn(Rect::around(point, Vec2(reach)), [&](std::size_t index) {
        const Interval own{index_->stationAt(index, 0), index_->stationAt(index, 1)};
        if (found || stations.within(own).size() < 0) return;
        index_->forEachClosestPointOn(index, point, reach, [&](const PathPoint& closest) {
            found = found || stations.contains(index_->stationAt(index, closest.place));
        });
    });
    return found;
}

Interval PathGround::stretchAround(double station, Interval limits, Interval other) const {
    constexpr int kHalvings = 12;
    const auto isWithin = [&](double at) {
        return isNear(other, index_->pointAt(at), 2 * radius_);
    };
    const auto endTowards = [&](double limit) {
        double inside = station;
        double outside = station;
        // The strides grow, so that strands which run side by side for miles take few.
        while (outside != limit && isWithin(outside)) {
            inside = outside;
            const double stride = radius_ / 2 + std::abs(inside - station) / 8;
            outside = Interval{inside - stride, inside + stride}.clamp(limit);
        }
        if (isWithin(outside)) return outside;
        for (int i = 0; i < kHalvings; ++i) {
            const double middle = (inside + outside) / 2;
            (isWithin(middle) ? inside : outside) = middle;
        }
        return outside;
    };
    return {endTowards(limits.from), endTowards(limits.to)};
}

void PathGround::addStretches(const Crossing& crossing) {
    // A touch is found once for each pair of spans that meet in it.
    for (std::size_t i = stretches_.size(); i > 0; i -= 2) {
        const std::array known{stretches_[i - 2], stretches_[i - 1]};
        if (!known[0].contains(crossing.first) || !known[1].contains(crossing.second)) continue;
        stretches_.insert(stretches_.end(), known.begin(), known.end());
        isOpen_.push_back(false);
        return;
    }

    const Interval whole = index_->stationsAround(crossing.first);
    // The middle of the loop belongs to neither strand, and the ball must be clear of both there.
    const double third = (crossing.second - crossing.first) / 3;
    const Interval before{whole.from, crossing.first + third};
    const Interval after{crossing.second - third, whole.to};
    const Interval first = stretchAround(crossing.first, before, after);
    const Interval second = stretchAround(crossing.second, after, before);
    stretches_.insert(stretches_.end(), {first, second});
    isOpen_.push_back(first.to < before.to && second.from > after.from);
}

std::vector<Interval> PathGround::passableStretches() const {
    std::vector<Interval> passable;
    for (std::size_t stretch = 0; stretch < stretches_.size(); ++stretch) {
        if (isOpen_[stretch / 2]) passable.push_back(stretches_[stretch]);
    }
    return passable;
}

Interval PathGround::passedBy(const Passage::Entry& entry) const {
    const Interval other = stretches_[partnerOf(entry)];
    if (entry.drift == decltype(entry.drift){}) return other;
    return index_->stationsAround(other.middle())
        .within(
            {other.from - entry.drift[0] * radius_ / 2, other.to + entry.drift[1] * radius_ / 2});
}

void PathGround::drift(Passage::Entry& entry, Vec2 centre) const {
    const Interval own = stretches_[static_cast<std::size_t>(entry.stretch)];
    const Interval whole = index_->stationsAround(own.middle());
    for (const std::size_t end : {0U, 1U}) {
        for (; entry.drift[end] < std::numeric_limits<std::uint16_t>::max(); ++entry.drift[end]) {
            const double station = end == 0 ? passedBy(entry).from : passedBy(entry).to;
            if (station == whole.from || station == whole.to ||
                own.grown(radius_ / 2).contains(station) ||
                distance(index_->pointAt(station), centre) > kDriftReach * radius_)
                break;
        }
    }
}

bool PathGround::ignoresStation(const Passage& passage, double station) const {
    return std::ranges::any_of(passage.entries, [&](const Passage::Entry& entry) {
        return entry.passes && passedBy(entry).contains(station);
    });
}

void PathGround::ride(Passage& passage, double station, Vec2 centre) const {
    const bool rodeIn = std::exchange(passage.isRiding, true);
    // The margin gives early notice to a model that checks only after each move.
    const auto isIn = [&](std::size_t stretch) {
        const Interval own = stretches_[stretch];
        return own.grown(rodeIn ? radius_ : 0).contains(station) &&
               std::abs(station - own.clamp(station)) <
                   std::abs(station - stretches_[stretch ^ 1U].clamp(station));
    };
    for (Passage::Entry& entry : passage.entries) {
        if (entry.stretch < 0 || isIn(static_cast<std::size_t>(entry.stretch))) continue;
        const bool hasComeRound = isIn(partnerOf(entry));
        if (!entry.passes) {
            // A ball that collides with both strands keeps its entry while it is on either.
            if (!hasComeRound) entry = {};
        } else if (hasComeRound || !isNear(passedBy(entry), centre, radius_)) {
            entry = {};
        } else {
            drift(entry, centre);
        }
    }
    for (std::size_t stretch = 0; stretch < stretches_.size(); ++stretch) {
        const auto isOfCrossing = [&](const Passage::Entry& entry) {
            return entry.stretch >= 0 && partnerOf(entry) / 2 == stretch / 2;
        };
        if (!isOpen_[stretch / 2] || !isIn(stretch) ||
            std::ranges::any_of(passage.entries, isOfCrossing))
            continue;
        const auto free = std::ranges::find(passage.entries, Passage::Entry());
        if (free != passage.entries.end()) *free = {static_cast<std::int16_t>(stretch), rodeIn};
    }
}

void PathGround::fly(Passage& passage, Vec2 centre) const {
    passage.isRiding = false;
    for (Passage::Entry& entry : passage.entries) {
        if (entry.passes && isNear(passedBy(entry), centre, radius_)) {
            drift(entry, centre);
        } else {
            entry = {};
        }
    }
}

void PathGround::followCrossings(Passage& passage, Vec2 centre) const {
    if (const std::optional<ClosestPoint> closest =
            nearest(centre, kRidingReach * radius_, passage)) {
        ride(passage, index_->stationAt(static_cast<std::size_t>(closest->segment), closest->place),
             centre);
    } else {
        fly(passage, centre);
    }
}

bool PathGround::isAtCrossing(Vec2 point) const {
    if (!hasCrossings()) return false;
    Interval near = kEmptyInterval;
    index_->forEachClosestPoint(point, 3 * radius_, [&](const PathPoint& closest) {
        near.include(index_->stationAt(closest.span, closest.place));
    });
    return std::ranges::any_of(index_->crossings(), [&](const Crossing& crossing) {
        const double quarter = (crossing.second - crossing.first) / 4;
        return near.contains(crossing.first + quarter) && near.contains(crossing.second - quarter);
    });
}

}  // namespace hillhop
