#pragma once

#include <string>

namespace curio::content {

/// In millimetres.
struct PrintSize {
    double width = 0;
    double height = 0;

    bool operator==(const PrintSize&) const = default;
};

namespace print_size {

constexpr PrintSize a4{210, 297};
constexpr PrintSize letter{215.9, 279.4};

// Each of these fills both papers equally well.
constexpr PrintSize large{90, 126};
constexpr PrintSize card{60, 84};
constexpr PrintSize sticker{36, 42};

} // namespace print_size

struct CardLayout {
    PrintSize paper = print_size::a4;
    PrintSize card = print_size::card;

    bool operator==(const CardLayout&) const = default;
};

/// Both throw std::invalid_argument, with the cure.
PrintSize parsePaper(const std::string& text);
PrintSize parseCardSize(const std::string& text);

} // namespace curio::content
