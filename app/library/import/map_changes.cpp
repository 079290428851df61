#include "app/library/import/map_changes.h"

#include "app/authoring/generate/grouping.h"
#include "common/text/text.h"

#include <algorithm>

namespace curio::library {

namespace fs = std::filesystem;
using namespace content;

namespace {

using Kind = Node::Kind;

bool isRole(const Node& value)
{
    return std::ranges::count(clipRoles, keyword(value.key)) > 0;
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
        if (renamed == renames.end() || allPlayedBy(clip).size() > 1 || childOf(clip, "captions") ||
            !files.captionsBeside(renamed->second).empty())
            return;
        const auto beside = files.captionsBeside(replaced(playedBy(clip), "\\", "/"));
        Node byLanguage = parentNode(Kind::Map, "captions", {});
        for (const FileFinder::CaptionFile& captions : beside)
            if (const std::string language = captions.language.empty() ? "en" : captions.language;
                language != "und" && !childOf(byLanguage, language))
                setChild(byLanguage, textNode(language, captions.name));
        if (!beside.empty())
            setChild(clip = authoring::asEntryMap(clip),
                     byLanguage.children.size() > 1 ? byLanguage : textNode("captions", beside.front().name));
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
    const auto isGone = [&files](const Node& value) {
        const fs::path name = value.text;
        return (isMediaFile(name) || isCaptionFile(name) || name.extension() == ".mid") &&
               !files.lookUp(value.text);
    };
    // Returns whether nothing is left for the value to name.
    const std::function<bool(Node&)> dropNames = [&](Node& value) {
        if (const std::string key = keyword(value.key); key == "label" || key == "about" || key == "credit")
            return false;
        const bool played = childOf(value, "play") != nullptr;
        const bool hadValues = !value.children.empty();
        std::vector<Node> kept;
        for (Node& child : value.children)
            if (!dropNames(child))
                kept.push_back(std::move(child));
        value.children = std::move(kept);
        return isGone(value) || (played && !childOf(value, "play") && !childOf(value, "sound")) ||
               (hadValues && value.children.empty());
    };
    dropNames(map);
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
                byDigest[entry.digest].push_back(authoring::asEntryMap(entry.node));
            if (version != versions.front())
                continue;
            currentCodes_.insert(entry.code);
            // Its times may not suit other content.
            Node words = authoring::asEntryMap(entry.node);
            std::erase_if(words.children, [](const Node& value) {
                return std::ranges::count(split("label|about|credit|play|sound|barcode|looks_like", '|'),
                                          keyword(value.key)) == 0;
            });
            if (!childOf(words, "label"))
                words.children.insert(words.children.begin(), textNode("label", entry.label));
            byName_[renameKeyOf(entry.file.string())].push_back(std::move(words));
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
    for (Node& entry : entries)
        std::erase_if(entry.children, [&](const Node& value) {
            return (keyword(value.key) == "captions" || keyword(value.key) == "described" ||
                    keyword(value.key) == "looks_like") &&
                   !files.lookUp(playedBy(value));
        });
    return entries;
}

} // namespace curio::library
