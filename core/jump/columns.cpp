#include "core/jump/columns.hpp"

#include "core/jump/piece_model.hpp"

namespace hillhop::jump {
namespace {

bool isDecided(const Game& game) {
    return game.flight && game.flight->outcome;
}

Readout<Game> outcomeColumn() {
    return {{"outcome",
             Unit::None,
             ColumnType::Name,
             {kOutcomeNames.begin(), kOutcomeNames.end()},
             Text::tr("Outcome"),
             {kOutcomeLabels.begin(), kOutcomeLabels.end()}},
            [](const Game& game) {
                return isDecided(game) ? Cell(static_cast<std::size_t>(*game.flight->outcome))
                                       : std::nullopt;
            }};
}

/// One coordinate of the landing point, from the centre of the box that it is judged against.
template <int Axis>
Cell ofLanding(const Game& game) {
    if (!isDecided(game)) return std::nullopt;
    const Flight& flight = *game.flight;
    return (flight.to - flight.leap.boxNearest(flight.to).centre)[Axis];
}

const std::vector<Readout<Game>>& landingReadouts() {
    using enum Unit;
    static const std::vector<Readout<Game>> readouts{
        outcomeColumn(),
        {Column::titled("land_x", Text::tr("Landing, rightwards"), Pixels), ofLanding<0>},
        {Column::vertical("land_y", Text::tr("Landing, downwards"), Text::tr("Landing, upwards"),
                          Drop),
         ofLanding<1>},
        {Column::titled("edge_distance", Text::tr("Distance to the edge"), Pixels),
         [](const Game& game) {
             return isDecided(game) ? Cell(game.flight->edgeDistance) : std::nullopt;
         }},
        {Column::titled("score", Text::tr("Score")),
         [](const Game& game) -> Cell { return game.score; }},
    };
    return readouts;
}

class LandingTally final : public Tally {
public:
    void add(const Model& model, FrameIndex frame) override {
        const Game& game = static_cast<const PieceModel&>(model).game();
        if (frame == 0 || isDecided(game)) readInto(totals_, landingReadouts(), game);
    }

    [[nodiscard]] Cells totals() const override { return totals_; }

private:
    Cells totals_;
};

}  // namespace

const std::vector<Readout<Game>>& gameColumns() {
    using enum Unit;
    static const std::vector<Readout<Game>> readouts{
        {{"state",
          None,
          ColumnType::Name,
          {"ready", "charging", "flying", "falling", "over"},
          Text::tr("State"),
          {kActivityLabels.begin(), kActivityLabels.end()}},
         [](const Game& game) -> Cell { return static_cast<int>(game.activity); }},
        {Column::titled("x", Text::tr("Position, rightwards"), Pixels),
         [](const Game& game) -> Cell { return game.stance.foot.x; }},
        {Column::vertical("y", Text::tr("Position, downwards"), Text::tr("Position, upwards"),
                          Level),
         [](const Game& game) -> Cell { return game.stance.foot.y; }},
        {Column::titled("height", Text::tr("Height"), Pixels),
         [](const Game& game) -> Cell { return game.stance.height; }},
        {Column::titled("angle", Text::tr("Angle"), Degrees),
         [](const Game& game) -> Cell { return game.stance.degreesClockwise(); }},
        {Column::titled("held", Text::tr("Button held")),
         [](const Game& game) -> Cell { return game.held; }},
        {Column::titled("score", Text::tr("Score")),
         [](const Game& game) -> Cell { return game.score; }},
        outcomeColumn(),
    };
    return readouts;
}

std::vector<Column> summaryFields() {
    return columnsOf(landingReadouts());
}

std::unique_ptr<Tally> startTally() {
    return std::make_unique<LandingTally>();
}

}  // namespace hillhop::jump
