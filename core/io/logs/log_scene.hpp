#pragma once

#include "core/hills/diagnosis/measured_ball.hpp"
#include "core/io/logs/log_table.hpp"
#include "core/sim/timeline/view_state.hpp"

// What a log brings to a scene: its step, the floor of a film, and the values of its ball.
namespace hillhop {

/// A log records no ground.
enum class LogFloor { OfScene, AtZero, UnderLowestBounce };

/// The floor that suits a log, if the user does not say.
inline LogFloor usualFloorOf(const LogTable& table, const LogChoices& choices) {
    return table.isFilm && !choices.hasGround ? LogFloor::UnderLowestBounce : LogFloor::OfScene;
}

/// Makes the ground level, and counts heights as the log does. Under a ball that never bounces, it
/// is far out of the way. Returns whether the ball touches it.
bool layFloor(Scene& scene, const LogTable& table, LogFloor floor);

struct FoundValue {
    Address address;
    double value = 0;
    double former = 0;                          ///< the scene's own value
    std::function<Text(double value)> words{};  ///< as in "radius 16 px"
    bool isNews = true;                         ///< that there is no damping goes without saying
};

/// What has been worked out from a log.
struct LogFindings {
    std::vector<FoundValue> values{};  ///< none that was given
    std::vector<Text> reading{};       ///< how its units and its ground were taken
    std::vector<Text> doubts{};        ///< given values that it contradicts, and other warnings
    std::size_t rows = 0;              ///< of its file
    bool hasOwnFloor = false;          ///< the ground was laid under its bounces
    bool mayRollOrSlide = false;
    bool lacksGravity = false;  ///< neither the log nor the user tells it
    std::optional<hills::MeasuredBall::Slider> slider{};

    /// One sentence that lists it all, or nothing.
    [[nodiscard]] Text summary() const;
    /// A warning for each value that has since been set to something else.
    [[nodiscard]] std::vector<Text> contradictionsIn(const Scene& scene) const;
    void applyTo(Scene& scene) const;
    /// The scene by which to split the losses: its own, or one with the `slider`.
    [[nodiscard]] SharedScene forLosses(const SharedScene& scene) const;
    /// Forgets the ball's values, except these, which take their numbers from `scene`.
    void keepOnly(const std::vector<Address>& kept, const Scene& scene);
};

/// Measures the ball of `log` over the ground of `scene`, which has the log's frames. With
/// `isTimed` rates are worded for each second.
LogFindings findingsOf(const Log& log, const Scene& scene, const GivenParams& given, bool isTimed);

/// A hint if the log was plainly read at the wrong scale for this scene, or never comes near its
/// ground because its y was turned.
std::optional<Text> hintAtPlacing(const LogTable& table, const Scene& scene);

/// Lays `floor` in `scene`, which has the table's frames already, and works out all that the table
/// shows.
LogFindings studyLog(const LogTable& table, LogFloor floor, GivenParams given, Scene& scene);

}  // namespace hillhop
