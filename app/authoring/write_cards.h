#pragma once

#include "app/authoring/work.h"
#include "common/form/problem.h"

#include <filesystem>

namespace curio::authoring {

/// In millimetres.
struct PrintSize {
    double width = 0;
    double height = 0;
};

namespace print_size {
constexpr PrintSize a4{210, 297};
constexpr PrintSize letter{215.9, 279.4};

// Each of these fills both papers equally well.
constexpr PrintSize large{90, 126};
constexpr PrintSize card{60, 84};
constexpr PrintSize sticker{36, 42};
} // namespace print_size

struct CardRules {
    PrintSize paper = print_size::a4;
    PrintSize card = print_size::card;
};

/// Throws std::invalid_argument, with the cure, for a card that is too small, or too large for its paper.
void checkCardRules(const CardRules& rules);

struct WrittenCards {
    std::size_t cards = 0; ///< with none, no file is written
    std::size_t pages = 0;
    Problems problems; ///< the map's, and codes that are too dense for their cards
};

/// Writes a card for each good entry of a show's map, as a PDF that appears whole or not at all. Throws
/// std::runtime_error if it cannot be written.
WrittenCards writeCards(const std::filesystem::path& show, const std::filesystem::path& pdf,
                        const CardRules& rules = {}, const Work& work = {});

} // namespace curio::authoring
