// Random sequences of sticks, interruptions, edits and undos, against a model of what was ever accepted.
#include "app/library/import/import.h"
#include "app/library/undo.h"
#include "app/usb/write_back.h"
#include "common/files/file_bytes.h"
#include "content/map_tree.h"
#include "content/yaml/editor.h"
#include "tests/support/catch.h"
#include "tests/support/files.h"

#include <fmt/format.h>

#include <random>

using namespace curio;
using namespace curio::library;
namespace fs = std::filesystem;

namespace {

/// A tenth of a second of sound that is like no other.
std::string soundFile(unsigned number)
{
    using namespace std::string_literals;
    const std::string header =
        "RIFF\x44\x03\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x40\x1f\0\0\x40\x1f\0\0\1\0\x08\0data\x20\x03\0\0"s;
    return header + fmt::format("{:0800}", number);
}

struct State {
    std::map<std::string, std::string> files; ///< less the map
    std::map<std::string, std::string> cards; ///< what each visitor's code plays
    std::string settings;

    bool operator==(const State&) const = default;
};

class Box {
public:
    explicit Box(unsigned seed) : random_(seed)
    {
        root_.write("box/show/notes.txt", "the owner's own");
        root_.write("box/settings.yaml", "volume: 1%\n");
        for (const char* stick : {"a", "b"})
            root_.write(fmt::format("{}/first-{}.wav", stick, stick), soundFile(++sounds_));
        plug(root_.path() / "a", false);
    }

    void step()
    {
        const fs::path stick = root_.path() / (random_() % 2 == 0 ? "a" : "b");
        if (random_() % 5 == 0)
            return undoToRandomVersion();
        changeStick(stick);
        plug(stick, random_() % 4 == 0);
    }

    void checkThatEveryVersionComesBack()
    {
        for (const History history(location_.show); const Version& version : history.versions())
            if (accepted_.contains(version.number))
                undoTo(version.number);
    }

private:
    State state() const
    {
        State now{.settings = readBytes(location_.settingsFile, 1)};
        for (const content::FileEntry& file : content::listFolder(location_.show).files)
            if (!file.name.string().starts_with("content."))
                now.files[file.name] = readBytes(file.path, 1);
        content::FileFinder finder(location_.show);
        for (const Node map = mapIn(location_.show); const Node& entry : content::entriesOf(map))
            if (const std::string name = content::playedBy(entry); !name.empty())
                now.cards[entry.key] = now.files.at(finder.lookUp(name).value());
        return now;
    }

    void changeStick(const fs::path& stick)
    {
        const std::vector<fs::path> files = mediaFilesIn(content::listFolder(stick));
        const fs::path file = stick / files[random_() % files.size()];
        const fs::path fresh =
            stick / fmt::format("{}sound {}.wav", random_() % 2 == 0 ? "sub/" : "", ++sounds_);
        create_directories(fresh.parent_path());
        switch (random_() % 7) {
        case 0:
            return writeBytes(file, soundFile(sounds_));
        case 1:
            return rename(file, fresh);
        case 2:
            return void(remove(stick / "content.yaml"));
        case 3:
            return writeBytes(stick / "settings.yaml", fmt::format("volume: {}%", sounds_ % 100));
        case 4:
            return removeFirstEntry(stick);
        default:
            return writeBytes(fresh, soundFile(sounds_));
        }
    }

    static void removeFirstEntry(const fs::path& stick)
    {
        if (!exists(stick / "content.yaml"))
            return;
        content::YamlEditor map(readBytes(stick / "content.yaml", 1), "");
        Node wanted = map.root();
        auto& entries = content::childOf(wanted, "codes")->children;
        entries.erase(entries.begin());
        REQUIRE(map.edit(wanted));
        writeBytes(stick / "content.yaml", map.bytes());
    }

    void plug(const fs::path& stick, bool interrupted)
    {
        const State before = state();
        const Credentials credentials = credentialsOf(location_);
        const ImportSource source = readSource(stick);
        std::stop_source stop;
        auto reportsLeft = static_cast<int>(random_() % 12);
        const auto pull = [&](const Progress&) {
            (void)(interrupted && reportsLeft-- == 0 && stop.request_stop());
        };
        const Imported result = importSource(
            source, {.to = location_, .mode = ImportMode::Stick, .reporter = {pull, stop.get_token()}});
        const State after = state();
        REQUIRE(after.files.at("notes.txt") == "the owner's own");
        if (!result.ok()) {
            REQUIRE(after == before);
            return;
        }
        usb::WrittenBack written;
        const Credentials now = credentialsOf(location_);
        usb::writeBack(source, result, &now, written);
        REQUIRE(now.areIn(readSource(stick)));
        for (const std::string& code : credentials.staffCodes)
            REQUIRE(std::ranges::count(now.staffCodes, code) == 1);
        const auto dead = std::ranges::count_if(
            before.cards, [&](const auto& card) { return !after.cards.contains(card.first); });
        REQUIRE(dead <= std::ssize(result.committed.changes.deadCards));
        REQUIRE((source.map || dead == 0));
        accepted_[History(location_.show).versions().front().number] = after;
    }

    void undoToRandomVersion()
    {
        const History history(location_.show);
        if (const int number = history.versions()[random_() % history.versions().size()].number;
            accepted_.contains(number))
            undoTo(number);
    }

    void undoTo(int number)
    {
        if (std::ranges::count(History(location_.show).versions(), number, &Version::number) == 0)
            return; // it has been pruned
        undo({location_, number, true});
        REQUIRE(state() == accepted_.at(number));
        accepted_[History(location_.show).versions().front().number] = state();
    }

    test::ScratchFolder root_;
    Location location_{root_.path() / "box/show", root_.path() / "box/settings.yaml", {}, false, true};
    std::mt19937 random_;
    unsigned sounds_ = 0;
    std::map<int, State> accepted_;
};

} // namespace

TEST_CASE(
    "property: every file and printed code that was accepted can be had back until its version is pruned")
{
    const unsigned seed = GENERATE(1, 2, 3, 4);
    INFO("seed " << seed);
    Box box(seed);
    for (int step = 0; step < 16; ++step)
        box.step();
    box.checkThatEveryVersionComesBack();
}
