#pragma once

#include <array>

#include "core/hills/diagnosis/collision.hpp"
#include "core/sim/model/log_rows.hpp"

namespace hillhop::hills {

enum class Cause { Landings, Joints, Friction, Damping, Cap, Steps, Other };
inline constexpr std::size_t kCauses = 7;

template <class T>
struct ByCause : std::array<T, kCauses> {
    T& operator[](Cause cause) { return this->at(static_cast<std::size_t>(cause)); }
    const T& operator[](Cause cause) const { return this->at(static_cast<std::size_t>(cause)); }
};

/// Where a ball's energy went, for each unit of mass.
struct Losses {
    ByCause<double> energy{};
    ByCause<std::vector<FrameRange>> frames{};  ///< the first few thousand stretches of each

    [[nodiscard]] double total() const;
    /// They are all 0 if nothing was lost.
    [[nodiscard]] double shareOf(Cause cause) const {
        return total() > 0 ? energy[cause] / total() : 0;
    }
};

/// Splits up what a path loses from each move to the next. A move's energy is taken at its middle,
/// where every integrator conserves it in flight. The sums are netted before they are split, so
/// that noise cancels.
class LossTally {
public:
    /// Takes the rows of `log` from `from` on, as the frames from `offset` + `from`. `world` has
    /// the ball's values.
    void add(const World& world, const Log& log, FrameIndex from = 0, FrameIndex offset = 0);

    [[nodiscard]] Losses losses() const;

private:
    struct Step;

    void addFlight(const Step& step);
    void addContact(const Step& step, const GroundContact& near, const PathOnGround& ball);
    void addCurve(const Step& step, const PathOnGround& ball, const Material& material);
    void book(Cause cause, double energy, const Step& step);
    void mark(Cause cause, double energy, const Step& step);

    Losses booked_;
    double topEnergy_ = 0;  ///< of motion
    /// Lost along the ground, beyond what the material explains: the joints' and steps' first.
    double riding_ = 0;
    double mostByJoints_ = 0;
    double mostBySteps_ = 0;
    double mostByDamping_ = 0;  ///< of the spin, which an engine may damp as it does the speed
    bool grips_ = false;

    Passage passage_{};
    double rimSpeed_ = 0;  ///< of the spin, clockwise
    FrameIndex framesSinceFlight_ = 0;
};

}  // namespace hillhop::hills
