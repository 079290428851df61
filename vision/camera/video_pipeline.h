#pragma once

#include "common/gst/handles.h"
#include "common/image/picture.h"
#include "common/time.h"

#include <future>
#include <optional>
#include <stop_token>
#include <string>
#include <thread>

namespace curio::vision {

/// A GStreamer source, and the elements that turn what it gives into upright I420 pictures.
/// Failures are thrown as std::runtime_error. One thread at a time may use it.
class VideoPipeline {
public:
    struct Output {
        Picture picture;
        std::optional<Seconds> time; ///< since the stream began
        Seconds age{};               ///< since a live source took it
    };

    /// `source` is pipeline text that ends in raw video. Set paths and names on the elements of bin(), never
    /// in the text. A stop request cuts every wait short.
    VideoPipeline(const std::string& source, std::stop_token stop);
    ~VideoPipeline();
    VideoPipeline(const VideoPipeline&) = delete;
    VideoPipeline& operator=(const VideoPipeline&) = delete;

    GstElement& bin() const { return *pipeline_; }

    void play();

    /// Every picture in order, or the newest if the source is live. Nothing at the end, or once stopped.
    std::optional<Output> pull(Seconds timeout);

    /// Whether the source sets its own pace. Known once a picture has come.
    bool live() const;

private:
    void throwIfFailed() const;
    Output outputOf(const gst::Sample& sample) const;

    std::stop_token stop_;
    gst::Object<GstElement> pipeline_;
    gst::Object<GstElement> sink_;
    gst::Object<GstBus> bus_;
    std::promise<void> close_;
    std::future<void> closed_;
    std::thread runner_;
};

} // namespace curio::vision
