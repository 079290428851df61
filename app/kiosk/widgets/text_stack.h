#pragma once

#include "app/kiosk/context.h"

namespace curio::kiosk {

/// Texts one below the other, each given the height that it needs.
class TextStack {
public:
    explicit TextStack(const Context& context) : context_(context) {}

    /// `text.at.x` is its place across. It gets as many lines as fit `maxHeight`, at the size that visitors
    /// have asked for. An empty text is left out.
    void add(ui::Text text, double maxHeight, double gapBefore = 8, double maxSize = ui::stageShortSide);

    /// Each of the words in the same way, sharing that height. Those that are alike are shown once.
    void addEach(const std::vector<Words>& words, ui::Text text, double maxHeight);

    /// A short line that parts two languages. `align` is that of the texts.
    void addRule(double x, ui::Text::Align align);
    static constexpr double ruleHeight = 26;

    double height() const { return height_; }

    double sizeOfLast() const { return sizeOfLast_; }

    /// Of the text that has the most.
    int pages() const { return pages_; }

    /// With a `progress` from 0 to 1, each text shows the page that has been reached.
    void draw(ui::DrawList& list, double top, double opacity = 1, std::optional<double> progress = {}) const;

private:
    struct Row {
        ui::Shape shape;
        int pages = 1;
    };

    const Context& context_;
    std::vector<Row> rows_;
    double height_ = 0;
    double sizeOfLast_ = ui::stageShortSide;
    int pages_ = 1;
};

/// Draws a phrase over the bottom of the screen, and takes away any other text that it would cover.
void drawBanner(const Context& context, ui::DrawList& list, const std::vector<Words>& words);

/// Has each text that is too long for its place show its pages in turn.
void turnPages(const Context& context, ui::DrawList& list);

} // namespace curio::kiosk
