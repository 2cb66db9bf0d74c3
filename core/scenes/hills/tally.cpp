#include "core/scenes/hills/tally.hpp"

#include <utility>

#include "core/scenes/hills/faults.hpp"
#include "core/scenes/hills/least_clearance.hpp"
#include "core/scenes/hills/score.hpp"

namespace hillhop::hills {
namespace {

struct Totals : Score {
    double minClearance = 0;
    bool lost = false;
    bool fell = false;
};

const std::vector<Readout<Totals>>& totalReadouts() {
    using enum Unit;
    static const std::vector<Readout<Totals>> readouts{
        {Column::titled("distance", Text::tr("Distance travelled"), Pixels),
         [](const Totals& t) -> Cell { return t.distance.value(); }},
        {Column::titled("top_speed", Text::tr("Top speed"), Speed),
         [](const Totals& t) -> Cell { return t.topSpeed; }},
        {Column::titled("air_frames", Text::tr("Time in the air"), Frames),
         [](const Totals& t) -> Cell { return t.airFrames; }},
        {Column::titled("landings", Text::tr("Landings")),
         [](const Totals& t) -> Cell { return t.landings; }},
        {Column::titled("min_clearance", Text::tr("Least clearance"), Pixels),
         [](const Totals& t) -> Cell { return t.minClearance; }},
        {{"lost", None, ColumnType::Truth, {}, Text::tr("Ball lost")},
         [](const Totals& t) -> Cell { return t.lost; }},
        {Column::titled("perfect", Text::tr("Perfect landings")),
         [](const Totals& t) -> Cell { return t.perfect; }},
        {Column::titled("longest_chain", Text::tr("Longest chain")),
         [](const Totals& t) -> Cell { return t.longestChain; }},
        {{"fell", None, ColumnType::Truth, {}, Text::tr("Ball fell off")},
         [](const Totals& t) -> Cell { return t.fell; }},
    };
    return readouts;
}

class BallTally final : public Tally {
public:
    void add(const Model& counted, FrameIndex frame) override {
        const auto& model = static_cast<const BallModel&>(counted);
        const World& world = model.world();
        const Glance glance = model.glance();
        frame_.index = frame;
        score_.add(model, glance, frame_);
        // Only a move that is nearly as long as the way to the ground can have passed through it.
        const double radius = world.ball.radius;
        const double moved = distance(std::exchange(centre_, glance.centre), glance.centre);
        if (glance.clearance.from >= (lost_ ? -radius : moved - 0.9 * radius)) {
            clearance_.addBounded(model.sharedWorld(), glance.centre, glance.clearance);
        } else {
            measure(model);
        }
        if (!fell_ && score_.distance.hasEnded()) fell_ = model.hasJustFallen(frame);
    }

    [[nodiscard]] Cells totals() const override {
        const Totals totals{score_, LeastClearance(clearance_).settle(), lost_, fell_};
        Cells cells;
        readInto(cells, totalReadouts(), totals);
        return cells;
    }

private:
    void measure(const BallModel& model) {
        const Ball ball = model.ball();
        const double clearance = model.world().clearance(ball.centre, ball.passage);
        clearance_.addMeasured(clearance);
        lost_ = lost_ || wasJustLost(model, ball, clearance, frame_.index);
    }

    Vec2 centre_{};  ///< in the frame before
    Frame frame_;
    Score score_;
    LeastClearance clearance_;
    bool lost_ = false;
    bool fell_ = false;
};

}  // namespace

std::vector<Column> summaryFields() {
    return columnsOf(totalReadouts());
}

std::unique_ptr<Tally> startTally() {
    return std::make_unique<BallTally>();
}

}  // namespace hillhop::hills
