#pragma once

extern "C" {
#include <libavfilter/avfilter.h>
}

#include "common/av/track_decoder.h"
#include "common/image/picture.h"

#include <deque>

namespace curio::av {

bool isHdr(const AVFrame& frame);
bool isInterlaced(const AVFrame& frame);

/// Turns decoded frames into Pictures: progressive, upright, tone-mapped, and in a matrix and range that the
/// display knows. A frame that is all of these already is passed on without a copy.
class VideoFilter {
public:
    /// Larger frames are scaled to fit `maxSize`, or `maxHdrSize`, either way up.
    VideoFilter(const AVStream& track, PixelSize maxSize, PixelSize maxHdrSize);

    /// Throws std::runtime_error.
    void push(DecodedFrame frame);
    void flush();
    std::optional<VideoFrame> pop();

private:
    std::string stepsFor(const AVFrame& frame, YuvMatrix& matrix) const;
    void build(const AVFrame& frame, const std::string& steps);
    void drain();

    AVRational containerAspect_;
    std::string turn_; ///< the filters that make it upright
    PixelSize maxSize_;
    PixelSize maxHdrSize_;
    bool interlaced_ = false; ///< once any frame has been
    std::string built_;       ///< the input and the steps that the graph was built for
    YuvMatrix matrix_ = YuvMatrix::Bt709;
    Owned<AVFilterGraph, avfilter_graph_free> graph_;
    AVFilterContext* source_ = nullptr;
    AVFilterContext* sink_ = nullptr;
    std::deque<std::pair<Seconds, Seconds>> times_; ///< of the frames in the graph
    std::deque<VideoFrame> ready_;
};

} // namespace curio::av
