#include "app/kiosk/widgets/invitation.h"

#include "app/kiosk/widgets/score_rows.h"
#include "app/kiosk/widgets/widgets.h"
#include "common/text/text.h"
#include "ui/easing.h"

namespace curio::kiosk {

using namespace ui;

namespace {

constexpr Seconds firstInvitation = 20s;
constexpr Seconds invitationPeriod = 45s;
constexpr Seconds invitationTime = 9s;
constexpr std::size_t placesShown = 3;
constexpr double placeHeight = 52;

int invitationsSoFar(const Context& context)
{
    return static_cast<int>((context.screenAge() - firstInvitation) / invitationPeriod);
}

} // namespace

double invitationShown(const Context& context)
{
    const Seconds age = context.screenAge() - firstInvitation - invitationsSoFar(context) * invitationPeriod;
    const double arrived = fadeInAndOut(age, invitationTime, 500ms);
    return arrived > 0 && context.input().latest.cameraAspect && !context.loaded().boards().empty()
               ? easeOut(arrived)
               : 0;
}

void drawInvitation(const Context& context, DrawList& list)
{
    const double shown = invitationShown(context);
    if (shown == 0)
        return;
    const std::vector<games::Board> boards = context.loaded().boards();
    const games::Board& board = boards[invitationsSoFar(context) % boards.size()];
    store::Ranks best = context.players().scores.allTime(board);
    best.newest.reset();
    const std::size_t places = std::min(best.scores.size(), placesShown);
    const double scoresHeight = placeHeight * static_cast<double>(places);
    const Rect card{std::lerp(-420, margin, shown), margin, 400, 350 + scoresHeight};
    list.add(Box{card, list.theme.corner(36), list.theme.raised, list.theme.background,
                 list.theme.isGallery() ? 1.0 : 4.0, list.theme.text});
    const auto invitationIn = [&](std::size_t language) {
        const Phrases& phrases = context.loaded().phrases[language];
        return phrases("invitation", phrases(board.game));
    };
    list.add(Text{.text = joined(context.languagesShown(), invitationIn, languageSeparator),
                  .at = {card.centre().x, card.top + 46},
                  .size = 46,
                  .colour = list.theme.accent,
                  .maxWidth = card.width - 40});
    context.loaded()
        .games.at(board.game)
        .configured.drawHowToPlay(list, {card.left + 40, card.top + 84, card.width - 80, 246},
                                  context.screenAge(), context.players().ballColours.front());
    if (places > 0)
        drawScoreRows(context, list, best, {card.left + 22, card.top + 332, card.width - 40, scoresHeight},
                      places);
}

} // namespace curio::kiosk
