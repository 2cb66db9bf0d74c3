#pragma once

#include <array>
#include <memory>
#include <span>
#include <vector>

#include "core/ground/ground.hpp"
#include "core/hills/method.hpp"

namespace hillhop::hills {

using method::CollisionPoints;

/// The deepest runs of collision points, deepest first. Any beyond these are found by the next
/// pass.
class PointRuns {
public:
    void clear() { count_ = 0; }
    /// Of equally deep runs, the one further along `travel` comes first, so mirrored scenes agree.
    void add(const CollisionPoints& run, double travel) {
        const auto comesFirst = [&](const CollisionPoints& other) {
            return run.nearestSquared < other.nearestSquared ||
                   (run.nearestSquared == other.nearestSquared && travel > 0);
        };
        std::size_t place = count_;
        for (; place > 0 && comesFirst(runs_[place - 1]); --place) {
            if (place < runs_.size()) runs_[place] = runs_[place - 1];
        }
        if (place < runs_.size()) runs_[place] = run;
        count_ = std::min(count_ + 1, runs_.size());
    }

    [[nodiscard]] bool empty() const { return count_ == 0; }
    [[nodiscard]] bool isFull() const { return count_ == runs_.size(); }
    [[nodiscard]] std::span<const CollisionPoints> all() const {
        return std::span(runs_).first(count_);
    }

private:
    std::array<CollisionPoints, 8> runs_{};
    std::size_t count_ = 0;
};

/// The ground as the samples that a ball of one radius collides with.
class Samples {
public:
    static std::unique_ptr<Samples> of(const Ground& ground, double radius);
    virtual ~Samples() = default;

    /// How far a sample may stay inside the rim after a push.
    [[nodiscard]] double tolerance() const { return tolerance_; }
    /// How far the true curve may be inside the rim.
    [[nodiscard]] double deepestSink() const { return deepestSink_; }
    /// False only if, with every sample within the tolerance, the curve cannot be too deep.
    [[nodiscard]] bool canHideGround() const { return canHideGround_; }

    /// True only if the ground cannot be within the radius, where that is quick to tell.
    [[nodiscard]] virtual bool isWellClear(Vec2 centre) = 0;
    /// The collision points of a ball at `centre`, which travels along x by `travel`'s sign. The
    /// result is empty unless some point's squared distance from the centre is at most
    /// `neededSquared`.
    virtual const PointRuns& detect(Vec2 centre, const Passage& passage, double travel,
                                    double neededSquared) = 0;
    /// Brings `wasNear` up to date after a push, where that is quicker than asking the curve.
    virtual void noticePush(Vec2 centre, const Passage& passage, double travel) {
        detect(centre, passage, travel, square(radius_ - tolerance_));
    }
    /// False only if the curve cannot be inside the rim at the last `detect`, which found nothing.
    [[nodiscard]] bool wasNear() const { return wasNear_; }
    /// The `neededSquared` with which `wasNear` misses nothing.
    [[nodiscard]] double nearSquared() const { return square(radius_ + deepestSink_); }

    /// Whether a centre that a push has left at `point` is under the surface.
    [[nodiscard]] virtual bool isUnderground(Vec2 point) = 0;
    [[nodiscard]] virtual std::vector<Vec2> samplesIn(const Rect& area) = 0;

protected:
    explicit Samples(double radius);

    double radius_;
    double tolerance_;
    double deepestSink_;
    bool canHideGround_ = true;
    bool wasNear_ = true;
    PointRuns runs_;
};

}  // namespace hillhop::hills
