#include "app/kiosk/input/code_gate.h"

#include <algorithm>

namespace curio::kiosk {

namespace {

/// Between the second that a code may drop out for, and the two after which it must act again.
constexpr Seconds awayTime = 1600ms;
constexpr Seconds memoryTime = 1min;
constexpr Seconds repeatTime = 600ms;
constexpr Seconds stationaryTime = 10s;
constexpr std::size_t maxStationary = 256;

} // namespace

CodeGate::Position CodeGate::Position::of(const vision::Outline& outline)
{
    const auto& [a, b, c, d] = outline;
    return {(a + b + c + d) / 4, (distance(a, b) + distance(b, c) + distance(c, d) + distance(d, a)) / 4};
}

bool CodeGate::Position::near(const Position& other) const
{
    const auto [smaller, larger] = std::minmax(side, other.side);
    return distance(centre, other.centre) <= 0.4 * larger && larger <= 1.3 * smaller;
}

std::optional<vision::Code> CodeGate::admit(const vision::CodeObservation& observation)
{
    const Instant now = observation.capturedAt;
    std::erase_if(tracks_, [&](const auto& entry) { return now - entry.second.lastSeen > memoryTime; });
    const bool contested = winnerStaysIn(observation);

    // Of several that arrive together, the owner's beats a foreign one, and the nearer beats the further.
    const auto rank = [this](const vision::Code& code) {
        return std::pair(kindOf_(code.text) != Kind::Foreign, Position::of(code.outline).side);
    };
    std::optional<vision::Code> admitted;
    for (const vision::Code& code : withoutStationary(observation.codes))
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
    const auto winner = tracks_.find(winner_);
    return winner != tracks_.end() && observation.capturedAt - winner->second.lastSeen <= awayTime &&
           std::ranges::count(observation.codes, winner_, &vision::Code::text) > 0;
}

std::vector<vision::Code> CodeGate::withoutStationary(const std::vector<vision::Code>& codes)
{
    const auto isAt = [](const vision::Code& code, const auto& piece) {
        return code.text == piece.first && Position::of(code.outline).near(piece.second);
    };
    // A piece has moved if its code is seen, but not in its place. Seen in both, the other is a second copy.
    std::erase_if(stationary_, [&](const auto& piece) {
        return std::ranges::count(codes, piece.first, &vision::Code::text) > 0 &&
               std::ranges::none_of(codes, [&](const vision::Code& code) { return isAt(code, piece); });
    });
    std::vector<vision::Code> held = codes;
    std::erase_if(held, [&](const vision::Code& code) {
        return std::ranges::any_of(stationary_, [&](const auto& piece) { return isAt(code, piece); });
    });
    return held;
}

bool CodeGate::acts(const vision::Code& code, Instant now, bool contested)
{
    const Position position = Position::of(code.outline);
    const auto [entry, fresh] = tracks_.try_emplace(code.text, Track{position, now, now, now});
    Track& track = entry->second;
    const bool moved = !position.near(track.position);
    // A code that lay beside the winner, and turns up in its old place while the winner stays, was only
    // missed.
    const bool onlyMissed = contested && !moved && track.lastSeen >= wonAt_;
    const bool shownAgain = now - track.lastSeen > awayTime && !onlyMissed;
    const bool repeats =
        code.text == winner_ && kindOf_(code.text) == Kind::Repeating && now - track.lastActed >= repeatTime;

    track.lastSeen = now;
    if (moved || shownAgain) {
        track.position = position;
        track.restingSince = now;
    } else if (now - track.restingSince >= stationaryTime) {
        if (stationary_.size() == maxStationary)
            stationary_.erase(stationary_.begin());
        stationary_.emplace_back(code.text, position);
    }
    if (repeats || shownAgain)
        track.lastActed = now;
    return fresh || shownAgain || repeats;
}

} // namespace curio::kiosk
