// What owners can change in a game, and how its sounds come out of the real synth.
#include "app/show/load.h"
#include "common/files/file_bytes.h"
#include "media/audio/engine.h"
#include "media/audio/mix/mixer.h"
#include "tests/support/catch.h"
#include "tests/support/files.h"

#include <fstream>

using namespace curio;
using namespace std::string_view_literals;

namespace {

/// At 100 beats a minute: a flute's C4 for a beat; then at twice the speed, by running status, E4 for a beat.
constexpr std::string_view twoNotes = "MThd\0\0\0\6\0\0\0\1\0\x60"
                                      "MTrk\0\0\0\x23"
                                      "\0\xff\x51\3\x09\x27\xc0\0\xc0\x49\0\x90\x3c\x64\x60\x3c\0"
                                      "\0\xff\x51\3\x04\x93\xe0\0\x40\x50\x60\x80\x40\0\0\xff\x2f\0"sv;

show::LoadedShow dressedWith(const std::string& games, Problems& problems)
{
    const test::ScratchFolder folder;
    folder.write("Tune.MID", twoNotes);
    folder.write("cut.mid", twoNotes.substr(0, 30));
    folder.write("words.png", "not a picture");
    folder.write("logo.png", readBytes(test::projectPath("docs/images/code-moon.png"), 1));
    return show::load(folder.write("content.yaml", "games:\n  " + games), problems);
}

std::vector<media::Stereo> heard(media::AudioEngine& audio, Seconds duration,
                                 const std::function<void()>& eachBuffer = {})
{
    constexpr std::size_t buffer = 480;
    std::vector<media::Stereo> sound(buffer * static_cast<std::size_t>(duration / 10ms));
    for (std::size_t at = 0; at < sound.size(); at += buffer) {
        if (eachBuffer)
            eachBuffer();
        audio.mixer().render(std::span(sound).subspan(at, buffer), {});
    }
    return sound;
}

/// The level of the loudest tenth of a second, in dB below full scale.
double loudestLevel(std::span<const media::Stereo> sound)
{
    constexpr std::size_t window = 4800;
    double most = 1e-12;
    for (; sound.size() >= window; sound = sound.subspan(window / 2)) {
        double energy = 0;
        for (const media::Stereo& sample : sound.first(window))
            energy += sample.left * sample.left + sample.right * sample.right;
        most = std::max(most, energy / (2 * window));
    }
    return 10 * std::log10(most);
}

} // namespace

TEST_CASE("an owner's pictures, tunes, levels, lots and tracks are taken")
{
    Problems problems;
    const show::LoadedShow loaded = dressedWith(R"(breakout:
    difficulty: Kids
    levels: [[X.X, 123]]
    title_picture: logo.png
    dancer: [logo.png, LOGO.png]
    sounds:
      title: tune.mid
      wall: [C4, E4:0.5]
      paddle: "-"
      fanfare: [{notes: C4+G4, instrument: trumpet, tempo: 90}, {notes: 36, instrument: drums, volume: 50%}]
  parking: {lots: [{name: Yard, start: [4, 10, 90], bay: [18, 3, 0], cars: [15, 3, 0]}]}
  drive:
    tracks:
      - {name: A, centre_line: [[0, 0], [120, 0], [160, 70], [90, 130], [-10, 110], [-50, 45]], height_map: logo.png}
      - {name: B, centre_line: [[0, 0], [120, 0], [60, 100], [0, 0]], height_map: [0259, 147]})",
                                                problems);
    INFO((problems.empty() ? "" : problems.front().describe()));
    REQUIRE(problems.empty());
    const show::LoadedGame& breakout = loaded.games.at("breakout");
    CHECK(breakout.configured.boards.at(0).name == "kids");
    CHECK(breakout.titlePicture->pixels.size() > 100);
    CHECK(breakout.dancer.size() == 2);
    CHECK(breakout.sounds.at("wall").length == 1.5);
    CHECK(breakout.sounds.at("paddle").notes.empty());
    CHECK(breakout.sounds.at("fanfare").notes.at(2).instrument == drumKit);
    const Tune& title = breakout.sounds.at("title");
    REQUIRE(title.notes.size() == 2);
    CHECK((title.notes[1].pitch == 64 && title.notes[1].instrument == 73));
    CHECK(title.notes[1].start * 60 / title.tempo == Approx(0.6));
    CHECK(title.notes[1].length * 60 / title.tempo == Approx(0.3));
    CHECK(loaded.games.at("parking").configured.boards.back().name == "Yard");
    CHECK(loaded.games.at("drive").configured.boards.size() == 4);
}

TEST_CASE("a bad option is named with its line and cure, and the game still plays")
{
    const auto [options, cure] = GENERATE(table<std::string, std::string>({
        {"breakout: {lifes: 3}", "\"lives\""},
        {"breakout: {lives: 0}", "1 to 9"},
        {"breakout: {levels: [[XXXXXXXXXXXXX]]}", "at most 12"},
        {"breakout: {levels: [['...']]}", "no bricks"},
        {"breakout: {levels: [XXXX, X..X]}", "a level of its own"},
        {"breakout: {sounds: {paddle: logo.png}}", "give a sound file"},
        {"breakout: {dancer: words.png}", "PNG or JPEG"},
        {"breakout: {title_picture: loga.png}", "logo.png"},
        {"breakout: {sounds: {titel: C4}}", "\"title\""},
        {"breakout: {sounds: {title: cut.mid}}", "cut short"},
        {"breakout: {sounds: {title: C4 H4}}", "not a note"},
        {"breakout: {sounds: {title: {notes: C4, instrument: flut}}}", "flute"},
        {"parking: {lots: {name: A, start: [1, 1, 0], bay: [18, 3, 0]}}", "stick out"},
        {"parking: {lots: {name: A, start: [4, 10], bay: [18, 3, 0]}}", "3 numbers"},
        {"parking: {lots: {name: A, start: [4, 10, 90], bay: [18, 3, 0], cars: [18, 4, 0]}}",
         "blocks the bay"},
        {"parking: {lots: {start: [4, 10, 90], bay: [18, 3, 0]}}", "no name"},
        {"drive: {tracks: {name: A, centre_line: [[0, 0], [9, 0], [5, 8]]}}", "200 to 3,000"},
        {"drive: {tracks: {name: A, centre_line: [[0, 0], [0, 0], [0, 0]]}}", "200 to 3,000"},
        {"drive: {tracks: {name: A, centre_line: [[0, 0], [200, 0], [400, 0]]}}", " near ["},
        {"drive: {tracks: {name: A, centre_line: [[0, 0], [200, 150], [200, 0], [0, 150]]}}", "into itself"},
        {"drive: {tracks: {name: A, centre_line: [[0, 0], [120, 0], [60, 100]], height_map: hills}}",
         "digits"},
    }));
    Problems problems;
    const show::LoadedShow loaded = dressedWith(options, problems);
    INFO(options);
    REQUIRE(problems.size() == 1);
    INFO(problems[0].message);
    CHECK(problems[0].place.line == 2);
    CHECK(problems[0].message.find(cure) != std::string::npos);
    for (const auto& [name, game] : loaded.games)
        CHECK(!game.configured.start({ui::stageFor({16, 9})})->result());
}

// With CURIO_SOUNDS set to a folder, each is left there as 48 kHz stereo floats.
TEST_CASE("every sound sits at about a video's level, and none clips")
{
    Problems problems;
    show::LoadedShow loaded = dressedWith("breakout: {}", problems);
    ui::Sounds sounds = loaded.sounds;
    for (auto& [name, game] : loaded.games)
        sounds.merge(game.sounds);
    media::AudioEngine audio({.manualClock = true});
    for (const auto& [name, tune] : sounds) {
        audio.playEffect(tune, 0);
        const std::vector<media::Stereo> sound =
            heard(audio, Seconds(std::min(4.0, tune.length * 60 / tune.tempo)) + 700ms);
        audio.stopNotes();
        INFO(name);
        CHECK(loudestLevel(sound) == Approx(-20).margin(9));
        CHECK(std::ranges::all_of(sound,
                                  [](const media::Stereo& sample) { return std::abs(sample.left) < 0.99F; }));
        if (const char* folder = std::getenv("CURIO_SOUNDS"))
            std::ofstream(std::filesystem::path(folder) / (name + ".f32"))
                .write(reinterpret_cast<const char*>(sound.data()),
                       std::ssize(std::as_bytes(std::span(sound))));
    }
}

TEST_CASE("a hum bends while it is renewed, and ends by itself when it is not")
{
    media::AudioEngine audio({.manualClock = true});
    const auto crossingsAt = [&audio](double bend) {
        const auto sound = heard(audio, 1s, [&] { audio.hum({73, 60, 90, bend}); });
        int crossings = 0;
        for (std::size_t at = sound.size() / 2; at < sound.size(); ++at)
            crossings += sound[at - 1].left < 0 && sound[at].left >= 0 ? 1 : 0;
        return static_cast<double>(crossings);
    };
    const double low = crossingsAt(0);
    CHECK(crossingsAt(12) / low == Approx(2).margin(0.5));
    heard(audio, 2s);
    CHECK(loudestLevel(heard(audio, 500ms)) < -60);
}
