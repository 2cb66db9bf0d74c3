#include "core/analysis/sweep.hpp"

#include "app/flag_values.hpp"
#include "app/headless.hpp"
#include "app/output.hpp"
#include "app/scene_flags.hpp"
#include "core/analysis/pilot.hpp"
#include "core/base/errors.hpp"
#include "core/base/words.hpp"
#include "core/io/scenes/settings.hpp"
#include "core/io/tables/run_tables.hpp"
#include "widgets/export/exporter.hpp"
#include "widgets/export/safe_file.hpp"
#include "widgets/render/charts/sweep_map.hpp"

namespace hillhop::app {
namespace {

/// Every `stride`-th run from `first` on, so that all shards get slow and quick runs alike.
struct Shard {
    RunIndex first = 0;
    RunIndex stride = 1;

    [[nodiscard]] RunIndex run(RunIndex index) const { return first + index * stride; }
    [[nodiscard]] RunIndex share(RunIndex runs) const {
        return (runs - first + stride - 1) / stride;
    }
};

Shard readShard(std::string_view text) {
    const auto parts = readParts("--shard", text, '/', "I/N");
    const RunIndex count = readWhole("--shard", parts[1], {1, kMostRuns});
    return {readWhole("--shard", parts[0], {1, static_cast<double>(count)}) - 1, count};
}

/// Says why rows are empty: for the first few, and then how many more there are.
class MisfitNotes {
public:
    void add(const Sweep& sweep, RunIndex run, const Cells& cells) {
        if (std::ranges::any_of(cells, &Cell::has_value)) return;
        const std::optional<Text> misfit = sweep.misfitAt(run);
        if (misfit && ++count_ <= kMostNamed) note(misfit->english() + "; its cells are empty");
    }

    void finish() const {
        if (count_ > kMostNamed)
            note(std::to_string(count_ - kMostNamed) +
                 " more rows have values that do not fit together");
    }

private:
    static constexpr RunIndex kMostNamed = 5;

    RunIndex count_ = 0;
};

Measure readMeasure(const SweepCommand& command) {
    constexpr FrameIndex kUsualFrames = 300;
    Measure measure{.frames = command.skill ? kUsualSkillFrames : kUsualFrames,
                    .pilot = command.skill ? readHuman(command.scene) : readPilot(command.scene),
                    .isSkill = command.skill};
    if (command.frames)
        measure.frames =
            (measure.pilot ? readPilotedFrame : readFrame)("--frames", *command.frames);
    return measure;
}

Sweep readSweep(const SweepCommand& command) {
    const AmendedScene opened = openAmended(command.scene);
    const SharedScene& scene = opened.scene;
    noteFindings(opened);
    noteRemarks(scene, command.scene, command.varied);
    const Measure measure = readMeasure(command);
    return within("--vary", [&] {
        std::vector<SweepAxis> axes;
        axes.reserve(command.varied.size());
        for (const std::string& text : command.varied) axes.push_back(parseSweepAxis(*scene, text));
        return Sweep(scene, std::move(axes), measure);
    });
}

void noteUnreadKeys(const SweepCommand& command, const Sweep& sweep) {
    // Choice parameters decide which keys are read, so a sweep over one gets no notes.
    for (const SweepAxis& axis : sweep.axes()) {
        if (sweep.base().schema().describe(axis.address).type == ParamType::Choice) return;
    }
    for (const auto& settings : {command.scene.settings, command.varied})
        noteUnread(settings, {std::make_shared<const Scene>(sweep.base())});
}

/// The columns' names are views into `keys`, which must outlive them.
std::vector<Column> columnsOf(const Sweep& sweep, std::vector<std::string>& keys) {
    const Schema& schema = sweep.base().schema();
    std::vector<Column> columns;
    keys.reserve(sweep.axes().size());
    for (const SweepAxis& axis : sweep.axes()) {
        const Param& param = schema.describe(axis.address);
        Column& column =
            columns.emplace_back(Column{keys.emplace_back(schema.keyOf(axis.address)), param.unit,
                                        ColumnType::Number, keysOf(param.options)});
        if (param.type == ParamType::Choice) column.type = ColumnType::Name;
        if (param.type == ParamType::Toggle) column.type = ColumnType::Truth;
    }
    const std::vector<Column>& summary = sweep.fields();
    columns.insert(columns.end(), summary.begin(), summary.end());
    return columns;
}

}  // namespace

void execute(const SweepCommand& command) {
    const Sweep sweep = readSweep(command);
    const Shard shard = command.shard ? readShard(*command.shard) : Shard();
    const int jobs = readJobs(command.jobs);
    const UnitSystem system = command.units.value_or(UnitSystem::Pixels);
    std::optional<SweepMap> map;
    if (command.field) {
        if (system == UnitSystem::Si && sweep.variesUnits())
            throw InputError(
                "--map",
                Text::verbatim("a map in si needs one metre and one second, and these are varied"));

        readSuffix(command.output, {".png"});
        refuseToReplace(command.output, command.scene, {}, true);
        within("--map",
               [&] { map.emplace(sweep, indexOfName(*command.field, keysOf(sweep.fields()))); });
        // Reports an unwritable output path now, and not after hours.
        const SafeFile trial(command.output);
    }

    noteUnreadKeys(command, sweep);
    std::vector<std::string> keys;
    TableWriter table(columnsOf(sweep, keys), TableFormat::Csv, print);
    // Rows scrolling past on a terminal already show progress.
    TerminalProgress progress(!outputIsTerminal());
    const RunIndex count = shard.share(sweep.size());
    MisfitNotes misfits;
    computeInOrder(
        count, jobs,
        [&](RunIndex index, const StopToken& stop) {
            return sweep.summaryAt(shard.run(index), stop);
        },
        [&](RunIndex index, const Cells& summary) {
            const std::vector<double> values = sweep.valuesAt(shard.run(index));
            Cells row(values.begin(), values.end());
            row.insert(row.end(), summary.begin(), summary.end());
            table.write(row, sweep.unitsAt(shard.run(index), system));
            flushOutput();
            misfits.add(sweep, shard.run(index), summary);
            if (map) map->fill(map->tileOf(index), summary);
            progress.report(static_cast<double>(index) / static_cast<double>(count));
            return true;
        });
    misfits.finish();
    if (!map) return;
    const Headless headless;
    const StopSignals stopSignals;
    exportMap(map->in(system), command.output);
}

}  // namespace hillhop::app
