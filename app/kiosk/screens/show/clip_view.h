#pragma once

#include "app/kiosk/context.h"

namespace curio::kiosk {

/// An item's texts, each in every language that is shown.
struct ItemWords {
    std::vector<Words> label;
    std::vector<Words> about;
    std::vector<Words> credit;

    bool hasPanel() const;

    /// Of `about`, for a slow reader.
    Seconds readingTime() const;
};

/// How things stand with the clip in view.
struct ClipScene {
    const ItemWords& words;
    const media::ClipView& clip;
    std::string soundName;   ///< for a sound file that has no label
    double played = 0;       ///< from 0 to 1, of all of the item
    double read = 0;         ///< from 0 to 1, of its text
    double detailsShown = 0; ///< the opacity of the label and the progress
    bool paused = false;
    bool captioned = false;           ///< room is kept for captions
    std::optional<std::size_t> photo; ///< its number in the item, if it is one that moves
};

/// Lays out the picture, the item's texts and the captions, so that none covers another.
void drawClipScene(const Context& context, const ClipScene& scene, ui::DrawList& list);

/// Into how many pages the item's text is divided on this screen.
int pagesOf(const Context& context, const ItemWords& words);

} // namespace curio::kiosk
