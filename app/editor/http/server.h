#pragma once

#include "app/editor/http/message.h"

#include <memory>

namespace curio::editor {

/// What a server asks of its application. Any thread may call these, and each may throw.
class Handler {
public:
    virtual ~Handler() = default;

    /// Judges a request before its body is read. Returns how many bytes that may have.
    virtual std::size_t admit(const Request& request) = 0;
    virtual Response respond(const Request& request) = 0;
};

/// HTTP over IPv4, by libmicrohttpd, with a thread for each connection.
class Server {
public:
    /// On the first of the ports that is free; 0 is any port. Throws std::runtime_error if none is.
    Server(Handler& handler, const std::string& address, const std::vector<int>& ports);
    ~Server();

    int port() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// This machine's IPv4 addresses other than loopback, with the one that leads to the router first.
std::vector<std::string> networkAddresses();

} // namespace curio::editor
