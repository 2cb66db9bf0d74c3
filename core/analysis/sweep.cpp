#include "core/analysis/sweep.hpp"

#include "core/analysis/pilot.hpp"
#include "core/analysis/report.hpp"
#include "core/base/errors.hpp"
#include "core/base/numbers.hpp"

namespace hillhop {

double SweepAxis::at(RunIndex index) const {
    if (!listed.empty()) return listed.at(static_cast<std::size_t>(index));
    if (index == 0 || index == count - 1) return index == 0 ? range.from : range.to;
    const auto steps = static_cast<double>(count - 1);
    const auto step = static_cast<double>(index);
    // Fifteen digits make the third of ten steps to 1 be 0.3, and not 0.30000000000000004.
    return parseNumber(
               formatSignificant((range.from * (steps - step) + range.to * step) / steps, 15))
        .value();
}

Cells Measure::of(const SharedScene& scene, const StopToken& stop) const {
    if (isSkill) return measureSkill(*scene, pilot.value_or(Pilot()), frames, stop).cells;
    return summarise(
        pilot ? std::make_shared<const Scene>(piloted(*scene, *pilot, frames, stop)) : scene,
        frames, stop);
}

Sweep::Sweep(SharedScene base, std::vector<SweepAxis> axes, Measure measure)
    : base_(std::move(base)),
      axes_(std::move(axes)),
      measure_(measure),
      baseSetup_(base_->kind().prepare(base_->start())) {
    for (const SweepAxis& axis : axes_) {
        if (std::ranges::count(axes_, axis.address, &SweepAxis::address) > 1) {
            throw InputError(base_->schema().keyOf(axis.address),
                             Text::tr("this key is given twice"));
        }
        base_->schema().checkExists(base_->start(), axis.address);
        size_ *= axis.count;
        if (size_ > kMostRuns)
            throw InputError(Text::tr("the sweep has too many runs; allowed: 1e8"));
        for (const double value : axis.listed)
            base_->schema().check(axis.address, value, base_->start());
        // The second value shows whether the steps suit a whole number.
        for (const RunIndex index :
             {RunIndex{0}, std::min<RunIndex>(1, axis.count - 1), axis.count - 1}) {
            base_->schema().check(axis.address, axis.at(index), base_->start());
        }
    }
}

std::vector<double> Sweep::valuesAt(RunIndex index) const {
    std::vector<double> values(axes_.size());
    for (std::size_t i = axes_.size(); i-- > 0; index /= axes_[i].count)
        values[i] = axes_[i].at(index % axes_[i].count);
    return values;
}

bool Sweep::variesUnits() const {
    return std::ranges::any_of(axes_, [this](const SweepAxis& axis) {
        return definesUnits(base_->schema()[axis.address.param].key);
    });
}

Units Sweep::unitsAt(RunIndex index, UnitSystem system) const {
    if (!variesUnits()) return Units::of(base_->start(), system);
    Values start = base_->start();
    const std::vector<double> values = valuesAt(index);
    for (std::size_t i = 0; i < axes_.size(); ++i) start.set(axes_[i].address, values[i]);
    return Units::of(start, system);
}

SharedScene Sweep::sceneAt(RunIndex index) const {
    return std::make_shared<const Scene>(varied(*base_, index));
}

std::string Sweep::nameOf(RunIndex index) const {
    const std::vector<double> values = valuesAt(index);
    const Schema& schema = base_->schema();
    std::string name;
    for (std::size_t i = 0; i < axes_.size(); ++i) {
        name.append(i > 0 ? " " : "")
            .append(schema.keyOf(axes_[i].address))
            .append("=")
            .append(schema.describe(axes_[i].address).format(values[i]));
    }
    return name;
}

Scene Sweep::varied(Scene scene, RunIndex index) const {
    const std::vector<double> values = valuesAt(index);
    const Schema& schema = scene.schema();
    try {
        for (std::size_t i = 0; i < axes_.size(); ++i) {
            schema.checkExists(scene.start(), axes_[i].address);
            scene.change(axes_[i].address, values[i]);
        }
        scene.validate();
    } catch (const InputError& error) {
        throw InputError(nameOf(index), error.message());
    }
    return scene;
}

bool Sweep::passesThrough(Scene scene) const {
    if (&scene.kind() != &base_->kind()) return false;
    for (const SweepAxis& axis : axes_) {
        if (scene.start().has(axis.address))
            scene.change(axis.address, base_->start().number(axis.address));
    }
    if (measure_.isSkill || measure_.pilot) scene.setHolds(base_->holds());
    return !firstDifference(scene, *base_);
}

std::optional<RunIndex> Sweep::runNearest(const Scene& scene) const {
    RunIndex run = 0;
    for (const SweepAxis& axis : axes_) {
        const double value = scene.start().number(axis.address);
        Interval covered = kEmptyInterval;
        std::pair<double, RunIndex> nearest{kInfinity, 0};
        for (RunIndex i = 0; i < axis.count; ++i) {
            covered.include(axis.at(i));
            nearest = std::min(nearest, {std::abs(axis.at(i) - value), i});
        }
        if (!covered.contains(value)) return std::nullopt;
        run = run * axis.count + nearest.second;
    }
    return run;
}

std::optional<Text> Sweep::misfitAt(RunIndex index) const {
    try {
        static_cast<void>(sceneAt(index));
        return std::nullopt;
    } catch (const InputError& error) {
        return error.message();
    }
}

Cells Sweep::summaryAt(RunIndex index, const StopToken& stop) const {
    SharedScene scene;
    try {
        scene = sceneAt(index);
    } catch (const InputError&) {
        return Cells(fields().size());
    }
    try {
        return measure_.of(scene, stop);
    } catch (const InputError& error) {
        throw InputError(nameOf(index), error.message());
    }
}

std::vector<MapTile> coarseToFine(RunIndex width, RunIndex height) {
    constexpr RunIndex kCoarsest = 16;
    std::vector<MapTile> tiles;
    for (RunIndex side = kCoarsest; side > 0; side /= 2) {
        for (RunIndex x = 0; x < width; x += side) {
            for (RunIndex y = 0; y < height; y += side) {
                if (side == kCoarsest || x % (2 * side) != 0 || y % (2 * side) != 0)
                    tiles.push_back({x, y, side});
            }
        }
    }
    return tiles;
}

}  // namespace hillhop
