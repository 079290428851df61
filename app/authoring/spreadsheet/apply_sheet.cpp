#include "app/authoring/spreadsheet/apply_sheet.h"

#include "app/authoring/generate/naming.h"
#include "app/authoring/spreadsheet/match_files.h"
#include "common/files/digest.h"
#include "common/form/suggestion.h"
#include "common/text/gtin.h"
#include "common/text/text.h"

#include <algorithm>
#include <array>

namespace curio::authoring {

namespace fs = std::filesystem;
using namespace content;

namespace {

void setText(Node& entry, const char* key, const SheetRow::Cells& cells)
{
    Node value = parentNode(Node::Kind::Map, key, {});
    for (const auto& [language, text] : cells)
        if (!language.empty() && !childOf(value, language))
            value.children.push_back(textNode(language, text));
    if (!cells.empty())
        setChild(entry, value.children.empty() ? textNode(key, cells.front().second) : value);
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

/// Of its files, its barcodes, and of each text that it has.
Tags tagsOf(const SheetRow& row)
{
    Tags tags{tagOf(row, "files", row.files)};
    if (!row.barcodes.empty())
        tags.insert(tagOf(row, "barcode", row.barcodes));
    for (const auto& [key, cells] : textsOf(row))
        if (!cells->empty())
            tags.insert(tagOf(row, key, *cells));
    return tags;
}

class SheetApplier {
public:
    SheetApplier(Node& map, const Spreadsheet& sheet, FileFinder& finder, Form& form)
        : entries_(collectionOf(map, "codes", Node::Kind::Map).children),
          barcodes_(barcodesOf(entries_)),
          finder_(finder),
          form_(form)
    {
        for (const SheetRow& row : sheet.rows)
            rowCodes_.insert(row.code);
        for (std::size_t index = 0; index < entries_.size(); ++index) {
            byCode_.emplace(entries_[index].key, index);
            for (const fs::path& file : filesOf(entries_[index]))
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
        if (*index == before || !known.contains(tagOf(row, "barcode", row.barcodes)))
            addBarcodes(entry, row);
        const std::vector<fs::path> had = filesOf(entry);
        if (sameFiles || files.empty() || std::ranges::is_permutation(had, files, {}, {}, &ItemFile::name))
            return;
        if (namesOnlyFiles(entry))
            setFiles(entry, files);
        else
            warn(row, "has times or volumes of its own in the map, so its files stay as they are; change "
                      "them there");
    }

private:
    std::vector<fs::path> filesOf(const Node& entry) const
    {
        std::vector<fs::path> files = filesOfEntry(entry, finder_);
        for (const fs::path& cover : coversOfEntry(entry, finder_))
            if (std::ranges::count(files, cover) == 0)
                files.push_back(cover);
        return files;
    }

    /// A slip in one cell must not refuse the whole spreadsheet, as it would in the map.
    void addBarcodes(Node& entry, const SheetRow& row)
    {
        std::set<std::string> own = barcodesOf({&entry, 1});
        for (const auto& [kind, typed] : row.barcodes) {
            const std::string key = isbnOf(typed).value_or(typed);
            if (!own.insert(key).second || (isRounded(typed) && typed == row.code))
                continue;
            if (isRounded(typed))
                warn(row, "has a barcode that has lost digits to the spreadsheet program; make that column "
                          "text, and type the number again");
            else if (!isbnOf(typed) && (kind == "isbn" || isWrittenAsIsbn(typed)))
                warn(row, "has the ISBN " + inQuotes(typed) +
                              ", whose check digit does not fit; compare it with the book");
            else if (!barcodes_.insert(key).second)
                warn(row, "has the same barcode as another item, so it starts only that one");
            else
                addBarcode(entry, typed);
        }
    }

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
    std::set<std::string> barcodes_;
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
    const auto matched = matchFiles(sheet.rows, files, form);
    std::set<fs::path> inSomeRow;
    for (std::size_t row = 0; row < sheet.rows.size(); ++row) {
        applier.apply(sheet.rows[row], matched[row], known);
        std::ranges::transform(matched[row], std::inserter(inSomeRow, inSomeRow.end()), &ItemFile::name);
    }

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
        if (roleOf(file) == Role::Item && !inSomeRow.contains(file))
            Form(sheet.name, problems)
                .warning({}, inQuotes(file.string()) +
                                 " is in no row, so its card is made from its "
                                 "name; name it after a row's number, or give it in a File column");
    return left;
}

} // namespace curio::authoring
