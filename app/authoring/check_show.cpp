#include "app/authoring/check_show.h"

#include "app/authoring/clip_survey.h"
#include "app/authoring/show_files.h"
#include "app/authoring/strain.h"
#include "app/runtime/load_programme.h"
#include "common/form/suggestion.h"
#include "content/file_finder.h"
#include "content/yaml_file.h"
#include "media/clips/captions.h"

#include <fmt/core.h>

#include <limits>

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

class ShowChecker {
public:
    ShowChecker(CheckedShow& checked, const CheckRules& rules)
        : show_(checked.show),
          rules_(rules),
          folder_(show_.mapFile.parent_path()),
          form_(show_.mapFile.filename(), checked.problems)
    {}

    void check(const Work& work)
    {
        std::set<fs::path> files;
        for (const content::Media* media : mediaOf(show_))
            if (isWithinReach(media->name, media->place) && isWithinReach(nameOf(media->file), media->place))
                files.insert(media->file);
        const Survey survey = surveyClips(files, work);

        std::set<const content::Media*> useless;
        for (const content::Media* media : mediaOf(show_))
            if (const auto facts = survey.find(media->file);
                facts == survey.end() || !judge(*media, facts->second))
                useless.insert(media);
        std::erase_if(show_.items, [&](const content::Item& item) {
            return useless.contains(std::get_if<content::Media>(&item.action));
        });
        checkFolder();
    }

private:
    fs::path nameOf(const fs::path& file) const { return file.lexically_relative(folder_); }

    bool isWithinReach(const fs::path& name, Place place)
    {
        if (!leadsOutOf(folder_, name))
            return true;
        const std::string message =
            inQuotes(name.string()) +
            " lies outside the show's folder, so it will not travel with it; copy it in";
        if (strays_.insert((folder_ / name).lexically_normal()).second)
            rules_.selfContained ? form_.error(place, message) : form_.warning(place, message);
        return !rules_.selfContained;
    }

    /// Whether any of it will play.
    bool judge(const content::Media& media, const media::ClipFacts& facts)
    {
        using Verdict = media::ClipFacts::Verdict;
        const std::string name = inQuotes(nameOf(media.file).string());
        const bool heic = facts.verdict == Verdict::Unplayable && facts.still;
        const bool mayConvert = facts.verdict == Verdict::Unplayable && !heic && !rules_.selfContained;
        if (facts.verdict != Verdict::Plays && !(heic && rules_.toBeConverted))
            form_.error(media.place,
                        name + " will not play properly: " + facts.trouble +
                            (mayConvert ? ". If other programs can open it, try \"curio convert\"" : ""));
        if (!media.captions.empty() && isWithinReach(nameOf(media.captions), media.place))
            judgeCaptions(media);
        if (facts.verdict != Verdict::Plays)
            return false;

        if (judged_.insert(media.file).second && !rules_.toBeConverted) {
            if (facts.video && facts.video->hdr)
                form_.warning(media.place,
                              name + " is HDR, so it will look washed out; \"curio convert\" mends that");
            if (const std::string heaviness = heavinessOf(facts, media.file); !heaviness.empty())
                form_.warning(media.place,
                              name + " is very heavy (" + heaviness +
                                  "), so it may stutter; \"curio convert\" makes a lighter copy");
        }
        return judgeTimes(media, facts);
    }

    bool judgeTimes(const content::Media& media, const media::ClipFacts& facts)
    {
        const std::string name = inQuotes(media.name);
        if (facts.still && (media.from > 0s || media.to))
            form_.warning(media.to ? media.toPlace : media.fromPlace,
                          name + " is a picture, so \"from\" and \"to\" do nothing; use \"seconds\"");
        if (!facts.still && media.stillTime)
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
            pastTheEnd("from", media.from, media.fromPlace);
        if (media.to > facts.length + roundedLength)
            pastTheEnd("to", *media.to, media.toPlace);
        return media.from < facts.length;
    }

    void judgeCaptions(const content::Media& media)
    {
        if (!judged_.insert(media.captions).second)
            return;
        if (const std::string problem = media::loadCaptions(media.captions).problem; !problem.empty())
            form_.error(media.place, problem);
    }

    void checkFolder()
    {
        Problems reportedAlready;
        Form quiet("", reportedAlready);
        const std::set<fs::path> named =
            filesNamedBy(content::readYamlFile(show_.mapFile, quiet).value_or(Node()), folder_);
        for (const fs::path& name : named)
            isWithinReach(name, {});
        if (const auto twin = content::FileFinder(folder_).sibling(show_.mapFile.stem(), {".yaml.txt"});
            twin && *twin != show_.mapFile.filename())
            form_.warning({}, inQuotes(twin->string()) +
                                  " is not used, because this map comes first; if your "
                                  "editor saved your changes there, delete this one");
        try {
            for (const fs::path& name : mediaFilesIn(folder_))
                if (!named.contains(name))
                    form_.warning({},
                                  inQuotes(name.string()) +
                                      " is not used; \"curio new\" adds it to the map, or you can remove it");
        } catch (const std::runtime_error& failure) {
            form_.warning({}, failure.what());
        }
    }

    content::Show& show_;
    const CheckRules& rules_;
    fs::path folder_;
    Form form_;
    std::set<fs::path> judged_; ///< what concerns a file is said once, however many entries use it
    std::set<fs::path> strays_;
};

} // namespace

CheckedShow checkShow(const fs::path& show, const CheckRules& rules, const Work& work)
{
    CheckedShow checked;
    kiosk::Programme programme = runtime::loadProgramme(show, checked.problems);
    checked.show = std::move(programme.show);
    if (!programme.unreadable)
        ShowChecker(checked, rules).check(work);
    std::ranges::stable_sort(checked.problems, {}, [](const Problem& problem) {
        return problem.place.line > 0 ? problem.place.line : std::numeric_limits<int>::max();
    });
    return checked;
}

} // namespace curio::authoring
