// Presents any hunt or quiz: its progress along the top, a picture, words, and the mirror to aim with.
#include "app/kiosk/screens/screens.h"
#include "app/kiosk/widgets/corner_mirror.h"
#include "app/kiosk/widgets/tile_row.h"
#include "app/kiosk/widgets/widgets.h"
#include "ui/easing.h"
#include "ui/icons.h"
#include "ui/mascot.h"

namespace curio::kiosk {

using namespace ui;
using activities::View;

namespace {

constexpr double tileSide = 76;

struct ActivityLayout {
    ActivityLayout(const Context& context, const Rect& mirror)
    {
        const Rect& stage = context.stage();
        const double top = 2 * margin + tileSide;
        tiles = {margin, margin - 6, stage.width - 2 * margin, tileSide};
        if (stage.height > stage.width) {
            picture = {2 * margin, top, stage.width - 4 * margin, 0.46 * (mirror.top - top)};
            words = {margin, picture.bottom() + margin, stage.width - 2 * margin,
                     mirror.top - picture.bottom() - 2 * margin};
        } else {
            picture = {1.5 * margin, top, 0.41 * stage.width, stage.height - top - 100};
            words = {picture.right() + margin, top, stage.width - picture.right() - 2 * margin,
                     mirror.top - top - margin / 2};
        }
        foot = {margin, mirror.top, mirror.left - 2 * margin, stage.bottom() - margin - mirror.top};
    }

    Rect tiles;
    Rect picture;
    Rect words;
    Rect foot; ///< beside the mirror, for captions and advice
};

/// Covers five ninths of a picture, as on a board in a guessing game.
void drawCovers(DrawList& list, const Rect& picture)
{
    for (const int cell : {0, 2, 3, 5, 7}) {
        const int row = cell / 3;
        const Rect cover{picture.left + picture.width * (cell % 3) / 3,
                         picture.top + picture.height * row / 3, picture.width / 3, picture.height / 3};
        list.add(Box{cover.inset(-1), list.theme.corner(8), list.theme.raised, list.theme.surface, 2,
                     list.theme.outline});
        list.add(Disc{cover.centre(), 7, list.theme.accent});
    }
}

class ActivityScreen final : public Screen {
public:
    ActivityScreen() : Screen({ScreenId::Activity, "activity"}) {}

    void enter(Context& context) override
    {
        context.visit().mirrorGrown = 0;
        if (context.requestedClip() && context.requestedClip()->role != Role::Clue)
            context.stopClip();
    }

    void step(Context& context) override
    {
        if (!context.requestedClip())
            context.visit().activity->advance(context, games::stepTime);
        if (context.visit().activity && timeLeft(context) <= 0s) {
            context.visit().activity.reset();
            context.go(idleScreen(context.loaded()));
        }
    }

    bool handleCode(Context& context, const content::Item* item) override
    {
        if (!item)
            context.go(noticeScreen());
        return !item;
    }

    void clipOver(Context& context, media::ClipEvent::Kind /*how*/) override { context.stopClip(); }

    /// Whatever is held up opens this screen afresh.
    std::optional<Seconds> timeLeft(const Context& context) const override
    {
        return context.visit().activity->activity().timeout() - context.screenAge();
    }

    void draw(const Context& context, DrawList& list) const override
    {
        const View view = context.visit().activity->activity().view();
        const bool hasCamera = context.input().latest.cameraAspect.has_value();
        const Rect mirror = hasCamera ? cornerMirrorRect(context)
                                      : Rect{context.stage().right(), context.stage().bottom() - 200, 0, 0};
        const ActivityLayout layout(context, mirror);
        list.scene +=
            std::string(view.phrase) + view.pictured + (view.clue.text.empty() ? "" : view.clue.text.front());
        view.mood == View::Mood::Cheering ? drawConfetti(context, list) : drawStars(context, list);
        drawTileRow(context, list, view.tiles, layout.tiles);
        const bool isPictured = drawPicture(context, list, view, layout.picture);
        drawWords(context, list, view, layout.words, isPictured);
        if (hasCamera)
            drawCornerMirror(context, list, mirror);

        const auto advice = context.input().viewfinder.hint(context.now());
        TextStack foot(context);
        foot.addEach(advice ? context.say(*advice) : std::vector<Words>(),
                     {.at = layout.foot.centre(),
                      .size = 32,
                      .maxWidth = layout.foot.width,
                      .plate = list.theme.plate()},
                     layout.foot.height);
        foot.draw(list, layout.foot.bottom() - foot.height());
        if (!advice)
            drawCaptions(context, list, layout.foot.at(0.5, 1), layout.foot.width, layout.foot.height);
    }

    std::optional<std::string> autopilotCode(const Context& context) const override
    {
        return context.visit().activity->activity().wanted();
    }

private:
    /// Returns whether there is a picture, or only a sign in its place.
    static bool drawPicture(const Context& context, DrawList& list, const View& view, const Rect& area)
    {
        if (const ArtworkPtr picture =
                context.pictureOf(view.pictured, view.clue.picture, show::ThumbnailShape::Whole)) {
            const Rect mount = drawMounted(list, picture, area);
            if (view.partlyHidden)
                drawCovers(list, mount.inset(10));
            if (view.mood == View::Mood::Cheering && !list.theme.isGallery())
                list.add(star(mount.at(0.95, 0.06) + Point{0, 5 * wave(context.screenAge(), 900ms)}, 52,
                              list.theme.accent, 0.04));
            return true;
        }
        const Rect sign = area.fitting(1).inset(20);
        if (view.mood == View::Mood::Cheering && !list.theme.isGallery())
            drawMascotDancing(list, area.fitting(0.9), context.screenAge());
        else
            context.visit().activity->loaded().kind.drawEmblem(list, sign, list.theme.accent);
        return false;
    }

    static void drawWords(const Context& context, DrawList& list, const View& view, const Rect& area,
                          bool isPictured)
    {
        std::vector<Words> headline = context.say(view.phrase);
        std::vector<Words> detail;
        // An item with no picture can only be hinted at by its label.
        const std::string named = view.named.empty() && !isPictured && context.hasNoPicture(view.pictured)
                                      ? view.pictured
                                      : view.named;
        for (std::size_t i = 0; const std::size_t language : context.languagesShown()) {
            if (!view.clue.text.empty())
                headline[i++].text = view.clue.text[language < view.clue.text.size() ? language : 0];
            const content::Item* item = named.empty() ? nullptr : context.loaded().find(named, language);
            detail.push_back(context.wordsIn(language, view.score ? std::to_string(*view.score)
                                                       : item     ? item->label
                                                                  : ""));
        }
        const bool hasDetail = !detail.front().text.empty();
        const bool isPlain = list.theme.isGallery() || view.mood == View::Mood::Cheering;
        Text text{.at = area.centre(),
                  .size = 60,
                  .colour = isPlain ? list.theme.text : list.theme.accent,
                  .maxWidth = area.width,
                  .heading = true,
                  .minSize = 24};
        TextStack words(context);
        Text small = text;
        small.size = view.score ? 110 : 50;
        small.colour = list.theme.text;
        small.heading = false;
        if (detail.size() == 2 &&
            detail[0].text != detail[1].text) { // each language's two texts stay together
            const double height = (area.height - TextStack::ruleHeight - 20) / 4;
            for (const std::size_t language : {0, 1}) {
                if (language == 1)
                    words.addRule(area.centre().x, Text::Align::Centre);
                words.addEach({headline[language]}, text, height);
                words.addEach({detail[language]}, small, height);
            }
        } else {
            words.addEach(headline, text, hasDetail ? 0.5 * area.height : area.height);
            words.addEach(detail, small, area.height - words.height() - 10);
        }
        words.draw(list, area.centre().y - words.height() / 2);
    }
};

} // namespace

ScreenPtr activityScreen()
{
    return std::make_unique<ActivityScreen>();
}

} // namespace curio::kiosk
