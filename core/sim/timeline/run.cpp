#include "core/sim/timeline/run.hpp"

namespace hillhop {
namespace {

constexpr std::size_t kMostSpaced = 4096;
constexpr std::size_t kMostRecent = 16;

}  // namespace

Run::Run(FrameSource source) : source_(std::move(source)), spaced_{Playhead(source_).bookmark()} {}

std::optional<FrameIndex> Run::setSource(FrameSource source) {
    const std::optional<FrameIndex> changed = source.model == source_.model &&
                                                      source.first == source_.first &&
                                                      source.isWatched == source_.isWatched
                                                  ? firstDifference(*scene(), *source.scene)
                                                  : 0;
    if (changed == 0) {
        *this = Run(std::move(source));
        return changed;
    }
    source_ = std::move(source);
    if (changed) flight_ = {};
    const auto isStale = [&](const Playhead::Bookmark& mark) {
        return changed && mark.frame >= *changed;
    };
    while (isStale(spaced_.back())) spaced_.pop_back();
    std::erase_if(recent_, isStale);
    return changed;
}

std::optional<Playhead> Run::reach(FrameIndex frame, const Proceed& proceed) {
    Playhead playhead(source_, bookmarkBefore(frame));
    while (playhead.frame() < frame) {
        if (proceed && !proceed(playhead.frame())) return std::nullopt;
        advance(playhead);
    }
    return playhead;
}

void Run::advance(Playhead& playhead) {
    playhead.advance();
    if (playhead.frame() % kCheckpointPeriod == 0) remember(playhead);
}

std::optional<FrameIndex> Run::nearestContact(FrameIndex frame, const Proceed& proceed) {
    FrameRange& flown = flight_.frames;
    if (frame < flown.from || frame > flown.to) flight_ = {{frame, frame}};
    if (!followFlightBack(std::max<FrameIndex>(0, frame - kContactSearchFrames), proceed))
        return std::nullopt;
    const FrameIndex back = flight_.hasTakeOff ? frame - flown.from + 1 : kLastFrame;
    const FrameIndex reach = std::min(back - 1, kContactSearchFrames);
    if (!followFlightOn(std::min(frame + reach, source_.frames().to), proceed)) return std::nullopt;
    if (flight_.hasLanding && flown.to < frame + reach) return flown.to + 1;
    return back <= kContactSearchFrames ? std::optional(frame - back) : std::nullopt;
}

bool Run::followFlightBack(FrameIndex first, const Proceed& proceed) {
    FrameIndex& from = flight_.frames.from;
    while (!flight_.hasTakeOff && from > first) {
        const FrameIndex start = (from - 1) / kCheckpointPeriod * kCheckpointPeriod;
        std::optional<Playhead> playhead = reach(start, proceed);
        if (!playhead) return false;
        FrameIndex airborneFrom = start;
        for (; playhead->frame() < from; advance(*playhead)) {
            if (proceed && !proceed(playhead->frame())) return false;
            if (!playhead->model().isAirborne()) airborneFrom = playhead->frame() + 1;
        }
        flight_.hasTakeOff = airborneFrom > start;
        from = airborneFrom;
    }
    return true;
}

bool Run::followFlightOn(FrameIndex last, const Proceed& proceed) {
    FrameIndex& to = flight_.frames.to;
    if (flight_.hasLanding || to >= last) return true;
    std::optional<Playhead> playhead = reach(to, proceed);
    while (playhead && !flight_.hasLanding && to < last) {
        if (proceed && !proceed(to)) return false;
        advance(*playhead);
        flight_.hasLanding = !playhead->model().isAirborne();
        if (!flight_.hasLanding) ++to;
    }
    return playhead.has_value();
}

const Playhead::Bookmark& Run::bookmarkBefore(FrameIndex frame) const {
    const auto slot = std::min(static_cast<std::size_t>(frame / spacing_), spaced_.size() - 1);
    const Playhead::Bookmark* best = &spaced_[slot];
    for (const Playhead::Bookmark& mark : recent_) {
        if (mark.frame <= frame && mark.frame > best->frame) best = &mark;
    }
    return *best;
}

void Run::remember(const Playhead& playhead) {
    if (playhead.frame() == spaced_.back().frame + spacing_) {
        spaced_.push_back(playhead.bookmark());
        if (spaced_.size() > kMostSpaced) thinOut();
    } else if (stepsTo(playhead.frame()) > 0) {
        if (recent_.size() == kMostRecent) recent_.pop_front();
        recent_.push_back(playhead.bookmark());
    }
}

void Run::thinOut() {
    spacing_ *= 2;
    std::erase_if(spaced_,
                  [this](const Playhead::Bookmark& mark) { return mark.frame % spacing_ != 0; });
}

}  // namespace hillhop
