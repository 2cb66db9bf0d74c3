#include "core/analysis/fit/objective.hpp"

#include "core/base/errors.hpp"
#include "core/sim/timeline/playhead.hpp"

namespace hillhop::fitting {

double rmsOf(const Offsets& offsets) {
    double sum = 0;
    for (const Vec2 offset : offsets) sum += lengthSquared(offset);
    return std::sqrt(sum / static_cast<double>(offsets.size()));
}

double rmsBetween(const Offsets& a, const Offsets& b) {
    double sum = 0;
    for (std::size_t i = 0; i < a.size(); ++i) sum += lengthSquared(a[i] - b[i]);
    return std::sqrt(sum / static_cast<double>(a.size()));
}

Objective::Objective(Scene scene, const Target& target, std::vector<Unknown> unknowns,
                     std::atomic<RunIndex>& runs, StopToken stop)
    : scene_(std::move(scene)),
      setup_(scene_.kind().prepare(scene_.start())),
      target_(target),
      unknowns_(std::move(unknowns)),
      runs_(runs),
      stop_(std::move(stop)) {}

Point Objective::clamped(Point point) const {
    for (std::size_t i = 0; i < point.size(); ++i) point[i] = unknowns_[i].bounds.clamp(point[i]);
    return point;
}

Point Objective::given() const {
    Point point;
    point.reserve(unknowns_.size());
    for (const Unknown& unknown : unknowns_)
        point.push_back(scene_.start().number(unknown.address));
    return clamped(std::move(point));
}

Scene Objective::sceneAt(const Point& point) const {
    Scene scene = scene_;
    for (std::size_t i = 0; i < point.size(); ++i) {
        const Address& address = unknowns_[i].address;
        const bool isWhole = scene.schema().describe(address).type == ParamType::Integer;
        scene.change(address, isWhole ? std::round(point[i]) : point[i]);
    }
    return scene;
}

Offsets Objective::run(const Point& point, FrameIndex last) const {
    ++runs_;
    const auto scene = std::make_shared<const Scene>(sceneAt(point));
    scene->validate();
    Offsets offsets;
    Vec2 before{};
    for (Playhead playhead(scene);; playhead.advance()) {
        if (stop_.isRequested()) throw Cancelled();
        if (std::optional<Text> failure = playhead.model().failure())
            throw InputError(std::move(*failure));
        // This also keeps every sum of squares finite.
        if (!(lengthSquared(playhead.model().pose().at) < 1e100)) {
            throw InputError(Text::tr("the model's position is not a number at frame %1")
                                 .arg(static_cast<double>(playhead.frame())));
        }
        const Vec2 now = playhead.model().pose().at;
        const auto time = static_cast<double>(playhead.frame() - target_.first);
        for (FrameIndex row = std::ssize(offsets); target_.timeOf(row) <= time + LogSample::kOnTime;
             ++row) {
            const double share = target_.timeOf(row) - (time - 1);
            const Vec2 place =
                share >= 1 - LogSample::kOnTime
                    ? now
                    : playhead.model().placeInStep(share).value_or(lerp(before, now, share));
            offsets.push_back(place - target_.positions[offsets.size()]);
            if (row == last) return offsets;
        }
        before = now;
    }
}

std::optional<Offsets> Objective::attempt(const Point& point, FrameIndex last) const {
    try {
        return run(point, last);
    } catch (const Error&) {
        if (stop_.isRequested()) throw Cancelled();
        return std::nullopt;
    }
}

double Objective::rms(const Point& point, FrameIndex last) const {
    const std::optional<Offsets> offsets = attempt(point, last);
    return offsets ? rmsOf(*offsets) : kInfinity;
}

}  // namespace hillhop::fitting
