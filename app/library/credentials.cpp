#include "app/library/credentials.h"

#include "common/files/file_bytes.h"
#include "common/text/text.h"
#include "content/load_show.h"
#include "content/map_tree.h"
#include "content/model/settings.h"
#include "content/model/staff_codes.h"
#include "content/yaml/file.h"

#include <algorithm>

namespace curio::library {

namespace fs = std::filesystem;

namespace {

void readKey(const fs::path& settingsFile, Credentials& credentials)
{
    if (std::error_code failure; settingsFile.empty() || (!exists(settingsFile, failure) && !failure))
        return;
    Problems problems;
    Form form("", problems);
    const auto root = content::readYamlFile(settingsFile, form);
    credentials.key = content::readSettings(root.value_or(Node()), form).stickKey;
    const auto mayBeTheKey = [](const Node& value) {
        return lowerCase(value.key).find("key") != std::string::npos;
    };
    credentials.keyUnreadable = credentials.key.empty() && anyError(problems) &&
                                (!root || root->kind != Node::Kind::Map ||
                                 (std::ranges::any_of(root->children, mayBeTheKey) &&
                                  keyword(content::textOf(*root, "stick_key")) != "none"));
}

/// A typo in the box's map must not leave the box open to anyone.
std::vector<std::string> staffCodesOf(const fs::path& show)
{
    if (const Node map = mapIn(show); map.kind == Node::Kind::Map)
        return content::secretCodesOf(map);
    const History history(show);
    for (const Version& version : history.versions())
        if (const Node map = mapIn(version.folder); map.kind == Node::Kind::Map)
            return content::secretCodesOf(map);
    return content::generatedCodesIn(textOfFile(content::mapFileOf(show)));
}

} // namespace

bool Credentials::keyIsIn(const ImportSource& source) const
{
    return std::ranges::count(source.keys(), key) > 0;
}

bool Credentials::areIn(const ImportSource& source) const
{
    // By its text, so that a map with a typo still earns its report.
    const std::string map = source.map ? textIn(source.map->bytes) : "";
    const std::vector<std::string> keys = source.keys();
    const Node values = valuesIn(map);
    const auto isCarried = [&](const std::string& code) {
        return map.find(code) != std::string::npos || std::ranges::count(keys, code) > 0 ||
               std::ranges::count(content::entriesOf(values), code, &Node::key) > 0;
    };
    return !keyUnreadable && (keyIsIn(source) || std::ranges::any_of(staffCodes, isCarried));
}

Credentials credentialsOf(const Location& location)
{
    finishInterruptedChange(location.show);
    Credentials credentials{.staffCodes = staffCodesOf(showFolderOf(location.show))};
    readKey(location.settingsFile, credentials);
    return credentials;
}

} // namespace curio::library
