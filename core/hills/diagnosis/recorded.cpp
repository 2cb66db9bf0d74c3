#include "core/hills/diagnosis/detectors.hpp"

namespace hillhop::hills {
namespace {

/// How many earlier moves a move is compared with. One is not enough, since a move that contains a
/// bounce understates the speed.
constexpr int kMovesCompared = 8;
/// I / (m·r²) of a disc. A logged ball may turn this much spin into speed, even if the scene's
/// inertia is 0.
constexpr double kLeastInertia = 0.5;

std::optional<Finding> gainAt(const Evidence& evidence, int ago) {
    const Trail& trail = evidence.trail;
    if (trail.size() < ago + 5) return std::nullopt;
    const double gravity = evidence.mostGravity();
    const double speed = length(trail.move(ago));
    const auto excessOver = [&](double earlier, double lawful) {
        return (square(speed) - square(earlier + 8 * evidence.noise)) / 2 - lawful -
               0.02 * square(earlier) - evidence.world.gravity.normal * evidence.radius / 4 - 1;
    };

    double fastest = 0;
    double work = gravity * speed;
    for (int at = ago + 1; at <= ago + kMovesCompared && at + 1 < trail.size(); ++at) {
        const Vec2 move = trail.move(at);
        if (excessOver(length(move), work + gravity * length(move)) <= 0) return std::nullopt;
        fastest = std::max(fastest, length(move));
        work += gravity * std::max(0.0, move.y);
    }
    const double last = length(trail.move(ago + 1));
    double lawful = gravity * (speed + last);
    if (evidence.groundBeside(trail.at(ago + 1), speed)) {
        lawful += std::max(evidence.physics().inertia, kLeastInertia) * square(fastest) / 2;
        if (excessOver(fastest, lawful) <= 0) return std::nullopt;
    }
    return Finding{(square(speed) - square(last)) / 2, lawful};
}

}  // namespace

double recordedPace(const Evidence& evidence) {
    const Trail& trail = evidence.trail;
    double pace = 0;
    for (int ago = 1; ago <= kMovesCompared && ago + 1 < trail.size(); ++ago)
        pace = std::max(pace, length(trail.move(ago)));
    return pace + evidence.mostGravity() + 8 * evidence.noise;
}

std::optional<Finding> findRecordedSurge(const Evidence& evidence, double speedBefore) {
    // Between close walls every move is short, and only a logged velocity tells the speed.
    if (length(evidence.trail.move(0)) <= speedBefore + evidence.mostGravity()) return std::nullopt;
    const std::optional<Finding> gain = gainAt(evidence, 0);
    return gain && !evidence.mayBeDriven() && !gainAt(evidence, 1) ? gain : std::nullopt;
}

bool wasRecentlySunk(const Evidence& evidence, double depth) {
    for (int ago = 1; ago <= kMovesCompared && ago < evidence.trail.size(); ++ago) {
        if (evidence.ground.clearance(evidence.trail.at(ago)) < -depth) return true;
    }
    return false;
}

}  // namespace hillhop::hills
