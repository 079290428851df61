#pragma once

#include <mutex>
#include <optional>
#include <string>

namespace curio {

/// Lines of text, both ways, over a connected socket that it owns.
class LineChannel {
public:
    explicit LineChannel(int socket) : socket_(socket) {}
    ~LineChannel();
    LineChannel(const LineChannel&) = delete;
    LineChannel& operator=(const LineChannel&) = delete;

    /// Never waits: it closes the channel if the other end has stopped reading. Any thread may call it.
    void send(std::string line);

    /// Waits for the next line. Nothing once either end has closed. For one thread.
    std::optional<std::string> receive();

    /// Any thread may call it.
    void close() const;

private:
    const int socket_;
    std::mutex sending_;
    std::string received_;
};

} // namespace curio
