#include "common/text/xlsx.h"

#include "common/handle.h"
#include "common/text/text.h"

#include <fmt/format.h>
#include <libxml/parser.h>
#include <zip.h>

#include <map>
#include <stdexcept>

namespace curio {

namespace {

using Document = Handle<xmlDoc, xmlFreeDoc>;

constexpr std::size_t maxPartBytes = 30'000'000;
constexpr std::size_t maxRows = 20'000;
constexpr std::size_t maxColumns = 200;
constexpr int maxWorksheets = 20;

/// Null if the workbook has no such part.
Document partOf(zip_t& archive, const std::string& name)
{
    zip_stat_t facts{};
    const Handle<zip_file_t, zip_fclose> file(zip_fopen(&archive, name.c_str(), 0));
    if (!file || zip_stat(&archive, name.c_str(), 0, &facts) != 0)
        return nullptr;
    if (facts.size > maxPartBytes)
        throw std::invalid_argument("it holds over 30 MB of text; save only the show's own rows");
    std::string xml(facts.size, '\0');
    zip_fread(file.get(), xml.data(), xml.size());
    Document part(xmlReadMemory(xml.data(), static_cast<int>(xml.size()), "", nullptr,
                                XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING));
    if (!part || part->intSubset)
        throw std::invalid_argument("it is damaged; save it again");
    return part;
}

std::vector<xmlNode*> childrenOf(const xmlNode* parent, const char* name)
{
    std::vector<xmlNode*> found;
    for (xmlNode* child = parent ? parent->children : nullptr; child; child = child->next)
        if (child->type == XML_ELEMENT_NODE && xmlStrEqual(child->name, BAD_CAST name))
            found.push_back(child);
    return found;
}

xmlNode* childOf(const xmlNode* parent, const char* name)
{
    const auto all = childrenOf(parent, name);
    return all.empty() ? nullptr : all.front();
}

std::string taken(xmlChar* text)
{
    std::string copy = text ? reinterpret_cast<const char*>(text) : "";
    xmlFree(text);
    return copy;
}

std::string attributeOf(const xmlNode* node, const char* name)
{
    return taken(xmlGetProp(node, BAD_CAST name));
}

std::size_t indexIn(std::string_view text)
{
    return static_cast<std::size_t>(std::clamp(parseNumber(text).value_or(0), 0.0, 1e9));
}

/// Its plain text or its runs, without any phonetic guide.
std::string textOf(const xmlNode* string)
{
    std::string text = taken(xmlNodeGetContent(childOf(string, "t")));
    for (const xmlNode* run : childrenOf(string, "r"))
        text += taken(xmlNodeGetContent(childOf(run, "t")));
    return replaced(text, "_x000D_", "");
}

std::vector<std::string> numberFormatsOf(const Document& styles)
{
    const xmlNode* root = xmlDocGetRootElement(styles.get());
    std::map<std::string, std::string> byId{{"1", "0"}, {"2", "0.00"}};
    for (const xmlNode* format : childrenOf(childOf(root, "numFmts"), "numFmt"))
        byId[attributeOf(format, "numFmtId")] = attributeOf(format, "formatCode");
    std::vector<std::string> formats;
    for (const xmlNode* style : childrenOf(childOf(root, "cellXfs"), "xf"))
        formats.push_back(byId[attributeOf(style, "numFmtId")]);
    return formats;
}

std::string shownAs(double number, const std::string& format)
{
    constexpr std::size_t longestFormat = 30;
    if (format.empty() || format.size() > longestFormat ||
        format.find_first_not_of("0.") != std::string::npos)
        return fmt::format("{:.15g}", number);
    const std::size_t point = format.find('.');
    return fmt::format("{:0{}.{}f}", number, format.size(),
                       point == std::string::npos ? 0 : format.size() - point - 1);
}

struct Workbook {
    std::vector<std::string> strings;
    std::vector<std::string> formats;

    std::string valueOf(const xmlNode* cell) const
    {
        const std::string type = attributeOf(cell, "t");
        std::string value = taken(xmlNodeGetContent(childOf(cell, "v")));
        const std::size_t style = indexIn(attributeOf(cell, "s"));
        if (type == "s")
            return indexIn(value) < strings.size() ? strings[indexIn(value)] : "";
        if (type == "inlineStr")
            return textOf(childOf(cell, "is"));
        if (const auto number = type.empty() || type == "n" ? parseNumber(value) : std::nullopt)
            return shownAs(*number, style < formats.size() ? formats[style] : "");
        return type == "e" ? "" : value;
    }

    std::vector<CsvRow> rowsOf(const Document& sheet) const
    {
        std::vector<CsvRow> rows;
        std::size_t bytes = 0;
        for (const xmlNode* row :
             childrenOf(childOf(xmlDocGetRootElement(sheet.get()), "sheetData"), "row")) {
            CsvRow cells;
            for (const xmlNode* cell : childrenOf(row, "c")) {
                std::size_t column = 0;
                for (const char letter : attributeOf(cell, "r").substr(0, 3))
                    column = letter >= 'A' && letter <= 'Z' ? 26 * column + letter - 'A' + 1 : column;
                if (column > maxColumns)
                    break;
                cells.resize(std::max(column, cells.size() + 1));
                bytes += (cells.back() = valueOf(cell)).size();
            }
            if (std::ranges::all_of(cells, &std::string::empty))
                continue;
            const std::size_t number = std::max(indexIn(attributeOf(row, "r")), rows.size() + 1);
            if (number > maxRows || bytes > maxPartBytes)
                throw std::invalid_argument(
                    "it has over 20,000 rows or 30 MB of text; save only the show's own rows");
            rows.resize(number);
            rows.back() = std::move(cells);
        }
        return rows;
    }
};

} // namespace

std::vector<std::vector<CsvRow>> parseXlsx(std::string_view bytes)
{
    Handle<zip_source_t, zip_source_free> source(
        zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr));
    const Handle<zip_t, zip_discard> archive(zip_open_from_source(source.get(), ZIP_RDONLY, nullptr));
    if (!archive)
        throw std::invalid_argument("it is damaged, or has a password; save it again as XLSX, without one");
    std::ignore = source.release(); // to the archive

    Workbook workbook{.formats = numberFormatsOf(partOf(*archive, "xl/styles.xml"))};
    const Document strings = partOf(*archive, "xl/sharedStrings.xml");
    for (const xmlNode* string : childrenOf(xmlDocGetRootElement(strings.get()), "si"))
        workbook.strings.push_back(textOf(string));
    std::vector<std::vector<CsvRow>> sheets;
    for (int number = 1; number <= maxWorksheets; ++number)
        if (const Document sheet = partOf(*archive, fmt::format("xl/worksheets/sheet{}.xml", number)))
            sheets.push_back(workbook.rowsOf(sheet));
    return sheets;
}

} // namespace curio
