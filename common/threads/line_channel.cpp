#include "common/threads/line_channel.h"

#include <sys/socket.h>
#include <unistd.h>

#include <array>

namespace curio {

LineChannel::~LineChannel()
{
    ::close(socket_);
}

void LineChannel::send(std::string line)
{
    line += '\n';
    const std::scoped_lock lock(sending_);
    if (::send(socket_, line.data(), line.size(), MSG_DONTWAIT | MSG_NOSIGNAL) != std::ssize(line))
        close();
}

std::optional<std::string> LineChannel::receive()
{
    constexpr std::size_t maxLineBytes = 1'000'000;
    while (received_.find('\n') == std::string::npos) {
        std::array<char, 4096> piece{};
        const ssize_t count = TEMP_FAILURE_RETRY(read(socket_, piece.data(), piece.size()));
        if (count <= 0 || received_.size() > maxLineBytes)
            return std::nullopt;
        received_.append(piece.data(), count);
    }
    std::string line = received_.substr(0, received_.find('\n'));
    received_.erase(0, line.size() + 1);
    return line;
}

void LineChannel::close() const
{
    shutdown(socket_, SHUT_RDWR);
}

} // namespace curio
