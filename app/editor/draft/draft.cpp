#include "app/editor/draft/draft.h"

#include "app/editor/json.h"
#include "common/files/file_bytes.h"
#include "common/text/text.h"
#include "content/load_show.h"
#include "content/map_tree.h"
#include "content/yaml/file.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>

namespace curio::editor {

namespace fs = std::filesystem;

namespace {

constexpr const char* recordName = "draft.cbor";
constexpr std::size_t maxSteps = 100;

fs::path madeFolderFor(const fs::path& show)
{
    fs::path folder = show.parent_path() / ("." + show.filename().string() + ".draft");
    create_directories(folder / "uploads");
    permissions(folder, fs::perms::owner_all);
    return folder;
}

std::string bytesOf(const fs::path& file)
try {
    return exists(file) ? readBytes(file, content::maxYamlMegabytes) : "";
} catch (const std::invalid_argument& refusal) {
    throw std::runtime_error(file.string() + ": " + refusal.what());
}

/// CBOR, because a map need not be UTF-8.
std::string recordOf(const DraftState& state)
{
    const auto binary = [](const std::string& bytes) { return Json::binary({bytes.begin(), bytes.end()}); };
    std::string record;
    Json::to_cbor({{"format", 1},
                   {"base_map", binary(state.base.map)},
                   {"base_settings", binary(state.base.settings)},
                   {"map", binary(state.own.map)},
                   {"settings", binary(state.own.settings)},
                   {"uploads", state.uploads}},
                  record);
    return record;
}

std::optional<DraftState> readRecord(const fs::path& folder)
try {
    constexpr int maxMegabytes = 20;
    if (!exists(folder / recordName))
        return std::nullopt;
    const Json record = Json::from_cbor(readBytes(folder / recordName, maxMegabytes));
    const auto bytes = [&](const char* key) {
        const auto& binary = record.at(key).get_binary();
        return std::string(binary.begin(), binary.end());
    };
    return DraftState{
        {bytes("base_map"), bytes("base_settings")}, {bytes("map"), bytes("settings")}, record.at("uploads")};
} catch (const std::exception&) { // it is kept, with its uploads, for someone who can mend it
    const fs::path aside = freeName(folder, "damaged");
    create_directory(aside);
    rename(folder / recordName, aside / recordName);
    rename(folder / "uploads", aside / "uploads");
    create_directory(folder / "uploads");
    return std::nullopt;
}

std::set<std::string> namesOutsideTheShow(const std::string& bytes)
{
    std::set<std::string> names;
    Node map = library::valuesIn(bytes);
    content::forEachFileName(map, [&](const Node& name) {
        if (content::leadsOutOfShow(name.text))
            names.insert(name.text);
    });
    return names;
}

/// A stick may have removed a file that the draft still uses.
void addKeptFiles(const std::string& bytes, const fs::path& show, std::map<fs::path, fs::path>& files)
{
    const library::History history(show);
    Node map = library::valuesIn(bytes);
    content::forEachFileName(map, [&](const Node& name) {
        for (const library::Version& version : history.versions())
            if (version.files.contains(name.text))
                files.emplace(name.text, version.folder / name.text);
    });
}

} // namespace

Draft::Draft(library::Location published)
    : published_(std::move(published)),
      folder_(madeFolderFor(published_.show)),
      lock_(folder_, O_RDONLY | O_DIRECTORY)
{
    if (flock(lock_.number(), LOCK_EX | LOCK_NB) != 0)
        throw std::runtime_error("this show is open in another editor; use that one, or close it");
    remove_all(showFolder());
    create_directory(showFolder());
    state_ = readRecord(folder_).value_or(DraftState());
    follow();
}

Documents Draft::readLive() const
{
    return {bytesOf(content::mapFileOf(published_.show)), bytesOf(published_.settingsFile)};
}

void Draft::follow()
{
    const fs::path liveMap = content::mapFileOf(published_.show);
    const std::array stamps{stampOf(published_.show), stampOf(liveMap), stampOf(published_.settingsFile)};
    if (stamps == liveStamps_)
        return;
    const Documents live = readLive();
    const content::Listing listing = content::listFolder(published_.show);
    liveStamps_ = stamps;
    live_ = live;
    liveFiles_.clear();
    for (const auto* entries : {&listing.files, &listing.linkedOut})
        for (const content::FileEntry& file : *entries)
            if (published_.show / file.name != liveMap && file.path != published_.settingsFile)
                liveFiles_[file.name] = file.path;
    if (!mapName_.empty() && mapName_ != liveMap.filename())
        fs::remove(mapFile());
    mapName_ = liveMap.filename();

    if (hasChanges() || !isBehind())
        return save(state_);
    steps_.clear();
    undone_ = 0;
    save({live_, live_});
}

void Draft::change(DraftState next, std::string act, std::string group)
{
    if (next == state_)
        return;
    if (std::max(next.own.map.size(), next.own.settings.size()) > content::maxYamlMegabytes * 1'000'000ULL)
        throw std::runtime_error("the map would be over 2 MB; part the items into several shows");
    for (const std::string& name : namesOutsideTheShow(next.own.map))
        if (!namesOutsideTheShow(live_.map).contains(name))
            throw std::runtime_error("\"" + name +
                                     "\" is outside the show's folder; add the file to the show");
    DraftState before = state_;
    save(std::move(next));
    const bool continues = undone_ == 0 && !group.empty() && !steps_.empty() && steps_.front().group == group;
    steps_.erase(steps_.begin(), steps_.begin() + static_cast<std::ptrdiff_t>(std::exchange(undone_, 0)));
    if (!continues)
        steps_.push_front({std::move(act), std::move(group), std::move(before)});
    if (steps_.size() > maxSteps)
        steps_.pop_back();
}

void Draft::addUploads(const std::map<std::string, std::string>& uploads, std::string act,
                       const std::function<std::string()>& nextMap)
{
    DraftState next = state_;
    next.uploads.insert(uploads.begin(), uploads.end());
    try {
        updateShowFolder(next);
        next.own.map = nextMap();
        change(next, std::move(act));
    } catch (...) {
        updateShowFolder(state_);
        throw;
    }
}

void Draft::swapWith(Step& step)
{
    DraftState present = state_;
    save(step.other);
    step.other = std::move(present);
}

void Draft::undo()
{
    if (undone_ < steps_.size()) {
        swapWith(steps_[undone_]);
        ++undone_;
    }
}

void Draft::redo()
{
    if (undone_ > 0) {
        swapWith(steps_[undone_ - 1]);
        --undone_;
    }
}

void Draft::restart()
{
    const Documents live = readLive();
    steps_.clear();
    undone_ = 0;
    liveStamps_ = {};
    state_ = {live, live};
    follow();
}

void Draft::save(DraftState next)
{
    const std::string record = recordOf(next);
    writeBytes(folder_ / recordName, record);
    state_ = std::move(next);
    revision_ = digestOfText(record + Json(liveStamps_).dump());
    updateShowFolder(state_);
}

void Draft::updateShowFolder(const DraftState& state)
{
    std::map<fs::path, fs::path> wanted = liveFiles_;
    for (const auto& [name, stored] : state.uploads)
        wanted[name] = uploadFolder() / stored;
    if (state.own != live_)
        addKeptFiles(state.own.map, published_.show, wanted);
    std::erase_if(files_, [&](const auto& link) {
        const auto kept = wanted.find(link.first);
        return (kept == wanted.end() || kept->second != link.second) && fs::remove(showFolder() / link.first);
    });
    for (const auto& [name, target] : wanted)
        if (!files_.contains(name)) {
            create_directories((showFolder() / name).parent_path());
            create_symlink(target, showFolder() / name);
            files_[name] = target;
        }
    for (const auto& [file, bytes] :
         {std::pair{mapFile(), &state.own.map}, {settingsFile(), &state.own.settings}})
        if (!exists(file) || bytesOf(file) != *bytes)
            writeBytes(file, *bytes);
}

} // namespace curio::editor
