#include "core/analysis/fit/fit.hpp"

#include <fmt/format.h>

#include "app/flag_values.hpp"
#include "app/log_file.hpp"
#include "app/output.hpp"
#include "app/scene_flags.hpp"
#include "core/base/errors.hpp"
#include "core/base/numbers.hpp"
#include "core/base/words.hpp"
#include "core/io/json_layout.hpp"
#include "core/io/scenes/scene_source.hpp"
#include "core/io/text_file.hpp"
#include "widgets/export/safe_file.hpp"

namespace hillhop::app {
namespace {

/// The part of the ball's start that neither `--set` nor a scene file gives.
std::vector<Address> openStartOf(const Scene& scene, const SceneArguments& arguments) {
    std::vector<Address> named;
    if (!isBuiltIn(arguments.name)) named = fitting::startNamedIn(scene, readFile(arguments.name));
    const std::vector<Address> set = fitting::startSetBy(scene, arguments.settings);
    named.insert(named.end(), set.begin(), set.end());
    std::vector<Address> open = fitting::startAddresses(scene);
    std::erase_if(open, [&](const Address& any) { return std::ranges::count(named, any) > 0; });
    return open;
}

fitting::FitRequest readFitRequest(const FitCommand& command, const Scene& scene) {
    fitting::checkFittable(scene);
    fitting::FitRequest request{.scene = scene, .openStart = openStartOf(scene, command.scene)};
    request.free.reserve(command.free.size());
    for (const std::string& text : command.free)
        request.free.push_back(
            within("--free", [&] { return fitting::parseFreeValue(scene, text); }));
    request.jobs = readJobs(command.jobs);
    const FrameIndex last =
        command.frames ? readWhole("--frames", *command.frames, {2, fitting::kLastFittedFrame})
                       : fitting::kLastFittedFrame;

    LogTable table = readLogFile(command.target, command.scene, scene);
    const Log& log = table.log;
    request.target = fitting::targetOf(log, last);
    request.target.rowTimes = std::move(table.rowTimes);
    within(command.target, [&] { fitting::checkTarget(request.target); });
    if (!command.frames && log.lastFrame() > last)
        note(fmt::format("{}: only the frames up to {} are compared", command.target, last));
    if (!request.target.holds.empty() && command.scene.holds.empty()) {
        request.scene.setHolds(holdsOf(log));
    } else if (!request.target.holds.empty()) {
        note(command.target + ": --hold is used in place of its held column");
    }
    return request;
}

/// The values at these addresses, as the members of a JSON object.
Lines membersOf(const Scene& scene, const std::vector<Address>& addresses, const Units& units) {
    Lines members;
    members.reserve(addresses.size());
    for (const Address& address : addresses) {
        const Unit unit = scene.schema().describe(address).unit;
        members.push_back(member(scene.schema().keyOf(address),
                                 units.shown(scene.start().number(address), unit)));
    }
    return members;
}

std::string formatFit(const fitting::FitRequest& request, const fitting::FitResult& result,
                      const Units& units) {
    std::vector<Address> free;
    free.reserve(request.free.size());
    for (const fitting::FreeValue& value : request.free) free.push_back(value.address);
    Lines members{member("values", inlineObject(membersOf(result.scene, free, units))),
                  member("rms", units.shown(result.rms, Unit::Pixels)),
                  member("runs", std::to_string(result.runs))};
    if (!result.movedStart.empty())
        members.push_back(
            member("start", inlineObject(membersOf(result.scene, result.movedStart, units))));
    return inlineObject(members) + "\n";
}

}  // namespace

void execute(const FitCommand& command) {
    if (command.output) {
        readSuffix(*command.output, {".json"});
        refuseToReplace(*command.output, command.scene, {command.target}, true);
    }
    ViewedScene viewed = openAmended(command.scene);
    const fitting::FitRequest request = readFitRequest(command, *viewed.scene);
    noteUnread(command.scene.settings, {viewed.scene});
    // Reports an unwritable output path before the fit starts.
    if (command.output) const SafeFile trial(*command.output);

    const fitting::FitResult result = [&request] {
        TerminalProgress progress(true);
        return fitting::fit(request, [&progress](double share) { progress.report(share); });
    }();
    if (!result.movedStart.empty())
        note("the ball's start was fitted to the log too; --set keeps any part of it fixed");
    for (const Text& remark : result.notes) note(remark.english());

    viewed.scene = std::make_shared<const Scene>(result.scene);
    noteRemarks(viewed.scene, command.scene, command.free);
    if (command.output) saveOutput(*command.output, formatAsOpened(viewed));
    print(formatFit(request, result,
                    Units::of(result.scene.start(), command.units.value_or(UnitSystem::Pixels))));
}

}  // namespace hillhop::app
