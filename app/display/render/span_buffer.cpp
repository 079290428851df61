#include "app/display/render/span_buffer.h"

#include <algorithm>
#include <tuple>

namespace curio::display {

namespace {

/// With 16 bits for each channel, so that all three can be weighted and summed at once.
std::uint64_t widened(std::uint64_t rgb)
{
    return (rgb & 0xff0000) << 16 | (rgb & 0xff00) << 8 | (rgb & 0xff);
}

std::uint32_t narrowed(std::uint64_t wide)
{
    return (wide >> 16 & 0xff0000) | (wide >> 8 & 0xff00) | (wide & 0xff);
}

} // namespace

void SpanBuffer::clear(int widthInPixels, std::uint32_t rgb)
{
    spans_ = {{0, rgb}, {widthInPixels * subpixels}};
}

void SpanBuffer::insert(const Span& span, int to)
{
    std::size_t index = 0;
    for (std::size_t count = spans_.size(); count > 1; count -= count / 2) // a binary search with no branch
        index += spans_[index + count / 2].from <= span.from ? count / 2 : 0;

    for (; spans_[index].from < to; ++index) {
        const Span& old = spans_[index];
        const auto leadAt = [&](int x) {
            return span.inverseDepthAtZero - old.inverseDepthAtZero +
                   (span.inverseDepthSlope - old.inverseDepthSlope) * static_cast<float>(x);
        };
        Span visible = span;
        visible.from = std::max(span.from, old.from);
        int end = std::min(to, spans_[index + 1].from);
        const float leftLead = leadAt(visible.from);
        const float rightLead = leadAt(end);
        if (!(leftLead > 0 || rightLead > 0))
            continue;
        if (leftLead < 0 || rightLead < 0) { // the two surfaces cross
            const float fraction = leftLead / (leftLead - rightLead);
            (leftLead < 0 ? visible.from : end) =
                visible.from + static_cast<int>(fraction * static_cast<float>(end - visible.from));
        }
        if (visible.from < end)
            index = overwrite(index, visible, end);
    }
}

/// Replaces part or all of the span at `index`. Returns the index of the new one.
std::size_t SpanBuffer::overwrite(std::size_t index, const Span& span, int to)
{
    const auto at = [this](std::size_t place) { return spans_.begin() + static_cast<std::ptrdiff_t>(place); };
    const bool keepsLeft = spans_[index].from < span.from;
    const bool keepsRight = to < spans_[index + 1].from;
    Span right = spans_[index];
    right.from = to;
    if (keepsLeft) {
        spans_.insert(at(++index), keepsRight ? 2 : 1, right);
        spans_[index] = span;
        return index;
    }
    const auto surfaceOf = [](const Span& one) {
        return std::tuple(one.rgb, one.inverseDepthAtZero, one.inverseDepthSlope);
    };
    if (index > 0 && surfaceOf(spans_[index - 1]) == surfaceOf(span)) { // the span before grows instead
        if (keepsRight)
            spans_[index] = right;
        else
            spans_.erase(at(index));
        return index - 1;
    }
    if (keepsRight)
        spans_.insert(at(index + 1), right);
    spans_[index] = span;
    return index;
}

void SpanBuffer::resolve(std::span<std::uint32_t> pixels) const
{
    std::uint64_t sum = 0; // of the pixel that is partly covered so far
    for (std::size_t index = 0; index + 1 < spans_.size(); ++index) {
        const std::uint32_t rgb = spans_[index].rgb;
        const unsigned from = spans_[index].from;
        const unsigned to = spans_[index + 1].from;
        const unsigned first = from / subpixels;
        const unsigned last = to / subpixels;
        if (first == last) {
            sum += widened(rgb) * (to - from);
            continue;
        }
        pixels[first] = narrowed((sum + widened(rgb) * (subpixels - from % subpixels)) / subpixels);
        std::fill(pixels.begin() + first + 1, pixels.begin() + last, rgb);
        sum = widened(rgb) * (to % subpixels);
    }
}

} // namespace curio::display
