#include "core/hills/tally.hpp"

#include "core/hills/diagnosis/faults.hpp"
#include "core/hills/events.hpp"

namespace hillhop::hills {

void Score::add(const BallModel& model, const Ball& ball, Frame& frame) {
    if (frame.index == 0) distance = Distance(ball.centre.x + ball.wrapped);
    distance.add(model, ball);
    topSpeed = std::max(topSpeed, ball.speed);
    if (frame.index > 0 && ball.contacts == 0) ++airFrames;

    frame.pose = model.pose();
    frame.events.clear();
    model.addEvents(frame);
    for (const Event& event : frame.events) {
        if (event.type != &kLanding) continue;
        ++landings;
        if (model.arrivalAt(event).isPerfect(model.world().grace)) {
            ++perfect;
            longestChain = std::max(longestChain, ++chain);
            lastPerfect = event;
        } else {
            chain = 0;
        }
    }
}

namespace {

struct Totals : Score {
    double minClearance = kInfinity;
    bool lost = false;
    bool fell = false;
    Finish finish;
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
        {Column::titled("goal", Text::tr("Time to the goal"), Frames),
         [](const Totals& t) -> Cell { return t.finish.goal; }},
        {Column::titled("hazard", Text::tr("Time to a hazard"), Frames),
         [](const Totals& t) -> Cell { return t.finish.hazard; }},
    };
    return readouts;
}

class BallTally final : public Tally {
public:
    void add(const Model& counted, FrameIndex frame) override {
        const auto& model = static_cast<const BallModel&>(counted);
        const Ball ball = model.ball();
        frame_.index = frame;
        totals_.add(model, ball, frame_);
        totals_.finish = model.finish();
        const double clearance = model.world().clearance(ball);
        totals_.minClearance = std::min(totals_.minClearance, clearance);
        totals_.lost = totals_.lost || wasJustLost(model, ball, clearance, frame);
        totals_.fell = totals_.fell || (totals_.distance.hasEnded() && model.hasJustFallen(frame));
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

std::vector<Column> summaryFields() {
    return columnsOf(totalReadouts());
}

std::unique_ptr<Tally> startTally() {
    return std::make_unique<BallTally>();
}

}  // namespace hillhop::hills
