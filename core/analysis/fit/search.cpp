#include "core/analysis/fit/search.hpp"

#include <algorithm>
#include <numbers>

#include "core/analysis/fit/descent.hpp"
#include "core/base/random.hpp"

namespace hillhop::fitting {
namespace {

using Candidates = std::vector<Candidate>;

/// Sorts the candidates, best first, drops near-duplicates by RMS, and keeps at most `count`.
void keepBest(Candidates& candidates, std::size_t count) {
    std::ranges::stable_sort(candidates, {}, &Candidate::rms);
    const auto areTwins = [](const Candidate& a, const Candidate& b) {
        return b.rms <= a.rms * 1.01 + 1e-6;
    };
    candidates.erase(std::unique(candidates.begin(), candidates.end(), areTwins), candidates.end());
    if (candidates.size() > count) candidates.resize(count);
}

/// Whether only noise is left up to frame `last`, so that no other values could do much better. The
/// Durbin–Watson test: noise differs from frame to frame, and a misfit persists.
bool leavesOnlyNoise(const Objective& objective, const Point& point, FrameIndex last) {
    const std::optional<Offsets> offsets = objective.attempt(point, last);
    if (!offsets) return false;
    const double change =
        rmsBetween({offsets->begin() + 1, offsets->end()}, {offsets->begin(), offsets->end() - 1});
    return rmsOf(*offsets) <= 1.05 * change / std::numbers::sqrt2 + 1e-3;
}

/// One pass from the first frames to the last. Each seed gives other starts.
class Pass {
public:
    Pass(const Objective& objective, int jobs, std::uint64_t seed)
        : objective_(objective),
          jobs_(jobs),
          random_(seed, 0),
          noise_(std::numbers::sqrt2 * objective.target().noise().deviation),
          end_(objective.target().lastRow()),
          horizon_(std::min(end_, FrameIndex{8} << seed)) {
        Point guess;
        guess.reserve(objective.unknowns().size());
        for (const Unknown& unknown : objective.unknowns()) guess.push_back(unknown.guess);
        kept_ = {{guess}, {objective.given()}};
    }

    Minimum run(const OnProgress& onProgress) {
        std::optional<Minimum> followed;
        for (;; horizon_ = nextHorizon()) {
            fitUpToHorizon();
            const Candidate& best = kept_.front();
            if (best.rms <= closeEnough()) followed = {best.point, horizon_, best.rms};
            onProgress(static_cast<double>(horizon_) / static_cast<double>(end_));
            if (horizon_ == end_) break;
        }
        const Candidate best = descend(objective_, kept_.front(), end_, Care::Thorough);
        // Once chaos has parted the paths, any minimum of the whole is luck.
        if (followed && best.rms > 4 * closeEnough() && isChaotic(followed->point))
            return *followed;
        return {best.point, end_, best.rms};
    }

    [[nodiscard]] double closeEnough() const { return std::max(3 * noise_, 1.0); }

private:
    void inParallel(Candidates& candidates, const std::function<void(Candidate&)>& work) const {
        const auto compute = [&](RunIndex index, const StopToken& /*stop*/) {
            work(candidates[static_cast<std::size_t>(index)]);
            return Cells();
        };
        computeInOrder(std::ssize(candidates), jobs_, compute,
                       [](RunIndex /*index*/, const Cells& /*none*/) { return true; });
    }

    void descendAll(Candidates& candidates) const {
        inParallel(candidates, [this](Candidate& candidate) {
            candidate = descend(objective_, candidate, horizon_, Care::Rough);
        });
    }

    void fitUpToHorizon() {
        // Long runs are expensive, and by then the short runs have ranked the starts.
        const std::size_t breadth = horizon_ <= 1000 ? 4 : 2;
        const Point before = kept_.front().point;
        if (horizon_ == end_) kept_.push_back({objective_.given()});
        descendAll(kept_);
        keepBest(kept_, breadth);
        if (!leavesOnlyNoise(objective_, kept_.front().point, horizon_)) {
            tryOut(guessesAround(before), breadth);
            if (kept_.front().rms < kInfinity) tryOut(hopsFrom(kept_.front()), breadth);
        }
        // If every trial has failed, `run` throws the reason.
        if (kept_.front().rms == kInfinity)
            kept_.front().rms = rmsOf(objective_.run(before, horizon_));
        const double limit = std::max(10 * kept_.front().rms, closeEnough());
        std::erase_if(kept_, [limit](const Candidate& other) { return other.rms > limit; });
    }

    /// Descends from the best of `guesses`, and keeps the best of all.
    void tryOut(Candidates guesses, std::size_t breadth) {
        inParallel(guesses,
                   [this](Candidate& guess) { guess.rms = objective_.rms(guess.point, horizon_); });
        keepBest(guesses, breadth);
        descendAll(guesses);
        kept_.insert(kept_.end(), guesses.begin(), guesses.end());
        keepBest(kept_, breadth);
    }

    /// Random guesses near `best`. In fixed-step physics a bounce moves by whole frames, which puts
    /// plateaus in the cost.
    Candidates hopsFrom(const Candidate& best) {
        constexpr int kHops = 48;
        Candidates hops(kHops, best);
        for (Candidate& hop : hops) {
            const double reach = std::pow(30, random_[draws_++]);
            for (const Point& axis : best.axes) {
                const double steps = drawFrom({-reach, reach}, 0, 1);
                for (std::size_t i = 0; i < axis.size(); ++i) hop.point[i] += steps * axis[i];
            }
            hop.point = objective_.clamped(hop.point);
        }
        return hops;
    }

    /// Guesses that change one value, since it may only now have begun to matter, and some that
    /// change them all.
    Candidates guessesAround(const Point& centre) {
        constexpr int kAlongEach = 8;
        constexpr int kAnywhere = 16;
        const std::vector<Unknown>& unknowns = objective_.unknowns();
        Candidates guesses;
        for (std::size_t i = 0; i < unknowns.size(); ++i) {
            for (int part = 0; part < kAlongEach && !unknowns[i].isMeasured; ++part) {
                guesses.push_back({centre});
                guesses.back().point[i] = drawFrom(unknowns[i].likely, part, kAlongEach);
            }
        }
        for (int count = 0; count < kAnywhere; ++count) {
            guesses.push_back({centre});
            for (std::size_t i = 0; i < unknowns.size(); ++i) {
                guesses.back().point[i] =
                    unknowns[i].isMeasured ? unknowns[i].guess : drawFrom(unknowns[i].likely, 0, 1);
            }
        }
        return guesses;
    }

    /// A number from one of the equal parts of `range`.
    double drawFrom(Interval range, int part, int parts) {
        return std::lerp(range.from, range.to, (part + random_[draws_++]) / parts);
    }

    /// 1.5 times the horizon, or only up to the frame where the best fit leaves the target.
    [[nodiscard]] FrameIndex nextHorizon() const {
        const FrameIndex furthest = std::min(end_, horizon_ + horizon_ / 2);
        const std::optional<Offsets> offsets = objective_.attempt(kept_.front().point, furthest);
        const double lost = 10 * std::max(kept_.front().rms, closeEnough());
        FrameIndex next = std::min(furthest, horizon_ + horizon_ / 16 + 2);
        while (next < furthest &&
               (!offsets || length((*offsets)[static_cast<std::size_t>(next)]) < lost))
            ++next;
        return next;
    }

    /// Whether a change that nobody could measure leads to quite another path.
    [[nodiscard]] bool isChaotic(const Point& point) const {
        Point nudged = point;
        for (std::size_t i = 0; i < point.size(); ++i)
            nudged[i] += 1e-8 * (objective_.unknowns()[i].likely.middle() - point[i]);
        const std::optional<Offsets> one = objective_.attempt(point, end_);
        const std::optional<Offsets> other = objective_.attempt(nudged, end_);
        return one && other && rmsBetween(*one, *other) > closeEnough();
    }

    const Objective& objective_;
    int jobs_;
    RandomTable random_;
    std::int64_t draws_ = 0;
    double noise_;
    FrameIndex end_;
    FrameIndex horizon_;  ///< the last frame that counts for now
    Candidates kept_;     ///< best first
};

}  // namespace

Minimum search(const Objective& objective, int jobs, const OnProgress& onProgress) {
    const std::uint64_t passes = objective.target().lastRow() <= 1000 ? 3 : 1;
    std::optional<Minimum> best;
    for (std::uint64_t seed = 0; seed < passes; ++seed) {
        Pass pass(objective, jobs, seed);
        const Minimum found = pass.run([&](double share) {
            onProgress((static_cast<double>(seed) + share) / static_cast<double>(passes));
        });
        // A minimum that follows the target for more frames ranks higher; the RMS breaks ties.
        const auto rank = [&pass](const Minimum& minimum) {
            return std::pair(minimum.rms <= 4 * pass.closeEnough() ? -minimum.last : 0,
                             minimum.rms);
        };
        if (!best || rank(found) < rank(*best)) best = found;
        if (leavesOnlyNoise(objective, best->point, objective.target().lastRow())) break;
    }
    return *best;
}

}  // namespace hillhop::fitting
