#include "vision/recognise/picture/features.h"

#include "vision/recognise/picture/descriptor.h"

#include <opencv2/core/hal/intrin.hpp>
#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace curio::vision::picture {

namespace {

constexpr float baseSigma = 1.15F;
constexpr float cameraSigma = 0.5F;
constexpr int minOctaveSide = 16;
constexpr int border = 3;

/// In grey levels squared. A blob of 12 levels' contrast gives 9.
constexpr float minResponse = 2;

float sigmaOf(float level)
{
    return baseSigma * std::exp2(level / 3);
}

void blur(const cv::Mat1f& from, cv::Mat1f& to, float sigmaBefore, float sigmaAfter)
{
    const float sigma = std::sqrt(sigmaAfter * sigmaAfter - sigmaBefore * sigmaBefore);
    const int size = 2 * cvCeil(2.6 * sigma) + 1;
    cv::GaussianBlur(from, to, {size, size}, sigma, sigma, cv::BORDER_REPLICATE);
}

void hessianDeterminant(const cv::Mat1f& blurred, float sigma, cv::Mat1f& response)
{
    response.create(blurred.size());
    const float norm = std::pow(sigma, 4.F);
    for (int y = 1; y + 1 < blurred.rows; ++y) {
        const float* up = blurred[y - 1];
        const float* row = blurred[y];
        const float* down = blurred[y + 1];
        float* out = response[y];
        for (int x = 1; x + 1 < blurred.cols; ++x) {
            const float xx = row[x - 1] + row[x + 1] - 2 * row[x];
            const float yy = up[x] + down[x] - 2 * row[x];
            const float xy = (up[x - 1] - up[x + 1] - down[x - 1] + down[x + 1]) / 4;
            out[x] = norm * (xx * yy - xy * xy);
        }
    }
}

bool exceedsPatch(const cv::Mat1f& response, int x, int y, float value)
{
    for (int row = y - 1; row <= y + 1; ++row)
        if (const float* at = &response(row, x); std::max({at[-1], at[0], at[1]}) > value)
            return false;
    return true;
}

/// Where the parabola through three samples peaks, from the middle one.
float peakOffset(float before, float peak, float after)
{
    const float curvature = before + after - 2 * peak;
    return curvature < 0 ? (before - after) / (2 * curvature) : 0;
}

/// The columns at which a row is over the threshold, and over its four nearest neighbours.
void findRowPeaks(const cv::Mat1f& response, int y, std::vector<int>& columns)
{
    columns.clear();
    const float* row = response[y];
    for (int x = border; x + 4 + border <= response.cols; x += 4) {
        const cv::v_float32x4 around =
            cv::v_max(cv::v_max(cv::v_max(cv::v_load(row + x - 1), cv::v_load(row + x + 1)),
                                cv::v_setall_f32(minResponse)),
                      cv::v_max(cv::v_load(response[y - 1] + x), cv::v_load(response[y + 1] + x)));
        if (cv::v_reduce_max(cv::v_absdiff(cv::v_max(cv::v_load(row + x), around), around)) > 0)
            for (int column = x; column < x + 4; ++column)
                if (row[column] > minResponse)
                    columns.push_back(column);
    }
}

} // namespace

int distanceBetween(const Descriptor& a, const Descriptor& b)
{
    int sum = 0;
    for (std::size_t i = 0; i < a.size(); ++i)
        sum += std::abs(a[i] - b[i]);
    return sum;
}

struct FeatureExtractor::Blob {
    int octave = 0;
    int level = 0;
    cv::Point2f at; ///< in the octave's pixels
    float sigma = 0;
    float strength = 0;

    float step() const { return static_cast<float>(1 << octave); }
};

void FeatureExtractor::buildScaleSpace(const cv::Mat1b& grey)
{
    std::size_t count = 0;
    for (int side = std::min(grey.cols, grey.rows); side >= minOctaveSide; side /= 2)
        ++count;
    octaves_.resize(count);
    for (std::size_t index = 0; index < count; ++index) {
        auto& [blurred, response] = octaves_[index];
        if (index == 0) {
            grey.convertTo(blurred[1], CV_32F);
            blur(blurred[1], blurred[0], cameraSigma, baseSigma);
        } else {
            const cv::Mat1f& finer = octaves_[index - 1].blurred[levelsPerOctave];
            cv::resize(finer, blurred[0], {}, 0.5, 0.5, cv::INTER_NEAREST);
        }
        for (std::size_t level = 0; level < blurred.size(); ++level) {
            if (level > 0)
                blur(blurred[level - 1], blurred[level], sigmaOf(level - 1), sigmaOf(level));
            hessianDeterminant(blurred[level], sigmaOf(level), response[level]);
        }
    }
}

std::vector<FeatureExtractor::Blob> FeatureExtractor::findBlobs() const
{
    std::vector<Blob> blobs;
    std::vector<int> columns;
    for (int octave = 0; octave < std::ssize(octaves_); ++octave)
        for (int level = 1; level <= levelsPerOctave; ++level) {
            const cv::Mat1f& finer = octaves_[octave].response[level - 1];
            const cv::Mat1f& here = octaves_[octave].response[level];
            const cv::Mat1f& coarser = octaves_[octave].response[level + 1];
            for (int y = border; y < here.rows - border; ++y) {
                findRowPeaks(here, y, columns);
                for (const int x : columns) {
                    const float peak = here(y, x);
                    if (!exceedsPatch(here, x, y, peak) || !exceedsPatch(finer, x, y, peak) ||
                        !exceedsPatch(coarser, x, y, peak))
                        continue;
                    Blob blob{octave,
                              level,
                              {x + peakOffset(here(y, x - 1), peak, here(y, x + 1)),
                               y + peakOffset(here(y - 1, x), peak, here(y + 1, x))},
                              sigmaOf(level + peakOffset(finer(y, x), peak, coarser(y, x)))};
                    // Large blobs outlast blur and distance.
                    blob.strength = std::sqrt(peak) * std::min(blob.sigma * blob.step(), 4.F);
                    blobs.push_back(blob);
                }
            }
        }
    return blobs;
}

Features FeatureExtractor::extract(const cv::Mat1b& grey, std::size_t maxCount, const cv::Mat1b& ignored)
{
    buildScaleSpace(grey);
    std::vector<Blob> blobs = findBlobs();
    std::erase_if(blobs,
                  [&](const Blob& blob) { return !ignored.empty() && ignored(blob.at * blob.step()) != 0; });

    // Each blob is weakened by the stronger ones near it, so that a dim cover is not lost before a busy
    // shelf.
    constexpr int cellSide = 64;
    cv::Mat1i counts(grey.rows / cellSide + 1, grey.cols / cellSide + 1, 0);
    std::ranges::stable_sort(blobs, std::greater(), &Blob::strength);
    for (Blob& blob : blobs) {
        const cv::Point at = blob.at * blob.step();
        blob.strength /= static_cast<float>(3 + counts(at.y / cellSide, at.x / cellSide)++);
    }
    std::ranges::stable_sort(blobs, std::greater(), &Blob::strength);

    Features features;
    for (const Blob& blob : blobs) {
        const cv::Mat1f& image = octaves_[blob.octave].blurred[blob.level];
        for (const float angle : dominantAngles(image, blob.at, blob.sigma)) {
            if (features.keypoints.size() == maxCount)
                return features;
            features.keypoints.push_back({blob.at * blob.step(), blob.sigma * blob.step(), angle});
            features.descriptors.push_back(describe(image, {blob.at, blob.sigma, angle}));
        }
    }
    return features;
}

} // namespace curio::vision::picture
