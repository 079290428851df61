#include "app/authoring/convert/convert_show.h"

#include "common/files/disk.h"
#include "common/form/suggestion.h"
#include "content/files/converted.h"
#include "media/encode/transcode.h"
#include "media/probe/playback_cost.h"

#include <fcntl.h>

#include <utility>

namespace curio::authoring {

namespace fs = std::filesystem;

namespace {

/// Where a copy is made. It is in the show, so that the finished file moves into place in one step; and its
/// going tells a running kiosk to look at the show again.
class TemporaryFolder {
public:
    explicit TemporaryFolder(const fs::path& showFolder) : path_(showFolder / ".converting")
    {
        fs::remove_all(path_); // what a power cut left
        fs::create_directory(path_);
    }
    ~TemporaryFolder()
    {
        std::error_code ignored;
        fs::remove_all(path_, ignored);
    }
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;

    const fs::path& path() const { return path_; }

private:
    fs::path path_;
};

std::string reasonToConvert(const media::ClipInfo& facts, const fs::path& file, Converting which)
{
    // A JPEG could not hold the pages, movement or transparency of the other formats.
    constexpr std::array<std::string_view, 5> slowStills{"heif", "tiff", "bmp", "jp2k", "psd"};
    if (std::ranges::count(slowStills, facts.stillFormat) > 0)
        return facts.stillFormat == "heif" ? "HEIC photo" : "unusual picture";
    const std::string reason = reasonForCopy(facts, file);
    return reason.empty() && facts.video && which != Converting::Slow ? unusualCodingOf(*facts.video)
                                                                      : reason;
}

bool leadsOutOf(const fs::path& folder, const fs::path& file)
{
    return !liesInside(weakly_canonical(folder / file), canonical(folder));
}

void refuse(const Conversion& conversion, const std::string& why, Form& form)
{
    form.error(conversion.media->place, inQuotes(conversion.media->name) + " cannot be converted: " + why);
}

/// Gives the copy's place. Throws std::runtime_error.
fs::path makeCopy(const Conversion& conversion, const fs::path& folder,
                  const content::ConvertedCopies& copies, const std::function<void(double)>& onProgress,
                  const std::stop_token& stop)
{
    const fs::path original = folder / conversion.media->name;
    fs::path copy =
        copies.placeFor(conversion.media->name); // now, in case the original is replaced meanwhile
    if (leadsOutOf(folder, copy))
        throw std::runtime_error("the folder \"converted\" is a link that leads out of the show; remove it");
    const TemporaryFolder temporary(folder);
    const fs::path made =
        media::transcode(original, temporary.path(), conversion.reason.empty(), onProgress, stop);
    const media::ClipInfo result = media::inspect(made);
    onProgress(1);
    if (result.verdict != media::ClipInfo::Verdict::Plays)
        throw std::runtime_error("its copy would not play either: " + result.trouble);
    copy += made.extension();
    fs::create_directories(folder / copy.parent_path());
    Descriptor(made, O_RDONLY).sync();
    fs::rename(made, folder / copy);
    return copy;
}

void removeStaleCopies(const content::Show& show)
{
    const fs::path folder = show.mapFile.parent_path();
    const content::ConvertedCopies copies(folder);
    std::set<fs::path> stale;
    for (const content::Media* media : mediaOf(show))
        std::ranges::copy(copies.namesakesOf(media->name), std::inserter(stale, stale.end()));
    for (const content::Media* media : mediaOf(show))
        stale.erase(media->file.lexically_relative(folder));
    for (const fs::path& copy : stale)
        if (std::error_code ignored; !leadsOutOf(folder, copy) && fs::remove(folder / copy, ignored))
            fs::remove(folder / copy.parent_path(), ignored); // only if it is now empty
}

} // namespace

std::vector<Conversion> planConversions(const content::Show& show, const MediaList& clips, Converting which,
                                        ClipProbes& probes, Form& form, const ProgressReporter& reporter)
{
    using Verdict = media::ClipInfo::Verdict;
    MediaList unconverted;
    std::set<fs::path> files;
    for (const content::Media* media : clips)
        if (media->file == show.mapFile.parent_path() / media->name && files.insert(media->file).second)
            unconverted.push_back(media);
    probes.probe(files, reporter);

    std::vector<Conversion> conversions;
    for (const content::Media* media : unconverted) {
        const media::ClipInfo& facts = probes.at(media->file);
        const Conversion conversion{media, facts, reasonToConvert(facts, media->file, which)};
        if (facts.verdict != Verdict::Plays) // a copy would hide the damage
            refuse(conversion, facts.trouble, form);
        else if (!conversion.reason.empty() || (which == Converting::AllWithSound && facts.hasSound))
            conversions.push_back(conversion);
    }
    return conversions;
}

std::uintmax_t bytesFor(const std::vector<Conversion>& conversions)
{
    constexpr double maxBytesPerSecond = 1.6e6;
    constexpr double maxGrowth = 3; // from a better codec to H.264 or JPEG
    double bytes = 0;
    for (const Conversion& conversion : conversions) {
        const double grown = maxGrowth * static_cast<double>(file_size(conversion.media->file));
        const Seconds length = conversion.facts.length;
        bytes += length > 0s ? std::min(grown, maxBytesPerSecond * length.count()) : grown;
    }
    return static_cast<std::uintmax_t>(bytes);
}

void convert(content::Show& show, std::vector<Conversion>& conversions, Form& form,
             const ProgressReporter& reporter)
{
    const fs::path folder = show.mapFile.parent_path();
    const content::ConvertedCopies copies(folder);
    std::map<std::string, fs::path> made;
    for (std::size_t index = 0; index < conversions.size(); ++index) {
        Conversion& conversion = conversions[index];
        const std::string& name = conversion.media->name;
        const auto onProgress = reporter.begin({Progress::Step::Converting, index, conversions.size(), name});
        try {
            made[name] = conversion.copy = makeCopy(conversion, folder, copies, onProgress, reporter.stop);
        } catch (const Stopped&) {
            throw;
        } catch (const std::runtime_error& failure) {
            refuse(conversion, failure.what(), form);
        }
    }
    std::erase_if(conversions, [](const Conversion& conversion) { return conversion.copy.empty(); });
    for (content::Media* media : mediaOf(show))
        if (const auto copy = made.find(media->name); copy != made.end())
            media->file = folder / copy->second;
}

std::vector<Conversion> convertShow(content::Show& show, bool evenLoudness, Form& form,
                                    const ProgressReporter& reporter)
{
    ClipProbes probes;
    auto conversions = planConversions(show, mediaOf(std::as_const(show)),
                                       evenLoudness ? Converting::AllWithSound : Converting::Unusual, probes,
                                       form, reporter);
    convert(show, conversions, form, reporter);
    removeStaleCopies(show);
    return conversions;
}

} // namespace curio::authoring
