#include "app/authoring/spreadsheet/read_sheet.h"

#include "app/authoring/generate/naming.h"
#include "common/files/digest.h"
#include "common/files/file_bytes.h"
#include "common/form/suggestion.h"
#include "common/text/encoding.h"
#include "common/text/gtin.h"
#include "common/text/language.h"
#include "common/text/text.h"
#include "common/text/xlsx.h"

#include <algorithm>
#include <array>

namespace curio::authoring {

namespace fs = std::filesystem;

namespace {

using Table = std::vector<CsvRow>;

/// Of the first five, the earliest that a row fills in is its code.
enum class Field { Code, Number, Isbn, Id, Barcode, Label, About, Credit, File, Cover };

struct Column {
    std::size_t index = 0;
    Field field = Field::Code;
    std::string language{};
};

std::optional<Field> fieldNamed(std::string_view heading)
{
    constexpr std::array<std::string_view, 10> headings{
        "code|qr|qr code|card|card code|tag",
        "accession|accession number|accession no|accession num|acc no|object number|object no|inventory "
        "number|"
        "inventory no|inv no|catalogue number|catalog number|cat no|museum number|rhif derbyn",
        "isbn|isbn13|isbn10|isbn 13|isbn 10",
        "object id|id|number|no|identifier|reference|ref|reference number|item number|item no|item id|rhif",
        "barcode|bar code|barcodes|item barcode|ean|ean13|ean 13|upc|gtin",
        "title|label|name|object name|object title|object|item|item name|book title|teitl|enw",
        "description|about|text|brief description|short description|label "
        "text|summary|story|caption|disgrifiad",
        "credit|credits|credit line|creditline|acknowledgement|acknowledgment|donor|copyright|cydnabyddiaeth",
        "file|files|file s|filename|filenames|file name|file names|folder|media|media "
        "file|image|images|image file|"
        "photo|photos|picture|pictures|video|video file|audio|audio file|sound|narration|play|ffeil",
        "cover|cover image|cover file|cover photo|looks like|clawr"};
    for (std::size_t field = 0; field < headings.size(); ++field)
        if (std::ranges::count(split(headings[field], '|'), heading) > 0)
            return static_cast<Field>(field);
    return std::nullopt;
}

/// "Title", "Title (Welsh)", "title_cy", "Cymraeg title", "Image 2".
std::optional<Column> columnHeaded(std::size_t index, const std::string& heading)
{
    constexpr std::size_t longestHeading = 60;
    const std::string words =
        matchingFormOf(replaced(replaced(heading.substr(0, longestHeading), "（", " "), "）", " "));
    if (const auto field = fieldNamed(words))
        return Column{index, *field,
                      words == "teitl" || words == "enw" || words == "disgrifiad" || words == "cydnabyddiaeth"
                          ? "cy"
                          : ""};
    for (std::size_t gap = words.find(' '); gap != std::string::npos; gap = words.find(' ', gap + 1)) {
        const std::string before = words.substr(0, gap);
        const std::string after = words.substr(gap + 1);
        if (fieldNamed(before) == Field::File && parseNumber(after))
            return Column{index, Field::File};
        for (const auto& [name, rest] : {std::pair(before, after), {after, before}})
            if (const auto field = fieldNamed(name); field >= Field::Label && !fieldNamed(rest))
                if (const auto language = languageNamed(replaced(rest, " ", "-")))
                    return Column{index, *field, *language};
    }
    return std::nullopt;
}

/// Each worksheet, or the text as each separator divides it.
std::vector<Table> readingsOf(const fs::path& file)
{
    constexpr int maxMegabytes = 20;
    const std::string ending = lowerCase(file.extension().string());
    if (ending == ".xls" || ending == ".ods" || ending == ".numbers")
        throw std::invalid_argument("Curio reads XLSX and CSV; save or export it as one of those");
    const std::string bytes = readBytes(file, maxMegabytes);
    if (ending == ".xlsx")
        return parseXlsx(bytes);
    const std::string text = decodeText(bytes).utf8;
    if (!isUtf8(text))
        throw std::invalid_argument("some of its letters cannot be read; save it as \"CSV UTF-8\"");
    return {parseCsv(text, ','), parseCsv(text, ';'), parseCsv(text, '\t')};
}

/// Excel keeps ="007" as text, so other programs write that.
std::string cellText(const CsvRow& row, std::size_t index)
{
    std::string_view text = index < row.size() ? trimmed(row[index]) : "";
    if (text.size() > 3 && text.starts_with("=\"") && text.ends_with('"'))
        text = text.substr(2, text.size() - 3);
    return std::string(text);
}

/// A cell may list several, and a catalogue adds notes such as "(pbk.)".
std::vector<std::string> barcodesIn(const std::string& cell, bool areIsbns)
{
    constexpr std::size_t isbn10Length = 10;
    std::vector<std::string> barcodes;
    const std::string list = isRounded(cell) ? cell : replaced(replaced(cell, ",", ";"), "\n", ";");
    for (const std::string_view part : split(list, ';')) {
        std::string barcode(trimmed(part.substr(0, areIsbns ? part.find('(') : part.size())));
        if (areIsbns && isAllDigits(barcode) && barcode.size() < isbn10Length) // it was taken for a number
            if (const std::string padded = std::string(isbn10Length - barcode.size(), '0') + barcode;
                isbnOf(padded))
                barcode = padded;
        if (!barcode.empty())
            barcodes.push_back(std::move(barcode));
    }
    return barcodes;
}

SheetRow rowOf(const CsvRow& cells, int number, const std::vector<Column>& columns)
{
    SheetRow row{number};
    for (const Column& column : columns) {
        const std::string text = cellText(cells, column.index);
        if (text.empty())
            continue;
        if (const bool isIsbn = column.field == Field::Isbn; isIsbn || column.field == Field::Barcode)
            for (const std::string& barcode : barcodesIn(text, isIsbn)) {
                row.barcodes.emplace_back(isIsbn ? "isbn" : "", barcode);
                row.code = row.code.empty() ? barcode : row.code;
            }
        else if (column.field <= Field::Id && row.code.empty())
            row.code = text;
        else if (column.field >= Field::Label)
            std::array{&row.label, &row.about, &row.credit, &row.files, &row.covers}
                .at(static_cast<int>(column.field) - static_cast<int>(Field::Label))
                ->emplace_back(column.language, text);
    }
    return row;
}

/// Beside a column that names its language, a plain one of the same kind is English.
std::vector<std::string> settleLanguages(std::vector<Column>& columns)
{
    std::vector<std::string> languages;
    for (Column& column : columns) {
        const auto isIn = [&](bool english) {
            return std::ranges::any_of(columns, [&](const Column& other) {
                return other.field == column.field && !other.language.empty() &&
                       (other.language == "en") == english;
            });
        };
        if (column.language.empty() && column.field != Field::File && isIn(false) && !isIn(true))
            column.language = "en";
        if (!column.language.empty() && std::ranges::count(languages, column.language) == 0)
            languages.push_back(column.language);
    }
    return languages;
}

Spreadsheet parse(const fs::path& file)
{
    constexpr std::size_t rowsAboveHeadings = 10;
    constexpr std::size_t maxColumns = 200;
    const std::vector<Table> readings = readingsOf(file);
    std::vector<Column> columns;
    const Table* table = nullptr;
    std::size_t headingRow = 0;
    for (const Table& reading : readings)
        for (std::size_t row = 0; row < std::min(reading.size(), rowsAboveHeadings); ++row) {
            std::vector<Column> found;
            for (std::size_t index = 0; index < std::min(reading[row].size(), maxColumns); ++index)
                if (const auto column = columnHeaded(index, reading[row][index]))
                    found.push_back(*column);
            if (found.size() > std::max<std::size_t>(1, columns.size()))
                std::tie(columns, table, headingRow) = std::tuple(found, &reading, row);
        }
    if (!table)
        throw std::invalid_argument(
            "it has no headings that Curio knows; start it with a row such as: Object number, "
            "Title, Description, Credit, File");
    content::checkFileCount(table->size());

    Spreadsheet sheet{.name = file.filename(), .languages = settleLanguages(columns)};
    for (const Column& column : columns)
        if (column.field != Field::File && column.language.empty() &&
            std::ranges::any_of(columns, [&](const Column& other) {
                return other.field == column.field && !other.language.empty();
            }))
            sheet.remarks.push_back({Problem::Level::Warning,
                                     sheet.name,
                                     {static_cast<int>(headingRow) + 1, static_cast<int>(column.index) + 1},
                                     "the column " + inQuotes((*table)[headingRow][column.index]) +
                                         " is not used, since it names no language and its neighbours do; "
                                         "head it like \"Title (Welsh)\""});
    std::ranges::stable_sort(columns, {}, &Column::field);
    std::string all;
    for (std::size_t index = headingRow; index < table->size(); ++index) {
        SheetRow row = rowOf((*table)[index], static_cast<int>(index) + 1, columns);
        for (const Column& column : columns)
            all += cellText((*table)[index], column.index) + '\n';
        if (index > headingRow &&
            !(row.code.empty() && row.label.empty() && row.files.empty() && row.about.empty()))
            sheet.rows.push_back(std::move(row));
    }
    constexpr std::size_t tagDigits = 12;
    sheet.tag = digestOfText(all).substr(0, tagDigits);
    return sheet;
}

} // namespace

bool isRounded(const std::string& cell)
{
    return cell.find("E+") != std::string::npos && parseNumber(replaced(cell, ",", "."));
}

bool isSpreadsheet(const fs::path& name)
{
    const std::string file = lowerCase(name.filename().string());
    return !file.starts_with('.') && !file.starts_with("~$") &&
           std::ranges::count(split(".csv|.tsv|.xlsx|.xls|.ods|.numbers", '|'),
                              fs::path(file).extension().string()) > 0;
}

std::optional<Spreadsheet> readSpreadsheet(const fs::path& file, Problem::Level level, Problems& problems)
try {
    return parse(file);
} catch (const std::exception& refusal) {
    problems.push_back(
        {level, file.filename(), {}, std::string("this spreadsheet is not used: ") + refusal.what()});
    return std::nullopt;
}

std::optional<Spreadsheet> spreadsheetIn(const content::Listing& listing, Problems& problems)
{
    constexpr std::size_t maxTried = 10;
    std::vector<Spreadsheet> usable;
    Problems refusals;
    for (const content::FileEntry& file : listing.files)
        if (isSpreadsheet(file.name) && usable.size() + refusals.size() < maxTried)
            if (auto sheet = readSpreadsheet(file.path, Problem::Level::Warning, refusals))
                usable.push_back(std::move(*sheet));
    if (usable.empty())
        std::ranges::copy(refusals, std::back_inserter(problems));
    else if (std::ranges::count(usable, usable.front().tag, &Spreadsheet::tag) == std::ssize(usable))
        return usable.front();
    else
        problems.push_back({Problem::Level::Warning,
                            {},
                            {},
                            "there are several spreadsheets, so none is used: " +
                                joined(usable, &Spreadsheet::name) + "; leave only one in the folder"});
    return std::nullopt;
}

} // namespace curio::authoring
