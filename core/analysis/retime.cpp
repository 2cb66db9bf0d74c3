#include "core/analysis/retime.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "core/base/errors.hpp"
#include "core/params/units.hpp"
#include "core/sim/timeline/log_samples.hpp"
#include "core/sim/timeline/playhead.hpp"

namespace hillhop {
namespace {

double startFrameMillis(const Scene& scene) {
    return scene.start().number(scene.kind().frameMillis());
}

class Retiming {
public:
    Retiming(const Scene& scene, double frameMillis)
        : scene_(scene),
          frameMillis_(frameMillis),
          stretch_(frameMillis / startFrameMillis(scene)),
          used_(scene.kind().usage(scene.start(), *scene.model())) {}

    [[nodiscard]] Scene result() const {
        Scene converted = scene_;
        converted.setStart(start());
        converted.setLog({scene_.log().name, retimedLog(scene_.log().rows, stretch_)});
        converted.setHolds(holds());
        converted.setEdits(edits());
        converted.setPlacements(placements());
        converted.annotations() = scene_.annotations().retimed(1 / stretch_);
        converted.validate();
        return converted;
    }

    [[nodiscard]] FrameIndex frame(FrameIndex old) const {
        return std::llround(std::min<double>(static_cast<double>(old) / stretch_, kLastFrame));
    }

private:
    [[nodiscard]] double value(const Address& address, double old) const {
        const Param& param = scene_.schema().describe(address);
        // An edited frame time keeps its ratio to the starting one, so slow motion stays as slow.
        if (address == scene_.kind().frameMillis())
            return param.valid.clamp(old / startFrameMillis(scene_) * frameMillis_);
        const int order = rateOrder(param.unit);
        if (order == 0) return old;
        // A share that is lost in each frame compounds.
        if (param.unit == Unit::PerFrame) return -std::expm1(stretch_ * std::log1p(-old));

        double scaled = old * std::pow(stretch_, order);
        if (param.type == ParamType::Integer)
            scaled = std::max(std::round(scaled), param.valid.from);
        // A value that the model does not read is clamped, so that it cannot fail validation.
        return used_[static_cast<std::size_t>(address.param)] ? scaled : param.valid.clamp(scaled);
    }

    [[nodiscard]] Values start() const {
        Values values = scene_.start();
        for (const ParamId id : scene_.schema().ids()) {
            const Param& param = scene_.schema()[id];
            if (param.isScalar()) values.set({id}, value({id}, values.number({id})));
            for (std::size_t field = 0; field < param.fields.size(); ++field) {
                if (rateOrder(param.fields[field].unit) == 0) continue;
                if (param.type == ParamType::NamedRows) {
                    for (const auto& [name, row] : scene_.start().namedRows(id).rows) {
                        const Address cell = Address::inNamedRow(id, name, field);
                        if (row[field]) values.set(cell, value(cell, values.number(cell)));
                    }
                    continue;
                }
                for (std::size_t row = 0; row < values.rows(id).size(); ++row) {
                    const Address cell{id, ListCell{row, field}};
                    values.set(cell, value(cell, values.number(cell)));
                }
            }
        }
        return values;
    }

    [[nodiscard]] std::vector<Hold> holds() const {
        std::vector<Hold> holds = scene_.holds();
        for (Hold& hold : holds) {
            // A tap that is shorter than a new frame is still a tap.
            const FrameIndex from = std::min(frame(hold.from), kLastFrame - 1);
            hold = {from, std::max(frame(hold.to), from + 1)};
        }
        return holds;
    }

    // Of several edits of a key, or placements, that fall in one new frame, the last one counts.

    [[nodiscard]] std::vector<Edit> edits() const {
        std::map<std::pair<FrameIndex, Address>, Edit> slots;
        for (const Edit& edit : scene_.edits()) {
            // An edit takes effect at the start of the step that leads to its frame.
            const FrameIndex at =
                edit.frame == 0 ? 0 : std::min(frame(edit.frame - 1) + 1, kLastFrame);
            slots[{at, edit.address}] = {at, edit.address, value(edit.address, edit.value),
                                         edit.keepsContact};
        }
        std::vector<Edit> edits;
        edits.reserve(slots.size());
        for (const auto& [slot, edit] : slots) edits.push_back(edit);
        return edits;
    }

    [[nodiscard]] std::vector<Placement> placements() const {
        std::vector<Placement> placements;
        placements.reserve(scene_.placements().size());
        for (Placement placement : scene_.placements()) {
            placement.frame = std::max<FrameIndex>(frame(placement.frame), 1);
            if (placement.velocity) *placement.velocity *= stretch_;
            if (!placements.empty() && placements.back().frame == placement.frame)
                placements.pop_back();
            placements.push_back(placement);
        }
        return placements;
    }

    const Scene& scene_;
    double frameMillis_;
    double stretch_;  ///< old frames in a new one
    std::vector<bool> used_;
};

}  // namespace

Scene retimed(const Scene& scene, double frameMillis) {
    scene.schema().check(scene.kind().frameMillis(), frameMillis);
    if (frameMillis == startFrameMillis(scene)) return scene;
    return Retiming(scene, frameMillis).result();
}

ViewedScene retimed(ViewedScene viewed, double frameMillis) {
    const SharedScene original = viewed.scene;
    viewed.scene = std::make_shared<const Scene>(retimed(*original, frameMillis));
    if (frameMillis == startFrameMillis(*original)) return viewed;

    viewed.view.frame = Retiming(*original, frameMillis).frame(viewed.view.frame);
    viewed.view.frame = std::min(viewed.view.frame, viewed.scene->lastFrame());
    // A phase of the old step means nothing in the new one.
    viewed.view.phase.reset();
    for (Ghost& ghost : viewed.view.ghosts) {
        if (ghost.start) {
            ghost.start->frame = Retiming(*original, frameMillis).frame(ghost.start->frame);
            if (ghost.start->velocity)
                *ghost.start->velocity *= frameMillis / startFrameMillis(*original);
        }
        if (!ghost.pinned) continue;
        // Ghosts go frame for frame beside the main run, so their frames stretch alike.
        const double share = startFrameMillis(*ghost.pinned) / startFrameMillis(*original);
        ghost.pinned = std::make_shared<const Scene>(
            within("view.ghosts", [&] { return retimed(*ghost.pinned, share * frameMillis); }));
    }
    return viewed;
}

namespace {

/// Plays a run to times that may lie between its frames.
class Follower {
public:
    explicit Follower(const SharedScene& scene)
        : playhead_(scene), before_(playhead_.model().pose()), now_(before_) {}

    /// Where the body is at `time`, in frames. Time only goes forwards.
    Vec2 placeAt(double time) {
        while (static_cast<double>(playhead_.frame()) < time) {
            playhead_.advance();
            before_ = std::exchange(now_, playhead_.model().pose());
            if (now_.attempt != before_.attempt) movedAt_ = static_cast<double>(playhead_.frame());
        }
        const double share = 1 - (static_cast<double>(playhead_.frame()) - time);
        if (share == 1) return now_.unwrapped();
        return playhead_.model().placeInStep(share).value_or(
            lerp(before_.unwrapped(), now_.unwrapped(), share));
    }

    /// Whether the body was picked up or put back within `frames` of the last frame reached.
    [[nodiscard]] bool wasJustMoved(double frames) const {
        return static_cast<double>(playhead_.frame()) - movedAt_ < frames;
    }

    [[nodiscard]] bool isStepFree() const { return playhead_.model().placeInStep(1).has_value(); }

private:
    Playhead playhead_;
    Pose before_;
    Pose now_;
    double movedAt_ = -kInfinity;
};

}  // namespace

Stray measureStray(const SharedScene& original, const SharedScene& other, FrameIndex last) {
    const Address frameMillis = original->kind().frameMillis();
    const double pace = original->start().number(frameMillis) / other->start().number(frameMillis);
    Follower first(original);
    Follower second(other);
    Stray stray;
    for (FrameIndex frame = 0; frame <= last; ++frame) {
        const auto time = static_cast<double>(frame);
        const double apart = distance(first.placeAt(time), second.placeAt(time * pace));
        // A body that is moved a moment sooner in one run than in the other has not strayed.
        if (first.wasJustMoved(1 / pace) || second.wasJustMoved(1)) continue;
        if (apart > Stray::kVisible && !stray.visibleFrom) stray.visibleFrom = frame;
        if (apart <= stray.most) continue;
        stray.most = apart;
        stray.mostAt = frame;
    }
    stray.isOfStepFreeModel = second.isStepFree();
    return stray;
}

}  // namespace hillhop
