// Tries every quadrilateral of long straight edges round the photo's centre, and scores it by how much of its
// perimeter has a step in colour. The photo's own edges count as lines too, for a thing that runs off one
// side.
#include "vision/recognise/picture/boundary.h"

#include "vision/luma.h"

#include <algorithm>

namespace curio::vision::picture {

namespace {

constexpr double workingArea = 300 * 225;
constexpr std::size_t maxLines = 36;
constexpr float minAreaShare = 0.12F;
constexpr float minSideSupport = 0.45F;
constexpr float photoEdgeSupport = 0.55F;

struct Line {
    cv::Point2f foot;           ///< its nearest point to the photo's centre
    cv::Point2f direction;      ///< clockwise round the centre
    std::vector<float> support; ///< cumulative, a pixel at a time, with the foot in the middle
    bool isPhotoEdge = false;

    float supportBetween(cv::Point2f from, cv::Point2f to) const
    {
        const auto place = [this](cv::Point2f point) {
            return std::clamp<long>(cvRound((point - foot).dot(direction)) + std::ssize(support) / 2, 0,
                                    std::ssize(support) - 1);
        };
        return isPhotoEdge
                   ? photoEdgeSupport
                   : (support[place(to)] - support[place(from)]) / std::max(1L, place(to) - place(from));
    }
};

class LineFinder {
public:
    explicit LineFinder(const cv::Mat3b& yuv) : centre_(yuv.cols / 2.F, yuv.rows / 2.F), size_(yuv.size())
    {
        cv::Mat3b smooth;
        cv::GaussianBlur(yuv, smooth, {3, 3}, 0);
        cv::Sobel(smooth, dx_, CV_32F, 1, 0, 3, 1 / 8.);
        cv::Sobel(smooth, dy_, CV_32F, 0, 1, 3, 1 / 8.);
        std::array<cv::Mat, 3> planes;
        cv::split(yuv, planes);
        for (cv::Mat& plane : planes) {
            if (&plane != planes.data())
                plane.convertTo(plane, -1, chromaGain, 128 * (1 - chromaGain));
            std::vector<cv::Vec4f> found;
            cv::createLineSegmentDetector(cv::LSD_REFINE_NONE)->detect(plane, found);
            segments_.insert(segments_.end(), found.begin(), found.end());
        }
        std::ranges::stable_sort(segments_, std::greater(),
                                 [](cv::Vec4f s) { return std::hypot(s[2] - s[0], s[3] - s[1]); });
    }

    std::vector<Line> lines() const
    {
        constexpr float minDistanceFromCentre = 15;
        std::vector<Line> lines;
        const Corners corners{{{0, 0}, {size_.width, 0}, {size_.width, size_.height}, {0, size_.height}}};
        for (std::size_t i = 0; i < 4; ++i)
            lines.emplace_back(through(corners[i], corners[(i + 1) % 4])).isPhotoEdge = true;
        for (const cv::Vec4f& segment : segments_) {
            Line line = through({segment[0], segment[1]}, {segment[2], segment[3]});
            const auto isSame = [&line](const Line& other) { return cv::norm(other.foot - line.foot) < 2; };
            if (cv::norm(line.foot - centre_) >= minDistanceFromCentre && std::ranges::none_of(lines, isSame))
                lines.push_back(withSupport(std::move(line)));
            if (lines.size() == maxLines)
                break;
        }
        return lines;
    }

private:
    static constexpr float chromaGain = 2;

    Line through(cv::Point2f a, cv::Point2f b) const
    {
        const cv::Point2f direction = (b - a) / cv::norm(b - a);
        const cv::Point2f foot = a + (centre_ - a).dot(direction) * direction;
        return {foot, (foot - centre_).cross(direction) > 0 ? direction : -direction};
    }

    Line withSupport(Line line) const
    {
        const int reach = cvCeil(cv::norm(centre_));
        const cv::Point2f normal(line.direction.y, -line.direction.x);
        float sum = 0;
        for (int along = -reach; along <= reach; ++along) {
            const cv::Point2f at = line.foot + along * line.direction;
            line.support.push_back(sum += isEdge(at - normal, normal) || isEdge(at, normal) ||
                                          isEdge(at + normal, normal));
        }
        return line;
    }

    bool isEdge(cv::Point at, cv::Point2f normal) const
    {
        constexpr float minGradient = 4; // grey levels a pixel
        if (!cv::Rect({}, size_).contains(at))
            return false;
        const cv::Vec3f gains(1, chromaGain, chromaGain);
        const double across = cv::norm((dx_(at) * normal.x + dy_(at) * normal.y).mul(gains));
        const double along = cv::norm((dx_(at) * normal.y - dy_(at) * normal.x).mul(gains));
        return across > minGradient && across > 2.5 * along;
    }

    cv::Point2f centre_;
    cv::Size2f size_;
    cv::Mat3f dx_;
    cv::Mat3f dy_;
    std::vector<cv::Vec4f> segments_;
};

struct Quadrilateral {
    Corners corners;
    float score = 0;
};

Quadrilateral quadrilateralOf(const std::array<const Line*, 4>& sides, cv::Size size)
{
    constexpr float overhang = 0.08F;
    const cv::Rect2f allowed(-overhang * size.width, -overhang * size.height, (1 + 2 * overhang) * size.width,
                             (1 + 2 * overhang) * size.height);
    Quadrilateral shape;
    for (std::size_t i = 0; i < 4; ++i) {
        const Line& a = *sides[(i + 3) % 4];
        const Line& b = *sides[i];
        shape.corners[i] =
            a.foot + a.direction * ((b.foot - a.foot).cross(b.direction) / a.direction.cross(b.direction));
        if (!allowed.contains(shape.corners[i]))
            return {};
    }
    float support = 1;
    for (std::size_t i = 0; i < 4; ++i) {
        const float share = sides[i]->supportBetween(shape.corners[i], shape.corners[(i + 1) % 4]);
        if (share < minSideSupport)
            return {};
        support *= share;
    }
    const float area =
        (shape.corners[2] - shape.corners[0]).cross(shape.corners[3] - shape.corners[1]) / 2 / size.area();
    shape.score = area < minAreaShare ? 0 : support * area;
    return shape;
}

/// Whether each side lies along a side of the photo, as a frame in a scan does and a thing in a photo seldom
/// does.
bool isUpright(const Corners& corners)
{
    constexpr float maxSlope = 0.012F;
    for (std::size_t i = 0; i < 4; ++i)
        if (const cv::Point2f side = corners[(i + 1) % 4] - corners[i];
            std::min(std::abs(side.x), std::abs(side.y)) > maxSlope * cv::norm(side))
            return false;
    return true;
}

/// Whether there is detail outside as strong as that of a title.
bool hasPrintOutside(const cv::Mat1b& grey, const Corners& corners)
{
    constexpr double minCornerResponse = 0.006;
    constexpr int minPixels = 60;
    cv::Mat1f response;
    cv::cornerMinEigenVal(grey, response, 5);
    cv::Mat1b print = response > minCornerResponse;
    const std::vector<cv::Point> inside(corners.begin(), corners.end());
    cv::fillConvexPoly(print, inside, 0);
    cv::polylines(print, inside, true, 0, 11);
    return cv::countNonZero(print) >= minPixels;
}

} // namespace

std::optional<Corners> findBoundary(const Picture& photo)
{
    constexpr int minSide = 32;
    const cv::Size size = sizeWithArea({photo.size.width, photo.size.height}, workingArea);
    if (std::min({size.width, size.height, photo.size.width, photo.size.height}) < minSide)
        return std::nullopt;
    const std::array planes{resized(lumaOf(photo), size), resized(matOf(photo.u, photo.chromaSize()), size),
                            resized(matOf(photo.v, photo.chromaSize()), size)};
    cv::Mat3b yuv;
    cv::merge(planes, yuv);
    const std::vector<Line> lines = LineFinder(yuv).lines();

    const auto follows = [](const Line& a, const Line& b) { return a.direction.cross(b.direction) > 0.85F; };
    const auto faces = [](const Line& a, const Line& b) { return a.direction.dot(b.direction) < -0.9F; };
    Quadrilateral best;
    for (const Line& a : lines)
        for (const Line& b : lines)
            if (&a < &b && follows(a, b))
                for (const Line& c : lines)
                    if (&a < &c && follows(b, c) && faces(a, c))
                        for (const Line& d : lines)
                            if (&a < &d && follows(c, d) && follows(d, a) && faces(b, d))
                                if (const Quadrilateral shape = quadrilateralOf({&a, &b, &c, &d}, size);
                                    shape.score > best.score)
                                    best = shape;
    if (best.score == 0 || (isUpright(best.corners) && hasPrintOutside(planes[0], best.corners)))
        return std::nullopt;
    std::ranges::rotate(
        best.corners, std::ranges::min_element(best.corners, {}, [](cv::Point2f at) { return at.x + at.y; }));
    for (cv::Point2f& corner : best.corners)
        corner *= static_cast<float>(photo.size.width) / size.width;
    return best.corners;
}

} // namespace curio::vision::picture
