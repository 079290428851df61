#pragma once

#include "common/time.h"

#include <optional>
#include <set>
#include <string>

namespace curio::editor {

/// The secrets that let one browser in.
struct Pairing {
    static constexpr Seconds lifetime = 5min;
    static constexpr int maxTries = 3;

    std::string token; ///< for a link
    std::string pin;   ///< for typing; empty once its tries are used up
    Instant until;
    int tries = 0;
};

/// Who may use the editor, and whether anyone still does. It reads no clock.
class Sessions {
public:
    static constexpr Seconds idleTime = 20min;

    /// In place of any pairing before.
    const Pairing& pair(Instant now);

    /// Nothing once it has been used, or has run out.
    std::optional<Pairing> pairing(Instant now) const;

    /// A token that may be used again and again, for an editor that only its own machine can reach.
    const std::string& makeStandingToken();

    /// Whether signIn() would take it.
    bool isToken(const std::string& secret, Instant now) const;

    /// Returns a new session's id, if the secret is a token or the PIN.
    std::optional<std::string> signIn(const std::string& secret, Instant now);

    bool contains(const std::string& id) const;
    void noteUse(Instant now) { usedAt_ = now; }

    /// Whether nobody can sign in, and nobody who has is still at work.
    bool areOver(Instant now) const;

private:
    std::optional<Pairing> pairing_;
    std::string standingToken_;
    std::set<std::string> ids_;
    Instant usedAt_;
};

} // namespace curio::editor
