#pragma once

#include <array>
#include <memory>
#include <optional>
#include <set>
#include <vector>

#include "core/sim/model/log_rows.hpp"
#include "core/sim/model/scene_kind.hpp"
#include "core/sim/timeline/annotations.hpp"

namespace hillhop {

/// The button is pressed during the steps from frame n with `from` ≤ n < `to`.
struct Hold {
    FrameIndex from = 0;
    FrameIndex to = 0;

    bool operator==(const Hold&) const = default;
};

/// Takes effect in the step that leads to `frame`.
struct Edit {
    FrameIndex frame = 0;
    Address address;
    double value = 0;
    /// A body that would touch the ground in that step is carried along, and so stays in contact.
    bool keepsContact = false;

    bool operator==(const Edit&) const = default;
};

/// Everything that a run depends on, and its annotations.
class Scene {
public:
    explicit Scene(const SceneKind& kind) : kind_(&kind), start_(kind.schema.defaults) {}

    [[nodiscard]] const SceneKind& kind() const { return *kind_; }
    [[nodiscard]] const Schema& schema() const { return kind_->schema; }
    [[nodiscard]] const Values& start() const { return start_; }
    /// The holds, in order and apart from each other.
    [[nodiscard]] const std::vector<Hold>& holds() const { return holds_; }
    /// The edits, in order of frame and then of address.
    [[nodiscard]] const std::vector<Edit>& edits() const { return edits_; }

    /// The placements, in order of frame, with at most one in each.
    [[nodiscard]] const std::vector<Placement>& placements() const { return placements_; }

    /// The recording that the model `log` plays. It has no rows if there is none.
    [[nodiscard]] const Log& log() const { return log_; }
    void setLog(Log log) { log_ = std::move(log); }

    [[nodiscard]] const Annotations& annotations() const { return annotations_; }
    [[nodiscard]] Annotations& annotations() { return annotations_; }

    [[nodiscard]] Values valuesAt(FrameIndex frame) const;
    /// Every number that the model reads, and that is not a point of a long list.
    [[nodiscard]] std::vector<Address> tunableNumbers() const;
    [[nodiscard]] bool isHeld(FrameIndex step) const;
    [[nodiscard]] const SharedModelSpec& model() const;
    /// The frame at which a run of it ends. That is kLastFrame, except for a log.
    [[nodiscard]] FrameIndex lastFrame() const { return lastFrameWith(*model()); }
    [[nodiscard]] FrameIndex lastFrameWith(const ModelSpec& spec) const;

    /// Changes a value from `frame` on, or from the start if the parameter is never an edit.
    /// Later edits stay.
    void change(const Address& address, double value, FrameIndex frame = 0);
    /// Like `change`. An edit that moves the ground or the ball's rim keeps them in contact.
    void changeInContact(const Address& address, double value, FrameIndex frame);
    /// Makes `value` hold at every frame up to `frame`, by dropping the edits that would hide it.
    void changeFromStart(const Address& address, double value, FrameIndex frame);
    /// Also drops the edits of coefficients that `values` lacks.
    void setStart(Values values);
    /// Takes each of `values` that differs from its value at `frame` as a start value.
    void adopt(const Values& values, FrameIndex frame);
    /// Replaces a whole list, and drops the edits of its cells.
    void replaceRows(ParamId list, Rows rows);
    void replacePaths(ParamId id, Paths paths) { start_.setPaths(id, std::move(paths)); }
    void appendRow(ParamId list, std::span<const double> row);
    /// The edits of later rows move up with them.
    void removeRow(ParamId list, std::size_t row);

    /// Throws an InputError if two edits have the same key and frame.
    void setEdits(std::vector<Edit> edits);
    /// Removes the edits of this frame, and its placement.
    void removeEditsAt(FrameIndex frame);

    /// Throws an InputError if two placements have the same frame.
    void setPlacements(std::vector<Placement> placements);
    /// Replaces any placement of the same frame.
    void place(const Placement& placement);

    /// Holds that touch or overlap become one.
    void setHolds(std::vector<Hold> holds);
    void addHold(Hold hold);
    /// Releases the button during `span`.
    void clearHolds(Hold span);

    /// The values of `frame` as start values, with the same holds and placements and no edits.
    [[nodiscard]] Scene flattenedAt(FrameIndex frame) const;
    /// Its latest values from the start, with nothing recorded.
    [[nodiscard]] Scene tuned() const;

    /// A copy with only what the run depends on.
    [[nodiscard]] Scene withoutAnnotations() const;

    /// Why this model cannot run the scene, if it cannot.
    [[nodiscard]] std::optional<Text> obstacleTo(const ModelSpec& spec) const;
    /// Whether the model is in the list to choose from.
    [[nodiscard]] bool offers(const ModelSpec& spec) const {
        return !spec.isBroughtByUser || !obstacleTo(spec);
    }
    /// Why this model cannot run the scene, and which models could.
    [[nodiscard]] std::optional<Text> objectionTo(const ModelSpec& spec) const;
    /// Throws an InputError unless the values are allowed at every frame.
    void validate() const;

    bool operator==(const Scene&) const = default;

private:
    const SceneKind* kind_;
    Values start_;
    std::vector<Hold> holds_;
    std::vector<Edit> edits_;
    std::vector<Placement> placements_;
    Log log_;
    Annotations annotations_;
};

using SharedScene = std::shared_ptr<const Scene>;

/// The parameters whose values the user chose, and which a log therefore leaves alone.
using GivenParams = std::set<ParamId>;

/// The keys and values of a start at this place and speed.
inline std::array<std::pair<std::string_view, double>, 4> ballStartOf(Vec2 centre, Vec2 velocity) {
    return {{{"ball.x", centre.x},
             {"ball.y", centre.y},
             {"ball.vx", velocity.x},
             {"ball.vy", velocity.y}}};
}

/// The earliest frame at which the runs of two scenes can differ, or nothing if they cannot.
std::optional<FrameIndex> firstDifference(const Scene& a, const Scene& b);

}  // namespace hillhop
