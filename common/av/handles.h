// FFmpeg's libraries, and an owner for each of their objects.
#pragma once

extern "C" {
#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
}

#include "common/time.h"

#include <cmath>
#include <memory>

namespace curio::av {

/// FFmpeg's functions take the address of the pointer that they free.
template <auto Free>
struct Freer {
    void operator()(auto* object) const { Free(&object); }
};

template <typename Object, auto Free>
using Owned = std::unique_ptr<Object, Freer<Free>>;

using Frame = Owned<AVFrame, av_frame_free>;
using Packet = Owned<AVPacket, av_packet_free>;
using Codec = Owned<AVCodecContext, avcodec_free_context>;

inline Seconds secondsOf(std::int64_t ticks, AVRational timeBase)
{
    return Seconds(static_cast<double>(ticks) * av_q2d(timeBase));
}

inline std::int64_t ticksIn(Seconds time, AVRational timeBase)
{
    return std::llround(time.count() / av_q2d(timeBase));
}

} // namespace curio::av
