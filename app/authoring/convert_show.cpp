#include "app/authoring/convert_show.h"

#include "app/authoring/clip_survey.h"
#include "app/authoring/convert/transcode.h"
#include "app/authoring/show_files.h"
#include "app/authoring/strain.h"
#include "app/runtime/load_programme.h"
#include "common/file_bytes.h"
#include "common/form/form.h"
#include "common/form/suggestion.h"
#include "content/converted.h"

namespace curio::authoring {

namespace fs = std::filesystem;

namespace {

/// Where a copy is made. It is in the show, so that the finished file moves into place in one step; and its
/// going tells a running kiosk to look at the show again.
class Workbench {
public:
    explicit Workbench(const fs::path& showFolder) : path_(showFolder / ".converting")
    {
        fs::remove_all(path_); // what a power cut left
        fs::create_directory(path_);
    }
    ~Workbench()
    {
        std::error_code ignored;
        fs::remove_all(path_, ignored);
    }
    Workbench(const Workbench&) = delete;
    Workbench& operator=(const Workbench&) = delete;

    const fs::path& path() const { return path_; }

private:
    fs::path path_;
};

struct Task {
    const content::Media* media;
    media::ClipFacts facts;
    std::string reason; ///< empty if only its loudness is to change
};

std::string reasonToConvert(const media::ClipFacts& facts, const fs::path& file)
{
    if (facts.verdict == media::ClipFacts::Verdict::Unplayable)
        return facts.still ? "HEIC photo" : "would not play";
    if (!facts.video)
        return {};
    if (facts.video->hdr)
        return "HDR";
    const std::string heaviness = heavinessOf(facts, file);
    return heaviness.empty() ? oddnessOf(*facts.video) : heaviness;
}

std::vector<Task> tasksFor(const content::Show& show, const ConvertRules& rules, Form& form, const Work& work)
{
    const fs::path folder = show.mapFile.parent_path();
    std::vector<const content::Media*> unconverted;
    std::set<fs::path> files;
    for (const content::Media* media : mediaOf(show))
        if (media->file == folder / media->name &&
            !(rules.selfContained && leadsOutOf(folder, media->name)) && files.insert(media->file).second)
            unconverted.push_back(media);

    const Survey survey = surveyClips(files, work);
    std::vector<Task> tasks;
    for (const content::Media* media : unconverted) {
        const media::ClipFacts& facts = survey.at(media->file);
        const std::string reason = reasonToConvert(facts, media->file);
        if (facts.verdict == media::ClipFacts::Verdict::CutShort) // a copy would hide that
            form.error(media->place, inQuotes(media->name) + " cannot be converted: " + facts.trouble);
        else if (!reason.empty() || (rules.everyClip && facts.hasSound))
            tasks.push_back({media, facts, reason});
    }
    return tasks;
}

/// Gives the copy's place. Throws std::runtime_error.
fs::path makeCopy(const Task& task, const fs::path& folder, const content::ConvertedCopies& copies,
                  const Work& work)
{
    const fs::path& original = task.media->file;
    fs::path copy = copies.placeFor(task.media->name); // now, in case the original is replaced meanwhile
    if (leadsOutOf(folder, copy))
        throw std::runtime_error("the folder \"converted\" is a link that leads out of the show; remove it");
    const Workbench bench(folder);
    const fs::path made = task.facts.still ? convertHeif(original, bench.path(), work)
                                           : transcode(original, bench.path(), task.reason.empty(), work);
    const media::ClipFacts result = media::probe(made, work.stop);
    work.report(1, original.filename());
    if (result.verdict != media::ClipFacts::Verdict::Plays)
        throw std::runtime_error("its copy would not play either: " + result.trouble);
    copy += made.extension();
    fs::create_directories(folder / copy.parent_path());
    syncToDisk(made);
    fs::rename(made, folder / copy);
    return copy;
}

/// Removes the copies of files that have since been replaced.
void removeStaleCopies(const content::Show& show)
{
    const fs::path folder = show.mapFile.parent_path();
    const content::ConvertedCopies copies(folder);
    std::set<fs::path> stale;
    for (const content::Media* media : mediaOf(show))
        std::ranges::copy(copies.namesakesOf(media->name), std::inserter(stale, stale.end()));
    for (const content::Media* media : mediaOf(show))
        stale.erase(copies.find(media->name).value_or(""));
    for (const fs::path& copy : stale)
        if (std::error_code ignored; !leadsOutOf(folder, copy) && fs::remove(folder / copy, ignored))
            fs::remove(folder / copy.parent_path(), ignored); // only if it is now empty
}

} // namespace

ConvertedShow convertShow(const fs::path& show, const ConvertRules& rules, const Work& work)
{
    constexpr double surveyShare = 0.05;
    ConvertedShow converted;
    const kiosk::Programme programme = runtime::loadProgramme(show, converted.problems);
    const fs::path folder = programme.show.mapFile.parent_path();
    if (programme.unreadable)
        return converted;

    Form form(programme.show.mapFile.filename(), converted.problems);
    const std::vector<Task> tasks = tasksFor(programme.show, rules, form, work.part(0, surveyShare));
    const content::ConvertedCopies copies(folder);
    const double each = (1 - surveyShare) / std::max<std::size_t>(tasks.size(), 1);
    double done = surveyShare;
    for (const Task& task : tasks) {
        const std::string refused = inQuotes(task.media->name) + " cannot be converted: ";
        try {
            converted.made.push_back({task.media->name,
                                      makeCopy(task, folder, copies, work.part(done, done + each)),
                                      task.reason.empty() ? "loudness" : task.reason});
        } catch (const Stopped&) {
            throw;
        } catch (const Unreadable& failure) {
            form.error(task.media->place,
                       refused + (task.facts.trouble.empty() ? failure.what() : task.facts.trouble));
        } catch (const std::runtime_error& failure) {
            form.error(task.media->place, refused + failure.what());
        }
        done += each;
    }
    removeStaleCopies(programme.show);
    return converted;
}

} // namespace curio::authoring
