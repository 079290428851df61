#include "app/authoring/cards/draw_cards.h"

#include "app/authoring/cards/design.h"
#include "app/authoring/cards/face.h"
#include "app/authoring/cards/scan_check.h"
#include "app/authoring/cards/sheet.h"
#include "common/form/suggestion.h"

#include <fmt/core.h>

namespace curio::authoring {

namespace {

using Page = std::vector<const content::Item*>;

std::string nameOf(const content::Item& item)
{
    return item.isForStaff() ? "this staff code" : "the code " + inQuotes(item.code);
}

/// Visitors' cards, then on pages of their own the staff's. A code that fits no QR code is left out.
std::vector<Page> pagesOf(const std::vector<content::Item>& items, std::size_t capacity, Form& form)
{
    std::vector<Page> pages;
    for (const bool staff : {false, true}) {
        std::size_t placed = 0;
        for (const content::Item& item : items) {
            if (item.isForStaff() != staff)
                continue;
            if (encodeQr(item.code).side == 0) {
                form.error(item.place, nameOf(item) + " is too long for a QR code; use a shorter code");
                continue;
            }
            if (placed++ % capacity == 0)
                pages.emplace_back();
            pages.back().push_back(&item);
        }
    }
    return pages;
}

void noteProof(const ScanCheck& proof, const content::Item& item, content::PrintSize size, Form& form)
{
    const std::string cure =
        fmt::format("use a shorter code, or cards of at least {:.0f} x {:.0f} mm",
                    std::ceil(size.width * proof.enlargement), std::ceil(size.height * proof.enlargement));
    if (proof.enlargement > 1)
        form.warning(item.place, fmt::format("{} is too dense for this size, and {}; {}", nameOf(item),
                                             proof.reads ? "must be held very close" : "did not scan", cure));
    else if (!proof.reads)
        form.error(item.place, nameOf(item) + " did not scan back as written; use letters and digits");
}

/// Gives the cards of a page, each scanned. The clips of one page are decoded at a time, to bound the memory.
std::vector<Card> cardsFor(const Page& page, const show::LoadedShow& loaded,
                           const content::CardLayout& layout, double labelSize, Form& form,
                           const ProgressReporter& reporter)
{
    constexpr double thumbnailPixelsPerMillimetre = 5.5; // of the card's side: about 250 dpi in print
    const int thumbnailPixels =
        static_cast<int>(thumbnailPixelsPerMillimetre * std::min(layout.card.width, layout.card.height));
    const Rect cut = Sheet(layout).cutOf(0);
    std::vector<Card> cards(page.size());
    inParallel(Progress::Step::DrawingCards, page.size(), reporter, [&](std::size_t index) {
        cards[index] = designCard(*page[index], loaded, thumbnailPixels);
        cards[index].labelSize = labelSize;
        return cards[index].label.front().text;
    });
    for (std::size_t index = 0; index < page.size(); ++index) {
        const ScanCheck proof = proofOf(cards[index], cut);
        if (proof.showsAnother)
            cards[index].thumbnail.reset();
        noteProof(proof, *page[index], layout.card, form);
    }
    return cards;
}

/// One size for all of the show's cards, so that a card that is printed later matches the rest.
double labelSizeOf(const show::LoadedShow& loaded, Rect cut, Form& form)
{
    double size = std::numeric_limits<double>::max();
    for (const ui::Theme paper = loaded.theme.onPaper(); const content::Item& item : loaded.show.items)
        if (const auto fitting = labelSizeFor(cardLabelOf(item, loaded), paper, cut))
            size = std::min(size, *fitting);
        else
            form.warning(item.place,
                         "the label of " + nameOf(item) +
                             " is cut short on a card of this size; shorten it, or print larger cards");
    return size == std::numeric_limits<double>::max() ? smallestLabel : size;
}

} // namespace

void checkLayout(const content::CardLayout& layout)
{
    [[maybe_unused]] const Sheet sheet(layout);
}

CardSheets drawCards(const show::LoadedShow& loaded, const std::vector<content::Item>& items,
                     const content::CardLayout& layout, Form& form, const ProgressReporter& reporter)
{
    const Sheet sheet(layout);
    CardSheets drawn;
    const std::vector<Page> pages = pagesOf(items, sheet.capacity(), form);
    if (pages.empty())
        return drawn;

    const auto amongAll = [&](Progress progress) {
        progress.index += drawn.cards;
        progress.count = items.size();
        reporter.report(progress);
    };
    const std::string title = loaded.show.title.empty() ? "Curio" : loaded.show.title;
    const content::Translator& tr = loaded.translator;
    const double labelSize = labelSizeOf(loaded, sheet.cutOf(0), form);
    drawn.pdf = drawPdf(sheet.page(), title, [&](cairo_surface_t& surface) {
        PageCanvas canvas(surface);
        for (const Page& page : pages) {
            const std::vector<Card> cards =
                cardsFor(page, loaded, layout, labelSize, form, {amongAll, reporter.stop});
            for (std::size_t place = 0; place < cards.size(); ++place)
                drawCard(canvas, cards[place], sheet.cutOf(place));
            sheet.drawCutMarks(canvas, cards.size());
            sheet.drawFooter(
                canvas, page.front()->isForStaff() ? tr("Staff cards: keep them from visitors") : title,
                tr("Print at actual size, on matt paper  ·  {0} of {1}", ++drawn.pages, pages.size()));
            canvas.turnPage();
            drawn.cards += cards.size();
        }
    });
    return drawn;
}

} // namespace curio::authoring
