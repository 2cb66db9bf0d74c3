#pragma once

#include <memory>

#include "core/timeline/scene.hpp"

namespace hillhop {

/// Plays a scene forwards, feeding its holds and edits to the model. It keeps no history.
class Playhead {
public:
    /// All that is needed to go on from a frame.
    struct Bookmark {
        FrameIndex frame = 0;
        Checkpoint checkpoint;
        std::shared_ptr<const Values> values;
    };

    explicit Playhead(const SharedScene& scene);
    /// `scene` must run like the bookmark's own scene up to the bookmark.
    Playhead(SharedScene scene, const Bookmark& bookmark);

    [[nodiscard]] FrameIndex frame() const { return frame_; }
    [[nodiscard]] const Scene& scene() const { return *scene_; }
    [[nodiscard]] const Model& model() const { return *model_; }
    [[nodiscard]] const Values& values() const { return *values_; }
    /// Only at multiples of kCheckpointPeriod.
    [[nodiscard]] Bookmark bookmark() const { return {frame_, model_->checkpoint(), values_}; }

    /// `scene` must have the same values at this frame.
    void setFuture(SharedScene scene);

    void advance() { advance(!holdsAhead_.empty() && holdsAhead_.front().from <= frame_); }
    /// With the button as given, whatever the scene's holds say.
    void advance(bool held);
    void advanceTo(FrameIndex frame);

private:
    void findCursors();
    void applyEdits();

    SharedScene scene_;
    FrameIndex frame_ = 0;
    std::shared_ptr<const Values> values_;
    std::unique_ptr<Model> model_;
    std::span<const Hold> holdsAhead_;
    std::span<const Edit> editsAhead_;
};

}  // namespace hillhop
