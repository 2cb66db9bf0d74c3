#pragma once

#include <vector>

#include "core/adapters/formula/evaluation.hpp"
#include "core/ground/heights/terrain.hpp"
#include "core/params/units.hpp"

namespace hillhop {

class Tile;

/// Ground whose height is a formula in x. It is fitted with segments one tile of x at a time, when
/// that is first asked for. A tile depends on nothing but the formula, and each thread keeps the
/// tiles that it used last, so the terrain itself is small and never changes.
class FormulaTerrain final : public Terrain {
public:
    /// `coefficients` has a value for each of the formula's names. Its x and y are in `units`.
    FormulaTerrain(Formula formula, std::vector<double> coefficients, double spacing,
                   const Units& units = {});

    [[nodiscard]] double topAt(double x) const override;
    [[nodiscard]] double floorOver(Interval range) const override;
    [[nodiscard]] bool isOutOfReach(Vec2 centre, Vec2 velocity, double radius) const override;
    [[nodiscard]] double lastGroundBetween(double from, double to) const override;

    [[nodiscard]] SegmentIndex segmentIndexAt(double x) const override;
    [[nodiscard]] Segment segment(SegmentIndex index) const override;
    [[nodiscard]] Band wideBand(Interval range) const override;

private:
    [[nodiscard]] double refined(double x, double fitted) const override;
    [[nodiscard]] SegmentIndex steppedOverTiles(SegmentIndex index,
                                                SegmentIndex steps) const override;
    [[nodiscard]] SegmentIndex stepsOverTiles(SegmentIndex first, SegmentIndex last) const override;

    // The references from `function` and `tile` last until this thread next calls either, on any
    // terrain.
    [[nodiscard]] const Function& function() const;
    [[nodiscard]] const Tile& tile(std::int64_t number) const;

    [[nodiscard]] Interval heightsOver(Interval range) const;
    /// The heights at a few hundred places over `range`, which needs no tiles.
    [[nodiscard]] Interval roughHeightsOver(Interval range) const;

    Formula formula_;
    std::vector<double> coefficients_;
    Units units_;
    /// A hash of the formula, coefficients and units, by which equal terrains share their tiles.
    std::size_t fingerprint_;
};

}  // namespace hillhop
