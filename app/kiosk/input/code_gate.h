#pragma once

#include "vision/observations.h"

#include <functional>
#include <map>

namespace curio::kiosk {

/// Turns a stream of scans into deliberate acts: a code that is left in view, or lies on the table, is not
/// one.
class CodeGate {
public:
    enum class Kind { Foreign, Listed, Repeating };

    explicit CodeGate(std::function<Kind(const std::string&)> kindOf) : kindOf_(std::move(kindOf)) {}

    /// The code that acts now, if any.
    std::optional<vision::Code> admit(const vision::CodeObservation& observation);

private:
    struct Position {
        CameraPoint centre;
        double side = 0;

        static Position of(const vision::Outline& outline);
        bool near(const Position& other) const;
    };

    struct Track {
        Position position;
        Instant restingSince;
        Instant lastSeen;
        Instant lastActed;
    };

    std::vector<vision::Code> withoutStationary(const std::vector<vision::Code>& codes);
    bool acts(const vision::Code& code, Instant now, bool contested);
    bool winnerStaysIn(const vision::CodeObservation& observation) const;

    std::function<Kind(const std::string&)> kindOf_;
    std::map<std::string, Track> tracks_;
    std::vector<std::pair<std::string, Position>> stationary_; ///< oldest first
    std::string winner_;
    Instant wonAt_;
};

} // namespace curio::kiosk
