#include "app/library/visitor_report.h"

#include "app/authoring/cards/design.h"
#include "app/authoring/cards/page_canvas.h"
#include "common/text/text.h"

#include <fmt/format.h>

#include <numeric>

namespace curio::library {

using namespace ui;

namespace {

using Day = std::chrono::sys_days;
using Bars = std::vector<std::pair<std::string, int>>;

constexpr std::size_t maxWeeks = 26;
constexpr std::size_t maxRanked = 13; ///< in each of the two lists

struct ItemFigures {
    std::string label;
    int plays = 0;
    std::optional<int> percentWatched{};
};

struct Figures {
    std::string firstDay;
    std::string lastDay;
    int visits = 0;
    int itemPlays = 0;
    int games = 0;
    Bars byWeek;
    Bars byHour;
    std::map<std::string, int> byLanguage;
    std::vector<ItemFigures> items; ///< the most shown first
};

std::optional<Day> mondayOf(const std::string& date)
{
    using namespace std::chrono;
    const auto parts = split(date, '-');
    const auto part = [&](std::size_t index) {
        return static_cast<int>(
            index < parts.size() ? std::clamp(parseNumber(parts[index]).value_or(0), 0.0, 9999.0) : 0);
    };
    const year_month_day given = year(part(0)) / part(1) / part(2);
    return given.ok() ? std::optional(Day(given) - (weekday(Day(given)) - Monday)) : std::nullopt;
}

Bars weeksOf(const std::map<Day, int>& plays)
{
    Bars bars;
    for (Day monday = plays.empty() ? Day() : plays.rbegin()->first;
         !plays.empty() && monday >= plays.begin()->first && bars.size() < maxWeeks;
         monday -= std::chrono::weeks(1)) {
        const std::chrono::year_month_day date(monday);
        bars.emplace(bars.begin(),
                     fmt::format("{:02}-{:02}", static_cast<unsigned>(date.month()),
                                 static_cast<unsigned>(date.day())),
                     plays.contains(monday) ? plays.at(monday) : 0);
    }
    return bars;
}

Figures figuresOf(const show::LoadedShow& loaded, const store::Store* store)
{
    using Kind = store::Tally::Kind;
    const store::ShowId id =
        store ? store->findShow(store::CountedShow::of(loaded.show)).value_or(store::unknownShow) : 0;
    Figures figures;
    std::map<std::string, ItemFigures> items;
    for (const content::Item& item : loaded.show.items)
        if (item.presentation())
            items[item.code].label =
                item.code + "  " +
                joined(authoring::cardLabelOf(item, loaded), &authoring::LabelLine::text, " / ");
    std::map<Day, int> weeks;
    for (const store::Count& count : store ? store->counts(id) : std::vector<store::Count>()) {
        figures.firstDay = figures.firstDay.empty() ? count.day : figures.firstDay;
        figures.lastDay = count.day;
        const bool isItem = count.kind == store::itemKind;
        (isItem ? figures.itemPlays : figures.games) += count.started;
        if (const auto monday = mondayOf(count.day))
            weeks[*monday] += count.started;
        if (isItem && items.contains(count.name))
            items[count.name].plays += count.started;
    }
    figures.byWeek = weeksOf(weeks);
    for (int hour = 0; hour < 24; ++hour)
        figures.byHour.emplace_back(std::to_string(hour), 0);
    for (const store::Tally& tally : store ? store->tallies(id) : std::vector<store::Tally>()) {
        const auto hour = std::ranges::find(figures.byHour, tally.name, &Bars::value_type::first);
        if (tally.kind == Kind::Visit)
            figures.visits += tally.times;
        else if (tally.kind == Kind::Hour && hour != figures.byHour.end())
            hour->second += tally.times;
        else if (tally.kind == Kind::Language)
            figures.byLanguage[tally.name] += tally.times;
        else if (tally.kind == Kind::Watched && tally.times > 0 && items.contains(tally.name))
            items[tally.name].percentWatched = tally.sum / tally.times;
    }
    for (auto& [code, item] : items)
        figures.items.push_back(std::move(item));
    std::ranges::stable_sort(figures.items, std::greater{}, &ItemFigures::plays);
    return figures;
}

class ReportPage {
public:
    ReportPage(cairo_surface_t& surface, const show::LoadedShow& loaded)
        : canvas_(surface), theme_(loaded.theme.onPaper()), tr(loaded.translator)
    {}

    void draw(const Figures& figures, const std::string& title, const std::string& box, const Rect& page)
    {
        const auto band = [&](double from, double to) {
            return Rect{page.left, page.at(0, from).y, page.width, (to - from) * page.height};
        };
        Rect heading = band(0, 0.05);
        if (theme_.logo) {
            authoring::drawLogo(canvas_, theme_, {heading.right() - 110, heading.top, 110, heading.height},
                                1);
            heading.width -= 120;
        }
        canvas_.write(
            themed({.text = title, .size = 24, .align = Text::Align::Left, .heading = true, .minSize = 10},
                   theme_),
            heading);
        const std::string period = figures.firstDay.empty()
                                       ? tr("Nothing has been played yet")
                                       : tr("{0} to {1}", figures.firstDay, figures.lastDay);
        write(joined(std::array{box, tr("Visitor report"), period}, {}, "  ·  "), band(0.052, 0.078), 10.5,
              theme_.secondaryText);

        const Rect totals = band(0.1, 0.18);
        for (double place = 0; const auto& [name, number] : {std::pair(tr("Visits"), figures.visits),
                                                             {tr("Items shown"), figures.itemPlays},
                                                             {tr("Games played"), figures.games}}) {
            const Rect cell{totals.at(place++ / 3, 0).x, totals.top, totals.width / 3, 0.7 * totals.height};
            write(std::to_string(number), cell, 30, theme_.accent);
            write(name, {cell.left, cell.bottom(), cell.width, 0.3 * totals.height}, 10.5, theme_.text);
        }
        drawBars(tr("Plays by week, from each Monday"), figures.byWeek, band(0.21, 0.37));
        drawBars(tr("Plays by hour of the day"), figures.byHour, band(0.39, 0.55));
        drawRankings(figures.items, band(0.57, 0.88));
        drawLanguages(figures.byLanguage, band(0.895, 0.955));
        write(tr("A visit ends when the kiosk has been idle for half a minute. These are counts only: "
                 "nothing identifies a visitor."),
              band(0.97, 1), 7.5, theme_.secondaryText);
        canvas_.turnPage();
    }

private:
    void write(const std::string& text, const Rect& area, double size, Colour colour,
               Text::Align align = Text::Align::Left)
    {
        canvas_.write(themed({.text = text,
                              .size = size,
                              .colour = colour,
                              .align = align,
                              .minSize = 0.75 * size,
                              .language = tr.language},
                             theme_),
                      area);
    }

    /// Returns what is left below it.
    Rect section(const std::string& heading, const Rect& area)
    {
        constexpr double height = 22;
        canvas_.draw(Line{{area.at(0, 0), area.at(1, 0)}, 0.5, theme_.outline});
        write(heading, {area.left, area.top + 2, area.width, height - 2}, 11.5, theme_.text);
        return {area.left, area.top + height, area.width, area.height - height};
    }

    void drawBars(const std::string& heading, const Bars& bars, const Rect& whole)
    {
        constexpr double line = 11;
        const Rect area = section(heading, whole);
        const double pitch = area.width / static_cast<double>(std::max<std::size_t>(bars.size(), 12));
        int most = 1;
        for (const auto& [name, value] : bars)
            most = std::max(most, value);
        for (double left = area.left; const auto& [name, value] : bars) {
            const double height = std::max(0.5, (area.height - 2 * line) * value / most);
            const double top = area.bottom() - line - height;
            canvas_.draw(Box{{left + 0.12 * pitch, top, 0.76 * pitch, height},
                             0,
                             value > 0 ? theme_.accent : theme_.outline});
            write(value > 0 ? std::to_string(value) : "", {left, top - line, pitch, line}, 7, theme_.text,
                  Text::Align::Centre);
            write(name, {left, area.bottom() - line, pitch, line}, 6.5, theme_.secondaryText,
                  Text::Align::Centre);
            left += pitch;
        }
    }

    void drawRankings(const std::vector<ItemFigures>& items, const Rect& area)
    {
        const std::size_t played = items.size() - std::ranges::count(items, 0, &ItemFigures::plays);
        const std::size_t most = std::min({maxRanked, played, (items.size() + 1) / 2});
        const auto least = static_cast<std::ptrdiff_t>(std::min(maxRanked, items.size() - most));
        const double width = area.width / 2 - 12;
        drawRanking(tr("Most shown"), {items.begin(), items.begin() + static_cast<std::ptrdiff_t>(most)},
                    {area.left, area.top, width, area.height});
        drawRanking(tr("Least shown"), {items.rbegin(), items.rbegin() + least},
                    {area.right() - width, area.top, width, area.height});
    }

    void drawRanking(const std::string& heading, const std::vector<ItemFigures>& items, const Rect& whole)
    {
        constexpr double column = 44;
        const Rect area = section(heading, whole);
        const auto row = [&](double top, double height, const std::array<std::string, 3>& cells,
                             Colour colour) {
            write(cells[0], {area.left, top, area.width - 2 * column, height}, 9, colour);
            write(cells[1], {area.right() - 2 * column, top, column, height}, 9, colour, Text::Align::Right);
            write(cells[2], {area.right() - column, top, column, height}, 9, colour, Text::Align::Right);
        };
        row(whole.top + 4, area.top - whole.top - 4, {"", tr("Plays"), tr("Watched")}, theme_.secondaryText);
        const double height = area.height / maxRanked;
        for (double place = 0; const ItemFigures& item : items)
            row(area.top + height * place++, height,
                {item.label, std::to_string(item.plays),
                 item.percentWatched ? fmt::format("{}%", *item.percentWatched) : "–"},
                theme_.text);
    }

    void drawLanguages(const std::map<std::string, int>& plays, const Rect& area)
    {
        int all = 0;
        for (const auto& [language, count] : plays)
            all += count;
        const auto describe = [&](const auto& entry) {
            return fmt::format("{} {} ({:.0f}%)",
                               languageName(entry.first, tr.messages.empty() ? "en" : tr.language),
                               entry.second, 100.0 * entry.second / std::max(all, 1));
        };
        write(joined(plays, describe, "     "), section(tr("Plays by language"), area), 10, theme_.text);
    }

    authoring::PageCanvas canvas_;
    Theme theme_;
    const content::Translator& tr; // NOLINT(readability-identifier-naming): xgettext looks for this name
};

} // namespace

std::string visitorReport(const show::LoadedShow& loaded, const store::Store* store,
                          const content::Settings& settings)
{
    constexpr double pageMargin = 48;
    const Rect paper{0, 0, settings.cards.paper.width * authoring::pointsPerMillimetre,
                     settings.cards.paper.height * authoring::pointsPerMillimetre};
    const std::string title = loaded.show.twoLanguages && !loaded.show.title.empty()
                                  ? loaded.pairedPhrases("idle_title")
                              : loaded.show.title.empty() ? "Curio"
                                                          : loaded.show.title;
    return authoring::drawPdf(paper, title, [&](cairo_surface_t& surface) {
        ReportPage(surface, loaded)
            .draw(figuresOf(loaded, store), title, settings.name, paper.inset(pageMargin));
    });
}

} // namespace curio::library
