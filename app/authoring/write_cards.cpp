#include "app/authoring/write_cards.h"

#include "app/authoring/cards/design.h"
#include "app/authoring/cards/face.h"
#include "app/authoring/cards/proof.h"
#include "app/authoring/cards/sheet.h"
#include "app/runtime/load_programme.h"
#include "common/file_bytes.h"
#include "common/form/suggestion.h"

#include <cairo-pdf.h>
#include <fmt/core.h>

namespace curio::authoring {

namespace {

using Page = std::vector<const content::Item*>;

/// Visitors' cards, then on pages of their own the staff's. A code that fits no QR code is left out.
std::vector<Page> pagesOf(const content::Show& show, std::size_t capacity, Form& form)
{
    std::vector<Page> pages;
    for (const bool staff : {false, true}) {
        std::size_t placed = 0;
        for (const content::Item& item : show.items) {
            if (isStaffCard(item) != staff)
                continue;
            if (sturdyModules(item.code).empty()) {
                form.error(item.place,
                           inQuotes(item.code) + " is too long for a QR code; use a shorter code");
                continue;
            }
            if (placed++ % capacity == 0)
                pages.emplace_back();
            pages.back().push_back(&item);
        }
    }
    return pages;
}

void noteProof(const Proof& proof, const content::Item& item, PrintSize size, Form& form)
{
    const std::string cure =
        fmt::format("use a shorter code, or cards of at least {:.0f} x {:.0f} mm",
                    std::ceil(size.width * proof.enlargement), std::ceil(size.height * proof.enlargement));
    if (proof.enlargement > 1)
        form.warning(item.place,
                     fmt::format("the code {} is too dense for this size, and {}; {}", inQuotes(item.code),
                                 proof.reads ? "must be held very close" : "did not scan", cure));
    else if (!proof.reads)
        form.error(item.place, "the code " + inQuotes(item.code) +
                                   " did not scan back as written; use letters and digits");
}

/// Gives the cards of a page, each scanned. The clips of one page are decoded at a time, to bound the memory.
std::vector<Card> cardsFor(const Page& page, const kiosk::Programme& programme, const CardRules& rules,
                           Form& form, const Work& work)
{
    constexpr double thumbnailPixelsPerMillimetre = 3.4; // of the card's side: about 250 dpi in print
    const int thumbnailPixels =
        cvRound(thumbnailPixelsPerMillimetre * std::min(rules.card.width, rules.card.height));
    const Rect cut = Sheet(rules).cutOf(0);
    std::vector<Card> cards(page.size());
    inParallel(page.size(), work, [&](std::size_t index) {
        cards[index] = designCard(*page[index], programme, thumbnailPixels, work.stop);
        return cards[index].label;
    });
    for (std::size_t index = 0; index < page.size(); ++index) {
        const Proof proof = proofOf(cards[index], cut);
        if (proof.showsAnother)
            cards[index].thumbnail.release();
        noteProof(proof, *page[index], rules.card, form);
    }
    return cards;
}

Surface pdfSurface(std::string& bytes, Rect page, const std::string& title)
{
    const auto append = [](void* all, const unsigned char* more, unsigned length) {
        static_cast<std::string*>(all)->append(reinterpret_cast<const char*>(more), length);
        return CAIRO_STATUS_SUCCESS;
    };
    Surface surface(cairo_pdf_surface_create_for_stream(append, &bytes, page.width, page.height));
    cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_TITLE, title.c_str());
    cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_CREATOR, "Curio");
    return surface;
}

} // namespace

void checkCardRules(const CardRules& rules)
{
    [[maybe_unused]] const Sheet sheet(rules);
}

WrittenCards writeCards(const std::filesystem::path& show, const std::filesystem::path& pdf,
                        const CardRules& rules, const Work& work)
{
    const Sheet sheet(rules);
    WrittenCards written;
    const kiosk::Programme programme = runtime::loadProgramme(show, written.problems);
    Form form(programme.show.mapFile.filename(), written.problems);
    const std::vector<Page> pages = pagesOf(programme.show, sheet.capacity(), form);
    if (pages.empty())
        return written;

    const std::string title = programme.show.title.empty() ? "Curio" : programme.show.title;
    std::string bytes;
    const Surface surface = pdfSurface(bytes, sheet.page(), title);
    Pen pen(*surface);
    for (const Page& page : pages) {
        const double done = static_cast<double>(written.pages++) / pages.size();
        const std::vector<Card> cards =
            cardsFor(page, programme, rules, form, work.part(done, done + 1.0 / pages.size()));
        for (std::size_t place = 0; place < cards.size(); ++place)
            drawCard(pen, cards[place], sheet.cutOf(place));
        sheet.drawCutMarks(pen, cards.size());
        sheet.drawFooter(
            pen, isStaffCard(*page.front()) ? "Staff cards: keep them from visitors" : title,
            fmt::format("Print at actual size, on matt paper  ·  {} of {}", written.pages, pages.size()));
        pen.turnPage();
        written.cards += cards.size();
    }
    cairo_surface_finish(surface.get());
    if (const cairo_status_t status = cairo_surface_status(surface.get()); status != CAIRO_STATUS_SUCCESS)
        throw std::runtime_error(std::string("cannot draw the cards: ") + cairo_status_to_string(status));
    writeBytes(pdf, bytes);
    return written;
}

} // namespace curio::authoring
