#include "core/io/logs/film.hpp"

#include "core/base/recording/regression.hpp"

namespace hillhop {

bool fallsTowardsLowerY(const Positions& path) {
    // Flights outnumber bounces, and noise votes both ways. More noise needs a longer lag.
    double allVotes = 0;
    for (std::int64_t lag = 1; lag <= 16; lag *= 2) {
        double votes = 0;
        double voters = 0;
        for (std::int64_t frame = lag; frame + lag <= path.last; ++frame) {
            const double acceleration = path.acceleration(frame, lag).y;
            if (std::abs(acceleration) < 1e-9) continue;
            votes += std::copysign(1.0, acceleration);
            ++voters;
        }
        if (std::abs(votes) > 2.5 * std::sqrt(voters)) return votes < 0;
        allVotes += votes;
    }
    return allVotes <= 0;
}

std::optional<double> lowestBounceOf(Positions path) {
    constexpr std::int64_t kSide = Arc::kFewestRows;
    // A film may be too short for the usual measure of noise, but is mostly of flight.
    std::vector<double> jerks;
    double lowest = -kInfinity;
    for (std::int64_t frame = 0; frame <= path.last; ++frame) {
        lowest = std::max(lowest, path.at(frame).y);
        if (frame > 1 && frame < path.last)
            jerks.push_back(std::abs(path.acceleration(frame).y - path.acceleration(frame - 1).y));
    }
    if (path.noise.isOnlyRounding())
        path.noise.deviation = std::max(path.noise.deviation, medianOf(std::move(jerks)) / 3);

    std::vector<double> levels;
    for (std::int64_t frame = 1; frame < path.last; ++frame) {
        const Vec2 kick = path.acceleration(frame);
        const double reach =
            std::max(std::abs(path.move(frame).y), std::abs(path.move(frame + 1).y));
        if (kick.y >= 0 || !path.hasKinkAt(frame) ||
            path.at(frame).y < lowest - reach - 4 * path.noise.deviation)
            continue;
        // Without enough rows on both sides, the lowest row must do.
        const bool hasArcs = frame >= kSide && frame + kSide <= path.last;
        const Arc in = hasArcs ? Arc::through(path, frame - kSide, frame - 1, frame) : Arc();
        const Arc out = hasArcs ? Arc::through(path, frame + 1, frame + kSide, frame) : Arc();
        const bool isClean =
            hasArcs && in.error + out.error < 6 * path.noise.deviation + reach / 20;
        if (isClean) levels.push_back(meetingOf(in, out).y);
        if (!isClean && levels.empty()) levels.push_back(lowest);
    }
    return levels.empty()
               ? std::nullopt
               : std::optional(std::max(medianOf(levels), lowest - 4 * path.noise.deviation));
}

}  // namespace hillhop
