#include "core/scenes/hills/columns.hpp"

#include <functional>

#include "core/scenes/hills/ball_model.hpp"
#include "core/scenes/hills/events.hpp"

namespace hillhop::hills {
namespace {

/// One coordinate of a point of the push. It is empty in a frame with none.
template <auto Point, int Axis>
Cell ofPush(const BallReport& report) {
    return report.push ? Cell(std::invoke(Point, *report.push)[Axis]) : std::nullopt;
}

struct Totals {
    double startX = 0;
    double lastX = 0;
    double topSpeed = -kInfinity;
    double airFrames = 0;
    double landings = 0;
    double minClearance = kInfinity;
    bool lost = false;
};

const std::vector<Readout<Totals>>& totalReadouts() {
    using enum Unit;
    static const std::vector<Readout<Totals>> readouts{
        {{"distance", Pixels}, [](const Totals& t) -> Cell { return t.lastX - t.startX; }},
        {{"top_speed", Speed}, [](const Totals& t) -> Cell { return t.topSpeed; }},
        {{"air_frames", Frames}, [](const Totals& t) -> Cell { return t.airFrames; }},
        {{"landings"}, [](const Totals& t) -> Cell { return t.landings; }},
        {{"min_clearance", Pixels}, [](const Totals& t) -> Cell { return t.minClearance; }},
        {{"lost", None, ColumnType::Truth}, [](const Totals& t) -> Cell { return t.lost; }},
    };
    return readouts;
}

class BallTally final : public Tally {
public:
    void add(const Model& model, FrameIndex frame) override {
        frame_.index = frame;
        frame_.pose = model.pose();
        frame_.events.clear();
        const BallReport report = static_cast<const BallModel&>(model).observe(frame_);
        totals_.lastX = frame_.pose.unwrapped().x;
        if (frame == 0) totals_.startX = totals_.lastX;
        totals_.topSpeed = std::max(totals_.topSpeed, report.ball.speed);
        totals_.minClearance = std::min(totals_.minClearance, report.clearance);
        if (frame > 0 && report.ball.contacts == 0) ++totals_.airFrames;
        for (const Event& event : frame_.events) {
            if (event.type == &kLanding) ++totals_.landings;
            if (event.type == &kLost) totals_.lost = true;
        }
    }

    [[nodiscard]] Cells totals() const override {
        Cells cells;
        readInto(cells, totalReadouts(), totals_);
        return cells;
    }

private:
    Frame frame_;
    Totals totals_;
};

}  // namespace

const std::vector<Readout<BallReport>>& ballColumns() {
    using enum Unit;
    using Report = const BallReport&;
    static const std::vector<Readout<BallReport>> readouts{
        {{"x", Pixels}, [](Report r) -> Cell { return r.ball.centre.x; }},
        {{"y", Pixels}, [](Report r) -> Cell { return r.ball.centre.y; }},
        {{"vx", Speed}, [](Report r) -> Cell { return r.ball.velocity.x; }},
        {{"vy", Speed}, [](Report r) -> Cell { return r.ball.velocity.y; }},
        {Column::worded(Text::tr("speed"), Speed), [](Report r) -> Cell { return r.ball.speed; }},
        {Column::worded(Text::tr("held")), [](Report r) -> Cell { return r.ball.held; }},
        {Column::worded(Text::tr("contacts")), [](Report r) -> Cell { return r.ball.contacts; }},
        {{"ox", Pixels}, ofPush<&Push::centre, 0>},
        {{"oy", Pixels}, ofPush<&Push::centre, 1>},
        {{"ax", Pixels}, ofPush<&Push::a, 0>},
        {{"ay", Pixels}, ofPush<&Push::a, 1>},
        {{"bx", Pixels}, ofPush<&Push::b, 0>},
        {{"by", Pixels}, ofPush<&Push::b, 1>},
        {{"dx", Pixels}, ofPush<&Push::midpoint, 0>},
        {{"dy", Pixels}, ofPush<&Push::midpoint, 1>},
        {{"push_x", Pixels}, ofPush<&Push::by, 0>},
        {{"push_y", Pixels}, ofPush<&Push::by, 1>},
        {Column::worded(Text::tr("clearance"), Pixels),
         [](Report r) -> Cell { return r.clearance; }},
        {Column::worded(Text::tr("energy"), Energy), [](Report r) -> Cell { return r.energy; }},
    };
    return readouts;
}

std::vector<Column> summaryFields() {
    return columnsOf(totalReadouts());
}

std::unique_ptr<Tally> startTally() {
    return std::make_unique<BallTally>();
}

}  // namespace hillhop::hills
