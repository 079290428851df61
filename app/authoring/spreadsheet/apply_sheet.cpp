#include "app/authoring/spreadsheet/apply_sheet.h"

#include "app/authoring/generate/grouping.h"
#include "app/authoring/generate/naming.h"
#include "common/files/digest.h"
#include "common/form/suggestion.h"
#include "common/text/text.h"

#include <algorithm>
#include <array>

namespace curio::authoring {

namespace fs = std::filesystem;
using namespace content;

namespace {

/// Finds each row's files: those that it names, and then those that are named after it.
class RowMatcher {
public:
    RowMatcher(const std::vector<SheetRow>& rows, const std::vector<fs::path>& files, Form& form)
        : matched_(rows.size())
    {
        for (const fs::path& file : files) {
            byFullName_[matchingFormOf(file.string())].push_back(file);
            if (file.has_parent_path())
                byFullName_[matchingFormOf(file.filename().string())].push_back(file);
            for (const std::string& name : namesOf(file))
                byName_[name].push_back(file);
        }
        for (std::size_t index = 0; index < rows.size(); ++index)
            for (const auto& [language, cell] : rows[index].files)
                takeNamed(index, language, cell, rows[index].number, form);

        std::map<std::string, std::size_t> byCode;
        std::map<std::string, std::size_t> byOtherName;
        for (std::size_t index = 0; index < rows.size(); ++index) {
            byCode.emplace(matchingFormOf(rows[index].code), index);
            byCode.emplace(replaced(rows[index].code, "-", ""), index); // an ISBN
            for (const ItemFile& file : matched_[index])
                byOtherName.emplace(namesOf(file.name).front(), index);
            for (const auto& [language, label] :
                 matched_[index].empty() ? rows[index].label : SheetRow::Cells())
                byOtherName.emplace(matchingFormOf(label), index);
        }
        byCode.erase("");
        for (const fs::path& file : files)
            if (const auto row = taken_.contains(file) || roleOf(file) != Role::Item
                                     ? std::nullopt
                                     : rowNaming(file, byCode, byOtherName))
                take(*row, itemFileOf(file));
    }

    const std::vector<ItemFile>& filesOf(std::size_t row) const { return matched_[row]; }
    bool isTaken(const fs::path& file) const { return taken_.contains(file); }

private:
    /// Its own, then its folder's.
    static std::vector<std::string> namesOf(const fs::path& file)
    {
        std::vector<std::string> names{matchingFormOf(sharedNameOf(file).filename().string())};
        for (const fs::path& folder : {file.parent_path().filename(), file.parent_path()})
            if (const std::string name = matchingFormOf(folder.string());
                !name.empty() && std::ranges::count(names, name) == 0)
                names.push_back(name);
        return names;
    }

    /// "1987.1.3" and "12-03-2024" are other numbers than 1987.1 and 12, whereas "1987.1_3" is a third photo.
    static bool continuesNumber(const fs::path& file, const std::string& rest)
    {
        const bool isCount =
            rest.size() <= 3 && parseNumber(rest) && !sharedNameOf(file).string().ends_with('.' + rest);
        return std::isdigit(static_cast<unsigned char>(rest.front())) && !isCount;
    }

    /// "1987.10 front" belongs to 1987.10, unless a row has a longer code that it also starts with.
    static std::optional<std::size_t> rowNaming(const fs::path& file,
                                                const std::map<std::string, std::size_t>& byCode,
                                                const std::map<std::string, std::size_t>& byOtherName)
    {
        std::vector<std::string> names = namesOf(file);
        std::ranges::reverse(names); // a folder says more than the number of a photo in it
        for (const std::string& name : names) {
            for (const auto* known : {&byCode, &byOtherName})
                if (known->contains(name))
                    return known->at(name);
            for (std::size_t gap = name.rfind(' '); gap != std::string::npos && gap > 0;
                 gap = name.rfind(' ', gap - 1))
                if (byCode.contains(name.substr(0, gap)) && !continuesNumber(file, name.substr(gap + 1)))
                    return byCode.at(name.substr(0, gap));
        }
        return std::nullopt;
    }

    std::vector<fs::path> named(std::string_view typed) const
    {
        const std::string path = replaced(typed, "\\", "/");
        for (const std::string& name : {path, fs::path(path).filename().string()})
            for (const auto* known : {&byFullName_, &byName_})
                if (const auto found = known->find(matchingFormOf(name)); found != known->end())
                    return found->second;
        return {};
    }

    void takeNamed(std::size_t row, const std::string& language, const std::string& cell, int number,
                   Form& form)
    {
        std::string list = cell;
        if (named(cell).empty() || cell.find_first_of(";|\n") != std::string::npos)
            std::ranges::replace_if(
                list, [](char sign) { return std::string_view(";|,").find(sign) != std::string_view::npos; },
                '\n');
        for (const std::string_view name : split(list, '\n')) {
            const std::vector<fs::path> files = named(trimmed(name));
            if (files.empty() && !trimmed(name).empty())
                form.warning({number, 1}, "there is no file or folder " + inQuotes(trimmed(name)) +
                                              "; copy it into the show's folder, or correct its name");
            for (const fs::path& file : files)
                take(row, language.empty() ? itemFileOf(file) : ItemFile{file, language});
        }
    }

    void take(std::size_t row, ItemFile file)
    {
        taken_.insert(file.name);
        if (std::ranges::count(matched_[row], file.name, &ItemFile::name) == 0)
            matched_[row].push_back(std::move(file));
    }

    std::map<std::string, std::vector<fs::path>> byFullName_;
    std::map<std::string, std::vector<fs::path>> byName_;
    std::vector<std::vector<ItemFile>> matched_;
    std::set<fs::path> taken_;
};

void setText(Node& entry, const char* key, const SheetRow::Cells& cells)
{
    Node value = parentNode(Node::Kind::Map, key, {});
    for (const auto& [language, text] : cells)
        if (!language.empty() && !childOf(value, language))
            value.children.push_back(textNode(language, text));
    if (!cells.empty())
        setChild(entry, value.children.empty() ? textNode(key, cells.front().second) : value);
}

/// Excel writes a long number so, unless its column is text, and the last digits are then lost.
bool isRounded(const std::string& code)
{
    return code.find("E+") != std::string::npos && parseNumber(replaced(code, ",", "."));
}

using Tags = std::set<std::string, std::less<>>;

std::string tagOf(const SheetRow& row, std::string_view field, const SheetRow::Cells& cells)
{
    constexpr std::size_t digits = 7;
    std::string all = (row.code.empty() && !row.label.empty() ? row.label.front().second : row.code) + '\n' +
                      std::string(field);
    for (const auto& [language, text] : cells)
        all.append("\n").append(language).append(text);
    return digestOfText(all).substr(0, digits);
}

std::array<std::pair<const char*, const SheetRow::Cells*>, 3> textsOf(const SheetRow& row)
{
    return {{{"label", &row.label}, {"about", &row.about}, {"credit", &row.credit}}};
}

/// Of its files, and of each text that it has.
Tags tagsOf(const SheetRow& row)
{
    Tags tags{tagOf(row, "files", row.files)};
    for (const auto& [key, cells] : textsOf(row))
        if (!cells->empty())
            tags.insert(tagOf(row, key, *cells));
    return tags;
}

class SheetApplier {
public:
    SheetApplier(Node& map, const Spreadsheet& sheet, FileFinder& finder, Form& form)
        : entries_(collectionOf(map, "codes", Node::Kind::Map).children), finder_(finder), form_(form)
    {
        for (const SheetRow& row : sheet.rows)
            rowCodes_.insert(row.code);
        for (std::size_t index = 0; index < entries_.size(); ++index) {
            byCode_.emplace(entries_[index].key, index);
            for (const fs::path& file : filesOfEntry(entries_[index], finder_))
                if (byFile_.emplace(file, index).second)
                    filesInUse_.push_back(file);
        }
    }

    const std::vector<fs::path>& filesInUse() const { return filesInUse_; }

    /// `known` are the tags of the cells that the map has taken in before.
    void apply(const SheetRow& row, const std::vector<ItemFile>& files, const Tags& known)
    {
        const auto isNew = [this](const ItemFile& file) { return !byFile_.contains(file.name); };
        const bool sameFiles =
            known.contains(tagOf(row, "files", row.files)) && std::ranges::none_of(files, isNew);
        if (!row.code.empty() && rowCodes_.count(row.code) > 1)
            return warn(row, "is the number of several rows, so none of them is used; correct it, and if it "
                             "has lost a zero, as 1987.10 does, make that column text");
        if (sameFiles &&
            std::ranges::all_of(tagsOf(row), [&](const auto& tag) { return known.contains(tag); }))
            return;
        const std::size_t before = entries_.size();
        const auto index = entryFor(row, files);
        if (!index)
            return;
        Node& entry = entries_[*index] = asEntryMap(entries_[*index]);
        for (const auto& [key, cells] : textsOf(row))
            if (*index == before || !known.contains(tagOf(row, key, *cells)))
                setText(entry, key, *cells);
        if (*index == before && row.label.empty())
            setChild(entry, textNode("label", labelFor(sharedNameOf(files.front().name).filename())));
        const std::vector<fs::path> had = filesOfEntry(entry, finder_);
        if (sameFiles || files.empty() || std::ranges::is_permutation(had, files, {}, {}, &ItemFile::name))
            return;
        if (namesOnlyFiles(entry))
            setFiles(entry, files);
        else
            warn(row, "has times or volumes of its own in the map, so its files stay as they are; change "
                      "them there");
    }

private:
    void warn(const SheetRow& row, const std::string& what) const
    {
        const std::string name = !row.code.empty()    ? row.code
                                 : !row.label.empty() ? row.label.front().second
                                                      : "";
        form_.warning({row.number, 1}, (name.empty() ? "this row" : inQuotes(name)) + " " + what);
    }

    std::optional<std::size_t> entryFor(const SheetRow& row, const std::vector<ItemFile>& files)
    {
        if (isRounded(row.code))
            warn(row, "has lost digits to the spreadsheet program; make that column text, and type the "
                      "number again");
        const std::string code = isRounded(row.code) ? "" : row.code;
        if (const auto same = byCode_.find(code); same != byCode_.end()) {
            if (!playedBy(entries_[same->second]).empty() && updated_.insert(same->second).second)
                return same->second;
            warn(row, "is already the code of another card, so this row is left out; give it its own");
            return std::nullopt;
        }
        for (const ItemFile& file : files)
            if (const auto user = byFile_.find(file.name); user != byFile_.end() &&
                                                           !rowCodes_.contains(entries_[user->second].key) &&
                                                           updated_.insert(user->second).second)
                return user->second;
        if (files.empty()) {
            warn(row, std::string("has no file, so it gets no card; name a file or folder after it, or give "
                                  "one in a File column") +
                          (parseNumber(row.code) ? ", or if it has lost a zero, make that column text" : ""));
            return std::nullopt;
        }
        std::string fresh = code;
        for (std::size_t extra = 0; fresh.empty() || byCode_.contains(fresh); ++extra)
            fresh = codeFor(files.front().name, extra);
        byCode_.emplace(fresh, entries_.size());
        updated_.insert(entries_.size());
        entries_.push_back(parentNode(Node::Kind::Map, fresh, {}));
        return entries_.size() - 1;
    }

    std::vector<Node>& entries_;
    FileFinder& finder_;
    Form& form_;
    std::map<std::string, std::size_t> byCode_;
    std::map<fs::path, std::size_t> byFile_;
    std::vector<fs::path> filesInUse_;
    std::multiset<std::string> rowCodes_; ///< an entry with one of these belongs to that row
    std::set<std::size_t> updated_;
};

} // namespace

std::vector<fs::path> applySpreadsheet(Node& map, const Spreadsheet& sheet, bool again,
                                       const std::vector<fs::path>& newFiles, FileFinder& finder,
                                       Problems& problems)
{
    Tags known;
    for (const std::string noted = again ? "" : textOf(map, "known_sheet");
         const std::string_view tag : split(noted, ' '))
        known.emplace(tag);
    Tags present;
    for (const SheetRow& row : sheet.rows)
        present.merge(tagsOf(row));
    Problems repeated;
    Problems& told = known == present ? repeated : problems;
    std::ranges::copy(sheet.remarks, std::back_inserter(told));
    Form form(sheet.name, told);

    SheetApplier applier(map, sheet, finder, form);
    std::map<std::string, fs::path> sorted;
    for (const auto* some : {&applier.filesInUse(), &newFiles})
        for (const fs::path& file : *some)
            sorted.emplace(sortKeyOf(file) + file.string(), file);
    std::vector<fs::path> files(sorted.size());
    std::ranges::transform(sorted, files.begin(), [](const auto& keyed) { return keyed.second; });
    const RowMatcher matcher(sheet.rows, files, form);
    for (std::size_t row = 0; row < sheet.rows.size(); ++row)
        applier.apply(sheet.rows[row], matcher.filesOf(row), known);

    if (known != present)
        addLanguages(map, sheet.languages);
    Node tags = textNode("known_sheet", joined(present, {}, " "));
    tags.comment = "By these, Curio knows which cells of the spreadsheet have changed.";
    if (!present.empty())
        setChild(map, std::move(tags));

    std::vector<fs::path> left = newFiles;
    const std::set<fs::path> used = filesUsedBy(map, finder);
    std::erase_if(left, [&used](const fs::path& file) { return used.contains(file); });
    for (const fs::path& file : left)
        if (roleOf(file) == Role::Item && !matcher.isTaken(file))
            Form(sheet.name, problems)
                .warning({}, inQuotes(file.string()) +
                                 " is in no row, so its card is made from its "
                                 "name; name it after a row's number, or give it in a File column");
    return left;
}

} // namespace curio::authoring
