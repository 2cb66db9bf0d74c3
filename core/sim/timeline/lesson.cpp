#include "core/sim/timeline/lesson.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "core/sim/timeline/view_state.hpp"

namespace hillhop {

namespace {

/// Adds a stop for each of `waiting`, which are sorted by their first frames, in one pass of the
/// run.
void addPhaseStops(Run& run, std::vector<const Note*> waiting, std::vector<Stop>& stops) {
    std::optional<Playhead> playhead;
    while (!waiting.empty() && waiting.front()->frames.from <= kPhaseSearchLimit) {
        const FrameIndex first = waiting.front()->frames.from;
        if (playhead && playhead->frame() >= first) {
            run.advance(*playhead);
        } else {
            playhead = run.at(first);
        }
        const FrameIndex frame = playhead->frame();
        const std::vector<Phase> phases = playhead->explainer()->phases();
        std::erase_if(waiting, [&](const Note* note) {
            const auto& [from, to] = note->frames;
            if (frame < from) return false;
            const bool isHere = std::ranges::count(phases, note->phase, &Phase::key) > 0;
            if (isHere)
                stops.push_back({{frame, phaseNamed(*playhead, note->phase)}, note->pauses});
            return isHere || frame >= std::min(to, from + kPhaseSearchFrames - 1);
        });
    }
}

}  // namespace

bool RunPoint::isBefore(const RunPoint& other) const {
    constexpr std::size_t kWhole = std::numeric_limits<std::size_t>::max();
    return std::pair(frame, phase.value_or(kWhole)) <
           std::pair(other.frame, other.phase.value_or(kWhole));
}

std::vector<Stop> stopsOf(Run& run) {
    std::vector<Stop> stops;
    std::vector<const Note*> inPhases;
    for (const Note& note : run.scene()->annotations().notes) {
        if (note.phase.empty()) {
            stops.push_back({{note.frames.from}, note.pauses});
        } else {
            inPhases.push_back(&note);
        }
    }
    std::ranges::sort(inPhases, {}, [](const Note* note) { return note->frames.from; });
    addPhaseStops(run, std::move(inPhases), stops);

    // Among stops at the same point, a pausing stop sorts first and is kept.
    std::ranges::sort(stops, [](const Stop& a, const Stop& b) {
        return a.at == b.at ? a.pauses && !b.pauses : a.at.isBefore(b.at);
    });
    const auto coincide = [](const Stop& a, const Stop& b) { return a.at == b.at; };
    stops.erase(std::unique(stops.begin(), stops.end(), coincide), stops.end());
    return stops;
}

std::optional<Stop> stopNextTo(std::span<const Stop> stops, const RunPoint& point, int direction) {
    std::optional<Stop> before;
    for (const Stop& stop : stops) {
        if (direction > 0 && point.isBefore(stop.at)) return stop;
        if (direction < 0 && stop.at.isBefore(point)) before = stop;
    }
    return before;
}

std::string_view phaseKeyOf(const Playhead& playhead, std::optional<std::size_t> phase) {
    return phase ? playhead.explainer()->phases().at(*phase).key : std::string_view();
}

}  // namespace hillhop
