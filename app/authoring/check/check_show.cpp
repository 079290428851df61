#include "app/authoring/check/check_show.h"

#include "app/authoring/check/check_references.h"
#include "app/show/load.h"
#include "common/files/disk.h"
#include "common/form/suggestion.h"
#include "content/files/listing.h"
#include "content/map_tree.h"
#include "content/model/staff_codes.h"
#include "content/yaml/file.h"
#include "media/captions/captions.h"

#include <fmt/core.h>

#include <limits>
#include <utility>

namespace curio::authoring {

namespace fs = std::filesystem;

namespace {

/// Players round a clip's length, and owners copy what they see.
constexpr Seconds roundedLength = 500ms;

std::string clockTime(Seconds time)
{
    const long tenths = std::lround(10 * time.count());
    return fmt::format("{}:{:04.1f}", tenths / 600, tenths % 600 / 10.0);
}

class ClipChecker {
public:
    ClipChecker(fs::path folder, Problem::Level badCaptions, Form& form)
        : folder_(std::move(folder)), badCaptions_(badCaptions), form_(form)
    {}

    /// Whether any of it will play.
    bool judge(const content::Media& media, const media::ClipInfo& facts)
    {
        const std::string name = inQuotes(media.file.lexically_relative(folder_).string());
        const bool plays = facts.verdict == media::ClipInfo::Verdict::Plays;
        if (!plays)
            form_.error(media.place, name + " will not play properly: " + facts.trouble);
        else if (!facts.trouble.empty() && judged_.insert(media.file).second)
            form_.warning(media.place, name + " has a flaw: " + facts.trouble);
        for (const fs::path& captions : media.captions)
            judgeCaptions(media, captions, facts.length);
        return plays && judgeTimes(media, facts);
    }

private:
    bool judgeTimes(const content::Media& media, const media::ClipInfo& facts)
    {
        const std::string name = inQuotes(media.name);
        if (facts.isStill() && (media.from > 0s || media.to))
            form_.warning((media.to ? media.toAsTyped : media.fromAsTyped).place,
                          name + " is a picture, so \"from\" and \"to\" do nothing; use \"seconds\"");
        if (!facts.isStill() && media.stillTime)
            form_.warning(media.stillTimePlace,
                          name + " is not a picture, so \"seconds\" does nothing; use \"to\"");
        if (facts.length == 0s)
            return true;

        const auto pastTheEnd = [&](const char* key, Seconds time, Place place) {
            form_.error(place, fmt::format("\"{}\" is {}, past the end of {}, which lasts {}; give an "
                                           "earlier time, or remove the line",
                                           key, clockTime(time), name, clockTime(facts.length)));
        };
        if (media.from >= facts.length)
            pastTheEnd("from", media.from, media.fromAsTyped.place);
        if (media.to > facts.length + roundedLength)
            pastTheEnd("to", *media.to, media.toAsTyped.place);
        for (const Node* time : {&media.fromAsTyped, &media.toAsTyped})
            if (const auto meant = asMinutesAndSeconds(time->text); meant && *meant < facts.length)
                form_.warnOfMinutes(*time);
        return media.from < facts.length;
    }

    void judgeCaptions(const content::Media& media, const fs::path& captions, Seconds clipLength)
    {
        if (!judged_.insert(captions).second)
            return;
        if (const std::string problem = media::loadCaptions(captions, clipLength).problem; !problem.empty())
            badCaptions_ == Problem::Level::Error ? form_.error(media.place, problem)
                                                  : form_.warning(media.place, problem);
    }

    fs::path folder_;
    Problem::Level badCaptions_;
    Form& form_;
    std::set<fs::path> judged_; ///< what concerns a file is said once, however many entries use it
};

void checkFolder(const content::Show& show, Form& form)
{
    const fs::path folder = show.mapFile.parent_path();
    Problems reportedAlready;
    Form quiet("", reportedAlready);
    content::FileFinder finder(folder);
    const std::set<fs::path> used =
        filesUsedBy(content::readYamlFile(show.mapFile, quiet).value_or(Node()), finder);
    std::map<fs::path, Place> places;
    for (const content::Media* media : mediaOf(show))
        places.emplace(media->name, media->place);
    for (const fs::path real = canonical(folder); const fs::path& name : used)
        if (!liesInside(weakly_canonical(folder / name), real))
            form.warning(places[name], outsideTheShow(name));
    if (const auto twin = finder.sibling(show.mapFile.stem(), {".yaml.txt"});
        twin && *twin != show.mapFile.filename())
        form.warning({}, inQuotes(twin->string()) + " is not used, because " +
                             show.mapFile.filename().string() +
                             " comes first; if your editor saved your changes there, copy them across");
    try {
        const content::Listing listing = content::listFolder(folder);
        for (const fs::path& name : mediaFilesIn(listing))
            if (!used.contains(name))
                form.warning({}, inQuotes(name.string()) +
                                     " is not used; \"curio new\" adds it to the map, or you can remove it");
        for (const content::FileEntry& file : listing.files)
            if (content::isCaptionFile(file.name) && !used.contains(file.name))
                form.warning({}, inQuotes(file.name.string()) +
                                     " is not used; give it the name of its clip, and put it beside that");
    } catch (const std::runtime_error& failure) {
        form.warning({}, failure.what());
    }
}

} // namespace

std::string outsideTheShow(const fs::path& name)
{
    return inQuotes(name.string()) +
           " lies outside the show's folder, so it will not travel with it; copy it in";
}

std::set<const content::Media*> checkClips(const content::Show& show, const MediaList& clips,
                                           Problem::Level badCaptions, ClipProbes& probes, Form& form,
                                           const ProgressReporter& reporter)
{
    std::set<fs::path> files;
    for (const content::Media* media : clips)
        files.insert(media->file);
    probes.probe(files, reporter);

    ClipChecker checker(show.mapFile.parent_path(), badCaptions, form);
    std::set<const content::Media*> useless;
    for (const content::Media* media : clips)
        if (!checker.judge(*media, probes.at(media->file)))
            useless.insert(media);
    for (const content::Item& item : show.items)
        if (const content::Presentation* shown = item.presentation(); shown && shown->narration) {
            const content::Media& narration = *shown->narration;
            if (files.contains(narration.file) && !useless.contains(&narration) &&
                !probes.at(narration.file).hasSound)
                form.error(narration.place,
                           inQuotes(narration.name) + " has no sound; give a recording under \"sound\"");
            for (const content::Media& media : shown->clips)
                if (files.contains(media.file) && probes.at(media.file).hasSound)
                    form.warning(
                        media.place,
                        inQuotes(media.name) +
                            " is not heard, since \"sound\" plays over it; list both under \"play\"");
        }
    return useless;
}

void checkStaffCodes(const content::Show& show, Form& form)
{
    for (const content::Item& item : show.items)
        if (item.isForStaff() && content::isGuessable(item.code))
            form.warning(item.place,
                         inQuotes(item.code) +
                             " is easy to guess, so anyone could make this staff card, and it "
                             "proves nothing to a box; have new staff cards made, or use a long random code");
}

CheckedShow checkShow(const fs::path& show, const ProgressReporter& reporter, CheckScope scope)
{
    CheckedShow checked;
    show::LoadedShow loaded = show::load(show, checked.problems);
    checked.show = std::move(loaded.show);
    if (!loaded.unreadable) {
        Form form(checked.show.mapFile.filename(), checked.problems);
        ClipProbes probes;
        const auto useless = checkClips(checked.show, mediaOf(std::as_const(checked.show)),
                                        Problem::Level::Error, probes, form, reporter);
        checkReferences(checked.show, form, reporter);
        checkStaffCodes(checked.show, form);
        if (scope == CheckScope::FolderToo)
            checkFolder(checked.show, form);
        std::erase_if(checked.show.items, [&](const content::Item& item) {
            return item.presentation() &&
                   std::ranges::all_of(item.presentation()->clips,
                                       [&](const content::Media& media) { return useless.contains(&media); });
        });
    }
    sortAndDeduplicate(checked.problems);
    return checked;
}

} // namespace curio::authoring
