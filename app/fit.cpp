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
#include "widgets/export/safe_file.hpp"

namespace hillhop::app {
namespace {

void requireKnownRate(const FitCommand& command, const LogTable& table, const ViewedScene& viewed) {
    if (command.units != UnitSystem::Si || table.ownFrameMillis ||
        viewed.given.contains(viewed.scene->kind().frameMillis().param))
        return;
    throw InputError(command.target,
                     Text::verbatim("the log has no times, so seconds would be a guess; give its "
                                    "frames a second with --log-rate"));
}

/// Gives the scene the log's frames and floor, and makes the request.
fitting::FitRequest readFitRequest(const FitCommand& command, ViewedScene& viewed,
                                   LogFindings& findings) {
    fitting::checkFittable(*viewed.scene);
    const FrameIndex last =
        command.frames ? readWhole("--frames", *command.frames, {2, fitting::kLastFittedFrame})
                       : fitting::kLastFittedFrame;
    const LogTable table = readLogFile(command.target, command.scene, *viewed.scene, viewed.given);
    requireKnownRate(command, table, viewed);
    const fitting::Target target = fitting::targetOf(table.samples, last);
    within(command.target, [&] { fitting::checkTarget(target); });
    const LogChoices choices = LogSource().choicesFor(*viewed.scene, viewed.given);
    const bool isBuried = !choices.hasGround && fitting::depthOfStart(*viewed.scene, target) > 0;
    const LogFloor floor = isBuried ? LogFloor::UnderLowestBounce : usualFloorOf(table, choices);
    findings = studyLogFile(command.target, table, floor, command.scene, viewed);

    const Scene& scene = *viewed.scene;
    fitting::FitRequest request{.scene = scene,
                                .target = target,
                                .openStart = fitting::startAddresses(scene),
                                .found = findings.values,
                                .jobs = readJobs(command.jobs)};
    std::erase_if(request.openStart,
                  [&](const Address& any) { return viewed.given.contains(any.param); });
    if (findings.hasOwnFloor) request.guessed = {scene.schema().address("terrain.base")};
    for (const std::string& text : command.free)
        request.free.push_back(
            within("--free", [&] { return fitting::parseFreeValue(scene, text); }));

    if (!command.frames && table.log.lastFrame() > last)
        note(fmt::format("{}: only the frames up to {} are compared", command.target, last));
    const std::vector<Hold> holds = holdsOf(table.log);
    if (!holds.empty() && command.scene.holds.empty()) {
        request.scene.setHolds(holds);
    } else if (!holds.empty()) {
        note(command.target + ": --hold is used in place of its held column");
    }
    addHoldFlags(request.scene, command.scene);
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
    Lines errors;
    for (std::size_t i = 0; i < free.size(); ++i) {
        const Schema& schema = result.scene.schema();
        const double scale = std::abs(units.scale(schema.describe(free[i]).unit));
        const std::optional<double> error = result.errors[i];
        errors.push_back(
            member(schema.keyOf(free[i]), error ? formatSignificant(scale * *error, 3) : "null"));
    }
    members.push_back(member("errors", inlineObject(errors)));
    if (!result.taken.empty())
        members.push_back(
            member("found", inlineObject(membersOf(result.scene, result.taken, units))));
    return inlineObject(members) + "\n";
}

}  // namespace

void execute(const FitCommand& command) {
    if (command.output) {
        readSuffix(*command.output, {".json"});
        refuseToReplace(*command.output, command.scene, {command.target}, true);
    }
    // The holds are in the log's frames, which the scene does not have yet.
    SceneArguments flags = command.scene;
    flags.holds.clear();
    AmendedScene viewed = openAmended(flags);
    LogFindings& findings = viewed.findings.emplace();
    const fitting::FitRequest request = readFitRequest(command, viewed, findings);
    noteUnread(command.scene.settings, {viewed.scene});
    // Reports an unwritable output path before the fit starts.
    if (command.output) const SafeFile trial(*command.output);

    const fitting::FitResult result = [&request] {
        TerminalProgress progress(true);
        return fitting::fit(request, [&progress](double share) { progress.report(share); });
    }();
    findings.keepOnly(result.taken, result.scene);
    noteFindings(viewed);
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
