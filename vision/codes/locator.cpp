#include "vision/codes/locator.h"

#include "vision/codes/ring.h"

#include <algorithm>

namespace curio::vision::qr {

namespace {

constexpr float minLikeness = 0.55F;
constexpr float likenessBeyondDoubt = 0.85F;
constexpr float minFinderPitch = 0.9F;

/// Enough for a sheet of 200 codes. It bounds the work on a picture made of nothing but finders.
constexpr std::size_t maxFinders = 800;

} // namespace

void Locator::sweep(const Pass& pass, cv::Rect area)
{
    if (pass.level >= pyramid_.height())
        return;
    const cv::Mat1b& pixels = pyramid_.level(pass.level);
    const int scale = 1 << pass.level;
    area = cv::Rect(area.tl() / scale, area.br() / scale) & cv::Rect({}, pixels.size());
    if (std::min(area.width, area.height) < Pyramid::minSide)
        return;

    const auto inPicture = [&](cv::Point2f place) { return (place + cv::Point2f(area.tl())) * scale; };
    const Relief relief = reliefOf(pixels(area), pass);
    for (const Suspect& suspect : findSuspects(relief)) {
        if (finders_.size() >= maxFinders)
            break;
        const Finder* known = knownAt(inPicture(suspect.centre), suspect.polarity);
        if (known && known->likeness >= likenessBeyondDoubt)
            continue;
        if (std::optional<Finder> finder = traceRing(relief, suspect)) {
            finder->centre = inPicture(finder->centre);
            finder->across *= scale;
            finder->down *= scale;
            tryAt(*finder);
        }
    }
}

void Locator::tryAt(const Finder& guess)
{
    const Finder finder = alignFinder(pyramid_, guess);
    if (!(finder.likeness >= minLikeness && finder.pitch() >= minFinderPitch))
        return;
    Finder* known = knownAt(finder.centre, finder.polarity);
    if (!known)
        finders_.push_back(finder);
    else if (finder.likeness > known->likeness)
        *known = finder;
}

Finder* Locator::knownAt(cv::Point2f place, Polarity polarity)
{
    const auto known = std::ranges::find_if(finders_, [&](const Finder& finder) {
        const cv::Point2f miss = place - finder.centre;
        return miss.dot(miss) < 2 * finder.area() && finder.polarity == polarity;
    });
    return known == finders_.end() ? nullptr : &*known;
}

} // namespace curio::vision::qr
