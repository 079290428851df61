#include "app/kiosk/widgets/scanning_menu.h"

#include "app/kiosk/widgets/staff_panel.h"
#include "app/kiosk/widgets/widgets.h"

namespace curio::kiosk {

using namespace ui;

namespace {

/// The first line has this much longer: time to read the list, and for the card to count again.
constexpr Seconds readingTime = 3s;
constexpr Seconds scanInterval = 3s;

constexpr std::size_t linesPerPage = 6;
constexpr double lineHeight = 66;
constexpr double firstLineTop = 116;

} // namespace

ScanningMenu::ScanningMenu(std::string title, std::vector<std::string> labels, Instant now)
    : title_(std::move(title)), labels_(std::move(labels)), openedAt_(now)
{}

double ScanningMenu::stepsTaken(Instant now) const
{
    return std::max(0.0, (now - openedAt_ - readingTime) / scanInterval);
}

std::size_t ScanningMenu::highlighted(Instant now) const
{
    return static_cast<std::size_t>(stepsTaken(now)) % labels_.size();
}

bool ScanningMenu::expired(Instant now) const
{
    return stepsTaken(now) >= 2 * static_cast<double>(labels_.size());
}

void ScanningMenu::draw(const Context& context, DrawList& list) const
{
    const content::Translator& tr = context.loaded().translator;
    const StaffPanel panel(context, list, 660);
    panel.line(title_, 62, 46, palette::cream);

    const std::size_t current = highlighted(context.now());
    const std::size_t first = current - current % linesPerPage;
    const std::size_t end = std::min(labels_.size(), first + linesPerPage);
    Rect row{panel.rect().left + 44, panel.rect().top + firstLineTop, panel.rect().width - 88,
             lineHeight - 6};
    for (std::size_t index = first; index < end; ++index, row.top += lineHeight) {
        if (index == current) {
            list.add(Box{row, 18, palette::gold});
            drawProgressRing(list, {{row.left + 38, row.centre().y}, 16, 8, palette::night},
                             1 - std::fmod(stepsTaken(context.now()), 1));
        }
        list.add(Text{.text = labels_[index],
                      .at = {row.left + 78, row.centre().y},
                      .size = 36,
                      .colour = index == current ? palette::night : palette::cream,
                      .align = Text::Align::Left,
                      .maxWidth = row.width - 98});
    }
    if (end < labels_.size())
        panel.line(tr("…and {0} more", labels_.size() - end), firstLineTop + linesPerPage * lineHeight + 18,
                   28, palette::mist);
    panel.advice(tr("Show the card when your choice is lit"), palette::sky);
}

} // namespace curio::kiosk
