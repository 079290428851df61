#include "app/editor/http/server.h"

#include "common/files/disk.h"
#include "common/handle.h"
#include "common/text/text.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <ifaddrs.h>
#include <microhttpd.h>
#include <net/if.h>
#include <unistd.h>

#include <regex>

namespace curio::editor {

namespace {

constexpr unsigned maxConnections = 96;
constexpr unsigned maxConnectionsEach = 24; ///< for one address
constexpr unsigned silenceSeconds = 120;

/// The page runs only its own script, and reaches only its own server.
constexpr const char* contentPolicy =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; media-src 'self'; "
    "font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

using NativeResponse = Handle<MHD_Response, MHD_destroy_response>;

struct Exchange {
    Request request;
    std::size_t maxBodyBytes = 0;
};

std::string textOf(const sockaddr* address)
{
    std::array<char, INET_ADDRSTRLEN> text{};
    inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(address)->sin_addr, text.data(), text.size());
    return text.data();
}

sockaddr_in ownEndOf(int socket)
{
    sockaddr_in own{};
    socklen_t size = sizeof own;
    getsockname(socket, reinterpret_cast<sockaddr*>(&own), &size);
    return own;
}

Request::Fields fieldsOf(MHD_Connection* connection, MHD_ValueKind kind)
{
    Request::Fields fields;
    const auto add = [](void* all, MHD_ValueKind each, const char* name, const char* value) {
        static_cast<Request::Fields*>(all)->emplace(each == MHD_HEADER_KIND ? lowerCase(name) : name,
                                                    value ? value : "");
        return MHD_YES;
    };
    MHD_get_connection_values(connection, kind, add, &fields);
    return fields;
}

Request requestOn(MHD_Connection* connection, const char* method, const char* path)
{
    const sockaddr_in own =
        ownEndOf(MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd);
    return {.method = method,
            .path = path,
            .query = fieldsOf(connection, MHD_GET_ARGUMENT_KIND),
            .headers = fieldsOf(connection, MHD_HEADER_KIND),
            .cookies = fieldsOf(connection, MHD_COOKIE_KIND),
            .peerAddress =
                textOf(MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr),
            .ownAddress = textOf(reinterpret_cast<const sockaddr*>(&own)),
            .ownPort = std::to_string(ntohs(own.sin_port))};
}

/// Browsers ask for one range, from some byte on. Any other form gets the whole file, as HTTP allows.
NativeResponse fileResponse(Response& response, const std::string& range)
{
    const Descriptor file(response.file, O_RDONLY);
    const std::uint64_t size = file_size(response.file);
    std::uint64_t first = 0;
    std::uint64_t end = size;
    constexpr std::size_t maxRangeLength = 48;
    if (std::smatch numbers; range.size() <= maxRangeLength &&
                             std::regex_match(range, numbers, std::regex(R"(bytes=(\d{1,18})-(\d{0,18}))"))) {
        first = std::stoull(numbers[1]);
        end = numbers[2].length() > 0 ? std::min<std::uint64_t>(std::stoull(numbers[2]) + 1, size) : size;
        if (first >= end)
            throw Refusal(Status::BadRange, "the file has no such part");
        response.status = Status::PartialContent;
        response.headers["Content-Range"] = fmt::format("bytes {}-{}/{}", first, end - 1, size);
    }
    response.headers["Accept-Ranges"] = "bytes";
    return NativeResponse(MHD_create_response_from_fd_at_offset64(end - first, dup(file.number()), first));
}

NativeResponse streamResponse(Response::Stream stream)
{
    struct Source {
        Response::Stream next;
        std::string piece;
        std::size_t sent = 0;
    };
    const auto read = [](void* data, std::uint64_t, char* buffer, std::size_t room) -> ssize_t {
        auto& source = *static_cast<Source*>(data);
        try {
            if (source.sent == source.piece.size()) {
                source.piece = source.next();
                source.sent = 0;
            }
        } catch (const std::exception&) {
            return MHD_CONTENT_READER_END_WITH_ERROR;
        }
        const std::size_t count = source.piece.copy(buffer, room, source.sent);
        source.sent += count;
        return count > 0 ? static_cast<ssize_t>(count) : MHD_CONTENT_READER_END_OF_STREAM;
    };
    constexpr std::size_t bufferBytes = 256'000;
    return NativeResponse(
        MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, bufferBytes, read, new Source{std::move(stream)},
                                          [](void* data) { delete static_cast<Source*>(data); }));
}

MHD_Result queue(MHD_Connection* connection, Response response, const std::string& range = {})
{
    const NativeResponse native =
        !response.file.empty() ? fileResponse(response, range)
        : response.stream      ? streamResponse(std::move(response.stream))
                               : NativeResponse(MHD_create_response_from_buffer(
                                response.body.size(), response.body.data(), MHD_RESPMEM_MUST_COPY));
    response.headers.insert({{"Content-Type", response.type},
                             {"Content-Security-Policy", contentPolicy},
                             {"X-Content-Type-Options", "nosniff"},
                             {"Cross-Origin-Resource-Policy", "same-origin"},
                             {"Referrer-Policy", "same-origin"},
                             {"Cache-Control", "no-store"}});
    for (const auto& [name, value] : response.headers)
        MHD_add_response_header(native.get(), name.c_str(), value.c_str());
    return MHD_queue_response(connection, static_cast<unsigned>(response.status), native.get());
}

MHD_Result refuse(MHD_Connection* connection, Status status, const std::string& message)
{
    return queue(connection, {.status = status, .body = dumped({{"error", asSentence(message)}})});
}

/// Called once with the headers, once for each piece of the body, and once more at its end.
MHD_Result serve(void* application, MHD_Connection* connection, const char* path, const char* method,
                 const char* /*version*/, const char* piece, std::size_t* pieceBytes, void** context)
try {
    auto& handler = *static_cast<Handler*>(application);
    if (!*context) {
        auto exchange = std::make_unique<Exchange>(Exchange{requestOn(connection, method, path)});
        exchange->maxBodyBytes = handler.admit(exchange->request);
        if (parseNumber(exchange->request.header("content-length")).value_or(0) > exchange->maxBodyBytes)
            throw Refusal(Status::TooLarge, "that is too much to send at once");
        *context = exchange.release();
        return MHD_YES;
    }
    auto& [request, maxBodyBytes] = *static_cast<Exchange*>(*context);
    if (*pieceBytes == 0)
        return queue(connection, handler.respond(request), request.header("range"));
    request.body.append(piece, std::exchange(*pieceBytes, 0));
    return request.body.size() <= maxBodyBytes ? MHD_YES : MHD_NO;
} catch (const Refusal& refusal) {
    return refuse(connection, refusal.status, refusal.what());
} catch (const Json::exception&) {
    return refuse(connection, Status::BadRequest, "the request was not understood; reload the page");
} catch (const std::exception& failure) {
    return refuse(connection, Status::Unprocessable, failure.what());
}

void endExchange(void* /*data*/, MHD_Connection* /*connection*/, void** context,
                 MHD_RequestTerminationCode /*why*/)
{
    delete static_cast<Exchange*>(*context);
}

sockaddr_in socketAddress(const std::string& address, int port)
{
    sockaddr_in own{.sin_family = AF_INET, .sin_port = htons(port)};
    if (inet_pton(AF_INET, address.c_str(), &own.sin_addr) != 1)
        throw std::runtime_error(address + " is not an IPv4 address");
    return own;
}

/// Connecting a datagram socket chooses a route, and sends nothing.
std::string routedAddress()
{
    const sockaddr_in elsewhere = socketAddress("203.0.113.1", 9); // reserved for examples
    const int probe = socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC, 0);
    const bool routed = connect(probe, reinterpret_cast<const sockaddr*>(&elsewhere), sizeof elsewhere) == 0;
    const sockaddr_in own = ownEndOf(probe);
    close(probe);
    return routed ? textOf(reinterpret_cast<const sockaddr*>(&own)) : "";
}

} // namespace

struct Server::State {
    Handle<MHD_Daemon, MHD_stop_daemon> daemon;
};

Server::Server(Handler& handler, const std::string& address, const std::vector<int>& ports)
    : state_(std::make_unique<State>())
{
    for (const int port : ports) {
        const sockaddr_in own = socketAddress(address, port);
        state_->daemon.reset(MHD_start_daemon(
            MHD_USE_THREAD_PER_CONNECTION | MHD_USE_POLL_INTERNAL_THREAD, port, nullptr, nullptr, serve,
            &handler, MHD_OPTION_SOCK_ADDR, &own, MHD_OPTION_CONNECTION_LIMIT, maxConnections,
            MHD_OPTION_PER_IP_CONNECTION_LIMIT, maxConnectionsEach, MHD_OPTION_CONNECTION_TIMEOUT,
            silenceSeconds, MHD_OPTION_NOTIFY_COMPLETED, endExchange, nullptr, MHD_OPTION_END));
        if (state_->daemon)
            return;
    }
    throw std::runtime_error(
        fmt::format("cannot listen on {}:{}; choose another port", address, ports.front()));
}

Server::~Server() = default;

int Server::port() const
{
    return ntohs(
        ownEndOf(MHD_get_daemon_info(state_->daemon.get(), MHD_DAEMON_INFO_LISTEN_FD)->listen_fd).sin_port);
}

std::vector<std::string> networkAddresses()
{
    ifaddrs* first = nullptr;
    const Handle<ifaddrs, freeifaddrs> all(getifaddrs(&first) == 0 ? first : nullptr);
    std::vector<std::string> addresses;
    for (const ifaddrs* each = all.get(); each; each = each->ifa_next)
        if (each->ifa_addr && each->ifa_addr->sa_family == AF_INET && (each->ifa_flags & IFF_RUNNING) &&
            !(each->ifa_flags & IFF_LOOPBACK))
            addresses.push_back(textOf(each->ifa_addr));
    std::ranges::stable_partition(
        addresses, [routed = routedAddress()](const std::string& address) { return address == routed; });
    return addresses;
}

} // namespace curio::editor
