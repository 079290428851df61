// How often a recogniser names the right item, and how long it takes.
#pragma once

#include "tests/bench/measure.h"
#include "tests/vision/recognise/qr/photo_sets.h"

#include <fmt/core.h>

#include <functional>

namespace curio::bench {

struct Contender {
    std::string name;
    /// The codes of the listed items in a frame. `isFirst` is false if it follows the frame before.
    std::function<test::TextSet(const cv::Mat1b& grey, bool isFirst)> read;
};

class Tallies {
public:
    explicit Tallies(const std::vector<Contender>& contenders)
        : contenders_(contenders), rows_(contenders.size())
    {}

    /// Each contender sees the frames until it names an item.
    void add(const std::vector<cv::Mat1b>& frames, const test::TextSet& truth)
    {
        for (std::size_t i = 0; i < rows_.size(); ++i) {
            test::TextSet found;
            for (std::size_t frame = 0; frame < frames.size() && found.empty(); ++frame)
                rows_[i].times.push_back(
                    millisecondsFor([&] { found = contenders_[i].read(frames[frame], frame == 0); }));
            rows_[i].score.add({.texts = truth}, found);
        }
        unlisted_ += truth.empty() ? 1 : 0;
    }

    void print(std::string_view title) const
    {
        fmt::print("{}: {} listed, {} unlisted\n", title, rows_[0].score.codes, unlisted_);
        for (std::size_t i = 0; i < rows_.size(); ++i)
            fmt::print("  {:6} {:5.1f}% right, {:3} wrong, median {:6.1f} ms, worst {:6.1f} ms\n",
                       contenders_[i].name, rows_[i].score.codes > 0 ? rows_[i].score.percent() : 0,
                       rows_[i].score.wrong, quantile(rows_[i].times, 0.5), quantile(rows_[i].times, 1));
        std::fflush(stdout);
    }

private:
    struct Row {
        test::ReadScore score;
        std::vector<double> times;
    };

    const std::vector<Contender>& contenders_;
    std::vector<Row> rows_;
    int unlisted_ = 0;
};

} // namespace curio::bench
