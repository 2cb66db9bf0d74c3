#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/base/errors.hpp"
#include "core/base/vec.hpp"
#include "core/params/values.hpp"

// What passes between a model and the engine that runs its script.
namespace hillhop {

/// The key of the parameter that holds a scene's script.
inline constexpr std::string_view kScriptKey = "script_source";

/// The fields of a script's state that describe the ball.
struct ScriptBall {
    Vec2 centre{};
    std::optional<Vec2> velocity{};
    std::optional<double> angle{};
    std::optional<bool> isGrounded{};
};

/// A script's `s`, as plain data that any thread's engine can rebuild.
struct ScriptState {
    ScriptBall ball;
    std::shared_ptr<const std::string> layout;  ///< all but the numbers; steps share it
    std::string numbers;                        ///< their bytes, so that −0 differs from 0

    bool operator==(const ScriptState& other) const {
        return numbers == other.numbers && (layout == other.layout || *layout == *other.layout);
    }
};

using SharedScriptState = std::shared_ptr<const ScriptState>;

/// A point of the ground that a script has asked for.
struct GroundHit {
    Vec2 at{};
    Vec2 normal{};
    double distance = 0;
    std::string_view surface{};  ///< its name, or empty
};

/// The ends of a run of samples.
struct GroundChord {
    Vec2 a{};
    Vec2 b{};
    int count = 0;
};

/// A script's `ground`. docs/scripts.md describes each call, and the engine checks the arguments.
class ScriptGround {
public:
    virtual ~ScriptGround() = default;

    [[nodiscard]] virtual double height(double x) = 0;
    [[nodiscard]] virtual std::optional<GroundHit> nearest(Vec2 point, double reach) = 0;
    [[nodiscard]] virtual std::optional<GroundHit> ray(Vec2 from, Vec2 along) = 0;
    [[nodiscard]] virtual std::vector<Vec2> samples(Vec2 point, double reach) = 0;
    [[nodiscard]] virtual std::optional<GroundChord> chord(Vec2 centre) = 0;
    [[nodiscard]] virtual double lift(Vec2 centre) = 0;
    virtual void follow(Vec2 centre) = 0;
};

/// What `show.point`, `show.segment` or `show.arrow` drew.
struct ScriptMark {
    enum class Kind { Point, Segment, Arrow };

    Kind kind{};
    Vec2 from{};
    Vec2 to{};
    std::string label;
};

struct ScriptReading {
    std::string label;
    std::string value;  ///< empty for a line of `console.log`
};

struct ScriptPhase {
    std::string name;   ///< empty for what is shown before the first phase
    ScriptBall ball{};  ///< at its end
    std::vector<ScriptMark> marks{};
    std::vector<ScriptReading> readings{};
};

/// All that a step gave to `show`.
struct ScriptTrace {
    static constexpr std::size_t kMostPhases = 1000;
    static constexpr std::size_t kMostItems = 10'000;

    std::vector<ScriptPhase> phases{};
    bool isCut = false;  ///< it went past a limit
};

/// Stands for one evaluation of a script's top level, and so for one set of its globals.
enum class ScriptInstance : std::uint64_t {};

/// One call of a script's function.
struct ScriptCall {
    enum class Function { Start, Step, Place };

    Function function{};
    const std::shared_ptr<const Values>& values;
    ScriptGround& ground;
    SharedScriptState state{};     ///< to begin from; none for Start
    bool held = false;             ///< for Step
    ScriptTrace* trace = nullptr;  ///< for Step, if it is to be explained
    ScriptBall placed{};           ///< for Place
};

/// An error in a script. The message lacks the file, line and frame, which `placed` adds.
class ScriptError : public InputError {
public:
    explicit ScriptError(Text problem, std::optional<int> line = {})
        : InputError(std::move(problem)), line_(line) {}

    /// As in "wings.js:12: frame 40: s.x is NaN".
    [[nodiscard]] Text placed(const Script& script, std::optional<std::int64_t> frame = {}) const;

private:
    std::optional<int> line_;
};

}  // namespace hillhop
