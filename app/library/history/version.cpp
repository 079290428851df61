#include "app/library/history/version.h"

#include "common/files/file_bytes.h"
#include "common/handle.h"
#include "content/yaml/file.h"

#include <glib.h>
#include <nlohmann/json.hpp>

namespace curio::library {

namespace fs = std::filesystem;
using Json = nlohmann::ordered_json;

namespace {

constexpr std::array causeNames{"found", "stick", "import", "new", "restore", "undo", "editor"};
constexpr int maxRecordMegabytes = 50;

/// JSON holds only UTF-8, and a file's name may be any bytes.
std::string escaped(const fs::path& name)
{
    return Handle<char, g_free>(g_uri_escape_string(name.c_str(), "/ ", TRUE)).get();
}

fs::path unescaped(const std::string& text)
{
    const Handle<char, g_free> name(g_uri_unescape_string(text.c_str(), nullptr));
    return name ? name.get() : text;
}

} // namespace

std::string nameOf(Cause cause)
{
    return causeNames[static_cast<std::size_t>(cause)];
}

std::optional<Version> readVersion(const fs::path& folder, const fs::path& base)
try {
    const auto json = nlohmann::json::parse(readBytes(folder / "version.json", maxRecordMegabytes));
    const auto* cause = std::ranges::find(causeNames, json.at("cause").get<std::string>());
    Version version{.number = json.at("version"),
                    .date = json.at("date"),
                    .cause = cause == causeNames.end() ? Cause::Found : Cause(cause - causeNames.begin()),
                    .folder = folder / "show",
                    .title = json.at("title")};
    json.at("added").get_to(version.changes.added);
    json.at("changed").get_to(version.changes.changed);
    json.at("removed").get_to(version.changes.removed);
    json.at("settings_changed").get_to(version.changes.settings);
    for (const auto& file : json.at("files"))
        version.files[unescaped(file.at("name"))] = {file.at("bytes"), file.at("digest"),
                                                     file.at("hand_made")};
    if (json.contains("settings_file"))
        version.settingsFile = (base / unescaped(json["settings_file"])).lexically_normal();
    if (exists(folder / "settings.yaml"))
        version.settings = readBytes(folder / "settings.yaml", content::maxYamlMegabytes);
    return version;
} catch (const std::invalid_argument&) {
    return std::nullopt;
} catch (const nlohmann::json::exception&) {
    return std::nullopt;
}

void writeVersion(const Version& version, const fs::path& folder, const fs::path& base)
{
    Json json{{"version", version.number},
              {"date", version.date},
              {"cause", nameOf(version.cause)},
              {"title", version.title},
              {"added", version.changes.added},
              {"changed", version.changes.changed},
              {"removed", version.changes.removed},
              {"settings_changed", version.changes.settings},
              {"files", Json::array()}};
    if (!version.settingsFile.empty())
        json["settings_file"] = escaped(version.settingsFile.lexically_relative(base));
    for (const auto& [name, file] : version.files)
        json["files"].push_back({{"name", escaped(name)},
                                 {"bytes", file.bytes},
                                 {"digest", file.digest},
                                 {"hand_made", file.handMade}});
    if (version.settings)
        writeBytes(folder / "settings.yaml", *version.settings);
    writeBytes(folder / "version.json", json.dump(1, ' ', false, Json::error_handler_t::replace) + "\n");
}

} // namespace curio::library
