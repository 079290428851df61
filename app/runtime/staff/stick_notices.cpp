#include "app/runtime/staff/stick_notices.h"

#include "app/usb/report.h"
#include "common/text/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <span>

namespace curio::runtime {

namespace {

using kiosk::StickNotice;
using Phase = StickNotice::Phase;
using usb::Job;

constexpr const char* mayPull = "You may pull the stick out";

/// "Removed: Moon, Bee and 3 more."
void addList(std::vector<std::string>& lines, std::string_view heading,
             const std::vector<std::string>& labels)
{
    constexpr std::size_t maxNamed = 4;
    const std::size_t named = std::min(labels.size(), maxNamed);
    if (named > 0)
        lines.push_back(
            fmt::format("{}: {}{}.", heading, joined(std::span(labels).first(named)),
                        labels.size() > named ? fmt::format(" and {} more", labels.size() - named) : ""));
}

std::vector<std::string> linesOf(const library::Changes& changes, std::string_view removed,
                                 std::string_view added)
{
    std::vector<std::string> lines;
    addList(lines, removed, changes.removed);
    if (changes.retiredStaffCards > 0)
        lines.emplace_back("The old staff cards no longer work.");
    addList(lines, added, changes.added);
    std::vector<std::string> changed = changes.changed;
    for (std::string& label : changed)
        if (std::ranges::count(changes.replaced, label) > 0)
            label += " (a new file)";
    for (const std::string& key : changes.settings)
        changed.push_back("the setting " + key);
    addList(lines, "Changed", changed);
    return lines;
}

StickNotice describe(usb::Remark remark)
{
    switch (remark) {
    case usb::Remark::NoShow:
        return {Phase::Remark, "No show on this stick", {"Put the clips in a folder called curio."}, mayPull};
    case usb::Remark::NothingNew:
        return {Phase::Remark, "Nothing new on this stick", {"The box has taken it in already."}, mayPull};
    case usb::Remark::TakesNoSticks:
        return {Phase::Remark,
                "This kiosk takes no sticks",
                {"It was started without --sticks."},
                "Nothing was copied"};
    case usb::Remark::AwaitsExportStick:
        return {Phase::Working,
                "Export",
                {"The show, cards, settings, scores and counts will be copied to a stick."},
                "Plug in a USB stick"};
    case usb::Remark::Unlocked:
        break;
    }
    return {
        .phase = Phase::Remark,
        .headline = "The next stick is let in",
        .details =
            {"For ten minutes, one stick needs no key or card. It gets the cards to print, staff cards too.",
             "An empty stick will do. The show stays as it is."},
        .advice = "Plug in a USB stick",
        .time = 10min};
}

StickNotice describe(const usb::Working& working)
{
    constexpr std::array headlines{"Taking in the stick", "Restoring the export", "Copying to the stick",
                                   "Going back"};
    const Progress& progress = working.progress;
    return {.phase = Phase::Working,
            .headline = headlines[static_cast<std::size_t>(working.job)],
            .details = {progress.describe() + (progress.subject.empty() ? "" : ": " + progress.subject)},
            .advice = working.job == Job::Undo ? "Leave the box on" : "Leave the stick in",
            .progress = progress.count > 0 ? std::optional(progress.share()) : std::nullopt};
}

/// The stick may be a stranger's, so none of its own words are put on the screen.
StickNotice describe(const usb::Waiting& waiting)
{
    const library::Changes& changes = waiting.changes;
    StickNotice notice{.phase = Phase::Waiting,
                       .headline = waiting.job == Job::Restore  ? "Restore the export on this stick?"
                                   : waiting.job == Job::Export ? "Export to this stick?"
                                                                : "Is this stick yours?",
                       .advice = waiting.confirmsOnTimeout
                                     ? "Restoring starts soon. To stop it, pull the stick out"
                                     : "Show any staff card to say yes, or pull the stick out",
                       .time = waiting.time,
                       .takesGuessableCard = waiting.takesGuessableCard};
    if (waiting.job == Job::Export)
        notice.details.emplace_back("It would get the whole show, and the staff's codes.");
    if (waiting.job == Job::Restore)
        notice.details.emplace_back("It would bring back its show, settings, scores and counts.");
    std::vector<std::string> locks;
    if (changes.retiredStaffCards > 0)
        locks.emplace_back("stop your staff cards working");
    if (std::ranges::count(changes.settings, "stick_key") > 0)
        locks.emplace_back("change the key");
    if (!locks.empty())
        notice.details.push_back("It would " + joined(locks, {}, " and ") + ".");
    addList(notice.details, "It would remove", changes.removed);
    addList(notice.details, "It would replace the file of", changes.replaced);
    std::vector<std::string> rest;
    for (const auto& [verb, count, thing] : {std::tuple{"add", changes.added.size(), "item"},
                                             {"add", changes.newStaffCards, "staff card"},
                                             {"change", changes.changed.size(), "item"},
                                             {"set", changes.settings.size(), "setting"}})
        if (count > 0)
            rest.push_back(fmt::format("{} {}", verb, counted(count, thing)));
    if (!rest.empty())
        notice.details.push_back("It would " + joined(rest) + ".");
    if (waiting.job == Job::Import)
        notice.details.emplace_back("It would be given the staff's codes.");
    return notice;
}

StickNotice describe(const usb::Failed& failed)
{
    using Cause = usb::Failed::Cause;
    switch (failed.cause) {
    case Cause::Pulled:
        return {Phase::Refused,
                "The stick came out too soon",
                {"Nothing was changed, and the old show plays on."},
                "Plug it in again to start over"};
    case Cause::CrashedEachTime:
        return {Phase::Refused,
                "Nothing was changed",
                {"Curio stopped each time that it tried this stick. A file on it may be damaged."},
                "Plug it in again to try once more"};
    case Cause::Unconfirmed:
        return {.phase = Phase::Refused,
                .headline = "Nothing was changed",
                .details = {"No staff card was shown."},
                .advice = mayPull,
                .time = 6s,
                .interrupts = false};
    case Cause::NotSaving:
        return {Phase::Refused,
                "This box cannot save anything",
                {"Its data disk is damaged or missing, so a change would be lost at power-off.",
                 "Put Curio on a new drive, and restore your last export."},
                mayPull};
    case Cause::Other:
        break;
    }
    return {Phase::Refused,
            failed.job == Job::Export ? "The export did not work" : "Nothing was changed",
            {asSentence(failed.message)},
            "The show plays on"};
}

StickNotice describe(const usb::ImportEnded& ended)
{
    const auto& [result, written] = ended;
    StickNotice notice{result.ok() ? Phase::Done : Phase::Refused, usb::verdictOn(result), {}, mayPull};
    if (!result.ok()) {
        for (const Problem& problem : result.problems)
            if (problem.level == Problem::Level::Error)
                notice.details.push_back(problem.file.empty() ? asSentence(problem.message)
                                                              : problem.describe());
        if (!written.report.empty())
            notice.advice = "Pull the stick out, and read " + written.report;
        return notice;
    }

    library::Changes changes = result.committed.changes;
    if (result.replacedDemo)
        changes = {.added = changes.added, .settings = changes.settings};
    notice.details = linesOf(changes, "Removed", "Added");
    if (!result.committed.trouble.empty())
        notice.details.insert(notice.details.begin(), asSentence(result.committed.trouble));
    if (result.restored)
        notice.details.insert(notice.details.begin(), "Its show, settings, scores and counts are back.");
    std::vector<std::string> unused(result.unused.begin(), result.unused.end());
    addList(notice.details, "Not used", unused);
    if (!written.failure.empty())
        notice.details.push_back(
            "The cards and the report could not be put on the stick: " + written.failure + ".");
    else
        notice.details.push_back(
            (written.allCards.empty() || (changes.added.empty() && changes.newStaffCards == 0)
                 ? ""
                 : "Print " + (written.newCards.empty() ? written.allCards : written.newCards) + ". ") +
            "See " + written.report +
            (result.problems.empty() ? "." : " for " + counted(result.problems.size(), "warning") + "."));
    notice.warns = usb::needsAttention(result);
    if (notice.warns)
        notice.time = 90s;
    if (notice.warns && !changes.removed.empty() && result.committed.trouble.empty())
        notice.advice = "Not what you meant? Show the undo card";
    return notice;
}

StickNotice describe(const library::Exported& exported)
{
    StickNotice notice{Phase::Done,
                       exported.leftOut.empty() ? "Copied to the stick" : "Copied, but not all of it",
                       {"Everything is in the folder " + exported.folder.filename().string() + ".",
                        "Plug this stick into a new box to restore it all."},
                       mayPull};
    if (notice.warns = !exported.leftOut.empty(); notice.warns)
        notice.details = {"The export is in the folder " + exported.folder.filename().string() + "."};
    for (const std::string& gap : exported.leftOut)
        notice.details.push_back("Left out: " + gap);
    return notice;
}

StickNotice describe(const library::Undone& undone)
{
    StickNotice notice{Phase::Done, "The show of " + undone.date + " is back",
                       linesOf(undone.committed.changes, "Removed", "Back"),
                       "The undo card can undo this too"};
    if (notice.warns = !undone.committed.trouble.empty(); notice.warns)
        notice.details.insert(notice.details.begin(), asSentence(undone.committed.trouble));
    return notice;
}

} // namespace

StickNotice noticeOf(const usb::Event& event)
{
    StickNotice notice = std::visit(
        [](const auto& fact) {
            if constexpr (requires { describe(fact); })
                return describe(fact);
            else
                return StickNotice();
        },
        event);
    // A stranger's stick must not cut a visitor's clip or game short.
    if (notice.phase == Phase::Waiting || (notice.phase == Phase::Remark && notice.time == 0s))
        notice.interrupts = false;
    return notice;
}

kiosk::UndoOffer undoOfferOf(const usb::UndoOffered& offered)
{
    if (!offered.preview)
        return {.headline = "Nothing to undo", .details = {"This show has no earlier version."}};
    kiosk::UndoOffer offer{offered.preview->version, "Go back to " + offered.preview->date + "?",
                           linesOf(offered.preview->changes, "Goes", "Comes back")};
    if (offer.details.empty())
        offer.details.emplace_back("Visitors will see no difference.");
    return offer;
}

} // namespace curio::runtime
