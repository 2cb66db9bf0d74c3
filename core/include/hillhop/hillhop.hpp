#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hillhop {

/// A scene, running under a game's control. Given the same presses it has the same frames, bit for
/// bit, as in the window and in `hillhop run`.
///
/// Units are pixels and frames, with y down. Keys and columns are those of the command line. Bad
/// input throws a std::runtime_error that names the cause, and changes nothing. Every string_view
/// that it returns is valid for as long as the program runs.
class Simulation {
public:
    struct Point {
        double x = 0;
        double y = 0;
    };

    struct Event {
        double time = 0;
        std::string_view kind;
        Point at;
    };

    struct Box {
        Point centre;                  ///< of its top, on screen
        std::array<Point, 4> corners;  ///< top, right, bottom, left
        double height = 0;
    };

    /// A part of the ground's outline.
    struct Polyline {
        enum class Kind {
            Rail,   ///< a line with nothing inside
            Body,   ///< closed, and solid inside. One within another of the same `path` is a hole.
            Field,  ///< from left to right, and solid below
        };

        Kind kind{};
        std::vector<Point> points;
        int path = 0;
        std::string surface;  ///< its name, or empty
    };

    struct Landing {
        std::string_view outcome;
        double edgeDistance = 0;
    };

    /// `source` is "hills", "jump", a preset, a scene file, or a PNG or SVG that carries a scene.
    /// A file's name is UTF-8, on Windows too.
    static Simulation load(const std::string& source);
    static Simulation fromJson(std::string_view text);
    /// Like `load`, for a scene that was tuned while it ran. The last value of each edit applies
    /// from the start, and the recorded holds and placements are dropped.
    static Simulation loadTuned(const std::string& source);

    /// A copy goes on as the original does, bit for bit.
    Simulation(const Simulation& other);
    Simulation& operator=(const Simulation& other);
    Simulation(Simulation&& other) noexcept;
    Simulation& operator=(Simulation&& other) noexcept;
    ~Simulation();

    /// Before the first step this sets a start value. After that it takes effect in the next step,
    /// and a parameter that only applies from the start is refused.
    void set(const std::string& key, double value);
    /// `value` is JSON or a plain word, as for `--set`.
    void set(const std::string& key, std::string_view value);
    /// The present value of a number such as "frame_ms". A switch is 0 or 1.
    [[nodiscard]] double value(const std::string& key) const;

    /// Hills only, before the first step: takes the ground, surfaces, zones and start from an SVG
    /// drawing, a Tiled map or a Godot scene. Returns notes on what was taken, in English.
    std::vector<std::string> loadLevel(const std::string& file);

    /// Hills only: the next step ends with the ball at `centre`, unless the ground is in its way.
    /// With no `velocity` the ball keeps its own.
    void place(Point centre, std::optional<Point> velocity = {});

    /// The scene's recorded edits apply; its recorded holds do so only by way of `held`.
    void step(bool held);
    /// Whether the scene's recording holds the button in the next step.
    [[nodiscard]] bool recordedHold() const;

    [[nodiscard]] std::int64_t frame() const;
    /// The ball's centre, or the piece's foot with its height taken off y. It costs almost nothing,
    /// while the three below work out the whole frame the first time that one is called.
    [[nodiscard]] Point position() const;
    /// A column such as "speed". Nothing where the cell is empty.
    [[nodiscard]] std::optional<double> number(std::string_view column) const;
    /// A column of names: "state" or "outcome". Empty where the cell is.
    [[nodiscard]] std::string_view name(std::string_view column) const;
    /// The events that became known in the last step. A take-off can be known two frames late.
    [[nodiscard]] std::vector<Event> events() const;

    /// Hills only: the y of the topmost ground at `x`, or +infinity where there is none.
    [[nodiscard]] double groundHeight(double x) const;
    /// Hills only: the ground between two corners, to draw. `pixel` is the size of a pixel on
    /// screen, of which the rectangle may span 100,000. Lines can run on beyond it.
    [[nodiscard]] std::vector<Polyline> outline(Point from, Point to, double pixel = 1) const;
    /// Jump only: the target, the box that the piece is on, then up to six before that.
    [[nodiscard]] std::vector<Box> boxes() const;
    /// Jump only: what would come of landing at `point` on the way to the present target.
    [[nodiscard]] Landing judge(Point point) const;

private:
    struct State;
    explicit Simulation(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

}  // namespace hillhop
