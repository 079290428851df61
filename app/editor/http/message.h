#pragma once

#include "app/editor/json.h"

#include <filesystem>
#include <functional>
#include <map>

namespace curio::editor {

enum class Status {
    Ok = 200,
    PartialContent = 206,
    BadRequest = 400,
    Forbidden = 403,
    NotFound = 404,
    Conflict = 409,
    TooLarge = 413,
    BadRange = 416,
    Unprocessable = 422,
    TooManyRequests = 429
};

/// Ends a request. Its message is for the owner.
struct Refusal : std::runtime_error {
    Refusal(Status code, const std::string& message) : std::runtime_error(message), status(code) {}

    Status status;
};

struct Request {
    using Fields = std::map<std::string, std::string>;

    std::string method;
    std::string path;
    Fields query;
    Fields headers; ///< with their names in lower case
    Fields cookies;
    std::string peerAddress;
    std::string ownAddress;
    std::string ownPort;
    std::string body;

    /// These three are empty if the field is absent.
    std::string parameter(const std::string& name) const { return valueIn(query, name); }
    std::string header(const std::string& name) const { return valueIn(headers, name); }
    std::string cookie(const std::string& name) const { return valueIn(cookies, name); }

    /// Throws if the body is not JSON, or is nested too deeply.
    Json json() const;

private:
    static std::string valueIn(const Fields& fields, const std::string& name)
    {
        const auto field = fields.find(name);
        return field == fields.end() ? "" : field->second;
    }
};

struct Response {
    /// Gives the next piece of the body, or none at its end.
    using Stream = std::function<std::string()>;

    Status status = Status::Ok;
    std::string type = "application/json";
    std::string body{};
    std::filesystem::path file{}; ///< in place of the body. A range of it may be asked for
    Stream stream{};              ///< likewise in its place
    Request::Fields headers{};

    static Response of(const Json& json) { return {.body = dumped(json)}; }
};

} // namespace curio::editor
