#pragma once

#include "core/jump/piece_model.hpp"
#include "core/sim/model/explanation.hpp"

namespace hillhop::jump {

inline constexpr Overlay kLinesOverlay{"lines", Text::phrase("Judged edges"), Role::JudgedLine,
                                       Swatch::Line};
inline constexpr Overlay kBandsOverlay{"bands", Text::phrase("Toppling limit"), Role::Band,
                                       Swatch::Line};

struct ToppleSettings {
    double farAngle = 55;    ///< degrees
    double nearAngle = 125;  ///< degrees
    double farMillis = 1000;
    double nearMillis = 2000;
    double dropMillis = 500;
};

void describe(Binder& bind, ToppleSettings& topple);

struct ScriptedFall {
    Verdict verdict;
    double elapsedMillis = 0;

    bool operator==(const ScriptedFall&) const = default;
};

/// 1 if a topple over this edge is clockwise, and otherwise -1.
inline double senseOf(BoxEdge edge) {
    return edge == BoxEdge::Right || edge == BoxEdge::Bottom ? 1 : -1;
}

class ClassicModel final : public PieceModelOf<ScriptedFall, ToppleSettings> {
public:
    explicit ClassicModel(const SharedSetup& setup) : PieceModelOf(setup) {}

    [[nodiscard]] std::unique_ptr<Explainer> explainer() const override;

    /// The verdict on the present flight, even before it lands.
    [[nodiscard]] Verdict verdict() const;
    /// How far away the edge is, if the piece topples over one that its foot does not reach.
    [[nodiscard]] std::optional<double> gapUnderTopple(const Verdict& judged) const;

private:
    [[nodiscard]] std::unique_ptr<PieceModel> spare() const override {
        return std::make_unique<ClassicModel>(setup());
    }
    [[nodiscard]] Verdict judgeFlight(const Flight& flight) const;

    void touchDown(Game& game) override;
    void fall(Game& game) override;
    void addFaults(Frame& frame) const override;
};

}  // namespace hillhop::jump
