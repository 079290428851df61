#include "content/model/settings.h"
#include "tests/support/catch.h"
#include "tests/support/files.h"

using namespace curio;

namespace {

content::Settings settingsFrom(std::string_view text, Problems& problems)
{
    const test::ScratchFolder folder;
    return content::loadSettings(folder.write("settings.yaml", text), problems);
}

} // namespace

TEST_CASE("the example settings say what the defaults are")
{
    Problems problems;
    const auto example = content::loadSettings(test::projectPath("config/settings.yaml"), problems);
    const content::Settings defaults;
    CHECK(problems.empty());
    CHECK(example.camera == defaults.camera);
    CHECK(example.volume == Approx(defaults.volume));
    CHECK(example.gameTimeout == defaults.gameTimeout);
    CHECK(example.pauseTimeout == defaults.pauseTimeout);
}

TEST_CASE("a bad setting is named by its line, and the others still count")
{
    Problems problems;
    const auto settings = settingsFrom("camera: Logitech\nvolume: loud\nGame_Timeout: 1:30\n", problems);
    REQUIRE(problems.size() == 1);
    CHECK(problems[0].describe().starts_with("settings.yaml:2:9: "));
    CHECK(settings.camera == "Logitech");
    CHECK(settings.volume == content::Settings().volume);
    CHECK(settings.gameTimeout == 90s);
}

TEST_CASE("the volume never starts above its cap")
{
    Problems problems;
    CHECK(settingsFrom("volume: 90\nmax_volume: 40%\n", problems).volume == Approx(0.4));
    CHECK(problems.empty());
}

TEST_CASE("the screen turns by quarters only")
{
    Problems problems;
    CHECK(settingsFrom("rotation: 270\n", problems).quarterTurns == 3);
    CHECK(problems.empty());
    CHECK(settingsFrom("rotation: 45\n", problems).quarterTurns == 0);
    REQUIRE(problems.size() == 1);
    CHECK(problems[0].message.find("180") != std::string::npos);
}
