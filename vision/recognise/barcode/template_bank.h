#pragma once

#include "vision/recognise/barcode/profile.h"
#include "vision/recognise/barcode/symbology.h"

#include <map>

namespace curio::vision::barcode {

/// Where a symbol lies along a profile.
struct Placement {
    Span span;     ///< from its first bar to its last, so it runs backwards for a symbol that is upside down
    float bow = 0; ///< modules by which perspective moves its middle towards its end
};

struct Guess {
    const Symbol* symbol = nullptr;
    Placement placement;
    float correlation = -1;
};

/// Every way in which the listed barcodes may be printed. Correlating a profile with these finds where a
/// blurred barcode lies, which its own edges no longer show.
class TemplateBank {
public:
    void add(const std::string& text);

    /// The best few, the best first. `stripes` is how many the extent shows.
    std::vector<Guess> search(const Profile& profile, const Extent& extent, int stripes,
                              float pixelsPerSample) const;

private:
    struct Template {
        Symbol symbol;
        std::vector<int> terms; ///< one for each character
        float norm = 0;
    };

    /// Symbols of one length. A character that several have in one place is correlated once.
    struct Group {
        std::vector<Template> templates;
        std::vector<std::vector<int>> terms; ///< the edges of a character's bars, in half modules
        std::map<std::vector<int>, int> termNumbers;
        int bars = 0;
        std::vector<std::size_t> termPlaces; ///< which character of a symbol each is

        /// Each term's correlation with the profile.
        std::vector<float> productsAt(const Profile& ink, const Placement& placement, int halfModules) const;
        Guess bestOf(const Profile& ink, const std::vector<Placement>& placements, int halfModules) const;
    };

    std::map<std::pair<int, std::size_t>, Group> groups_; ///< by length, in half modules and in characters
};

} // namespace curio::vision::barcode
