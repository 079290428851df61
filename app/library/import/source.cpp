#include "app/library/import/source.h"

#include "app/library/history/changes.h"
#include "common/files/file_bytes.h"
#include "common/text/encoding.h"
#include "common/text/text.h"
#include "content/map_tree.h"
#include "content/yaml/file.h"

#include <algorithm>

namespace curio::library {

namespace fs = std::filesystem;

namespace {

/// Takes every file of these names out of the listing, and reads the one whose name comes first. Notepad adds
/// .txt unasked, and hides that it has.
std::optional<SourceFile> take(content::Listing& listing, std::initializer_list<std::string_view> names)
{
    std::optional<SourceFile> taken;
    auto takenAt = fs::file_time_type::min();
    for (const std::string_view name : names) {
        const auto file = std::ranges::find(listing.files, name, [](const content::FileEntry& entry) {
            return lowerCase(entry.name.string());
        });
        if (file == listing.files.end())
            continue;
        try {
            if (taken)
                listing.problems.push_back(
                    {.level = file->modified > takenAt ? Problem::Level::Error : Problem::Level::Warning,
                     .file = file->name,
                     .message = "this is not used, because " + taken->name.string() +
                                " comes first; copy any changes from this file into that one, then remove "
                                "this one"});
            else
                taken = {file->name, readBytes(file->path, content::maxYamlMegabytes)};
        } catch (const std::invalid_argument& refusal) {
            listing.problems.push_back({.file = file->name, .message = refusal.what()});
        }
        takenAt = std::max(takenAt, file->modified);
        listing.files.erase(file);
    }
    return taken;
}

fs::path entryOf(const fs::path& folder, const std::function<bool(const fs::directory_entry&)>& isWanted)
{
    std::error_code failure;
    for (fs::directory_iterator entry(folder, failure); entry != fs::directory_iterator();
         entry.increment(failure))
        if (!entry->is_symlink(failure) && isWanted(*entry))
            return entry->path();
    return {};
}

} // namespace

bool ImportSource::holdsMedia() const
{
    return std::ranges::any_of(listing.files, content::isMediaFile, &content::FileEntry::name);
}

std::vector<std::string> ImportSource::keys() const
{
    constexpr std::size_t maxKeys = 32; // one for each of an owner's boxes, but no dictionary
    std::vector<std::string> keys;
    if (settings)
        keys.push_back(content::textOf(valuesIn(settings->bytes), "stick_key"));
    const std::string text = replaced(key ? textIn(key->bytes) : "", "\r", "\n");
    std::size_t lines = 0;
    for (const std::string_view line : split(text, '\n'))
        if (!trimmed(line).empty() && ++lines <= maxKeys) {
            const Node value = valuesIn(trimmed(line)); // it may be in quotes, or be a line of the settings
            keys.insert(keys.end(),
                        {std::string(trimmed(line)), value.text, content::textOf(value, "stick_key")});
        }
    std::erase(keys, "");
    return keys;
}

ImportSource readSource(const fs::path& folder)
{
    ImportSource source{
        .folder = folder, .listing = content::listFolder(folder), .renewRequest = renewRequestIn(folder)};
    source.map = take(source.listing, {"content.yaml", "content.yml", "content.yaml.txt", "content.yml.txt"});
    source.settings =
        take(source.listing, {"settings.yaml", "settings.yml", "settings.yaml.txt", "settings.yml.txt"});
    source.key = take(source.listing, {"key.txt", "key.txt.txt"});
    std::erase_if(source.listing.files, [&](const content::FileEntry& file) {
        return file.name == source.renewRequest.filename();
    });
    return source;
}

fs::path renewRequestIn(const fs::path& folder)
{
    return entryOf(folder, [](const fs::directory_entry& entry) {
        constexpr std::uintmax_t maxBytes = 4096; // so that using the request up destroys nobody's work
        const std::string name = entry.path().filename();
        std::error_code failure;
        return keyword(name.substr(0, name.find('.'))) == "new_staff_cards" &&
               (entry.is_directory(failure) ? fs::is_empty(entry, failure)
                                            : entry.file_size(failure) <= maxBytes);
    });
}

std::string textIn(std::string_view bytes)
try {
    return decodeText(bytes).utf8;
} catch (const std::invalid_argument&) {
    return {};
}

std::string textOfFile(const fs::path& file)
try {
    return textIn(readBytes(file, content::maxYamlMegabytes));
} catch (const std::invalid_argument&) {
    return {};
}

fs::path curioFolderOn(const fs::path& stick)
{
    return entryOf(stick, [](const fs::directory_entry& entry) {
        std::error_code failure;
        return lowerCase(entry.path().filename().string()) == "curio" && entry.is_directory(failure);
    });
}

} // namespace curio::library
