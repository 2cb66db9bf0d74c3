#include "core/analysis/check/check.hpp"

#include <map>

#include <fmt/format.h>

#include "app/flag_values.hpp"
#include "app/log_file.hpp"
#include "app/output.hpp"
#include "app/scene_flags.hpp"
#include "core/analysis/check/course.hpp"
#include "core/analysis/check/loss_scan.hpp"
#include "core/analysis/report.hpp"
#include "core/base/errors.hpp"
#include "core/base/numbers.hpp"
#include "core/base/words.hpp"
#include "core/io/json_layout.hpp"
#include "core/io/scenes/scene_source.hpp"
#include "core/params/wording.hpp"

namespace hillhop::app {
namespace {

struct Checkup {
    SharedScene scene;
    FrameIndex last = 0;
    LogFindings findings{};
    std::optional<hills::Losses> losses{};
    std::vector<Event> faults{};
    std::optional<GoalProgress> goal{};
    bool wasSearched = false;  ///< the pilot `best` played for the goal
    std::optional<jump::Leap> impossible{};
};

std::set<std::string_view> readAllowed(const std::vector<std::string>& lists,
                                       const SceneKind& kind) {
    std::vector<std::string_view> known;
    for (const EventType* type : kind.events) {
        if (type->isFault() && std::ranges::count(known, type->key) == 0)
            known.push_back(type->key);
    }
    std::set<std::string_view> allowed;
    for (const std::string& list : lists) {
        for (const std::string_view name : split(list, ','))
            allowed.insert(
                known[within("--allow", [&] { return indexOfName(trimmed(name), known); })]);
    }
    return allowed;
}

/// Plays for the goal, unless the presses are a log's or the user's, and ends the run there.
void seekGoal(const CheckCommand& command, Checkup& checkup) {
    const std::optional<Pilot> pilot = readPilot(command.scene);
    checkup.scene = playedBy(pilot, checkup.scene, checkup.last + kEventDelay);
    checkup.goal = progressOf(checkup.scene, checkup.last);
    if (!checkup.goal || checkup.scene->model()->playsLog()) return;
    const bool isWonAlready = checkup.goal->time && !checkup.scene->holds().empty();
    if (!isWonAlready && !pilot && command.scene.holds.empty()) {
        const SharedScene best =
            playedBy(Pilot{.kind = PilotKind::Best}, checkup.scene, checkup.last);
        const std::optional<GoalProgress> progress = progressOf(best, checkup.last);
        checkup.wasSearched = true;
        if (progress.value().time || !checkup.goal->time) {
            checkup.scene = best;
            checkup.goal = progress;
        }
    }
    if (const std::optional<double> end =
            checkup.goal->time ? checkup.goal->time : checkup.goal->hazard)
        checkup.last = static_cast<FrameIndex>(std::ceil(*end));
}

Checkup checkupOf(const CheckCommand& command, const AmendedScene& opened) {
    constexpr FrameIndex kFewestRows = 8;
    const SharedScene& scene = opened.scene;
    Checkup checkup{scene, readLastFrame(command.frames, *scene, kUsualSkillFrames)};
    if (scene->model()->playsLog()) {
        const Log& log = scene->log();
        const std::size_t rows = opened.findings ? opened.findings->rows : log.rows.size();
        if (rows < kFewestRows)
            throw InputError(
                log.name,
                Text::verbatim(fmt::format(
                    "the log has only {} rows, and a check needs {}; did the game stop early?",
                    rows, kFewestRows)));
        checkup.findings = opened.findings ? *opened.findings : findingsOf(log, *scene, {}, true);
    }
    seekGoal(command, checkup);
    checkup.impossible = jump::firstImpossibleJump(scene);
    forEachFault(checkup.scene, checkup.last,
                 [&](const Event& fault) { checkup.faults.push_back(fault); });
    if (takesLogs(scene->kind()))
        checkup.losses =
            LossScan().lossesOf(checkup.findings.forLosses(checkup.scene), checkup.last);
    return checkup;
}

std::vector<Conclusion> conclusionsOnFaults(const Checkup& checkup,
                                            const std::set<std::string_view>& allowed) {
    if (checkup.faults.empty())
        return {{Text::verbatim(fmt::format("No faults in {} frames.", checkup.last))}};
    constexpr std::size_t kMostFrames = 5;
    std::vector<Conclusion> conclusions;
    std::set<const EventType*> told;
    for (const Event& first : checkup.faults) {
        if (!told.insert(first.type).second) continue;
        std::vector<FrameIndex> frames;
        for (const Event& fault : checkup.faults) {
            if (fault.type == first.type) frames.push_back(fault.frame());
        }
        const std::size_t shown = std::min(frames.size(), kMostFrames);
        conclusions.push_back(
            {Text::verbatim(fmt::format(
                 "{}{} at frame{} {}{}. {}", first.type->key,
                 allowed.contains(first.type->key) ? " (allowed)" : "", shown > 1 ? "s" : "",
                 fmt::join(std::span(frames).first(shown), ", "),
                 shown < frames.size() ? fmt::format(" and {} more", frames.size() - shown) : "",
                 accountOf(first).english())),
             adviceOn(*first.type)});
    }
    return conclusions;
}

std::vector<Conclusion> conclusionsOnLosses(const Checkup& checkup) {
    constexpr double kLeastShare = 0.1;
    std::vector<Conclusion> conclusions;
    if (!checkup.losses) return conclusions;
    std::multimap<double, hills::Cause, std::greater<>> byShare;
    for (std::size_t i = 0; i < hills::kCauses; ++i)
        byShare.emplace(checkup.losses->shareOf(static_cast<hills::Cause>(i)),
                        static_cast<hills::Cause>(i));
    for (const auto& [share, cause] : byShare) {
        if (share >= kLeastShare)
            conclusions.push_back(conclusionOn(*checkup.losses, cause, *checkup.scene));
    }
    if (conclusions.empty()) conclusions.push_back({Text::tr("No energy is lost.")});
    for (const Text& caveat : caveatsOf(checkup.findings)) conclusions.push_back({caveat});
    return conclusions;
}

/// Whether the level or the course can be finished.
std::vector<Conclusion> conclusionsOnFinishing(const Checkup& checkup) {
    if (checkup.goal) {
        const bool isUnproven = checkup.wasSearched && !checkup.goal->time;
        return {{Text::verbatim(
            accountOf(*checkup.goal).english() +
            (isUnproven
                 ? " That is the best that a search found, and no proof that it cannot be reached."
                 : ""))}};
    }
    if (!checkup.impossible) return {};
    const jump::Leap& leap = *checkup.impossible;
    return {{Text::verbatim(
        "The course cannot be finished, since " +
        jump::whyImpossible(leap.target.number, leap.gap(), checkup.scene->start()).english() +
        '.')}};
}

std::string asText(const Checkup& checkup, const std::set<std::string_view>& allowed) {
    std::vector<Conclusion> all{{checkup.findings.summary()}};
    std::ranges::copy(conclusionsOnFaults(checkup, allowed), back_inserter(all));
    std::ranges::copy(conclusionsOnLosses(checkup), back_inserter(all));
    std::ranges::copy(conclusionsOnFinishing(checkup), back_inserter(all));
    std::string text;
    for (const auto& [statement, advice] : all) {
        if (!statement.empty()) text += statement.english() + '\n';
        if (!advice.empty()) text += "  " + advice.english() + '\n';
    }
    return text;
}

std::string asJson(const Checkup& checkup) {
    Lines found;
    for (const FoundValue& value : checkup.findings.values)
        found.push_back(member(checkup.scene->schema().keyOf(value.address), value.value));
    Lines losses;
    for (std::size_t i = 0; i < hills::kCauses && checkup.losses; ++i)
        losses.push_back(
            member(causesOfLoss()[i].key, checkup.losses->shareOf(static_cast<hills::Cause>(i))));
    Lines faults;
    for (const Event& fault : checkup.faults) {
        faults.push_back(
            inlineObject({member("frame", std::to_string(fault.frame())),
                          member("kind", stringOf(std::string(fault.type->key))),
                          member("x", fault.at.x), member("y", fault.at.y),
                          member("found", fault.found), member("expected", fault.expected),
                          member("advice", stringOf(adviceOn(*fault.type).english()))}));
    }
    std::vector<Conclusion> conclusions = conclusionsOnLosses(checkup);
    std::ranges::copy(conclusionsOnFinishing(checkup), back_inserter(conclusions));
    Lines notes;
    for (const auto& [statement, advice] : conclusions)
        notes.push_back(
            stringOf(statement.english() + (advice.empty() ? "" : ' ' + advice.english())));
    const std::optional<double> goal = checkup.goal.value_or(GoalProgress()).time;
    return block("{}",
                 {member("found", inlineObject(found)), member("losses", inlineObject(losses)),
                  member("faults", block("[]", faults, 1)),
                  member("goal", goal ? formatExact(*goal) : "null"),
                  member("notes", block("[]", notes, 1))},
                 0) +
           '\n';
}

}  // namespace

void execute(const CheckCommand& command) {
    if (command.output) {
        readSuffix(*command.output, {".json"});
        refuseToReplace(*command.output, command.scene, {}, true);
    }
    AmendedScene opened = openAmended(command.scene);
    const std::set<std::string_view> allowed = readAllowed(command.allowed, opened.scene->kind());
    noteRemarks(opened.scene, command.scene);
    noteUnread(command.scene.settings, {opened.scene});
    const Checkup checkup = checkupOf(command, opened);
    const bool missesGoal = checkup.goal && !checkup.goal->time;
    if (command.output && missesGoal) {
        note(*command.output + " is not written, since the goal was not reached");
    } else if (command.output) {
        Scene won = *checkup.scene;
        if (checkup.wasSearched) won.clearHolds({checkup.last, kLastFrame});
        opened.scene = std::make_shared<const Scene>(std::move(won));
        saveOutput(*command.output, formatAsOpened(opened));
    }
    print(command.isJson ? asJson(checkup) : asText(checkup, allowed));
    const auto isAllowed = [&](const Event& fault) { return allowed.contains(fault.type->key); };
    if (missesGoal || checkup.impossible || !std::ranges::all_of(checkup.faults, isAllowed))
        throw CheckFailed();
}

}  // namespace hillhop::app
