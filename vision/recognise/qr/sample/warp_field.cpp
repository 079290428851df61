#include "vision/recognise/qr/sample/warp_field.h"

#include <algorithm>

namespace curio::vision::qr {

int WarpField::nodesFor(int side, WarpPrior prior)
{
    return std::clamp(side / prior.cell + 1, 7, prior.maxNodes);
}

WarpField::WarpField(int side, WarpPrior prior)
    : nodes_(nodesFor(side, prior)),
      spacing_(static_cast<float>(side) / cells()),
      shifts_(nodes_ * nodes_),
      covariance_(nodes_ * nodes_, nodes_ * nodes_, 0.0)
{
    // An error in the flat grid's perspective shows as a quadratic.
    const double perspective = std::pow(0.03 * side, 2);
    const double curve = std::pow(prior.curve * side, 2);
    const double crease = std::pow(prior.crease, 2);
    const double curveLength = 0.4 * side;
    const double creaseLength = std::max(5.0, 1.2 * spacing_);
    std::vector<double> curveKernel(nodes_);
    std::vector<double> creaseKernel(nodes_);
    for (int lag = 0; lag < nodes_; ++lag) {
        curveKernel[lag] = std::exp(-std::pow(lag * spacing_ / curveLength, 2) / 2);
        creaseKernel[lag] = std::exp(-std::pow(lag * spacing_ / creaseLength, 2) / 2);
    }
    std::vector<cv::Point> lattice(shifts_.size());
    for (int i = 0; i < covariance_.rows; ++i)
        lattice[i] = {i % nodes_, i / nodes_};
    const cv::Point2d centre(cells() / 2.0, cells() / 2.0);
    for (int i = 0; i < covariance_.rows; ++i)
        for (int j = 0; j <= i; ++j) {
            const int dx = std::abs(lattice[i].x - lattice[j].x);
            const int dy = std::abs(lattice[i].y - lattice[j].y);
            const double linear =
                1 + (cv::Point2d(lattice[i]) - centre).dot(cv::Point2d(lattice[j]) - centre) /
                        (centre.x * centre.x);
            covariance_(i, j) = perspective * linear * linear + curve * curveKernel[dx] * curveKernel[dy] +
                                crease * creaseKernel[dx] * creaseKernel[dy];
        }
}

std::array<WarpField::NodeWeight, 4> WarpField::weightsAt(cv::Point2f position) const
{
    position /= spacing_;
    const int column = std::clamp(static_cast<int>(position.x), 0, cells() - 1);
    const int row = std::clamp(static_cast<int>(position.y), 0, cells() - 1);
    const float x = position.x - column;
    const float y = position.y - row;
    const int node = row * nodes_ + column;
    return {{{node, (1 - x) * (1 - y)},
             {node + 1, x * (1 - y)},
             {node + nodes_, (1 - x) * y},
             {node + nodes_ + 1, x * y}}};
}

float WarpField::at(cv::Point2f position) const
{
    double shift = 0;
    for (const NodeWeight& corner : weightsAt(position))
        shift += corner.weight * shifts_[corner.node];
    return static_cast<float>(shift);
}

float WarpField::varianceAt(cv::Point2f position) const
{
    const std::array<NodeWeight, 4> weights = weightsAt(position);
    double variance = 0;
    for (std::size_t a = 0; a < weights.size(); ++a)
        for (std::size_t b = 0; b <= a; ++b)
            variance += (a == b ? 1 : 2) * static_cast<double>(weights[a].weight) * weights[b].weight *
                        covariance_(weights[a].node, weights[b].node);
    return static_cast<float>(std::max(variance, 0.0));
}

/// A Kalman update.
void WarpField::update(cv::Point2f position, float shift, float variance)
{
    const int count = covariance_.rows;
    std::vector<double> crossCovariance(count);
    for (const NodeWeight& corner : weightsAt(position))
        for (int i = 0; i < count; ++i)
            crossCovariance[i] += corner.weight * covarianceOf(corner.node, i);
    const double innovationVariance = varianceAt(position) + variance;
    const double innovation = shift - at(position);
    for (int i = 0; i < count; ++i) {
        const double gain = crossCovariance[i] / innovationVariance;
        shifts_[i] += gain * innovation;
        double* row = covariance_[i];
        for (int j = 0; j <= i; ++j)
            row[j] -= gain * crossCovariance[j];
    }
}

} // namespace curio::vision::qr
