#include "content/files/file_finder.h"

#include "common/form/suggestion.h"
#include "common/text/language.h"
#include "common/text/text.h"
#include "content/files/listing.h"

#include <algorithm>
#include <climits>

namespace curio::content {

namespace fs = std::filesystem;

namespace {

constexpr const char* plainCure =
    "copy it into the show's folder, correct the name, or remove it from the map";

/// Each one compares a name with a whole folder, and after this many the owner has enough to go on with.
constexpr std::size_t maxSuggestions = 100;

/// Nothing unless the name itself shows what went wrong.
const char* cureForTyping(std::string_view typed)
{
    if (typed.find_first_of("\a\b\f\n\r\t\v\x1b") != std::string_view::npos)
        return "a backslash inside \"quotes\" is special, so write / instead";
    if (typed.find("://") != std::string_view::npos)
        return "Curio plays nothing from the web, so save the clip in the show's folder and give its name";
    if (typed.find(":\\") == 1 || typed.find(":/") == 1 || typed.starts_with("\\\\"))
        return "copy it into the show's folder, and give only its name";
    if (typed.starts_with('-'))
        return "in a list, put a space after each dash";
    return nullptr;
}

} // namespace

const FileFinder::Listing& FileFinder::listing(const fs::path& relative)
{
    const auto [entry, fresh] = listings_.try_emplace(relative);
    if (fresh) {
        std::error_code failure;
        for (fs::directory_iterator file(folder_ / relative, failure); file != fs::directory_iterator();
             file.increment(failure))
            entry->second.emplace(foldedCase(file->path().filename().string()), file->path().filename());
    }
    return entry->second;
}

std::vector<std::string> FileFinder::matches(const fs::path& relative, const std::string& name)
{
    std::error_code failure;
    if (fs::exists(folder_ / relative / name, failure))
        return {name};
    std::vector<std::string> names;
    const auto [first, last] = listing(relative).equal_range(foldedCase(name));
    for (auto match = first; match != last; ++match)
        names.push_back(match->second);
    return names;
}

std::string FileFinder::cureFor(const fs::path& relative, const std::string& name)
{
    std::vector<std::string> names;
    const std::string start = foldedCase(name);
    for (const auto& [foldedName, real] : listing(relative)) {
        if (taken_.contains(relative / real))
            continue;
        if (foldedName.starts_with(start + " #"))
            return "YAML ignores what follows \" #\", so write it in quotes: " +
                   inQuotes((relative / real).string());
        if (foldedName.starts_with(start + "."))
            return "did you mean " + inQuotes((relative / real).string()) + "?";
        names.push_back(real);
    }
    if ((name.starts_with("“") || name.starts_with("‘") || name.starts_with("„")) &&
        !nearestWord(name, names))
        return "YAML knows only straight \"quotes\", so replace the curly ones";
    if (const auto nearest = nearestWord(name, names))
        return "did you mean " + inQuotes((relative / *nearest).string()) + "?";
    return plainCure;
}

FileFinder::PathMatch FileFinder::follow(std::string_view typed)
{
    std::string name(trimmed(typed));
    std::ranges::replace(name, '\\', '/');
    PathMatch match;
    for (const fs::path& part : fs::path(name.substr(0, PATH_MAX)).lexically_normal()) {
        const auto names = matches(match.found, part);
        if (names.size() != 1)
            return {match.found, part};
        match.found /= names.front();
    }
    return match;
}

std::optional<fs::path> FileFinder::lookUp(std::string_view typed)
{
    const PathMatch match = follow(typed);
    std::error_code failure;
    return !match.lostAt && fs::is_regular_file(folder_ / match.found, failure) ? std::optional(match.found)
                                                                                : std::nullopt;
}

std::optional<fs::path> FileFinder::find(const Node& node, Form& form)
{
    if (!form.text(node))
        return std::nullopt;
    if (auto file = lookUp(node.text))
        return file;

    const auto [found, lostAt] = follow(node.text);
    const std::string missing = "there is no file " + inQuotes(node.text);
    if (!lostAt)
        form.error(node.place, inQuotes(node.text) + " is not an ordinary file; name a file, not a folder");
    else if (const auto names = matches(found, *lostAt); !names.empty())
        form.error(node.place,
                   inQuotes(node.text) + " could be any of " + joined(names) + "; write it exactly");
    else if (const char* cure = cureForTyping(node.text))
        form.error(node.place, missing + "; " + cure);
    else
        form.error(node.place,
                   missing + "; " +
                       (form.errorCount() < maxSuggestions ? cureFor(found, *lostAt) : plainCure));
    return std::nullopt;
}

std::optional<fs::path> FileFinder::sibling(const fs::path& relative,
                                            const std::vector<std::string>& extensions)
{
    for (const std::string& extension : extensions)
        if (const auto names = matches(relative.parent_path(), relative.stem().string() + extension);
            !names.empty())
            return relative.parent_path() / names.front();
    return std::nullopt;
}

std::vector<FileFinder::CaptionFile> FileFinder::captionsBeside(const fs::path& clip)
{
    std::vector<CaptionFile> found;
    if (const auto plain = sibling(clip, {".srt", ".vtt", ".srt.txt", ".vtt.txt"}))
        found.push_back({*plain, ""});
    const Listing& names = listing(clip.parent_path());
    const std::string prefix = foldedCase(clip.stem().string()) + ".";
    const auto first = names.lower_bound(prefix);
    const auto last =
        std::find_if(first, names.end(), [&](const auto& name) { return !name.first.starts_with(prefix); });
    for (auto name = first; name != last; ++name) {
        const auto stems = captionedStemsOf(name->first);
        const auto isOtherClips = [&](const auto& other) {
            return isMediaFile(other.first) && fs::path(other.first).stem() == stems.front();
        };
        const auto own = std::ranges::find(stems, prefix.substr(0, prefix.size() - 1));
        if (own != stems.begin() && own != stems.end() && std::none_of(first, last, isOtherClips))
            found.push_back({clip.parent_path() / name->second,
                             languageNamed((own - 1)->substr(prefix.size())).value_or("und")});
    }
    return found;
}

std::set<fs::path> FileFinder::searchedFolders() const
{
    std::set<fs::path> folders;
    for (const auto& [relative, names] : listings_)
        folders.insert(folder_ / relative);
    return folders;
}

} // namespace curio::content
