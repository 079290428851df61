#include "vision/recognise/barcode/symbology.h"

#include "common/text/gtin.h"
#include "vision/recognise/zxing.h"

#include <ZXing/BitMatrix.h>
#include <ZXing/MultiFormatWriter.h>

#include <numeric>

namespace curio::vision::barcode {

namespace {

using Format = ZXing::BarcodeFormat;

constexpr int narrow = 2;

/// A longer barcode is read only where it is sharp.
constexpr std::size_t maxFittedLength = 24;

Format formatOf(Symbology symbology)
{
    constexpr std::array formats{Format::EAN13, Format::EAN8, Format::Code128, Format::Code39,
                                 Format::Codabar};
    return formats[static_cast<std::size_t>(symbology)];
}

int sumOf(const Widths& widths)
{
    return std::reduce(widths.begin(), widths.end(), 0);
}

/// Of the first, third and so on.
int alternateSumOf(const Widths& widths)
{
    int sum = 0;
    for (std::size_t i = 0; i < widths.size(); i += 2)
        sum += widths[i];
    return sum;
}

/// How many bars and spaces the character at that place has, with `left` of them still to come.
std::size_t elementsAt(Symbology symbology, std::size_t place, std::size_t left)
{
    switch (symbology) {
    case Symbology::Ean13:
    case Symbology::Ean8:
        return place == 0 || left == 3 ? 3 : place == (symbology == Symbology::Ean13 ? 7 : 5) ? 5 : 4;
    case Symbology::Code128:
        return left == 7 ? 7 : 6;
    case Symbology::Code39:
        return std::min<std::size_t>(left, 10);
    case Symbology::Codabar:
        return std::min<std::size_t>(left, 8);
    }
    return left;
}

Symbol encode(const std::string& text, Symbology symbology, int wide = 0)
{
    const ZXing::BitMatrix bits = ZXing::MultiFormatWriter(formatOf(symbology))
                                      .setMargin(0)
                                      .encode(std::wstring(text.begin(), text.end()), 0, 1);
    Widths widths;
    for (int x = 0; x < bits.width(); ++x) {
        if (x == 0 || bits.get(x, 0) != bits.get(x - 1, 0))
            widths.push_back(0);
        widths.back() = wide > 0 && widths.back() > 0 ? wide : widths.back() + narrow;
    }
    Symbol symbol{symbology, wide};
    for (auto next = widths.begin(); next != widths.end();) {
        const auto count = elementsAt(symbology, symbol.characters.size(), widths.end() - next);
        symbol.characters.emplace_back(next, next + count);
        next += count;
    }
    return symbol;
}

/// Appends every way to finish `widths` from `choices`, so that it has the length and the sum of `like`.
void addCompositions(Widths& widths, const Widths& like, const Widths& choices, std::vector<Widths>& all)
{
    if (widths.size() == like.size() && sumOf(widths) == sumOf(like))
        all.push_back(widths);
    if (widths.size() == like.size() ||
        sumOf(widths) + narrow * std::ssize(like) - narrow * std::ssize(widths) > sumOf(like))
        return;
    for (const std::uint8_t width : choices) {
        widths.push_back(width);
        addCompositions(widths, like, choices, all);
        widths.pop_back();
    }
}

std::vector<RowRead> read(const cv::Mat1b& row, ZXing::BarcodeFormats formats)
{
    auto options = readerOptions(formats);
    options.setBinarizer(ZXing::Binarizer::FixedThreshold);
    options.setTryRotate(false);
    options.setTryDownscale(false);
    options.setMinLineCount(1);
    std::vector<RowRead> reads;
    for (const auto& found : ZXing::ReadBarcodes(imageViewOf(row), options))
        if (std::optional<std::string> text = textOf(found)) {
            if (found.format() == Format::UPCA)
                text = "0" + *text;
            else if (found.format() == Format::UPCE)
                text = eanOfUpcE(*text).value_or(*text);
            else if (found.format() == Format::Codabar && text->front() >= 'A') // ZXing 2.3 keeps the letters
                text = text->substr(1, text->size() - 2);
            const auto [left, right] =
                std::minmax({found.position().topLeft().x, found.position().topRight().x});
            reads.push_back({std::move(*text), left, right});
        }
    return reads;
}

} // namespace

int Symbol::halfModules() const
{
    return std::transform_reduce(characters.begin(), characters.end(), 0, std::plus(), sumOf);
}

std::vector<Symbol> symbolsFor(const std::string& text)
{
    const auto usesOnly = [&text](std::string_view letters) {
        return text.find_first_not_of(letters) == std::string::npos;
    };
    if (text.size() == 13 && hasGtinCheckDigit(text))
        return {encode(text, Symbology::Ean13)};
    std::vector<Symbol> symbols;
    if (text.empty() || text.size() > maxFittedLength ||
        std::ranges::any_of(text, [](char c) { return c < ' ' || c > '~'; }))
        return symbols;
    if (text.size() == 8 && hasGtinCheckDigit(text))
        symbols.push_back(encode(text, Symbology::Ean8));
    symbols.push_back(encode(text, Symbology::Code128));
    for (const int wide : {4, 5, 6}) {
        if (usesOnly("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ-. $/+%"))
            symbols.push_back(encode(text, Symbology::Code39, wide));
        if (usesOnly("0123456789-$:/.+"))
            symbols.push_back(encode("A" + text + "B", Symbology::Codabar, wide));
    }
    return symbols;
}

std::vector<Widths> alternativesAt(const Symbol& symbol, std::size_t place)
{
    const Widths& present = symbol.characters[place];
    const bool isEan = symbol.symbology == Symbology::Ean13 || symbol.symbology == Symbology::Ean8;
    if (symbol.wide == 0 && present.size() % 2 == 1)
        return {present};
    std::vector<Widths> all;
    Widths start;
    addCompositions(
        start, present,
        symbol.wide > 0 ? Widths{narrow, static_cast<std::uint8_t>(symbol.wide)} : Widths{2, 4, 6, 8}, all);
    // Only the left half of an EAN-13 has characters of both parities.
    const bool keepsParity = symbol.wide == 0 && !(isEan && symbol.characters.size() == 15 && place < 7);
    std::erase_if(all, [&](const Widths& other) {
        const bool widensGap = symbol.wide > 0 && other.size() % 2 == 0 && other.back() != narrow;
        return widensGap ||
               (keepsParity && (alternateSumOf(other) - alternateSumOf(present)) % (2 * narrow) != 0);
    });
    return all;
}

cv::Mat1b rowOf(const Symbol& symbol)
{
    constexpr int quietZone = 30;
    cv::Mat1b row(1, symbol.halfModules() + 2 * quietZone, 255);
    std::uint8_t* pixel = row[0] + quietZone;
    bool isBar = true;
    for (const Widths& character : symbol.characters)
        for (const int width : character)
            pixel = std::fill_n(pixel, width, std::exchange(isBar, !isBar) ? 0 : 255);
    return row;
}

std::optional<std::string> decode(const Symbol& symbol)
{
    std::vector<RowRead> reads = read(rowOf(symbol), formatOf(symbol.symbology));
    return reads.empty() ? std::nullopt : std::optional(std::move(reads.front().text));
}

std::vector<RowRead> readRow(const cv::Mat1b& row)
{
    return read(row, Format::EAN13 | Format::EAN8 | Format::UPCA | Format::UPCE | Format::Code128 |
                         Format::Code39 | Format::Codabar);
}

} // namespace curio::vision::barcode
