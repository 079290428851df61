#include "common/text/encoding.h"
#include "common/text/text.h"
#include "media/captions/captions.h"
#include "media/captions/cue_text.h"
#include "tests/support/catch.h"
#include "tests/support/files.h"

#include <algorithm>
#include <random>

using namespace curio;
using namespace curio::media;

TEST_CASE("SRT is read however an editor saved it")
{
    const std::string end = GENERATE("\n", "\r\n", "\r");
    const std::string start = GENERATE("", "\xef\xbb\xbf");
    std::string file = start;
    for (const char* line :
         {"1", "00:00:01,500 --> 00:00:02,000", "Café & <i>crème</i>", "1984 ", "", "", "2",
          "01:00:03,000-->01:00:04,250", "שלום", "3", "0:00:05.0 --> 0:00:06.0", "Last"})
        file += line + end;

    const Captions captions = parseCaptions(file);
    CHECK(captions.problem.empty());
    CHECK(captions.cues == std::vector<CaptionCue>{{1.5s, 2s, "Café & crème\n1984"},
                                                   {5s, 6s, "Last"},
                                                   {3603s, 3604.25s, "שלום"}});
}

TEST_CASE("captions are read in the encodings that Windows tools save")
{
    const auto [words, charset, marked] =
        GENERATE(std::tuple("Café crème", "WINDOWS-1252", false),
                 std::tuple("It’s the “Moon” – £5", "WINDOWS-1252", false),
                 std::tuple("Schöne Grüße aus dem Museum", "WINDOWS-1252", false),
                 std::tuple("¿Dónde está el niño?", "WINDOWS-1252", false),
                 std::tuple("Это камень, который привезли с Луны в прошлом веке", "WINDOWS-1251", false),
                 std::tuple("これは月から持ち帰った石です。とても古いものです。", "SHIFT_JIS", false),
                 std::tuple("Café 日本", "UTF-16LE", true), std::tuple("Café 日本", "UTF-16BE", true),
                 std::tuple("Café", "UTF-16LE", false));
    const DecodedText file{std::string("1\r\n00:00:01,000 --> 00:00:02,000\r\n") + words + "\r\n", charset,
                           marked};
    REQUIRE(file.encode() != file.utf8);
    CHECK(parseCaptions(file.encode()).textAt(1.5s) == words);
}

TEST_CASE("in WebVTT a line with a space on it does not end a cue, as it does in SRT")
{
    const std::string cues = "\n\n00:01.000 --> 00:02.000\nFirst\n \nwords\n";
    CHECK(parseCaptions("WEBVTT" + cues).textAt(1s) == "First\nwords");
    CHECK(parseCaptions(cues).textAt(1s) == "First");
}

TEST_CASE("cues that count from a whole hour are moved to the clip's start")
{
    const test::ScratchFolder folder;
    const auto file = folder.write("a.srt", "01:00:01,000 --> 01:00:02,000\nHello\n");
    CHECK(loadCaptions(file, 10s).textAt(1s) == "Hello");
    CHECK(loadCaptions(file, 2h).textAt(1h + 1s) == "Hello");
    CHECK(loadCaptions(file, 0.5s).problem.ends_with("is it the right file?"));
}

TEST_CASE("WebVTT shows its words and nothing else")
{
    const Captions captions = parseCaptions("WEBVTT - a tour\n\nNOTE first --> second\nstill a note\n\n"
                                            "STYLE\n::cue { color: red }\n\n"
                                            "intro\n00:01.000 --> 00:03.000 align:start line:0\n"
                                            "<v Ann>Look <00:02.000><c.loud>here</c>\n\n"
                                            "00:02.000 --> 00:04.000\nNOTE the colour");
    CHECK(captions.problem.empty());
    CHECK(captions.textAt(0.9s).empty());
    CHECK(captions.textAt(1s) == "Look here");
    CHECK(captions.textAt(2.5s) == "Look here\nNOTE the colour");
    CHECK(captions.textAt(4s).empty());
}

TEST_CASE("tags are removed, entities become characters, and a plain < or & stays")
{
    CHECK(plainCueText("{\\an8}<font color=\"red\">Hot</font>") == "Hot");
    CHECK(plainCueText("&lt;b&gt; &amp;amp; &#233;&#x20AC;") == "<b> &amp; é€");
    CHECK(plainCueText("caf&eacute; &mdash; &copy;&hellip;") == "café — ©…");
    CHECK(plainCueText("<ruby>月<rt>つき</rt></ruby>の<ruby>石<rt>いし</ruby>") == "月(つき)の石(いし)");
    CHECK(plainCueText("1 < 2 > 0, I <3 R&D; {so} &#0; &#;") == "1 < 2 > 0, I <3 R&D; {so} &#0; &#;");
}

TEST_CASE("a mistake in the captions is named by its line, and the rest are kept")
{
    const std::string good = "00:01,0 --> 00:02,0\nGood\n\n";
    const std::string bad =
        GENERATE(std::string("00:03,0 --> soon\nBad"), std::string("00:04,0 --> 00:03,0\nBad"),
                 "00:03,0 --> 00:04,0\n" + std::string(2000, 'x'));
    const Captions captions = parseCaptions(good + bad);
    CHECK(captions.problem.starts_with("line 4: "));
    CHECK(captions.cues.size() == 1);
}

TEST_CASE("a file that is not captions is refused")
{
    CHECK(parseCaptions("{\\rtf1 Hello}").problem.ends_with("as UTF-8"));
    CHECK(parseCaptions("").problem.starts_with("it holds no captions"));
    const test::ScratchFolder folder;
    CHECK(loadCaptions(folder.write("film.srt", std::string(2'000'001, 'x')), 0s)
              .problem.starts_with("captions film.srt: the file is over 2 MB"));
    CHECK(loadCaptions("absent.srt", 0s).problem.starts_with("captions absent.srt: the file cannot be read"));
}

TEST_CASE("any sequence of tokens gives valid cues or a reason")
{
    const std::vector<std::string> pieces{
        "\n",   "\n", "\r", "-->", "\n00:01,5 --> 00:02.5\n", "0:", "9", "<", ">", "{\\", "}", "&", "#", ";",
        "NOTE", " ",  "é",  "x"};
    for (unsigned seed = 0; seed < 2000; ++seed) {
        std::mt19937 random(seed);
        std::string file;
        for (int count = 0; count < 40; ++count)
            file += pieces[random() % pieces.size()];
        const Captions captions = parseCaptions(file);
        INFO(file);
        REQUIRE((!captions.cues.empty() || !captions.problem.empty()));
        REQUIRE(std::ranges::all_of(
            captions.cues, [](const CaptionCue& cue) { return cue.start <= cue.end && !cue.text.empty(); }));
    }
}

TEST_CASE("damage to any bytes of a file gives clean text in order, or a reason")
{
    const std::string whole =
        "WEBVTT\r\n\r\n1\r\n00:00:01,500 --> 00:00:02,000\r\n<i>שלום</i> &#233;&amp;\r\n\r\n"
        "NOTE a\n\n2\n01:03.000 --> 01:04.250 line:0\n{\\an8}日本 <00:02.000>🐝\nlast\n";
    for (unsigned seed = 0; seed < 5000; ++seed) {
        std::mt19937 random(seed);
        std::string file = whole;
        for (unsigned edit = 0; edit <= seed % 4; ++edit) {
            const std::string stray = random() % 2 == 0
                                          ? std::string(1, static_cast<char>(random()))
                                          : whole.substr(random() % whole.size(), random() % 40);
            const std::size_t at = random() % file.size();
            file.replace(at, random() % 6, stray);
        }
        const Captions captions = parseCaptions(file);
        INFO("seed " << seed);
        REQUIRE((!captions.cues.empty() || !captions.problem.empty()));
        REQUIRE(std::ranges::is_sorted(captions.cues, {}, &CaptionCue::start));
        for (const CaptionCue& cue : captions.cues)
            REQUIRE((isUtf8(cue.text) && cue.text.find_first_of("\r\x1b") == std::string::npos &&
                     cue.start <= cue.end));
    }
}
