// Objects of several files, languages, the theme and access.
#include "app/runtime/staff/stick_notices.h"
#include "tests/app/kiosk/screen_inspector.h"
#include "tests/support/catch.h"

#include <fmt/format.h>

using namespace curio;
using kiosk::PlayClip;
using test::KioskRig;

namespace {

constexpr std::string_view bilingual = R"(
languages: [cy, en]
codes:
  SAME: {label: {cy: Llwy, en: Spoon}, play: a.mp4}
  DUBBED: {play: {cy: a.mp4, en: b.mp4}, described: sorry.mp4}
  EN: {language: en}
  AD: {command: describe}
  LARGE: {command: large-text}
  PAUSE: {command: pause}
)";

std::string repeatedWords(std::string_view words, int times)
{
    return fmt::format("{}", fmt::join(std::vector(times, words), " "));
}

double sizeOf(const KioskRig& rig, std::string_view words)
{
    for (const ui::DrawList::Item& item : rig.kiosk().draw().items)
        if (const auto* text = std::get_if<ui::Text>(&item.shape); text && text->text == words)
            return text->size;
    return 0;
}

} // namespace

TEST_CASE("an item's files play in turn, each loaded ahead, and count as one play")
{
    KioskRig rig("codes: {A: {play: [a.mp4, b.mp4]}}");
    rig.showCard("A");
    CHECK(rig.all<kiosk::PreloadClip>().back().clip.value().file.filename() == "b.mp4");
    rig.endClip();
    CHECK((rig.screen() == "item" && rig.lastClip() == "b.mp4"));
    rig.endClip();
    CHECK(rig.screen() == "idle");
    const auto counts = rig.all<store::CountPlay>();
    CHECK((counts.size() == 2 && !counts.at(0).finished && counts.at(1).finished));
}

TEST_CASE("a language card changes the words without a restart, and a dubbed clip from the same place")
{
    KioskRig rig(bilingual);
    const bool dubbed = GENERATE(false, true);
    rig.showCard(dubbed ? "DUBBED" : "SAME");
    rig.clip().position = 4s;
    rig.showCard("EN");
    CHECK(rig.all<kiosk::LanguageChanged>().back().language == "en");
    CHECK(rig.all<PlayClip>().size() == (dubbed ? 2 : 1));
    CHECK(rig.all<PlayClip>().back().clip.resumeAt == (dubbed ? 4s : 0s));
    CHECK((dubbed ? rig.lastClip() == "b.mp4" : rig.says("Spoon") && !rig.says("Llwy")));
}

TEST_CASE("a visitor's choices last through their visit, and no longer")
{
    KioskRig rig(bilingual);
    const double usual = sizeOf(rig, "Dangoswch rywbeth â thag i mi!");
    for (const char* card : {"LARGE", "EN", "AD"})
        rig.showCard(card);
    CHECK(rig.says("Audio description is on"));
    rig.showCard("DUBBED");
    CHECK(rig.lastClip() == "sorry.mp4");
    rig.wait(60s);
    rig.endClip();
    rig.wait(1s);
    CHECK(sizeOf(rig, "Show me something with a tag!") >= std::max(42.0, 1.2 * usual));

    rig.wait(30s);
    CHECK(rig.all<kiosk::LanguageChanged>().back().language == "cy");
    rig.showCard("DUBBED");
    CHECK(rig.lastClip() == "a.mp4");
    CHECK(std::ranges::count(rig.all<store::Tally>(), store::Tally::Kind::Visit, &store::Tally::kind) == 2);
}

TEST_CASE("two languages have one size, however long either is")
{
    const std::string longer = repeatedWords("Llwy garu", 12);
    KioskRig rig(fmt::format("languages: [cy, en]\ntwo_languages: yes\ncodes: {{A: {{play: a.mp4, label: "
                             "{{cy: {}, en: Spoon}}}}}}",
                             longer));
    rig.showCard("A");
    CHECK(sizeOf(rig, "Spoon") == sizeOf(rig, longer));
    CHECK(sizeOf(rig, "Spoon") >= ui::smallestText);
}

TEST_CASE("a time-out is announced first, in the right plural")
{
    KioskRig rig("languages: [pl]\ncodes: {A: a.mp4, PAUSE: {command: pause}}");
    rig.showCard("A");
    rig.showCard("PAUSE");
    rig.wait(45s);
    CHECK_FALSE(rig.says("Jesteś tam?"));
    for (const auto& [wait, words] :
         {std::pair(10s, "Zostało 5 sekund"), {2s, "Zostały 3 sekundy"}, {2s, "Została 1 sekunda"}}) {
        rig.wait(wait);
        CHECK(rig.says(words));
    }
    CHECK(rig.waitFor("idle", 2s));
}

TEST_CASE("the idle screen invites only what there is")
{
    KioskRig noTags("codes: {STOP: {command: stop}}");
    CHECK((noTags.says("ball") && !noTags.says("tag")));

    KioskRig noCamera("codes: {A: a.mp4}");
    noCamera.wait(22s); // the turn of the ball's hint, and of the invitation
    CHECK((noCamera.says("ball") && noCamera.says("Breakout")));
    noCamera.tell(kiosk::Tick{});
    CHECK((noCamera.says("tag") && !noCamera.says("ball") && !noCamera.says("Breakout")));
}

TEST_CASE("a long text is shown a page at a time, and its item stays until the last")
{
    KioskRig rig(
        fmt::format("codes: {{A: {{play: a.mp4, about: {}}}}}", repeatedWords("Brass and glass.", 60)));
    rig.showCard("A");
    rig.endClip();
    std::set<int> pages;
    for (; rig.screen() == "item"; rig.wait(1s))
        for (const ui::DrawList::Item& item : rig.kiosk().draw().items)
            if (const auto* text = std::get_if<ui::Text>(&item.shape); text && text->page)
                pages.insert(*text->page);
    CHECK(pages.size() > 1);
    CHECK(*pages.rbegin() == std::ssize(pages) - 1);
}

TEST_CASE("an owner's words never overlap or shrink too far, however long, in any look or shape")
{
    test::ScreenInspector inspector(
        GENERATE(PixelSize{1280, 720}, PixelSize{1024, 768}, PixelSize{720, 1280}), "words-");
    const std::string label =
        "{en: \"The miner's safety lamp that was carried to the pit every morning for thirty years\", "
        "cy: \"Lamp ddiogelwch y glöwr a gariwyd i'r pwll bob bore am ddeng mlynedd ar hugain\", "
        "ar: \"مصباح الأمان الذي حمله عامل المنجم كل صباح طوال ثلاثين عامًا\", ja: "
        "三十年間毎朝炭坑へ運ばれた坑夫の安全灯}";
    const std::string about =
        fmt::format("{{en: {}, cy: {}, ar: {}}}", repeatedWords("Brass and glass.", 40),
                    repeatedWords("Pres a gwydr.", 40), repeatedWords("نحاس وزجاج.", 40));
    for (const auto& [look, lines] : test::looks()) {
        KioskRig rig(fmt::format("{0}title: {1}\ncodes:\n  A: {{play: a.mp4, label: {1}}}\n  B: {{play: "
                                 "b.mp4, label: {1}, about: {2}, credit: {1}}}",
                                 lines, label, about),
                     inspector.setup(), 10);
        rig.wait(1s);
        inspector.inspectAsItIs(rig, "idle-" + look, true);
        for (const std::string card : {"A", "B"}) {
            rig.showCard(card);
            rig.clip().captions = {"One line of a caption\nand a second line\nand then a third\nand a fourth",
                                   "A translation\nof it"};
            for (const bool hasPicture : {false, true}) {
                rig.clip().picture = hasPicture ? std::optional(Picture{.size = {4, 3}}) : std::nullopt;
                rig.wait(400ms);
                inspector.inspectAsItIs(
                    rig, fmt::format("{}{}-{}", card, hasPicture ? "picture" : "sound", look), true);
            }
        }
    }
}

TEST_CASE("whatever colours an owner picks, all text is readable on every ground")
{
    ui::Random random(14);
    const auto anyColour = [&random] { return rgb(random.below(1 << 24)); };
    for (int trial = 0; trial < 300; ++trial) {
        ui::Theme given =
            ui::Theme::of(trial % 2 == 0 ? ui::Theme::Style::Gallery : ui::Theme::Style::Playful);
        given.setColours(anyColour(), anyColour(), anyColour());
        for (const ui::Theme& theme : {given, given.darkened(), given.onPaper()})
            for (const Colour ground : {theme.background, theme.backgroundBottom, theme.surface})
                for (const Colour ink : {theme.text, theme.secondaryText, theme.accent})
                    REQUIRE(ui::contrast(ink, ground) >= ui::readableContrast);
        REQUIRE_FALSE(ui::isLight(given.darkened().background));
    }
}

TEST_CASE("staff are told in the show's language, and in English where a translation is missing or broken")
{
    const content::Translator tr{
        "cy", {}, {{"Go back to {0}?", "Mynd yn ôl i {0}?"}, {"Visitors will see no difference.", "{oops"}}};
    const auto offer = runtime::undoOfferOf({library::UndoPreview{3, "{it's} 14:03", {}}}, tr);
    CHECK(offer.headline == "Mynd yn ôl i {it's} 14:03?");
    CHECK(offer.details.at(0) == "Visitors will see no difference.");
}
