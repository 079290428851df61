// A map does not say which symbology a barcode has. Thirteen digits may be an EAN with a slip in it, or a
// library's own number in Code 128, and only the show's other barcodes can tell.
#include "content/barcodes.h"

#include "common/form/suggestion.h"
#include "common/text/gtin.h"
#include "common/text/text.h"

#include <fmt/core.h>

#include <algorithm>

namespace curio::content {

namespace {

/// As a retail barcode with that number is read, if its check digit is right.
std::vector<std::string> retailReadingsOf(const std::string& number)
{
    std::vector<std::string> readings;
    if (hasGtinCheckDigit(number))
        readings.push_back(number.size() == 12 ? "0" + number : number);
    for (const std::optional<std::string>& ean : {eanOfIsbn10(number), eanOfUpcE(number)})
        if (ean)
            readings.push_back(*ean);
    return readings;
}

/// Labels may print the start and stop characters of Code 39 and Codabar, which readers leave out.
std::string withoutStartAndStop(const std::string& text)
{
    if (text.size() < 3)
        return text;
    const std::string inner = text.substr(1, text.size() - 2);
    const auto isLetter = [](char letter) {
        return std::string_view("ABCDabcd").find(letter) != std::string_view::npos;
    };
    const bool isCodabar = isLetter(text.front()) && isLetter(text.back()) &&
                           inner.find_first_not_of("0123456789-$:/.+") == std::string::npos;
    return isCodabar || (text.front() == '*' && text.back() == '*') ? inner : text;
}

/// How many numbers of one length have a right check digit, and how many a wrong one.
struct Tally {
    int right = 0;
    int wrong = 0;
};

/// Any text may be in a Code 128 or a Data Matrix, so these are only warnings.
void warnOfSlips(const Barcode& barcode, Form& form)
{
    const std::string& typed = barcode.typed;
    const std::size_t separator = typed.find_first_of(",;");
    if (separator != std::string::npos &&
        !retailReadingsOf(bareNumberOf(trimmed(typed.substr(0, separator))).value_or("")).empty())
        form.warning(barcode.place,
                     inQuotes(typed) + " is taken as one barcode; write several as [first, second]");
    else if (typed.find("E+") != std::string::npos && parseNumber(replaced(typed, ",", ".")))
        form.warning(barcode.place,
                     inQuotes(typed) +
                         " has lost digits to a spreadsheet program; type the number under the bars");
    else if (typed.find_first_of("Oo") != std::string::npos && isbnOf(replaced(upperCase(typed), "O", "0")))
        form.warning(barcode.place, inQuotes(typed) + " has the letter O; write a zero in its place");
}

void interpret(Barcode& barcode, const std::map<std::size_t, Tally>& tallies, Form& form)
{
    constexpr int enoughToTell = 3;
    const std::string number = bareNumberOf(barcode.typed).value_or("");
    const Tally tally = tallies.at(number.size());
    const bool isOwnNumbering = tally.wrong > 1 && tally.wrong > tally.right;
    const bool isIsbn = isWrittenAsIsbn(barcode.typed);
    warnOfSlips(barcode, form);
    barcode.readings = retailReadingsOf(number);
    if (!barcode.readings.empty() && (isIsbn || (tally.wrong == 0 && tally.right >= enoughToTell)))
        return;
    const bool hasRetailLength =
        number.size() == 8 || number.size() == 10 || number.size() == 12 || number.size() == 13;
    if (barcode.readings.empty() && isIsbn)
        return form.error(
            barcode.place,
            inQuotes(barcode.typed) +
                " is not an ISBN, since its check digit does not fit the others; compare it with the book");
    if (barcode.readings.empty() && hasRetailLength && !isOwnNumbering)
        form.warning(barcode.place, inQuotes(barcode.typed) +
                                        " has the wrong check digit for an ISBN, EAN or UPC; compare "
                                        "it with the number under the bars");
    for (const std::string& reading : {barcode.typed, number, withoutStartAndStop(barcode.typed)})
        if (!reading.empty() && std::ranges::count(barcode.readings, reading) == 0)
            barcode.readings.push_back(reading);
}

} // namespace

void interpretBarcodes(std::vector<Item>& items, Form& form)
{
    std::map<std::size_t, Tally> tallies;
    for (const Item& item : items)
        for (const Barcode& barcode : item.barcodes) {
            const std::string number = bareNumberOf(barcode.typed).value_or("");
            Tally& tally = tallies[number.size()];
            ++(retailReadingsOf(number).empty() ? tally.wrong : tally.right);
        }
    std::map<std::string, const Item*> owners;
    for (Item& item : items)
        for (Barcode& barcode : item.barcodes) {
            interpret(barcode, tallies, form);
            for (const std::string& reading : barcode.readings)
                if (const Item* owner = owners.emplace(reading, &item).first->second; owner != &item) {
                    form.error(
                        barcode.place,
                        fmt::format("{} is already the barcode of {}, on line {}; remove it from one of them",
                                    inQuotes(barcode.typed), inQuotes(owner->code), owner->place.line));
                    barcode.readings.clear();
                    break;
                }
        }
}

} // namespace curio::content
