#include "app/editor/access/sessions.h"

#include <fmt/format.h>

#include <algorithm>
#include <random>

namespace curio::editor {

namespace {

constexpr std::size_t pinDigits = 6;

std::string randomText(std::string_view alphabet, std::size_t length)
{
    std::random_device system("/dev/urandom");
    std::uniform_int_distribution<std::size_t> place(0, alphabet.size() - 1);
    std::string text(length, ' ');
    std::ranges::generate(text, [&] { return alphabet[place(system)]; });
    return text;
}

/// 128 bits.
std::string newToken()
{
    return randomText("0123456789abcdef", 32);
}

/// Its time does not tell how much of the guess was right.
bool matches(const std::string& guess, const std::string& secret)
{
    if (secret.empty() || guess.size() != secret.size())
        return false;
    int difference = 0;
    for (std::size_t place = 0; place < secret.size(); ++place)
        difference |= guess[place] ^ secret[place];
    return difference == 0;
}

} // namespace

const Pairing& Sessions::pair(Instant now)
{
    return pairing_.emplace(
        Pairing{newToken(), randomText("0123456789", pinDigits), now + Pairing::lifetime});
}

std::optional<Pairing> Sessions::pairing(Instant now) const
{
    return pairing_ && now < pairing_->until ? pairing_ : std::nullopt;
}

const std::string& Sessions::makeStandingToken()
{
    return standingToken_ = newToken();
}

bool Sessions::isToken(const std::string& secret, Instant now) const
{
    return matches(secret, standingToken_) || (pairing(now) && matches(secret, pairing_->token));
}

std::optional<std::string> Sessions::signIn(const std::string& secret, Instant now)
{
    if (!isToken(secret, now) && !(pairing(now) && matches(secret, pairing_->pin))) {
        if (pairing_ && secret.size() == pinDigits && ++pairing_->tries >= Pairing::maxTries)
            pairing_->pin.clear();
        return std::nullopt;
    }
    if (!matches(secret, standingToken_))
        pairing_.reset();
    noteUse(now);
    return *ids_.insert(newToken()).first;
}

bool Sessions::contains(const std::string& id) const
{
    return std::ranges::any_of(ids_, [&](const std::string& each) { return matches(id, each); });
}

bool Sessions::areOver(Instant now) const
{
    return !pairing(now) && (ids_.empty() || now - usedAt_ >= idleTime);
}

} // namespace curio::editor
