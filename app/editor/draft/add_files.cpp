#include "app/editor/draft/add_files.h"

#include "app/authoring/generate/new_entries.h"
#include "app/authoring/spreadsheet/apply_sheet.h"
#include "app/editor/draft/tree.h"
#include "common/text/text.h"
#include "content/files/converted.h"

#include <fmt/format.h>

namespace curio::editor {

namespace fs = std::filesystem;

namespace {

bool haveSameBytes(const fs::path& one, const fs::path& other)
{
    return file_size(one) == file_size(other) && cachedDigestOf(one) == cachedDigestOf(other);
}

/// Chooses each upload's name in the show.
class Namer {
public:
    explicit Namer(const Draft& draft)
    {
        for (const auto& [name, file] : draft.files())
            taken_[foldedCase(name.string())] = {name, file};
    }

    /// Returns the name, and whether the show lacks the file so far. A clash renames the whole stem, so
    /// that clips of one name, as phones give them, stay separate items.
    std::pair<fs::path, bool> nameFor(const fs::path& wanted, const fs::path& file)
    {
        for (int number = 1;; ++number) {
            fs::path name = wanted;
            if (number > 1)
                name.replace_filename(
                    fmt::format("{} {}{}", wanted.stem().string(), number, wanted.extension().string()));
            const auto [place, isFree] = taken_.try_emplace(foldedCase(name.string()), name, file);
            if (isFree || haveSameBytes(place->second.second, file))
                return {place->second.first, isFree};
        }
    }

private:
    std::map<std::string, std::pair<fs::path, fs::path>> taken_;
};

std::string mapWithItems(const Draft& draft, const content::Listing& arrived, AddedFiles& added)
{
    const std::string mapName = draft.mapFile().filename();
    const content::YamlEditor present(draft.state().own.map, mapName);
    Node map = present.root();
    content::FileFinder finder(draft.showFolder());
    Form form("", added.remarks);
    std::vector<fs::path> files =
        authoring::filesWithoutEntry(content::mediaFilesIn(arrived), map, "", finder, form);
    for (const content::FileEntry& file : arrived.files)
        if (authoring::isSpreadsheet(file.name))
            if (const auto sheet = authoring::readSpreadsheet(draft.showFolder() / file.name,
                                                              Problem::Level::Warning, added.remarks))
                files = authoring::applySpreadsheet(map, *sheet, true, files, finder, added.remarks);
    authoring::addFiles(map, files, finder);

    for (const Node& entry : content::entriesOf(map).subspan(content::entriesOf(present.root()).size()))
        added.codes.push_back(entry.key);
    const std::set<fs::path> before = content::filesUsedBy(present.root(), finder);
    const std::set<fs::path> used = content::filesUsedBy(map, finder);
    for (const content::FileEntry& file : arrived.files)
        if (before.contains(file.name) && content::isMediaFile(file.name))
            form.warning({}, fmt::format("\"{}\" is in the show already", file.name.string()));
        else if (!used.contains(file.name) && content::isCaptionFile(file.name))
            form.warning(
                {}, fmt::format("\"{}\" has the name of no clip; open its item, and choose it under Captions",
                                file.name.string()));
        else if (!used.contains(file.name) && !authoring::isSpreadsheet(file.name))
            form.warning({},
                         fmt::format("\"{}\" is not used yet; you can choose it wherever a file is asked for",
                                     file.name.string()));
    return withValues(draft.state().own.map, mapName, map);
}

} // namespace

bool isForAShow(const fs::path& name)
{
    constexpr std::array others{".ttf", ".otf", ".mid", ".midi"};
    return !content::isConvertedCopy(name) &&
           (content::isMediaFile(name) || content::isCaptionFile(name) || authoring::isSpreadsheet(name) ||
            std::ranges::count(others, lowerCase(name.extension().string())) > 0);
}

AddedFiles addFiles(Draft& draft, const Uploads& store, const std::vector<Upload>& uploads, bool asItems)
{
    content::checkFileCount(draft.files().size() + uploads.size());
    AddedFiles added;
    Namer namer(draft);
    std::map<std::string, std::string> fresh;
    content::Listing arrived;
    for (const Upload& upload : uploads) {
        if (!isForAShow(upload.name))
            throw std::runtime_error("a show has no use for " + upload.name.string());
        const fs::path file = store.finished(upload);
        const auto [name, isNew] = namer.nameFor(upload.name, file);
        if (isNew)
            fresh[name] = upload.id;
        added.names.push_back(name);
        arrived.files.push_back({name, file, upload.bytes});
    }
    draft.addUploads(fresh, "Add " + counted(uploads.size(), "file"),
                     [&] { return asItems ? mapWithItems(draft, arrived, added) : draft.state().own.map; });
    return added;
}

} // namespace curio::editor
