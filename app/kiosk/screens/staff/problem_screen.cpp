#include "app/kiosk/screens/screens.h"
#include "app/kiosk/widgets/widgets.h"
#include "common/text/text.h"

namespace curio::kiosk {

using namespace ui;

namespace {

/// Tells staff why the map could not be read. Its words are not phrases, since those come from the map.
class ProblemScreen final : public Screen {
public:
    ProblemScreen() : Screen({ScreenId::Problem, "problem"}) {}

    void showChanged(Context& context) override { context.go(introScreen(context.loaded())); }

    void draw(const Context& context, DrawList& list) const override
    {
        const content::Translator& tr = context.loaded().translator;
        const Problem& problem = *context.loaded().unreadable;
        const Rect card =
            Rect::around(context.stage().centre(), std::min(1060.0, context.stage().width - 2 * margin), 580);
        const auto line = [&](const std::string& text, double down, double size, Colour colour,
                              int maxLines) {
            list.add(Text{.text = text,
                          .at = {card.centre().x, card.top + down},
                          .size = size,
                          .colour = colour,
                          .maxWidth = card.width - 100,
                          .maxLines = maxLines});
        };
        list.add(Box{card, 36, palette::panel, {}, 3, palette::dusk});
        const Point sign{card.centre().x, card.top + 84};
        list.add(Disc{sign, 46, palette::gold});
        line("!", 82, 68, palette::night, 1);
        line(tr("This show needs a small repair"), 182, 54, palette::cream, 1);
        line(problem.place.line > 0 ? tr("{0}, line {1}", problem.file, std::to_string(problem.place.line))
                                    : problem.file,
             262, 46, palette::gold, 1);
        line(asSentence(problem.message), 390, 34, palette::cream, 4);
        line(tr("Mend the file and save it. The show will start by itself."), 526, 30, palette::mist, 1);
    }
};

} // namespace

ScreenPtr problemScreen()
{
    return std::make_unique<ProblemScreen>();
}

} // namespace curio::kiosk
