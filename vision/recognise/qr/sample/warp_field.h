#pragma once

#include <opencv2/core.hpp>

#include <algorithm>
#include <array>

namespace curio::vision::qr {

/// How far a code is expected to depart from flat, as standard deviations.
struct WarpPrior {
    float curve = 0;   ///< broad, as round a mug, in code sides
    float crease = 0;  ///< local, as in cloth, in modules
    int cell = 4;      ///< modules between measurements, in all but large codes
    int maxNodes = 17; ///< a side of the lattice. The cost grows with its sixth power.
};

/// The displacement of the modules from a flat grid along one axis, in modules. It is a Gaussian process on a
/// lattice, updated one measurement at a time, so it also gives its variance at each point.
class WarpField {
public:
    WarpField(int side, WarpPrior prior);

    /// Lattice nodes a side, for a code of this side.
    static int nodesFor(int side, WarpPrior prior);

    /// Lattice cells a side.
    int cells() const { return nodes_ - 1; }

    float at(cv::Point2f position) const;
    float varianceAt(cv::Point2f position) const;
    void update(cv::Point2f position, float shift, float variance);

private:
    struct NodeWeight {
        int node = 0;
        float weight = 0;
    };
    std::array<NodeWeight, 4> weightsAt(cv::Point2f position) const;
    double covarianceOf(int a, int b) const { return covariance_(std::max(a, b), std::min(a, b)); }

    int nodes_;
    float spacing_;
    std::vector<double> shifts_;
    cv::Mat1d covariance_; ///< symmetric, so only the lower triangle is kept
};

} // namespace curio::vision::qr
