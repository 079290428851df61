#include "app/kiosk/input/code_gate.h"

#include <algorithm>

namespace curio::kiosk {

namespace {

/// Between the second that a code may drop out for, and the two after which it must act again.
constexpr Seconds awayTime = 1600ms;
constexpr Seconds memoryTime = 1min;
constexpr Seconds repeatTime = 600ms;
constexpr Seconds furnitureTime = 10s;
constexpr std::size_t maxFurniture = 256;

} // namespace

CodeGate::Spot CodeGate::Spot::of(const vision::Outline& outline)
{
    const auto& [a, b, c, d] = outline;
    return {(a + b + c + d) / 4, (distance(a, b) + distance(b, c) + distance(c, d) + distance(d, a)) / 4};
}

bool CodeGate::Spot::near(const Spot& other) const
{
    const auto [smaller, larger] = std::minmax(side, other.side);
    return distance(centre, other.centre) <= 0.4 * larger && larger <= 1.3 * smaller;
}

std::optional<vision::Code> CodeGate::admit(const vision::CodeObservation& observation)
{
    const Instant now = observation.capturedAt;
    std::erase_if(presences_, [&](const auto& entry) { return now - entry.second.lastSeen > memoryTime; });
    const bool contested = winnerStaysIn(observation);

    // Of several that arrive together, the owner's beats a foreign one, and the nearer beats the further.
    const auto rank = [this](const vision::Code& code) {
        return std::pair(kindOf_(code.text) != Kind::Foreign, Spot::of(code.outline).side);
    };
    std::optional<vision::Code> admitted;
    for (const vision::Code& code : withoutFurniture(observation.codes))
        if (acts(code, now, contested) && (!admitted || rank(code) > rank(*admitted)))
            admitted = code;
    if (admitted && admitted->text != winner_) {
        winner_ = admitted->text;
        wonAt_ = now;
    }
    return admitted;
}

bool CodeGate::winnerStaysIn(const vision::CodeObservation& observation) const
{
    const auto winner = presences_.find(winner_);
    return winner != presences_.end() && observation.capturedAt - winner->second.lastSeen <= awayTime &&
           std::ranges::count(observation.codes, winner_, &vision::Code::text) > 0;
}

std::vector<vision::Code> CodeGate::withoutFurniture(const std::vector<vision::Code>& codes)
{
    const auto isAt = [](const vision::Code& code, const auto& piece) {
        return code.text == piece.first && Spot::of(code.outline).near(piece.second);
    };
    // A piece has moved if its code is seen, but not in its place. Seen in both, the other is a second copy.
    std::erase_if(furniture_, [&](const auto& piece) {
        return std::ranges::count(codes, piece.first, &vision::Code::text) > 0 &&
               std::ranges::none_of(codes, [&](const vision::Code& code) { return isAt(code, piece); });
    });
    std::vector<vision::Code> held = codes;
    std::erase_if(held, [&](const vision::Code& code) {
        return std::ranges::any_of(furniture_, [&](const auto& piece) { return isAt(code, piece); });
    });
    return held;
}

bool CodeGate::acts(const vision::Code& code, Instant now, bool contested)
{
    const Spot spot = Spot::of(code.outline);
    const auto [entry, fresh] = presences_.try_emplace(code.text, Presence{spot, now, now, now});
    Presence& presence = entry->second;
    const bool moved = !spot.near(presence.spot);
    // A code that lay beside the winner, and turns up in its old place while the winner stays, was only
    // missed.
    const bool onlyMissed = contested && !moved && presence.lastSeen >= wonAt_;
    const bool shownAgain = now - presence.lastSeen > awayTime && !onlyMissed;
    const bool repeats = code.text == winner_ && kindOf_(code.text) == Kind::Repeating &&
                         now - presence.lastActed >= repeatTime;

    presence.lastSeen = now;
    if (moved || shownAgain) {
        presence.spot = spot;
        presence.restingSince = now;
    } else if (now - presence.restingSince >= furnitureTime) {
        if (furniture_.size() == maxFurniture)
            furniture_.erase(furniture_.begin());
        furniture_.emplace_back(code.text, spot);
    }
    if (repeats || shownAgain)
        presence.lastActed = now;
    return fresh || shownAgain || repeats;
}

} // namespace curio::kiosk
