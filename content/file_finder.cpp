#include "content/file_finder.h"

#include "common/form/suggestion.h"
#include "common/text.h"

#include <algorithm>

namespace curio::content {

namespace fs = std::filesystem;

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
    if (name.starts_with("“") || name.starts_with("‘") || name.starts_with("„"))
        return "curly quotes count as part of the name, so remove them or use straight \"quotes\"";
    std::vector<std::string> names;
    const std::string start = foldedCase(name);
    for (const auto& [foldedName, real] : listing(relative)) {
        if (foldedName.starts_with(start + " #"))
            return "YAML ignores what follows \" #\", so write it in quotes: " +
                   inQuotes((relative / real).string());
        if (foldedName.starts_with(start + "."))
            return "did you mean " + inQuotes((relative / real).string()) + "?";
        names.push_back(real);
    }
    if (const auto nearest = nearestWord(name, names))
        return "did you mean " + inQuotes((relative / *nearest).string()) + "?";
    return "copy it into the show's folder, or correct the name";
}

std::optional<fs::path> FileFinder::find(const Node& node, Form& form)
{
    auto typed = form.text(node);
    if (!typed)
        return std::nullopt;
    std::ranges::replace(*typed, '\\', '/');

    fs::path found;
    for (const fs::path& part : fs::path(trimmed(*typed)).lexically_normal()) {
        const auto names = matches(found, part);
        if (names.size() != 1) {
            form.error(node.place,
                       names.empty() ? "there is no file " + inQuotes(node.text) + "; " + cureFor(found, part)
                                     : inQuotes(node.text) + " could be any of " + joined(names) +
                                           "; write it exactly");
            return std::nullopt;
        }
        found /= names.front();
    }
    if (std::error_code failure; !fs::is_regular_file(folder_ / found, failure)) {
        form.error(node.place, inQuotes(node.text) + " is not an ordinary file; name a file, not a folder");
        return std::nullopt;
    }
    return found;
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

} // namespace curio::content
