// Scores a tracker against a labelled clip, for the accuracy floors and the benchmark alike.
#pragma once

#include "vision/ball/ball_choice.h"
#include "vision/ball/circle.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <map>
#include <optional>
#include <vector>

namespace curio::test {

/// A film, with the ground truth from the .json file of the same name.
struct LabelledClip {
    std::filesystem::path film;
    vision::BallSample sample;
    /// By frame: the ball, or nothing if it is absent. Unlisted frames are not scored.
    std::map<std::int64_t, std::optional<vision::Circle>> truth;

    explicit LabelledClip(const std::filesystem::path& file) : film(file)
    {
        const auto labels = nlohmann::json::parse(std::ifstream(labelsOf(file)));
        const auto& given = labels.at("sample");
        sample = {given.at("frame"), {given.at("x"), given.at("y")}, given.at("r")};
        for (const auto& [frame, ball] : labels.at("frames").items()) {
            auto& label = truth[std::stoll(frame)];
            if (!ball.is_null())
                label = {{ball.at("x"), ball.at("y")}, ball.at("r")};
        }
    }

    static std::filesystem::path labelsOf(std::filesystem::path film)
    {
        return film.replace_extension(".json");
    }

    /// In the order of their names.
    static std::vector<LabelledClip> allIn(const std::filesystem::path& folder)
    {
        std::vector<LabelledClip> clips;
        for (const std::filesystem::path& file : std::filesystem::directory_iterator(folder))
            if (file.extension() == ".mp4" && exists(labelsOf(file)))
                clips.emplace_back(file);
        std::ranges::sort(clips, {}, &LabelledClip::film);
        return clips;
    }
};

/// How one tracker did on one clip. A figure is empty if the clip has no frames to measure it on.
class TrackingScore {
public:
    /// For every frame from the sample's on, in order.
    void add(const LabelledClip& clip, std::int64_t frame, std::optional<CameraPoint> found)
    {
        const auto label = clip.truth.find(frame);
        const auto truth = label == clip.truth.end() ? std::nullopt : label->second;
        if (truth) {
            ++present_;
            hits_ += found && distance(*found, truth->centre) <= std::max(4.0, truth->radius / 2);
        } else if (label != clip.truth.end()) {
            ++absent_;
            falsePositives_ += found.has_value();
        }
        if (truth && found && last_ && last_->truth == truth->centre) {
            ++stillSteps_;
            squaredSteps_ += std::pow(distance(*found, last_->found), 2);
        }
        last_ = truth && found ? std::optional(Match{truth->centre, *found}) : std::nullopt;
    }

    /// Found within half a radius.
    std::optional<double> hitPercent() const { return percent(hits_, present_); }

    /// Found though absent.
    std::optional<double> falsePercent() const { return percent(falsePositives_, absent_); }

    /// The root mean square step while the ball is still, in pixels.
    std::optional<double> jitter() const
    {
        return stillSteps_ >= 30 ? std::optional(std::sqrt(squaredSteps_ / stillSteps_)) : std::nullopt;
    }

private:
    struct Match {
        CameraPoint truth;
        CameraPoint found;
    };

    static std::optional<double> percent(int part, int whole)
    {
        return whole > 0 ? std::optional(100.0 * part / whole) : std::nullopt;
    }

    int present_ = 0;
    int hits_ = 0;
    int absent_ = 0;
    int falsePositives_ = 0;
    int stillSteps_ = 0;
    double squaredSteps_ = 0;
    std::optional<Match> last_;
};

} // namespace curio::test
