#include "app/authoring/generate/grouping.h"

#include "common/text/gtin.h"
#include "common/text/language.h"
#include "common/text/text.h"
#include "content/files/listing.h"
#include "content/languages.h"

#include <algorithm>

namespace curio::authoring {

namespace fs = std::filesystem;
using namespace content;

namespace {

using Kind = Node::Kind;

std::string keyOf(const fs::path& name)
{
    return foldedCase(name.string());
}

bool isFolderOfPhotos(const std::vector<fs::path>& files)
{
    std::set<std::string> others;
    for (const fs::path& file : files)
        if (mediaKindOf(file) != MediaKind::Picture)
            others.insert(keyOf(sharedNameOf(file)));
    const auto photos = std::ranges::count(files, MediaKind::Picture, mediaKindOf);
    return files.size() > 1 && photos > 0 && others.size() <= 1;
}

/// One value for each file, or for each set of files that differ only in their language.
std::vector<Node> valuesFor(const std::vector<ItemFile>& files, MediaKind kind)
{
    std::vector<ItemFile> some = files;
    std::erase_if(some, [kind](const ItemFile& file) { return mediaKindOf(file.name) != kind; });
    std::vector<Node> values;
    for (const ItemFile& file : some) {
        const auto isTranslation = [&](const ItemFile& other) {
            return !other.language.empty() && other.language != "en" &&
                   sharedNameOf(other.name) == sharedNameOf(file.name);
        };
        const std::string language =
            file.language.empty() && std::ranges::any_of(some, isTranslation) ? "en" : file.language;
        const auto lacking = std::ranges::find_if(
            values, [&](const Node& value) { return value.kind == Kind::Map && !childOf(value, language); });
        if (language.empty())
            values.push_back(textNode("", file.name));
        else if (lacking != values.end())
            lacking->children.push_back(textNode(language, file.name));
        else
            values.push_back(parentNode(Kind::Map, "", {textNode(language, file.name)}));
    }
    for (Node& value : values)
        if (value.children.size() == 1)
            value = textNode("", value.children.front().text);
    return values;
}

void setValues(Node& entry, const char* key, std::vector<Node> values)
{
    Node value = values.size() == 1 ? values.front() : parentNode(Kind::List, key, std::move(values));
    value.key = key;
    setChild(entry, std::move(value));
}

/// "lamp" for "lamp cover", and "" for "cover".
std::optional<std::string> nameBeforeCover(const fs::path& file)
{
    constexpr std::string_view word = "cover";
    constexpr const char* separators = " ._-";
    const std::string stem = file.stem();
    if (mediaKindOf(file) != MediaKind::Picture || !lowerCase(stem).ends_with(word))
        return std::nullopt;
    const std::string before = stem.substr(0, stem.size() - word.size());
    const std::string name = before.substr(0, before.find_last_not_of(separators) + 1);
    return before.empty() || name != before ? std::optional(name) : std::nullopt;
}

/// Unless it is there already.
void addValue(Node& entry, const char* key, const std::string& text)
{
    const Node* present = childOf(entry, key);
    const std::span<const Node> listed = present ? Form::oneOrMany(*present) : std::span<const Node>();
    if (std::ranges::any_of(listed, [&text](const Node& value) { return keyOf(value.text) == keyOf(text); }))
        return;
    std::vector<Node> values(listed.begin(), listed.end());
    values.push_back(textNode("", text));
    setValues(entry, key, std::move(values));
}

bool holdsOnlyNames(const Node& value)
{
    return (value.kind != Kind::Map || isByLanguage(value)) &&
           std::ranges::all_of(value.children, holdsOnlyNames);
}

} // namespace

ItemFile itemFileOf(const fs::path& file)
{
    // Three letters are too often a word: "my.cat.jpg".
    const std::string last = file.stem().extension().string();
    const bool couldBe = last.size() == 3 || (last.size() > 4 && last[3] == '-');
    return {file, couldBe ? languageTagOf(last.substr(1)).value_or("") : "",
            nameBeforeCover(file).has_value()};
}

fs::path sharedNameOf(const fs::path& file)
{
    if (const std::string name = nameBeforeCover(file).value_or(""); !name.empty())
        return file.parent_path() / name;
    return file.parent_path() / (itemFileOf(file).language.empty() ? file.stem() : file.stem().stem());
}

std::vector<fs::path> filesOfEntry(const Node& entry, FileFinder& finder)
{
    std::vector<fs::path> files;
    for (const std::string& name : allPlayedBy(entry))
        if (const auto file = finder.lookUp(name); file && std::ranges::count(files, *file) == 0)
            files.push_back(*file);
    return files;
}

std::vector<fs::path> coversOfEntry(const Node& entry, FileFinder& finder)
{
    std::vector<fs::path> files;
    if (const Node* covers = childOf(entry, "looks_like"))
        for (const Node& name : Form::oneOrMany(*covers))
            if (const auto file = finder.lookUp(name.text))
                files.push_back(*file);
    return files;
}

std::set<std::string> barcodesOf(std::span<const Node> entries)
{
    std::set<std::string> all;
    for (const Node& entry : entries)
        if (const Node* barcodes = childOf(entry, "barcode"))
            for (const Node& barcode : Form::oneOrMany(*barcodes))
                all.insert(isbnOf(barcode.text).value_or(barcode.text));
    return all;
}

void addBarcode(Node& entry, const std::string& barcode)
{
    addValue(entry, "barcode", barcode);
}

void addInOrder(std::vector<ItemFile>& files, ItemFile file)
{
    const std::string key = sortKeyOf(file.name);
    const auto comesBefore = [&](const ItemFile& other) {
        return mediaKindOf(other.name) == mediaKindOf(file.name) && sortKeyOf(other.name) < key;
    };
    const auto place = std::find_if(files.rbegin(), files.rend(), comesBefore).base();
    files.insert(place, std::move(file));
}

std::vector<FileGroup> groupFiles(const std::vector<fs::path>& files, const Node& map, FileFinder& finder)
{
    std::map<std::string, std::size_t> entryByName;
    std::map<fs::path, std::set<std::size_t>> entriesIn;
    std::map<fs::path, std::vector<fs::path>> filesIn;
    const std::span<const Node> entries = entriesOf(map);
    for (std::size_t index = 0; index < entries.size(); ++index)
        for (const fs::path& file : filesOfEntry(entries[index], finder)) {
            entryByName.emplace(keyOf(sharedNameOf(file)), index);
            entriesIn[file.parent_path()].insert(index);
            filesIn[file.parent_path()].push_back(file);
        }
    std::set<fs::path> itemFolders;
    for (const fs::path& file : files)
        if (const fs::path folder = file.parent_path(); !entriesIn.contains(folder))
            filesIn[folder].push_back(file);
    for (const auto& [folder, inside] : filesIn)
        if (!folder.empty() && entriesIn[folder].size() <= 1 && isFolderOfPhotos(inside) &&
            std::ranges::any_of(inside, [&](const fs::path& file) {
                return sharedNameOf(file) != sharedNameOf(inside.front());
            }))
            itemFolders.insert(folder);

    std::vector<FileGroup> groups;
    std::map<std::string, std::size_t> places;
    for (const fs::path& file : files) {
        const fs::path folder = file.parent_path();
        const bool isFolder = itemFolders.contains(folder);
        const std::string key = isFolder ? keyOf(folder) + '/' : keyOf(sharedNameOf(file));
        const auto [place, fresh] = places.emplace(key, groups.size());
        if (fresh) {
            FileGroup& group = groups.emplace_back(FileGroup{isFolder ? folder : file, {}, isFolder});
            if (isFolder ? !entriesIn[folder].empty() : entryByName.contains(key))
                if (const std::size_t entry = isFolder ? *entriesIn[folder].begin() : entryByName[key];
                    namesOnlyFiles(entries[entry])) {
                    group.entry = entry;
                    std::ranges::transform(filesOfEntry(entries[entry], finder),
                                           std::back_inserter(group.files), itemFileOf);
                }
        }
        addInOrder(groups[place->second].files, itemFileOf(file));
    }
    return groups;
}

void setFiles(Node& entry, const std::vector<ItemFile>& files)
{
    const std::vector<Node> videos = valuesFor(files, MediaKind::Video);
    std::vector<ItemFile> played = files;
    std::erase_if(played, [&videos](const ItemFile& file) { return file.isCover && !videos.empty(); });
    std::vector<Node> shown = valuesFor(played, MediaKind::Picture);
    const std::vector<Node> sounds = valuesFor(files, MediaKind::Sound);
    const bool narrated = !shown.empty() && videos.empty() && sounds.size() == 1;
    shown.insert(shown.end(), videos.begin(), videos.end());
    if (!narrated)
        shown.insert(shown.end(), sounds.begin(), sounds.end());
    setValues(entry, "play", std::move(shown));
    if (narrated)
        setValues(entry, "sound", sounds);
    else
        std::erase_if(entry.children, [](const Node& value) { return keyword(value.key) == "sound"; });
    for (const ItemFile& file : files)
        if (file.isCover)
            addValue(entry, "looks_like", file.name);
}

bool namesOnlyFiles(const Node& entry)
{
    const auto isPlain = [&entry](const char* key) {
        return !childOf(entry, key) || holdsOnlyNames(*childOf(entry, key));
    };
    return isPlain("play") && isPlain("sound") && !childOf(entry, "from") && !childOf(entry, "to") &&
           !childOf(entry, "captions") && !childOf(entry, "described");
}

Node asEntryMap(const Node& entry)
{
    if (entry.kind == Kind::Map && !isByLanguage(entry))
        return entry;
    Node play = entry;
    play.key = "play";
    return parentNode(Kind::Map, entry.key, {play});
}

void addLanguages(Node& map, const std::vector<std::string>& languages)
{
    Problems reportedByCheck;
    Form form("", reportedByCheck);
    // A show that is in use, and so has its staff cards, keeps English as its default.
    const bool inUse = childOf(map, "languages") || std::ranges::any_of(entriesOf(map), isStaffEntry);
    Languages all = inUse ? readLanguages(map, form) : Languages();
    const std::size_t before = all.size();
    for (const std::string& language : languages)
        if (std::ranges::count(all, language) == 0)
            all.push_back(language);
    if (all.size() == before || all == Languages{"en"})
        return;
    Node list = parentNode(Kind::List, "languages", {});
    list.comment =
        "The first is the default. To show the first two together, add the line two_languages: yes";
    for (const std::string& language : all) {
        list.children.push_back(textNode("", language));
        const std::string code = upperCase("LANGUAGE-" + language);
        const auto isItsCard = [&](const Node& entry) {
            return entry.key == code ||
                   (childOf(entry, "language") && languageNamed(textOf(entry, "language")) == language);
        };
        if (all.size() > 1 && std::ranges::none_of(entriesOf(map), isItsCard))
            collectionOf(map, "codes", Kind::Map)
                .children.push_back(parentNode(Kind::Map, code, {textNode("language", language)}));
    }
    setChild(map, std::move(list));
}

} // namespace curio::authoring
