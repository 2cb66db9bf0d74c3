#pragma once

#include <memory>

#include "core/sim/model/explainer.hpp"
#include "core/sim/timeline/scene.hpp"

namespace hillhop {

/// What a run plays: a scene, and the model that moves it. That may be any model, even one that the
/// scene does not list and that only replays frames from elsewhere.
struct FrameSource {
    FrameSource(SharedScene played) : scene(std::move(played)), model(scene->model()) {}
    FrameSource(SharedScene played, SharedModelSpec mover)
        : scene(std::move(played)), model(std::move(mover)) {}

    /// The frames of the run. Before and after them, the body stands still.
    [[nodiscard]] FrameRange frames() const { return {first, scene->lastFrameWith(*model)}; }

    SharedScene scene;
    SharedModelSpec model;
    FrameIndex first = 0;  ///< the frame at which the model starts
    /// Whether the kind's Spectator follows the run, which costs as much as several steps per
    /// frame.
    bool isWatched = false;
};

/// Plays a scene forwards, feeding its holds and edits to the model. It keeps no history.
class Playhead {
public:
    /// All that is needed to go on from a frame.
    struct Bookmark {
        FrameIndex frame = 0;
        SharedSetup setup;
        ModelState state;
        std::shared_ptr<const Spectator> spectator{};
    };

    explicit Playhead(FrameSource source);
    /// `source` must give the same run as the bookmark's source, up to the bookmark.
    Playhead(FrameSource source, const Bookmark& bookmark);

    [[nodiscard]] FrameIndex frame() const { return frame_; }
    /// Whether the run has begun by this frame, and has not ended before it.
    [[nodiscard]] bool isUnderWay() const {
        return frame_ >= source_.first && frame_ <= source_.frames().to;
    }
    [[nodiscard]] const FrameSource& source() const { return source_; }
    [[nodiscard]] const Scene& scene() const { return *source_.scene; }
    [[nodiscard]] const ModelSpec& spec() const { return *source_.model; }
    [[nodiscard]] const Model& model() const { return *model_; }
    [[nodiscard]] const SharedSetup& setup() const { return setup_; }
    [[nodiscard]] const Values& values() const { return setup_->values; }
    /// Whether an edit or a placement took effect in the step to this frame.
    [[nodiscard]] bool wasJustEdited() const;
    /// The explainer is valid until the next step.
    [[nodiscard]] std::unique_ptr<Explainer> explainer() const { return model_->explainer(); }

    /// Null unless the source is watched.
    [[nodiscard]] const Spectator* spectator() const { return spectator_.get(); }
    /// Works out the present frame's columns and events.
    [[nodiscard]] Frame report() const;
    /// The same, reusing the memory of `frame`.
    void report(Frame& frame) const;
    /// A model in the same state, to try something out on.
    [[nodiscard]] std::unique_ptr<Model> copyOfModel() const;

    /// Saves the present frame, which with hidden state must be a multiple of kCheckpointPeriod.
    [[nodiscard]] Bookmark bookmark() const {
        return {frame_, setup_, model_->save(), spectator_ ? spectator_->clone() : nullptr};
    }

    /// `scene` must have the same values at this frame.
    void setFuture(SharedScene scene);

    void advance() { advance(!holdsAhead_.empty() && holdsAhead_.front().from <= frame_); }
    /// Takes a step with the button as given, whatever the scene's holds say.
    void advance(bool held);
    void advanceTo(FrameIndex frame);

private:
    [[nodiscard]] std::unique_ptr<Model> startModel() const;
    void findCursors();
    void applyEdits(bool held);

    FrameSource source_;
    FrameIndex frame_ = 0;
    SharedSetup setup_;
    std::unique_ptr<Model> model_;
    std::unique_ptr<Spectator> spectator_;
    std::span<const Hold> holdsAhead_;
    std::span<const Edit> editsAhead_;
    std::span<const Placement> placementsAhead_;
};

}  // namespace hillhop
