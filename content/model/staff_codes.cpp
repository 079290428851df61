#include "content/model/staff_codes.h"

#include "common/text/text.h"
#include "content/map_tree.h"

#include <algorithm>
#include <random>
#include <set>

namespace curio::content {

namespace {

constexpr std::string_view staffPrefix = "STAFF-";
constexpr std::size_t randomLetters = 14; // with the prefix, as many as the smallest QR code holds

std::size_t distinctIn(std::string_view text)
{
    return std::set(text.begin(), text.end()).size();
}

bool startsWithGeneratedCode(std::string_view text)
{
    return text.starts_with(staffPrefix) && text.size() >= staffPrefix.size() + randomLetters &&
           text.substr(staffPrefix.size(), randomLetters).find_first_not_of(codeAlphabet) ==
               std::string_view::npos;
}

} // namespace

std::string newStaffCode()
{
    std::random_device random("/dev/urandom");
    std::string code(staffPrefix);
    for (std::size_t i = 0; i < randomLetters; ++i)
        code += codeAlphabet[random() % codeAlphabet.size()];
    return isGuessable(code) ? newStaffCode() : code;
}

bool isGuessable(std::string_view code)
{
    constexpr std::size_t minDistinctGenerated = 4;
    constexpr std::size_t minDistinct = 8;
    constexpr std::size_t minWithDigits = 12;
    constexpr std::size_t minWithoutDigits = 20;
    std::string rest = lowerCase(code);
    std::erase_if(rest, [](unsigned char letter) { return letter < 0x80 && !std::isalnum(letter); });
    std::vector<std::string> obvious = commandNames();
    obvious.insert(obvious.end(), {"staff", "curio", "card", "admin", "secret", "password", "123456789"});
    for (const std::string& word : obvious)
        rest = replaced(rest, word, "");
    const auto digits =
        std::ranges::count_if(rest, [](unsigned char letter) { return std::isdigit(letter); });
    if (startsWithGeneratedCode(code) && rest.size() >= minWithDigits)
        return distinctIn(rest) < minDistinctGenerated;
    return distinctIn(rest) < minDistinct || rest.size() < (digits > 0 ? minWithDigits : minWithoutDigits);
}

std::vector<std::string> generatedCodesIn(std::string_view text)
{
    std::vector<std::string> codes;
    for (auto at = text.find(staffPrefix); at != std::string_view::npos; at = text.find(staffPrefix, at + 1))
        if (startsWithGeneratedCode(text.substr(at)))
            codes.emplace_back(text.substr(at, staffPrefix.size() + randomLetters));
    return codes;
}

void hideStaffCodes(Problems& problems, const Node& map)
{
    const std::vector<std::string> listed = secretCodesOf(map);
    for (Problem& problem : problems)
        for (const auto& codes : {listed, generatedCodesIn(problem.message)})
            for (const std::string& code : codes)
                problem.message = replaced(problem.message, code, "(a staff code)");
}

} // namespace curio::content
