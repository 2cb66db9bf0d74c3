#pragma once

#include <string>

#include "core/analysis/parallel.hpp"
#include "core/params/units.hpp"
#include "core/sim/timeline/scene.hpp"

namespace hillhop {

inline constexpr RunIndex kMostRuns = 100'000'000;

/// The values that one parameter takes: those listed, or `count` evenly spaced ones.
struct SweepAxis {
    Address address;
    Interval range{};
    RunIndex count = 0;
    std::vector<double> listed{};

    [[nodiscard]] double at(RunIndex index) const;
};

/// What a sweep finds out about each scene.
struct Measure {
    FrameIndex frames = 0;
    std::optional<Pilot> pilot{};  ///< who plays in place of the holds
    /// The skill fields in place of the summary. `pilot` then gives the human's error and seed.
    bool isSkill = false;

    [[nodiscard]] const std::vector<Column>& fields(const SceneKind& kind) const {
        return isSkill ? kind.game.skillFields : kind.summary;
    }
    [[nodiscard]] Cells of(const SharedScene& scene, const StopToken& stop) const;
    bool operator==(const Measure&) const = default;
};

/// A run for every combination of values, the last axis changing fastest.
class Sweep {
public:
    /// Throws an InputError for too many runs, a key varied twice, or a value out of range.
    Sweep(SharedScene base, std::vector<SweepAxis> axes, Measure measure);

    [[nodiscard]] const Scene& base() const { return *base_; }
    [[nodiscard]] const std::vector<SweepAxis>& axes() const { return axes_; }
    [[nodiscard]] const Measure& measure() const { return measure_; }
    [[nodiscard]] const std::vector<Column>& fields() const {
        return measure_.fields(base_->kind());
    }
    [[nodiscard]] RunIndex size() const { return size_; }

    /// The values of a run, one for each axis.
    [[nodiscard]] std::vector<double> valuesAt(RunIndex index) const;
    /// Whether the metre, the zero of height or the second differs from run to run.
    [[nodiscard]] bool variesUnits() const;
    /// The units of run `index`.
    [[nodiscard]] Units unitsAt(RunIndex index, UnitSystem system) const;
    /// Throws an InputError that names the values if they do not fit together.
    [[nodiscard]] SharedScene sceneAt(RunIndex index) const;
    /// `scene` with the values of run `index`. Throws like `sceneAt`.
    [[nodiscard]] Scene varied(Scene scene, RunIndex index) const;
    /// Whether `scene` differs from the base only in what is varied.
    [[nodiscard]] bool passesThrough(Scene scene) const;
    /// The run with the values nearest to those of `scene`, if those lie inside the sweep.
    [[nodiscard]] std::optional<RunIndex> runNearest(const Scene& scene) const;
    /// Why the values of run `index` do not fit together, if they do not.
    [[nodiscard]] std::optional<Text> misfitAt(RunIndex index) const;
    /// The measured cells of run `index`, all empty if its values do not fit together.
    [[nodiscard]] Cells summaryAt(RunIndex index, const StopToken& stop) const;

private:
    /// The values of a run, as in "ball.radius=20", for a message.
    [[nodiscard]] std::string nameOf(RunIndex index) const;
    SharedScene base_;
    std::vector<SweepAxis> axes_;
    Measure measure_;
    SharedSetup baseSetup_;  ///< keeps the ground cached for the runs
    RunIndex size_ = 1;
};

/// A cell of a map. `coarseToFine` lists every cell of a `width` × `height` grid once, coarse
/// lattices before finer ones.
struct MapTile {
    RunIndex x = 0;
    RunIndex y = 0;
    RunIndex side = 1;  ///< in cells, of the square that it fills until its neighbours are known
};
std::vector<MapTile> coarseToFine(RunIndex width, RunIndex height);

}  // namespace hillhop
