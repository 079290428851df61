#include "app/kiosk/widgets/text_stack.h"

#include "app/kiosk/widgets/widgets.h"

namespace curio::kiosk {

using namespace ui;

namespace {

/// EN 301 549 asks for capitals of 12 mm at a metre, which is this size on a 24-inch screen.
constexpr double smallestLargeText = 42;
constexpr double largeTextScale = 1.3;
constexpr double largestScale = 2;

} // namespace

void TextStack::add(Text text, double maxHeight, double gapBefore, double maxSize)
{
    if (text.text.empty())
        return;
    const Theme& theme = context_.theme();
    const bool large = context_.visit().preferences.largeText;
    const double scale = std::min(theme.textScale * (large ? largeTextScale : 1), largestScale);
    const double smallest = large ? smallestLargeText : smallestText;
    const double padding = text.plate.alpha > 0 ? 2 * platePadding.y : 0;
    // Text that may shrink does so before it takes a second page, whatever size was asked for.
    const double least = text.minSize == text.size ? scale * text.size
                         : text.minSize > 0        ? text.minSize
                                                   : 0.7 * text.size;
    // However large it is asked for, one line must fit.
    const double largest = std::min(maxSize, std::max(smallestText, maxHeight / (maxLineHeight + padding)));
    text.minSize = std::min(largest, std::max(smallest, least));
    text.size = std::min(largest, std::max(smallest, scale * text.size));
    text.maxHeight = maxHeight - padding * text.size;
    text.verticalAlign = Text::VerticalAlign::Top;
    text.at.y = height_ + (rows_.empty() ? 0 : gapBefore);
    text = themed(std::move(text), theme);
    const TextFit fit = context_.setup().measure(text);
    height_ = fit.bounds.bottom();
    sizeOfLast_ = fit.size;
    pages_ = std::max(pages_, fit.pages);
    rows_.push_back({std::move(text), fit.pages});
}

void TextStack::addEach(const std::vector<Words>& words, Text text, double maxHeight)
{
    const bool two = words.size() > 1 && words[0].text != words[1].text && !words[0].text.empty() &&
                     !words[1].text.empty();
    const bool ruled = two && text.plate.alpha == 0;
    const double each = two ? (maxHeight - (ruled ? ruleHeight + 8 : 8)) / 2 : maxHeight;
    // Both get the size that the longer needs.
    double size = std::numeric_limits<double>::max();
    for (const Words& one : two ? words : std::vector<Words>()) {
        TextStack trial(context_);
        text.text = one.text;
        text.language = one.language;
        trial.add(text, each);
        size = std::min(size, trial.sizeOfLast());
    }
    for (const Words& one : words) {
        if (ruled && &one != &words.front())
            addRule(text.at.x, text.align);
        text.text = one.text;
        text.language = one.language;
        add(text, each, 8, size);
        if (!two && !one.text.empty())
            return;
    }
}

void TextStack::addRule(double x, Text::Align align)
{
    constexpr double width = 64;
    rows_.push_back(
        {Box{{x - width * static_cast<int>(align) / 2, height_ + 17, width, 2}, 0, context_.theme().accent}});
    height_ += ruleHeight;
}

void TextStack::draw(DrawList& list, double top, double opacity, std::optional<double> progress) const
{
    for (auto [shape, pages] : rows_) {
        if (auto* text = std::get_if<Text>(&shape)) {
            text->at.y += top;
            if (progress && pages > 1)
                text->page = std::min(pages - 1, static_cast<int>(*progress * pages));
        } else {
            std::get<Box>(shape).rect.top += top;
        }
        list.add(std::move(shape), opacity);
    }
}

void drawBanner(const Context& context, DrawList& list, const std::vector<Words>& words)
{
    const Rect& stage = context.stage();
    TextStack stack(context);
    stack.addEach(words,
                  {.at = stage.centre(),
                   .size = 32,
                   .colour = context.theme().background,
                   .maxWidth = stage.width - 2 * margin,
                   .plate = context.theme().accent},
                  170);
    const double top = stage.bottom() - margin / 2 - stack.height();
    std::erase_if(list.items, [&](const DrawList::Item& item) {
        const auto* text = std::get_if<Text>(&item.shape);
        return text && context.setup().measure(*text).bounds.bottom() > top;
    });
    stack.draw(list, top);
}

void turnPages(const Context& context, DrawList& list)
{
    constexpr Seconds pageTime = 3s;
    constexpr std::size_t shortestLong = 8; // bytes: a score or a letter changes too often to be measured
    for (DrawList::Item& item : list.items)
        if (auto* text = std::get_if<Text>(&item.shape);
            text && !text->page && text->text.size() >= shortestLong)
            if (const int pages = context.setup().measure(*text).pages; pages > 1)
                text->page = static_cast<int>(context.screenAge() / pageTime) % pages;
}

} // namespace curio::kiosk
