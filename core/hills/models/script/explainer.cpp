#include "core/hills/models/script/explainer.hpp"

#include <algorithm>
#include <string>

#include "core/hills/drawing/scenery.hpp"
#include "core/params/script.hpp"

namespace hillhop::hills::scripted {
namespace {

/// A phase's key is its place in its sub-step, since a key outlives the script's names.
std::string_view keyOfPhase(std::size_t place) {
    static const std::vector<std::string> keys = [] {
        std::vector<std::string> all(ScriptTrace::kMostPhases + 1);
        for (std::size_t i = 0; i < all.size(); ++i) all[i] = "phase-" + std::to_string(i + 1);
        return all;
    }();
    return keys.at(place);
}

Text titleOf(const ScriptPhase& phase) {
    return phase.name.empty() ? Text::tr("Step") : scriptWords(phase.name);
}

std::size_t marksIn(std::span<const ScriptPhase> phases) {
    std::size_t count = 0;
    for (const ScriptPhase& phase : phases) count += phase.marks.size();
    return count;
}

void drawMark(Picture& picture, const ScriptMark& mark, std::optional<Vec2> labelsAwayFrom) {
    Role role = Role::Contact;
    switch (mark.kind) {
        case ScriptMark::Kind::Point: picture.add(role, shape::Marks{{mark.from}}); break;
        case ScriptMark::Kind::Segment:
            role = Role::Chord;
            picture.add(role, shape::Line{{mark.from, mark.to}});
            break;
        case ScriptMark::Kind::Arrow:
            role = Role::Correction;
            picture.add(role, shape::Arrow{mark.from, mark.to});
            break;
    }
    if (mark.label.empty() || !labelsAwayFrom) return;
    const Vec2 at = (mark.from + mark.to) / 2.0;
    picture.add(role, shape::Label{at, scriptWords(mark.label), unitOr(at - *labelsAwayFrom, kUp)});
}

void drawMarks(Picture& picture, std::span<const ScriptPhase> phases,
               std::optional<Vec2> labelsAwayFrom) {
    for (const ScriptPhase& phase : phases) {
        for (const ScriptMark& mark : phase.marks) drawMark(picture, mark, labelsAwayFrom);
    }
}

/// The smallest view that shows the marks near the ball, so that a small push still looks large.
Rect closeUpOf(std::span<const ScriptPhase> round, double radius) {
    const Vec2 centre = round.back().ball.centre;
    const Rect near = Rect::around(centre, Vec2(4 * radius));
    Rect bounds;
    for (const ScriptPhase& phase : round) {
        for (const ScriptMark& mark : phase.marks) {
            for (const Vec2 end : {mark.from, mark.to}) {
                if (near.contains(end)) bounds.cover(Rect::around(end, Vec2(radius / 8)));
            }
        }
    }
    if (bounds.x.size() < 0) return Rect::around(centre, Vec2(1.5 * radius));
    return bounds.grown(0.16 * std::max(bounds.x.size(), bounds.y.size()));
}

}  // namespace

const Replay& ScriptExplainer::replay() const {
    if (!replay_) replay_ = script_.replay();
    return *replay_;
}

std::vector<ScriptExplainer::Phases> ScriptExplainer::rounds() const {
    const Phases all = replay().trace.phases;
    const std::size_t opener = !all.empty() && all.front().name.empty() ? 1 : 0;
    std::vector<Phases> rounds;
    std::size_t first = 0;
    for (std::size_t i = opener + 1; i < all.size(); ++i) {
        if (all[i].name != all[opener].name) continue;
        rounds.push_back(all.subspan(first, i - first));
        first = i;
    }
    rounds.push_back(all.subspan(first));
    return rounds;
}

ScriptExplainer::Phases ScriptExplainer::roundOf(const Instant& instant) const {
    Phases found;
    std::size_t passed = 0;
    for (const Phases round : rounds()) {
        passed += round.size();
        if (instant.phase && *instant.phase < passed) return round;
        if (marksIn(round) >= marksIn(found)) found = round;
    }
    return found;
}

ScriptExplainer::Phases ScriptExplainer::reachedAt(const Instant& instant) const {
    const Phases round = roundOf(instant);
    if (!instant.phase) return round;
    return {round.data(), &replay().trace.phases.at(*instant.phase) + 1};
}

std::vector<Phase> ScriptExplainer::phases() const {
    const std::vector<Phases> all = rounds();
    const Phases featured = roundOf({});
    std::vector<Phase> phases;
    phases.reserve(replay().trace.phases.size());
    for (std::size_t round = 0; round < all.size(); ++round) {
        const Text label = Text::tr("sub-step %1 of %2")
                               .arg(static_cast<double>(round + 1))
                               .arg(static_cast<double>(all.size()));
        for (std::size_t i = 0; i < all[round].size(); ++i) {
            phases.push_back({keyOfPhase(i), titleOf(all[round][i]), round, label,
                              all[round].data() == featured.data()});
        }
    }
    return phases;
}

Ball ScriptExplainer::ballInPhase(std::size_t phase) const {
    const ScriptBall& told = replay().trace.phases.at(phase).ball;
    Ball ball = script_.ball();
    ball.centre = told.centre;
    ball.velocity = told.velocity.value_or(ball.velocity);
    ball.speed = length(ball.velocity);
    return ball;
}

Inset ScriptExplainer::magnify(const DrawRequest& request) const {
    const Phases reached = reachedAt(request.instant);
    const double radius = world().ball.radius;
    // The magnifier frames the whole sub-step, so that it stands still from phase to phase.
    Inset inset = magnifierOn(*world().ground, closeUpOf(roundOf(request.instant), radius));
    inset.title = titleOf(reached.back());
    inset.isBare = !request.shows(kMarksOverlay);
    const Vec2 centre = reached.back().ball.centre;
    if (reached.size() > 1 && reached[reached.size() - 2].ball.centre != centre) {
        inset.picture.add(Role::BodyBefore,
                          shape::Disc{reached[reached.size() - 2].ball.centre, radius});
    }
    inset.picture.add(script_.ball().held ? Role::BodyHeld : Role::Body,
                      shape::Disc{centre, radius}, 0.35);
    if (!inset.isBare) drawMarks(inset.picture, reached, centre);
    return inset;
}

void ScriptExplainer::explainContact(const DrawRequest& request, Explanation& explanation) const {
    if (const std::optional<Text> failure = script_.failure()) {
        explanation.headline = Text::tr("The script has stopped");
        const Vec2 above = script_.ball().centre + world().ball.radius * kUp;
        explanation.foreground.add(Role::Centre, shape::Label{above, *failure});
    }
    const Phases reached = reachedAt(request.instant);
    if (request.shows(kMarksOverlay)) drawMarks(explanation.foreground, reached, std::nullopt);
    if (!reached.empty() && (request.instant.phase || !script_.isAirborne())) {
        explanation.inset = magnify(request);
        return;
    }
    explanation.inset = magnifierInFlight(world(), script_.ball());
    explanation.inset->isBare = !request.shows(kMarksOverlay);
    if (script_.isAirborne()) return;
    // The ball touches the ground, and the script shows nothing of how.
    explanation.inset->title = Text::tr("Step");
    explanation.inset->isDimmed = false;
}

std::vector<Reading> ScriptExplainer::inspectContact(const Instant& instant) const {
    constexpr std::size_t kMostMain = 6;
    std::vector<Reading> readings;
    if (const std::optional<Text> failure = script_.failure()) readings.push_back({*failure});
    if (replay().differs) {
        readings.push_back(
            {Text::tr("Taken again, this step gives another result. The script "
                      "keeps state outside s, or uses chance or the clock.")});
    }
    if (replay().trace.isCut)
        readings.push_back({Text::tr("The step shows too much; the rest is left out.")});

    const Phases reached = reachedAt(instant);
    for (const ScriptPhase& phase : instant.phase ? reached.last(1) : reached) {
        for (const ScriptReading& reading : phase.readings) {
            readings.push_back({.label = scriptWords(reading.label),
                                .value = Text::verbatim(reading.value),
                                .isMain = readings.size() < kMostMain});
        }
    }
    return readings;
}

}  // namespace hillhop::hills::scripted
