#pragma once

#include "app/show/loaded_show.h"
#include "common/form/form.h"
#include "common/progress.h"
#include "content/model/print_size.h"

namespace curio::authoring {

/// Throws std::invalid_argument, with the cure, for a card that is too small, or too large for its paper.
void checkLayout(const content::CardLayout& layout);

struct CardSheets {
    std::string pdf; ///< empty if there is no card
    std::size_t cards = 0;
    std::size_t pages = 0;
};

/// A card for each of these items of the show. A code that is too dense for its card is a problem.
CardSheets drawCards(const show::LoadedShow& loaded, const std::vector<content::Item>& items,
                     const content::CardLayout& layout, Form& form, const ProgressReporter& reporter = {});

} // namespace curio::authoring
