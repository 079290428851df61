#include "app/kiosk/widgets/score_rows.h"

#include "common/text/text.h"
#include "ui/easing.h"
#include "ui/icons.h"

namespace curio::kiosk {

using namespace ui;

namespace {

constexpr std::array medals{palette::gold, palette::mist, rgb(0xe0935c)};

void drawPlace(DrawList& list, std::size_t place, Point at, double height, bool newest)
{
    const bool medal = place < medals.size();
    if (medal)
        list.add(Disc{at, 0.42 * height,
                      newest                       ? list.theme.background
                      : list.theme.hasOwnColours() ? list.theme.text
                                                   : medals[place]});
    list.add(Text{std::to_string(place + 1), at - Point{0, 1}, 0.6 * height,
                  medal == newest ? list.theme.text : list.theme.background},
             medal || newest ? 1 : 0.6);
}

} // namespace

void drawScoreRows(const Context& context, DrawList& list, const store::Ranks& ranks, const Rect& area,
                   std::size_t places)
{
    const double height = area.height / static_cast<double>(places);
    for (std::size_t place = 0; place < places; ++place) {
        const Rect row{area.left, area.top + height * static_cast<double>(place), area.width, height};
        const double y = row.centre().y;
        const bool newest = ranks.newest == place;
        if (newest) {
            list.add(Box{row, list.theme.corner(height / 2), list.theme.accent});
            list.add(arrowhead({row.left - 16 + 5 * wave(context.screenAge(), 900ms), y}, 0.4 * height,
                               list.theme.text, 0.25));
        }
        drawPlace(list, place, {row.left + 0.55 * height, y}, height, newest);
        if (place >= ranks.scores.size()) {
            list.add(Line{{{row.left + 1.4 * height, y}, {row.right() - 0.4 * height, y}},
                          3,
                          list.theme.hasOwnColours() ? list.theme.outline : list.theme.surface});
            continue;
        }
        const store::Score& score = ranks.scores[place];
        Text words{.text = score.name.empty() ? "• • •" : score.name,
                   .at = {row.left + 1.35 * height, y - 1},
                   .size = 0.82 * height,
                   .colour = newest ? list.theme.background : list.theme.text,
                   .align = Text::Align::Left,
                   .maxWidth = 0.5 * (row.width - 1.75 * height)};
        list.add(words);
        words.text = score.board.format(score.value);
        words.at.x = row.right() - 0.4 * height;
        words.align = Text::Align::Right;
        list.add(words);
    }
}

std::vector<games::Board> boardsWorthShowing(const Context& context)
{
    std::vector<games::Board> all = context.loaded().boards();
    for (const show::LoadedActivity& activity : context.loaded().activities)
        if (activity.kind.keepsScores)
            all.push_back(activity.board());
    std::vector<games::Board> boards = all;
    for (const auto& [name, game] : context.loaded().games)
        if (std::ranges::count(all, name, &games::Board::game) > 0)
            std::ranges::copy(game.configured.formerBoards, std::back_inserter(boards));
    std::erase_if(boards, [&](const games::Board& board) {
        return context.players().scores.allTime(board).scores.empty();
    });
    return boards.empty() && !all.empty() ? std::vector{all.front()} : boards;
}

std::string boardName(const Context& context, const games::Board& board)
{
    std::vector<std::string> words;
    for (const std::string_view key : split(board.name, games::Board::phraseSeparator)) {
        const auto phrase = context.phrases().byKey.find(std::string(key));
        if (phrase == context.phrases().byKey.end()) // an owner's own course has none
            return board.name;
        words.push_back(phrase->second);
    }
    return joined(words, std::identity(), " · ");
}

std::string boardTitle(const Context& context, const games::Board& board)
{
    const std::vector<show::LoadedActivity>& activities = context.loaded().activities;
    if (const auto activity = std::ranges::find(activities, board, &show::LoadedActivity::board);
        activity != activities.end())
        return activityName(context, *activity);
    const std::string name = boardName(context, board);
    return context.phrases()(board.game) + (name.empty() ? "" : " · " + name);
}

std::string activityName(const Context& context, const show::LoadedActivity& activity)
{
    if (activity.label.empty())
        return context.phrases()(activity.kind.name);
    const std::string& first = activity.label[context.languagesShown().front()];
    const std::string& last = activity.label[context.languagesShown().back()];
    return first == last ? first : first + std::string(languageSeparator) + last;
}

} // namespace curio::kiosk
