#include "tests/app/kiosk/screen_inspector.h"

#include "app/paint/text_layout.h"
#include "tests/support/catch.h"

#include <fmt/core.h>

namespace curio::test {

namespace {

bool overlap(const ui::Rect& one, const ui::Rect& other)
{
    return one.left < other.right() && other.left < one.right() && one.top < other.bottom() &&
           other.top < one.bottom();
}

} // namespace

std::map<std::string, std::string> looks()
{
    std::map<std::string, std::string> all;
    for (const std::string style : {"playful", "gallery"}) {
        const std::string theme = "theme: {style: " + style;
        for (const std::string language : {"en", "cy", "fr", "de", "es", "it", "nl", "pl", "ar", "ja", "zh"})
            all[fmt::format("{}-{}", style, language)] =
                fmt::format("{}}}\nlanguages: [{}]\n", theme, language);
        all[style + "-two"] = theme + ", colours: {background: \"#0b5d3b\", text: white, accent: "
                                      "gold}}\nlanguages: [cy, en]\ntwo_languages: yes\n";
        all[style + "-large"] =
            theme + ", text_size: 200, mirror: large}\nlanguages: [ar, de]\ntwo_languages: yes\n";
    }
    return all;
}

ScreenInspector::ScreenInspector(PixelSize size, std::string prefix)
    : size_(size), prefix_(std::move(prefix)), display_({.headless = true, .window = size})
{}

kiosk::Setup ScreenInspector::setup(std::string firstGame) const
{
    return {.stage = display_.stage(), .firstGame = std::move(firstGame)};
}

void ScreenInspector::inspect(KioskRig& rig, std::string_view name)
{
    ++inspected_;
    inspectAsItIs(rig, name, isForStaff(rig.kiosk().screenId()));
    if (isForStaff(rig.kiosk().screenId()) && rig.screen() != "calibrate")
        return;
    const std::string map = rig.map();
    for (const auto& [look, lines] : looks()) {
        rig.saveMap(lines + map);
        inspectAsItIs(rig, fmt::format("{}-{}", name, look), look.ends_with("-large"));
    }
    rig.saveMap(map);
}

void ScreenInspector::inspectNext(KioskRig& rig, std::string_view screen, Seconds after)
{
    REQUIRE(rig.waitFor(screen, 600s));
    rig.wait(after);
    inspect(rig, screen);
}

void ScreenInspector::inspectAsItIs(const KioskRig& rig, std::string_view name, bool mayHavePages)
{
    const ui::DrawList list = rig.kiosk().draw();
    std::vector<std::pair<std::string, ui::Rect>> covered;
    std::string faults;
    for (const ui::DrawList::Item& item : list.items) {
        const auto* text = std::get_if<ui::Text>(&item.shape);
        if (!text || text->text.empty())
            continue;
        const paint::TextLayout layout(*text);
        const ui::TextFit& fit = layout.fit();
        const ui::Rect area = text->plate.alpha > 0 ? fit.bounds : layout.ink();
        const auto fault = [&](bool found, const std::string& what) {
            faults += found ? fmt::format("\"{}\" {}; ", text->text.substr(0, 40), what) : "";
        };
        const ui::Rect stage = display_.stage().inset(-1);
        fault(!stage.contains(area.at(0, 0)) || !stage.contains(area.at(1, 1)), "is off the stage");
        fault(fit.size < ui::smallestText && !isForStaff(rig.kiosk().screenId()), "is too small");
        fault(fit.pages > 1 && (!mayHavePages || !text->page), "does not fit");
        for (const auto& [words, other] : covered) // a shadow has the same words
            fault(words != text->text && overlap(area, other), "overlaps \"" + words.substr(0, 40) + '"');
        covered.emplace_back(text->text, area);
    }
    if (!faults.empty())
        FAIL_CHECK(name << " at " << size_.width << "x" << size_.height << ": " << faults);

    if (const char* folder = std::getenv("CURIO_SCREENSHOTS");
        folder || name.find('-') == std::string_view::npos) {
        for (const Seconds untilFadedIn : {0s, 1s})
            display_.show({list}, rig.now() + untilFadedIn);
        if (folder)
            display_.saveScreenshot(fmt::format("{}/{}{}x{}-{:02}-{}.png", folder, prefix_, size_.width,
                                                size_.height, inspected_, name));
    }
}

} // namespace curio::test
