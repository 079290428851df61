#include "app/kiosk/screens/game/initials.h"

#include "common/text/text.h"

#include <algorithm>

namespace curio::kiosk {

namespace {

constexpr std::string_view rudeNames =
    "ARS ASS AZZ COC COK COQ CNT CUM DCK DIK DIX FAG FAP FCK FKU FUC FUK FUQ FUX GFY HOE JAP JIZ KKK KNT KOK "
    "KUM KYS NGR NIG NZI PIS POO PUS SEX SHT SUK TIT TWT VAG WNK WOG WOP WTF XXX";

} // namespace

Initials::Initials(std::string_view alphabet)
{
    for (const char byte : trimmed(alphabet).empty() ? "ABCDEFGHIJKLMNOPQRSTUVWXYZ" : alphabet)
        if ((byte & 0xc0) == 0x80 && !letters_.empty()) // the rest of a UTF-8 character
            letters_.back() += byte;
        else if (byte != ' ' && byte != '\n' && byte != '\t')
            letters_.emplace_back(1, byte);
}

int Initials::wrapped(int place) const
{
    const auto count = static_cast<int>(letters_.size());
    return (place % count + count) % count;
}

void Initials::turn(std::size_t wheel, int notches)
{
    places_[wheel] = wrapped(places_[wheel] + notches);
}

bool Initials::turnTo(std::size_t wheel, std::string_view letter)
{
    auto found = std::ranges::find(letters_, letter);
    if (found == letters_.end())
        found = std::ranges::find(letters_, foldedCase(letter), foldedCase);
    if (found != letters_.end())
        places_[wheel] = static_cast<int>(found - letters_.begin());
    return found != letters_.end();
}

const std::string& Initials::letter(std::size_t wheel, int notches) const
{
    return letters_[wrapped(places_[wheel] + notches)];
}

std::string Initials::name(std::size_t wheels) const
{
    std::string letters;
    for (std::size_t wheel = 0; wheel < wheels; ++wheel)
        letters += letter(wheel);
    return letters;
}

int Initials::wayTo(std::size_t wheel, int place) const
{
    const int onwards = wrapped(place - places_[wheel]);
    return onwards == 0 ? 0 : 2 * onwards <= std::ssize(letters_) ? 1 : -1;
}

bool isRude(const std::string& name, const std::vector<std::string>& staffList)
{
    const auto matches = [folded = foldedCase(name)](std::string_view rude) {
        return foldedCase(rude) == folded;
    };
    return std::ranges::any_of(split(rudeNames, ' '), matches) || std::ranges::any_of(staffList, matches);
}

} // namespace curio::kiosk
