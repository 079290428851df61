#include "app/authoring/spreadsheet/match_files.h"

#include "app/authoring/generate/naming.h"
#include "common/form/suggestion.h"
#include "common/text/gtin.h"
#include "common/text/text.h"

#include <algorithm>

namespace curio::authoring {

namespace fs = std::filesystem;

namespace {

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
        for (std::size_t index = 0; index < rows.size(); ++index) {
            for (const auto& [language, cell] : rows[index].covers)
                takeNamed(index, language, cell, rows[index].number, form);
            for (ItemFile& file : matched_[index])
                file.isCover = content::mediaKindOf(file.name) == content::MediaKind::Picture;
            for (const auto& [language, cell] : rows[index].files)
                takeNamed(index, language, cell, rows[index].number, form);
        }

        std::map<std::string, std::size_t> byCode;
        std::map<std::string, std::size_t> byOtherName;
        for (std::size_t index = 0; index < rows.size(); ++index) {
            byCode.emplace(matchingFormOf(rows[index].code), index);
            for (const auto& [kind, barcode] : rows[index].barcodes)
                byCode.emplace(isbnOf(barcode).value_or(matchingFormOf(barcode)), index);
            for (const ItemFile& file : matched_[index])
                byOtherName.emplace(namesOf(file.name).front(), index);
            for (const auto& [language, label] : std::ranges::all_of(matched_[index], &ItemFile::isCover)
                                                     ? rows[index].label
                                                     : SheetRow::Cells())
                byOtherName.emplace(matchingFormOf(label), index);
        }
        byCode.erase("");
        for (const fs::path& file : files)
            if (const auto row = taken_.contains(file) || roleOf(file) != Role::Item
                                     ? std::nullopt
                                     : rowNaming(file, byCode, byOtherName))
                take(*row, itemFileOf(file));
    }

    const std::vector<std::vector<ItemFile>>& matched() const { return matched_; }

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
        for (const fs::path& part : {file.parent_path().filename(), sharedNameOf(file).filename()})
            if (const auto isbn = splitIsbn(part).first)
                names.push_back(*isbn);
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

} // namespace

std::vector<std::vector<ItemFile>> matchFiles(const std::vector<SheetRow>& rows,
                                              const std::vector<fs::path>& files, Form& form)
{
    return RowMatcher(rows, files, form).matched();
}

} // namespace curio::authoring
