#include "app/editor/access/rate_limiter.h"
#include "app/editor/access/sessions.h"
#include "tests/support/catch.h"

using namespace curio;
using namespace curio::editor;

namespace {

constexpr Instant opening{1000s};

} // namespace

TEST_CASE("a link or a PIN lets in one browser, within a few minutes")
{
    Sessions sessions;
    const Pairing pairing = sessions.pair(opening);
    const std::string secret = GENERATE(true, false) ? pairing.token : pairing.pin;
    CHECK(!sessions.signIn("", opening));
    CHECK(!sessions.signIn(secret, opening + Pairing::lifetime));
    CHECK(sessions.contains(sessions.signIn(secret, opening + 4min).value()));
    CHECK(!sessions.signIn(pairing.token, opening + 4min));
    CHECK(!sessions.signIn(pairing.pin, opening + 4min));
    CHECK(!sessions.contains(""));
}

TEST_CASE("three wrong PINs end the PIN, and leave the link")
{
    Sessions sessions;
    const Pairing pairing = sessions.pair(opening);
    for (int tries = 0; tries < Pairing::maxTries; ++tries)
        CHECK(!sessions.signIn(pairing.pin == "000000" ? "111111" : "000000", opening));
    CHECK(!sessions.signIn(pairing.pin, opening));
    CHECK(sessions.signIn(pairing.token, opening));
}

TEST_CASE("the editor is over when nobody has come, or nobody has used it for a while")
{
    Sessions sessions;
    const Pairing pairing = sessions.pair(opening);
    CHECK(!sessions.areOver(opening + 4min));
    CHECK(sessions.areOver(opening + 5min));
    sessions.signIn(pairing.pin, opening);
    sessions.noteUse(opening + 15min);
    CHECK(!sessions.areOver(opening + 34min));
    CHECK(sessions.areOver(opening + 35min));
}

TEST_CASE("a client gets its burst, then its rate, whatever others do")
{
    RateLimiter limiter(3, 1s);
    const auto allowedOf = [&](const std::string& client, Instant now) {
        int allowed = 0;
        for (int request = 0; request < 10; ++request)
            allowed += limiter.allows(client, now) ? 1 : 0;
        return allowed;
    };
    CHECK(allowedOf("a", opening) == 3);
    CHECK(allowedOf("b", opening) == 3);
    CHECK(allowedOf("a", opening + 2s) == 2);
    CHECK(allowedOf("a", opening + 1h) == 3);
}
