#include <bitset>

#include "core/hills/diagnosis/detectors.hpp"

namespace hillhop::hills {
namespace {

constexpr int kLeastSwings = 6;
// These are in frames.
constexpr int kLongestSwing = 8;
constexpr int kShortestJitter = 10;
constexpr int kLongestWait = 60;
/// Jitter that comes back within this many frames is the same episode.
constexpr int kEpisodeGap = 32;
/// In radii. A ball with more clearance is in the air.
constexpr double kHighestHop = 0.5;
/// A shake is dying down if its later half is less than this share of its earlier half.
constexpr double kSteadyShare = 0.8;

/// A quarter of the third difference of position. It is zero under a constant force, and for a ball
/// that alternates between two places it is the displacement between them.
Vec2 shakeAt(const Trail& trail, int ago) {
    return (trail.at(ago) - trail.at(ago + 3) - 3.0 * trail.move(ago + 1)) / 4.0;
}

/// Rounding to whole pixels is no excuse for a shake of one pixel, which is plain to see.
bool isInWholePixels(const Noise& noise) {
    return noise.quantum == 1 && noise.isOnlyRounding();
}

double leastSwing(const Evidence& evidence) {
    return std::max(0.025, evidence.radius / 1000) +
           (isInWholePixels(evidence.noise) ? 0.2 : 4 * evidence.noise.deviation);
}

double leastShake(const Evidence& evidence) {
    return leastSwing(evidence) + (isInWholePixels(evidence.noise) ? 0.5 : 0);
}

/// A run of frames in which the shake keeps reversing.
struct Spell {
    int latest = 0;  ///< how many frames ago it ends
    int frames = 0;
    int swings = 0;
    double size = 0;  ///< the mean length of a swing, in px
    /// Bit n is set if a swing in the direction of the latest came n frames before it.
    std::bitset<kLongestWait> cycles{};

    [[nodiscard]] int end() const { return latest + frames; }
    /// The frames of whole cycles that come nearest to `wanted`.
    [[nodiscard]] int wholeCycles(int wanted) const {
        int best = frames;
        for (int length = frames - 1; length > 0; --length) {
            if (cycles[static_cast<std::size_t>(length)] &&
                std::abs(length - wanted) < std::abs(best - wanted))
                best = length;
        }
        return best;
    }
};

/// The shortest spell that ends at `ago` with a swing, and lasts `frames` or more.
std::optional<Spell> spellAt(const Evidence& evidence, int ago, double frames) {
    const Trail& trail = evidence.trail;
    const double least = square(leastSwing(evidence));
    const int end = std::min(trail.size() - 3, ago + kLongestWait);
    Spell spell{.latest = ago};
    Vec2 last{};
    for (int at = ago, due = ago; at < end && at <= due; ++at) {
        const Vec2 shake = shakeAt(trail, at);
        if (lengthSquared(shake) <= least || dot(shake, last) > 0) continue;
        last = shake;
        due = at + kLongestSwing;
        spell.frames = at - ago + 1;
        spell.cycles[static_cast<std::size_t>(at - ago)] = spell.swings % 2 == 0;
        ++spell.swings;
        spell.size += (length(shake) - spell.size) / spell.swings;
        if (spell.swings >= kLeastSwings && spell.frames >= frames) return spell;
    }
    return std::nullopt;
}

/// Rounding makes the moves uneven, but never turns them round.
bool goesToAndFro(const Trail& trail, const Spell& spell) {
    Vec2 way{};
    int turns = 0;
    for (int at = spell.latest; at < spell.end() + 2; ++at) {
        for (const int axis : {0, 1}) {
            if (const double move = trail.move(at)[axis];
                move != 0 && move * std::exchange(way[axis], move) < 0)
                ++turns;
        }
    }
    return turns >= kLeastSwings;
}

/// How far the moves over these frames are from their mean, on average.
double unevennessOf(const Trail& trail, int latest, int frames) {
    const Vec2 mean = (trail.at(latest) - trail.at(latest + frames)) / static_cast<double>(frames);
    double sum = 0;
    for (int at = latest; at < latest + frames; ++at) sum += distance(trail.move(at), mean);
    return sum / frames;
}

double meanShakeOf(const Trail& trail, int latest, int frames) {
    double sum = 0;
    for (int at = latest; at < latest + frames; ++at) sum += length(shakeAt(trail, at));
    return sum / frames;
}

/// Whether the shake is sustained. Decaying bounces lose height first and then strength, and a
/// single impact shows in only one half of the spell.
bool isSteady(const Trail& trail, const Spell& spell) {
    const auto growthOf = [&](const auto& measure, int frames) {
        return measure(trail, spell.latest, frames) / measure(trail, spell.latest + frames, frames);
    };
    const int half = spell.wholeCycles(spell.frames / 2 + 1);
    const int third = spell.wholeCycles(spell.frames / 3 + 1);
    // Compare the earlier thirds too, since a new impact in the latest can mask a decay.
    return spell.latest + std::max(2 * half, 3 * third) + 3 <= Trail::kLength &&
           unevennessOf(trail, spell.latest + third, third) >=
               unevennessOf(trail, spell.latest + 2 * third, third) / 2 &&
           growthOf(unevennessOf, half) >= kSteadyShare &&
           growthOf(unevennessOf, third) >= kSteadyShare &&
           Interval{kSteadyShare, 2}.contains(growthOf(meanShakeOf, half));
}

/// The shake that the ground's shape gives a ball that runs over it, or rocks in a hollow. It is
/// infinite if that exceeds the spell's own shake.
double shakeByShape(const Evidence& evidence, const Spell& spell) {
    double most = 0;
    for (int at = spell.latest; at < spell.end() + 2 && most < kInfinity; ++at) {
        const Vec2 move = evidence.trail.move(at);
        const double perRadian = length(move) + evidence.mostGravity();
        if (move == Vec2()) continue;
        most = std::max(most, perRadian * evidence.turningAlong(evidence.trail.at(at + 1), move,
                                                                spell.size / perRadian));
    }
    return most;
}

/// The shake that a real ball may have in this spell. It is infinite if the ball is in the air.
double lawfulShake(const Evidence& evidence, const Spell& spell) {
    const Trail& trail = evidence.trail;
    Rect bounds;
    double longestMove = 0;
    for (int at = spell.latest; at < spell.end() + 2; ++at) {
        bounds.include(trail.at(at));
        longestMove = std::max(longestMove, length(trail.move(at)));
    }
    const bool travels = length(bounds.size()) > std::min(evidence.radius / 2, 4 * longestMove);
    if (travels && shakeByShape(evidence, spell) == kInfinity) return kInfinity;

    bool hugs = true;
    double steepest = 0;
    for (int at = spell.latest; at < spell.end() + 2; ++at) {
        const auto ground = evidence.groundBeside(trail.at(at), kHighestHop * evidence.radius);
        if (!ground) return kInfinity;
        hugs = hugs && std::abs(ground->clearance) <= 0.01 + 4 * evidence.noise.deviation;
        steepest = std::max(steepest, std::abs(ground->normal.x));
    }
    // A ball at rest that oscillates through the surface is jitter.
    if (!travels && !hugs) return leastShake(evidence);
    const double byButton =
        evidence.gravityStep() * (steepest + evidence.materialMet().friction) / 4;
    // Nobody sees a shake that is a small part of the ball's own move.
    const double unseen = travels ? longestMove / 50 : 0;
    return leastShake(evidence) + unseen + shakeByShape(evidence, spell) + byButton;
}

std::optional<Finding> jitterAt(const Evidence& evidence, int ago) {
    const auto judge = [&](const std::optional<Spell>& spell) -> std::optional<Finding> {
        if (!spell || spell->size <= leastShake(evidence) || !isSteady(evidence.trail, *spell))
            return std::nullopt;
        if (isInWholePixels(evidence.noise) && !goesToAndFro(evidence.trail, *spell))
            return std::nullopt;
        const double lawful = lawfulShake(evidence, *spell);
        return spell->size > lawful ? std::optional(Finding{spell->size, lawful}) : std::nullopt;
    };
    const std::optional<Spell> spell = spellAt(evidence, ago, kShortestJitter);
    const std::optional<Finding> finding = judge(spell);
    if (!finding || evidence.mayBeDriven(spell->end())) return std::nullopt;
    const double restitution = evidence.materialMet().restitution;
    if (restitution == 0) return finding;
    if (restitution >= 1) return std::nullopt;

    // Each real bounce lasts e times as long as the last, for a restitution e, so bouncing ends
    // after period · e / (1 − e). Glancing bounces last longer.
    const double period = 2.0 * spell->frames / spell->swings;
    return judge(
        spellAt(evidence, ago, kShortestJitter + 2 * period * restitution / (1 - restitution)));
}

}  // namespace

std::optional<Finding> findJitter(const Evidence& evidence, double clearance) {
    if (clearance > kHighestHop * evidence.radius) return std::nullopt;
    const std::optional<Finding> finding = jitterAt(evidence, 0);
    for (int ago = 1; finding && ago <= kEpisodeGap; ++ago) {
        if (jitterAt(evidence, ago)) return std::nullopt;
    }
    return finding;
}

}  // namespace hillhop::hills
