#include "app/library/import/import.h"

#include "app/authoring/cards/draw_cards.h"
#include "app/authoring/check/check_references.h"
#include "app/authoring/convert/convert_show.h"
#include "app/authoring/generate/schema.h"
#include "app/authoring/spreadsheet/read_sheet.h"
#include "app/library/import/map_plan.h"
#include "app/library/import/settings_plan.h"
#include "app/show/load.h"
#include "common/form/suggestion.h"
#include "common/overloaded.h"
#include "common/text/text.h"
#include "content/files/converted.h"
#include "content/languages.h"
#include "content/load_show.h"
#include "content/map_tree.h"
#include "content/model/settings.h"

#include <algorithm>
#include <utility>

namespace curio::library {

namespace fs = std::filesystem;

namespace {

std::string whatItDoes(const content::Item& item)
{
    return std::visit(Overloaded{[](const content::Presentation& shown) {
                                     return "plays " + joined(shown.clips, &content::Media::name);
                                 },
                                 [](const content::LanguageCard& card) {
                                     return "switches to " + languageName(card.language, "en");
                                 },
                                 [](const content::GameCard& card) { return "starts " + card.game; },
                                 [](const content::ActivityCard& card) {
                                     return "starts the " + card.kind + " " + card.name;
                                 },
                                 [](content::Command command) { return nameOf(command); }},
                      item.action);
}

class Importer {
public:
    Importer(const ImportSource& source, const ImportOptions& options)
        : source_(source), options_(options), library_(options.to), current_(library_.current())
    {}

    Imported run()
    {
        const fs::path from = canonical(source_.folder);
        if (liesInside(from, current_.folder) || liesInside(current_.folder, from))
            throw std::runtime_error(
                "the new show and the old one must be separate folders, neither inside the other");
        result_.problems = source_.listing.problems;
        Problems ignored;
        Form quiet("", ignored);
        result_.language = content::readLanguages(mapIn(current_.folder), quiet).front();
        readSettings();
        result_.broughtShow =
            source_.map || source_.holdsMedia() || bringsCaptions() ||
            (content::holdsMap(current_.folder) &&
             std::ranges::any_of(source_.listing.files, authoring::isSpreadsheet, &content::FileEntry::name));
        const bool wantsCards = !source_.renewRequest.empty() || options_.alwaysGivesCards;
        if (!result_.ok())
            return result_;
        if (result_.broughtShow || wantsCards)
            changeShow();
        else if (source_.settings && !options_.to.settingsFile.empty())
            changeOnlySettings();
        else
            throw std::runtime_error("the folder holds no show; put videos, pictures or sounds in it");
        if (!result_.committed.trouble.empty())
            warn(result_.committed.trouble);
        return result_;
    }

private:
    bool restores() const { return options_.mode == ImportMode::Restore; }
    bool publishes() const { return options_.mode == ImportMode::Editor; }
    Cause cause() const
    {
        return restores()                  ? Cause::Restore
               : publishes()               ? Cause::Editor
               : options_.to.acceptsSticks ? Cause::Stick
                                           : Cause::Import;
    }
    void warn(std::string message)
    {
        result_.problems.push_back({Problem::Level::Warning, {}, {}, std::move(message)});
    }

    void readSettings()
    {
        settings_ = current_.settings;
        if (source_.settings && options_.to.settingsFile.empty())
            warn(source_.settings->name.string() +
                 " was not applied; name the file that it changes with --settings");
        else if (source_.settings)
            settings_ = planSettings(*source_.settings, library_, options_.mode, result_.problems);
    }

    static content::CardLayout layoutIn(const std::optional<std::string>& settings)
    {
        Problems ignored;
        Form form("", ignored);
        return content::readSettings(valuesIn(settings.value_or("")), form).cards;
    }

    /// Captions that come alone are an update to the clips that they belong to.
    bool bringsCaptions() const
    {
        std::set<std::string> clips;
        for (const auto& [name, file] : current_.files)
            if (content::isMediaFile(name))
                clips.insert(renameKeyOf(fs::path(name).replace_extension().string()));
        return std::ranges::any_of(source_.listing.files, [&](const content::FileEntry& file) {
            return std::ranges::any_of(content::captionedStemsOf(file.name), [&](const std::string& stem) {
                return clips.contains(renameKeyOf(stem));
            });
        });
    }

    void changeOnlySettings()
    {
        for (const content::FileEntry& file : source_.listing.files)
            result_.unused.push_back(file.name);
        const Node named = valuesIn(source_.settings->bytes);
        if (Problems ignored; options_.to.acceptsSticks &&
                              (content::childOf(named, "paper") || content::childOf(named, "card_size")))
            drawCards(show::load(current_.folder, ignored), {});
        if (result_.ok())
            result_.committed = library_.commitSettings(cause(), settings_);
    }

    void changeShow()
    {
        const bool wholeShow = source_.map ? !addsOnly(valuesIn(source_.map->bytes))
                                           : options_.mode == ImportMode::Replace && source_.holdsMedia();
        result_.replacedDemo = options_.to.acceptsSticks && !publishes() &&
                               (source_.map || source_.holdsMedia()) &&
                               isDemo(current_.folder, options_.demo);
        adds_ = options_.mode == ImportMode::Add || !(wholeShow || result_.replacedDemo);

        Staging staging(current_.folder);
        content::Listing listing = source_.listing;
        if (!result_.broughtShow)
            listing.files.clear();
        const Incoming incoming = identify(listing, library_, publishes(), options_.reporter);
        const Renames renames = stageFiles(incoming, staging);
        const auto plan = planMap({source_, library_, incoming, staging, renames, adds_,
                                   restores() || publishes(), result_.replacedDemo},
                                  result_.problems);
        if (!plan)
            return;
        staging.write(plan->forShow.name, plan->forShow.bytes);
        if (plan->isFresh && !staging.files().contains(authoring::schemaFileName))
            staging.write(authoring::schemaFileName, authoring::mapSchema());
        result_.gainedFiles = plan->gainedFiles;

        Problems found;
        prepare(staging, incoming, found);
        if (!anyError(found))
            result_.mapForSource = plan->forSource;
        relocate(found, plan->forShow, result_.mapForSource ? result_.mapForSource : source_.map);
        std::ranges::copy(found, std::back_inserter(result_.problems));
        if (!result_.ok())
            return;
        result_.renewedStaffCards = !source_.renewRequest.empty();
        options_.reporter.report({Progress::Step::Saving});
        if (options_.beforeCommit)
            options_.beforeCommit(result_);
        result_.committed = library_.commit(staging, cause(), settings_);
    }

    /// Returns the renames that the show's own map is to follow.
    Renames stageFiles(const Incoming& incoming, Staging& staging) const
    {
        Renames renames = result_.replacedDemo ? Renames() : renamesOfCurrent(incoming, current_);
        if (source_.map) { // an entry of its own for the same content is meant as a second card
            Node map = valuesIn(source_.map->bytes);
            std::set<std::string> named;
            content::forEachFileName(map, [&](const Node& name) { named.insert(renameKeyOf(name.text)); });
            std::erase_if(renames, [&](const auto& rename) {
                const std::string to = renameKeyOf(rename.second.string());
                return to != rename.first && (!named.contains(rename.first) || named.contains(to));
            });
        }
        stageIncoming(incoming, source_.ownFiles, library_, staging);
        for (const auto& [name, file] : current_.files)
            if ((content::isConvertedCopy(name) ||
                 (adds_ && !renames.contains(renameKeyOf(name.string())))) &&
                !staging.files().contains(name) && !staging.link(name, current_.folder / name, file))
                staging.copyLater(
                    {name, current_.folder / name, file.bytes, last_write_time(current_.folder / name)},
                    file.digest);
        if (content::FileFinder finder(current_.folder); adds_) // what the show uses by way of a link
            for (const fs::path& name : content::filesUsedBy(mapIn(current_.folder), finder))
                if (const fs::path file = canonical(current_.folder / name);
                    !current_.files.contains(name) && !staging.files().contains(name) && name.is_relative() &&
                    *name.begin() != "..")
                    staging.copyLater({name, file, file_size(file), last_write_time(file)}, "");
        content::checkFileCount(staging.files().size());
        return renames;
    }

    /// Checks the staged show, copies and converts its files, and draws its cards.
    void prepare(Staging& staging, const Incoming& incoming, Problems& found)
    {
        show::LoadedShow loaded = show::load(staging.folder(), found);
        content::Show& show = loaded.show;
        result_.language = show.languages.front();
        Form form(show.mapFile.filename(), found);
        authoring::MediaList clips = mediaOf(std::as_const(show));
        const auto isNew = [&](const fs::path& name) {
            const auto file = incoming.find(name);
            return file != incoming.end() &&
                   !(publishes() && file->second.entry.path == current_.folder / name);
        };
        if (adds_ || publishes())
            std::erase_if(clips, [&](const content::Media* media) {
                return !isNew(media->name) && !(publishes() && (media->from > 0s || media->to)) &&
                       std::ranges::none_of(media->captions, [&](const fs::path& file) {
                           return isNew(file.lexically_relative(staging.folder()));
                       });
            });
        authoring::ClipProbes probes;
        authoring::checkStaffCodes(show, form);
        authoring::checkClips(show, clips, Problem::Level::Warning, probes, form, options_.reporter);
        authoring::checkReferences(show, form, options_.reporter);
        std::erase_if(clips, [&](const content::Media* media) {
            return probes.at(media->file).verdict != media::ClipInfo::Verdict::Plays;
        });
        auto conversions = authoring::planConversions(show, clips, authoring::Converting::Slow, probes, form,
                                                      options_.reporter);
        if (!downgradeKnownErrors(found, loaded))
            return;

        dropUnused(staging, show, incoming);
        library_.makeRoom(staging.bytesToCopy() + bytesFor(conversions));
        staging.copy(options_.reporter);
        authoring::convert(show, conversions, form, options_.reporter);
        for (const authoring::Conversion& conversion : conversions)
            staging.adopt(conversion.copy);
        if (!downgradeKnownErrors(found, loaded))
            return;

        const ShowSummary summary = summaryOf(mapIn(staging.folder()), staging.folder(), staging.files());
        listEntries(show, summary);
        if (!restores() && !publishes() &&
            (options_.to.acceptsSticks || !source_.map || result_.gainedFiles ||
             !source_.renewRequest.empty()))
            drawCards(loaded, changesBetween(current_.summary(), summary).newCodes, &found);
    }

    /// Makes warnings of the errors that the show has been running with. Returns whether no other is left.
    bool downgradeKnownErrors(Problems& found, const show::LoadedShow& loaded) const
    {
        Problems ignored;
        const auto old = (adds_ || publishes()) && anyError(found)
                             ? show::load(current_.folder, ignored).mistakes
                             : std::multiset<std::string>();
        for (Problem& problem : found)
            if (!loaded.unreadable && (restores() || old.contains(problem.identity())))
                problem.level = Problem::Level::Warning;
        sortAndDeduplicate(found);
        return !anyError(found);
    }

    /// Drops converted copies that nothing plays, and unused files that would displace one that Curio did not
    /// put in the show. Other unused files stay, so that an export holds them.
    void dropUnused(Staging& staging, const content::Show& show, const Incoming& incoming)
    {
        content::FileFinder finder(staging.folder());
        std::set<fs::path> used = content::filesUsedBy(mapIn(staging.folder()), finder);
        for (const content::Media* media : mediaOf(show))
            used.insert(media->file.lexically_relative(staging.folder()));
        used.insert({show.mapFile.filename(), authoring::schemaFileName});
        for (const auto& [name, file] : Files(staging.files())) {
            if (used.contains(name))
                continue;
            const bool isCopy = content::isConvertedCopy(name);
            if (isCopy || (!current_.files.contains(name) && exists(symlink_status(current_.folder / name))))
                staging.remove(name);
            if (!isCopy && incoming.contains(name) && !authoring::isSpreadsheet(name))
                result_.unused.push_back(name);
        }
    }

    void listEntries(const content::Show& show, const ShowSummary& summary)
    {
        std::map<std::string, std::string> labels;
        for (const SummaryEntry& entry : summary.entries)
            if (entry.code.empty())
                result_.roles.emplace_back(entry.file, entry.role);
            else
                labels[entry.code] = entry.label;
        for (const content::Item& item : show.items)
            result_.cards.emplace_back(labels[item.code], whatItDoes(item));
    }

    void drawCards(const show::LoadedShow& loaded, const std::set<std::string>& newCodes,
                   Problems* found = nullptr)
    {
        Form form(loaded.show.mapFile.filename(), found ? *found : result_.problems);
        std::vector<content::Item> items = loaded.show.items;
        const content::CardLayout layout = layoutIn(settings_);
        result_.allCardsPdf = authoring::drawCards(loaded, items, layout, form, options_.reporter).pdf;
        if (std::erase_if(items, [&](const content::Item& item) { return !newCodes.contains(item.code); }) >
            0)
            result_.newCardsPdf = authoring::drawCards(loaded, items, layout, form, options_.reporter).pdf;
    }

    const ImportSource& source_;
    const ImportOptions& options_;
    Library library_;
    const Version& current_;
    std::optional<std::string> settings_;
    bool adds_ = false;
    Imported result_;
};

} // namespace

Imported catchAsProblems(const std::function<Imported()>& work)
try {
    Imported result = work();
    sortAndDeduplicate(result.problems);
    std::ranges::stable_sort(result.problems, {}, &Problem::level);
    return result;
} catch (const fs::filesystem_error& failure) {
    return {.problems = {
                {.message = "cannot use " + failure.path1().string() + ": " + failure.code().message()}}};
} catch (const std::exception& failure) {
    return {.problems = {{.message = failure.what()}}};
}

Imported importSource(const ImportSource& source, const ImportOptions& options)
{
    return catchAsProblems([&] { return Importer(source, options).run(); });
}

bool isDemo(const fs::path& show, const fs::path& demo)
{
    content::FileFinder finder(show);
    const std::set<fs::path> used = content::filesUsedBy(mapIn(show), finder);
    const auto isDemos = [&](const fs::path& name) {
        return is_regular_file(demo / name) && file_size(demo / name) == file_size(show / name) &&
               cachedDigestOf(demo / name) == cachedDigestOf(show / name);
    };
    return !content::holdsMap(show) || (!used.empty() && std::ranges::all_of(used, isDemos));
}

} // namespace curio::library
