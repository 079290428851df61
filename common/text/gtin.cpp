#include "common/text/gtin.h"

#include "common/text/text.h"

#include <algorithm>

namespace curio {

namespace {

char checkDigitFor(std::string_view digits)
{
    int sum = 0;
    for (std::size_t i = 0; i < digits.size(); ++i)
        sum += (digits[digits.size() - 1 - i] - '0') * (i % 2 == 0 ? 3 : 1);
    return static_cast<char>('0' + (10 - sum % 10) % 10);
}

bool hasBookPrefix(std::string_view digits)
{
    return digits.starts_with("978") || digits.starts_with("979");
}

} // namespace

bool isAllDigits(std::string_view text)
{
    return !text.empty() && std::ranges::all_of(text, [](char c) { return c >= '0' && c <= '9'; });
}

bool hasGtinCheckDigit(std::string_view digits)
{
    return (digits.size() == 8 || digits.size() == 12 || digits.size() == 13) && isAllDigits(digits) &&
           digits.back() == checkDigitFor(digits.substr(0, digits.size() - 1));
}

std::optional<std::string> eanOfIsbn10(std::string_view isbn)
{
    if (isbn.size() != 10 || !isAllDigits(isbn.substr(0, 9)))
        return std::nullopt;
    int sum = 0;
    for (int i = 0; i < 9; ++i)
        sum += (i + 1) * (isbn[i] - '0');
    if (isbn.back() != "0123456789X"[sum % 11])
        return std::nullopt;
    const std::string digits = "978" + std::string(isbn.substr(0, 9));
    return digits + checkDigitFor(digits);
}

std::optional<std::string> eanOfUpcE(std::string_view digits)
{
    if (digits.size() != 8 || !isAllDigits(digits) || digits.front() > '1')
        return std::nullopt;
    const std::string body(digits.substr(1, 6));
    const char mode = body.back();
    const std::string expanded = mode <= '2'   ? body.substr(0, 2) + mode + "0000" + body.substr(2, 3)
                                 : mode == '3' ? body.substr(0, 3) + "00000" + body.substr(3, 2)
                                 : mode == '4' ? body.substr(0, 4) + "00000" + body[4]
                                               : body.substr(0, 5) + "0000" + mode;
    const std::string ean = std::string{'0', digits.front()} + expanded + digits.back();
    return hasGtinCheckDigit(ean) ? std::optional(ean) : std::nullopt;
}

std::optional<std::string> bareNumberOf(std::string_view typed)
{
    std::string number = lowerCase(typed);
    // Web pages and word processors bring their own hyphens, spaces and direction marks.
    for (const char* part :
         {"isbn-13", "isbn-10", "isbn13:", "isbn10:", "isbn", "ean", "upc", ":", "-", " ", "+", "\u00a0",
          "\u2010", "\u2011", "\u2012", "\u2013", "\u2014", "\u200e", "\u200f"})
        number = replaced(number, part, "");
    if (number.size() == 10 && number.back() == 'x' && isAllDigits(number.substr(0, 9)))
        return number.substr(0, 9) + 'X';
    if (!isAllDigits(number))
        return std::nullopt;
    const bool hasAddOn =
        (number.size() == 15 || number.size() == 18) && (hasBookPrefix(number) || number.starts_with("977"));
    return hasAddOn ? number.substr(0, 13) : number;
}

bool isWrittenAsIsbn(std::string_view typed)
{
    const std::string number = bareNumberOf(typed).value_or("");
    if (!number.empty() && lowerCase(typed).starts_with("isbn"))
        return true;
    return number.size() == 13
               ? hasBookPrefix(number)
               : number.size() == 10 && (number.ends_with('X') || std::ranges::count(typed, '-') == 3);
}

std::optional<std::string> isbnOf(std::string_view typed)
{
    const std::string number = bareNumberOf(typed).value_or("");
    return number.size() == 13 && hasBookPrefix(number) && hasGtinCheckDigit(number) ? number
                                                                                     : eanOfIsbn10(number);
}

} // namespace curio
