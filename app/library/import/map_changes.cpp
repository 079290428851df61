#include "app/library/import/map_changes.h"

#include "common/text/text.h"

#include <algorithm>

namespace curio::library {

namespace fs = std::filesystem;
using namespace content;

namespace {

using Kind = Node::Kind;

Node asMap(const Node& clip)
{
    return clip.kind == Kind::Text ? parentNode(Kind::Map, clip.key, {textNode("play", clip.text)}) : clip;
}

bool isRole(const Node& value)
{
    const std::string key = keyword(value.key);
    return key == "intro" || key == "idle" || key == "unknown";
}

bool holdsClips(const Node& value)
{
    return keyword(value.key) == "codes" || (isRole(value) && value.kind == Kind::List);
}

void mergeChildren(Node& parent, const Node& part)
{
    const auto identity = [&](const Node& child) {
        return part.kind == Kind::Map ? child.key : renameKeyOf(playedBy(child));
    };
    std::map<std::string, std::size_t> places;
    for (std::size_t index = 0; index < parent.children.size(); ++index)
        places.emplace(identity(parent.children[index]), index);
    for (const Node& child : part.children)
        if (const auto place = places.extract(identity(child))) // a repeated one is added, to be reported
            parent.children[place.mapped()] = child;
        else
            parent.children.push_back(child);
}

} // namespace

void followRenames(Node& map, const Renames& renames, FileFinder& files)
{
    const auto keepCaptions = [&](Node& clip) {
        const auto renamed = renames.find(renameKeyOf(playedBy(clip)));
        if (renamed == renames.end() || childOf(clip, "captions") || files.captionsBeside(renamed->second))
            return;
        if (const auto captions = files.captionsBeside(replaced(playedBy(clip), "\\", "/"))) {
            clip = asMap(clip);
            setChild(clip, textNode("captions", *captions));
        }
    };
    for (Node& value : map.children)
        if (holdsClips(value))
            std::ranges::for_each(value.children, keepCaptions);
        else if (isRole(value))
            keepCaptions(value);
    forEachFileName(map, [&](Node& name) {
        if (const auto renamed = renames.find(renameKeyOf(name.text)); renamed != renames.end())
            name.text = renamed->second;
    });
}

void dropClipsWithoutFile(Node& map, FileFinder& files)
{
    const std::function<void(Node&)> dropNames = [&](Node& parent) {
        std::erase_if(parent.children, [&](const Node& child) {
            const fs::path name = playedBy(child);
            const bool isFile = isMediaFile(name) || isCaptionFile(name) || name.extension() == ".mid";
            return isFile && keyword(child.key) != "label" && !files.lookUp(name.string());
        });
        std::ranges::for_each(parent.children, dropNames);
    };
    dropNames(map);
    std::erase_if(map.children,
                  [](const Node& value) { return holdsClips(value) && value.children.empty(); });
}

void merge(Node& map, const Node& part)
{
    for (const Node& value : part.children) {
        const std::string key = keyword(value.key);
        const Node* present = childOf(map, key);
        if (key == "known_files" || value.kind == Kind::Blank)
            continue;
        if (present && (key == "idle" || key == "retired_codes")) {
            const auto listed = Form::oneOrMany(value);
            mergeChildren(collectionOf(map, key, Kind::List),
                          parentNode(Kind::List, key, {listed.begin(), listed.end()}));
        } else if (present && present->kind == Kind::Map && value.kind == Kind::Map && !isRole(value)) {
            mergeChildren(*childOf(map, key), value);
        } else {
            setChild(map, value);
        }
    }
}

std::string tagOf(const fs::path& file)
{
    constexpr std::size_t digits = 8;
    return digestOfText(renameKeyOf(file.string())).substr(0, digits);
}

Tags knownFilesOf(const Node& map)
{
    Tags tags;
    for (const std::string text = textOf(map, "known_files"); const std::string_view tag : split(text, ' '))
        tags.emplace(tag);
    return tags;
}

void noteKnownFiles(Node& map, FileFinder& files, const Tags& known, const Files& present)
{
    const std::set<fs::path> used = filesUsedBy(map, files);
    Tags tags;
    for (const auto& [name, file] : present)
        if (isMediaFile(name) && (used.contains(name) || known.contains(tagOf(name))))
            tags.insert(tagOf(name));
    Node value = textNode("known_files", joined(tags, {}, " "));
    value.comment =
        "The box gives new files a card. By this list, it leaves out those whose entry you remove.";
    setChild(map, std::move(value));
}

Tags filesOnceOnTheStick(const Node& own, FileFinder& files)
{
    Tags tags = knownFilesOf(own);
    for (const fs::path& file : filesUsedBy(own, files))
        tags.erase(tagOf(file));
    for (const Node& entry : entriesOf(own)) {
        if (isStaffEntry(entry) || childOf(own, "known_files"))
            break;
        tags.insert(tagOf(playedBy(entry)));
    }
    return tags;
}

void dropRemovedEntries(Node& map, const Node& part)
{
    Tags removed = knownFilesOf(part);
    std::set<std::string> codes;
    for (const Node& entry : entriesOf(part)) {
        removed.erase(tagOf(playedBy(entry)));
        codes.insert(entry.key);
    }
    if (Node* entries = childOf(map, "codes"))
        std::erase_if(entries->children, [&](const Node& entry) {
            return removed.contains(tagOf(playedBy(entry))) && !codes.contains(entry.key);
        });
}

EarlierEntries::EarlierEntries(const std::vector<const Version*>& versions)
{
    for (const Version* version : versions) {
        std::map<Digest, std::vector<Node>> byDigest;
        for (const SummaryEntry& entry : version->summary().entries) {
            if (entry.code.empty())
                continue;
            if (!entry.digest.empty())
                byDigest[entry.digest].push_back(asMap(entry.node));
            if (version != versions.front())
                continue;
            currentCodes_.insert(entry.code);
            // Its times may not suit other content.
            byName_[renameKeyOf(entry.file.string())].push_back(
                parentNode(Kind::Map, entry.code, {textNode("label", entry.label)}));
        }
        byDigest_.merge(byDigest);
    }
}

std::vector<Node> EarlierEntries::of(const fs::path& file, const Digest& digest, FileFinder& files) const
{
    const auto same = byDigest_.find(digest);
    const auto namesake = byName_.find(renameKeyOf(file.string()));
    std::vector<Node> entries = same != byDigest_.end()     ? same->second
                                : namesake != byName_.end() ? namesake->second
                                                            : std::vector<Node>();
    for (Node& entry : entries) {
        setChild(entry, textNode("play", file));
        std::erase_if(entry.children, [&](const Node& value) {
            return keyword(value.key) == "captions" && !files.lookUp(value.text);
        });
    }
    return entries;
}

} // namespace curio::library
