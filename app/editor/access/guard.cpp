#include "app/editor/access/guard.h"

namespace curio::editor {

namespace {

/// A browser sends a host's cookies to all of its ports, where another editor may be.
std::string cookieNameFor(const Request& request)
{
    return "curio-" + request.ownPort;
}

/// Any other name could be a stranger's, pointed at this machine to get round the browser's own checks.
bool namesThisServer(const Request& request)
{
    const std::string port = request.ownPort == "80" ? "" : ":" + request.ownPort;
    const std::string host = request.header("host");
    return host == request.ownAddress + port ||
           (request.ownAddress == "127.0.0.1" && host == "localhost" + port);
}

} // namespace

void Guard::check(const Request& request)
{
    const bool signedIn = isSignedIn(request);
    if (const std::scoped_lock lock(mutex_);
        !(signedIn ? owners_ : strangers_).allows(request.peerAddress, Clock::now()))
        throw Refusal(Status::TooManyRequests, "there have been too many requests; wait a moment");
    if (!namesThisServer(request))
        throw Refusal(Status::Forbidden, "use the address that Curio gave you");
    const std::string origin = request.header("origin");
    // No other site's page can add a header without asking first, and it is never told yes.
    if ((!origin.empty() && origin != "http://" + request.header("host")) ||
        (request.method != "GET" && request.header("x-curio").empty()))
        throw Refusal(Status::Forbidden, "only the editor's own page may do that");
}

bool Guard::isSignedIn(const Request& request)
{
    const std::scoped_lock lock(mutex_);
    return sessions_.contains(request.cookie(cookieNameFor(request)));
}

Response Guard::signIn(const Request& request)
{
    const std::string secret = request.json().at("secret");
    const std::scoped_lock lock(mutex_);
    const auto id = sessions_.signIn(secret, Clock::now());
    const auto pairing = sessions_.pairing(Clock::now());
    if (!id)
        throw Refusal(Status::Forbidden,
                      pairing && !pairing->pin.empty()
                          ? "that is not the PIN on the kiosk's screen; try again"
                          : "that code no longer works; show the kiosk its edit card for a new one");
    return {.body = "{}",
            .headers = {
                {"Set-Cookie", cookieNameFor(request) + "=" + *id + "; Path=/; HttpOnly; SameSite=Strict"}}};
}

} // namespace curio::editor
