// The parsers behind an owner's notes, MIDI files and score lists.
#include "app/store/score_text.h"
#include "common/text/text.h"
#include "content/yaml/file.h"
#include "media/audio/midi/midi_file.h"
#include "tests/support/catch.h"
#include "tests/support/files.h"
#include "tests/support/mutations.h"
#include "ui/tunes/read_notes.h"

#include <cmath>

using namespace curio;
using namespace std::string_literals;

namespace {

bool isPlayable(const Tune& tune)
{
    return std::isfinite(tune.length) && std::isfinite(tune.tempo) && tune.tempo > 0 &&
           std::ranges::all_of(tune.notes, [](const Note& note) {
               return note.pitch >= 0 && note.pitch <= 127 && note.start >= 0 &&
                      std::isfinite(note.start + note.length) && note.length >= 0;
           });
}

} // namespace

TEST_CASE("fuzz: typed notes give a playable tune, or a problem")
{
    int tunes = 0;
    test::forMutationsOf(
        {"C4 E4:2 G4+Bb4:0.5>-5 - | 60", "{notes: [C4 D4, F#3:4], instrument: flute, tempo: 90, volume: 50}"},
        {":", ">", "+", "-", "#", "b", " ", ",", "1e308", "99999999999", "nan", ".", "[", "]"}, 3000,
        [&](const std::string& text) {
            INFO(printable(text));
            Problems problems;
            Form form("file", problems);
            const auto node = content::parseYaml(text, form);
            const auto tune = node ? ui::readNotes(*node, form) : std::nullopt;
            REQUIRE((tune ? isPlayable(*tune) : anyError(problems)));
            tunes += tune ? 1 : 0;
        });
    CHECK(tunes > 50);
}

TEST_CASE("fuzz: a MIDI file gives a playable tune, or a refusal")
{
    const std::string track = "\0\xff\x51\x03\x07\xa1\x20\0\xc0\x05\0\xb0\x40\x7f\0\x90\x3c\x64\x81\x40\x3c\0"
                              "\0\xf0\x02\x01\xf7\0\x99\x24\x64\x60\x89\x24\0\0\xb0\x40\0\0\xff\x2f\0"s;
    const std::string chunk = "MTrk\0\0\0"s + static_cast<char>(track.size()) + track;
    const std::string file = "MThd\0\0\0\x06\0\x01\0\x02\0\x60"s + chunk + chunk;
    REQUIRE(media::parseMidiFile(file).notes.size() >= 2);
    int tunes = 0;
    test::forMutationsOf({file},
                         {"\0"s, "\xff", "\xff\xff\xff\x7f", "\x80", "\x90", "MTrk", "\xff\x51\x03\0\0\0"s},
                         10'000, [&](const std::string& bytes) {
                             INFO(printable(bytes));
                             std::optional<Tune> tune;
                             try {
                                 tune = media::parseMidiFile(bytes);
                             } catch (const std::invalid_argument&) {
                                 return;
                             }
                             REQUIRE(isPlayable(*tune));
                             ++tunes;
                         });
    CHECK(tunes > 50);
}

TEST_CASE("fuzz: the scores read from a list can be written and read again")
{
    const test::ScratchFolder folder;
    games::Board board{"breakout", "normal"};
    board.ranking = GENERATE(games::Board::Ranking::MostPoints, games::Board::Ranking::LeastTime);
    test::forMutationsOf(
        {"name\tscore\r\nANN\t120\r\nZoë\t45\r\n", "\ufeffBOB\t1:05.25\n\t7\n"},
        {"\t", "\n", "\r", "-", ":", ".", "99999999999", "1e9", "\ufeff"}, 500, [&](const std::string& text) {
            INFO(printable(text));
            Problems problems;
            const auto scores = store::readScoreFile(folder.write("scores.txt", text), board, problems);
            std::string again;
            for (const store::Score& score : scores) {
                REQUIRE(score.value >= 0);
                again += store::lineOf(score);
            }
            problems.clear();
            REQUIRE(store::readScoreFile(folder.write("scores.txt", again), board, problems).size() ==
                    scores.size());
        });
}
