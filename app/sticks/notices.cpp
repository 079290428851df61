#include "app/sticks/notices.h"

#include "app/sticks/report.h"
#include "common/text.h"

namespace curio::sticks {

using kiosk::StickNotice;
using Phase = StickNotice::Phase;

StickNotice workingNotice(std::string headline, std::string doing, std::optional<double> share)
{
    return {Phase::Working, std::move(headline), {std::move(doing)}, "Leave the stick in", share};
}

StickNotice remark(std::string headline, std::string detail, std::string advice)
{
    return {Phase::Remark, std::move(headline), {std::move(detail)}, std::move(advice)};
}

StickNotice noticeOf(const Imported& result)
{
    StickNotice notice{result.ok() ? Phase::Done : Phase::Refused, verdictOn(result), {}, mayPull};
    if (!result.ok()) {
        for (const Problem& problem : result.problems)
            if (problem.level == Problem::Level::Error)
                notice.details.push_back(problem.file.empty() ? asSentence(problem.message)
                                                              : problem.describe());
        if (!result.written.empty())
            notice.advice = "Pull the stick out, and read " + result.written.back();
        return notice;
    }
    if (result.newShow)
        notice.details.push_back("It has " + counted(result.codes.size(), "card") + ".");
    if (result.newShow && !result.lostStaffCards.empty())
        notice.details.emplace_back("Its map has other staff codes, so the old staff cards no longer work.");
    if (!result.whyNotWritten.empty())
        notice.details.push_back(
            "The cards and the report could not be put on the stick: " + result.whyNotWritten + ".");
    else
        notice.details.push_back("New on the stick: " + joined(result.written) + ".");
    if (!result.problems.empty())
        notice.details.push_back("The report has " + counted(result.problems.size(), "warning") + ".");
    return notice;
}

StickNotice noticeOf(const Exported& result)
{
    StickNotice notice{
        Phase::Done,
        "Copied to the stick",
        {"The show, settings, scores, counts and log are in the folder " + result.folder + "."},
        mayPull};
    for (const std::string& gap : result.leftOut)
        notice.details.push_back("Left out: " + gap);
    return notice;
}

StickNotice pulledNotice()
{
    return {Phase::Refused,
            "The stick came out too soon",
            {"Nothing was changed, and the old show plays on."},
            "Plug it in again to start over"};
}

StickNotice givenUpNotice()
{
    return {Phase::Refused,
            "Nothing was changed",
            {"Curio stopped each time that it tried this stick. A file on it may be damaged."},
            "Plug it in again to try once more"};
}

StickNotice failedExportNotice(const std::string& why)
{
    return {Phase::Refused, "The export did not work", {asSentence(why)}, mayPull};
}

} // namespace curio::sticks
