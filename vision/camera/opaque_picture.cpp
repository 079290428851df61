#include "vision/camera/opaque_picture.h"

#include "common/gst/sample_picture.h"
#include "vision/camera/picture_buffer.h"

#include <gst/video/video.h>
#include <opencv2/core.hpp>

#include <stdexcept>

namespace curio::vision {

namespace {

/// A driver has only a few buffers, and stalls if they are kept.
bool isLentByDevice(GstBuffer* buffer)
{
    return !gst_memory_is_type(gst_buffer_peek_memory(buffer, 0), GST_ALLOCATOR_SYSMEM);
}

/// A420 is I420 with a fourth plane, so the same bytes under another name give its colours.
std::optional<Picture> coloursOf(const GstVideoFrame& frame, GstCaps* caps)
{
    const gst::Caps opaque(gst_caps_copy(caps));
    gst_caps_set_simple(opaque.get(), "format", G_TYPE_STRING, "I420", nullptr);
    const Handle<GstBuffer, gst::unrefMiniObject> bytes(
        gst_buffer_copy_region(frame.buffer, GST_BUFFER_COPY_MEMORY, 0, gst_buffer_get_size(frame.buffer)));
    GstVideoInfo layout = frame.info;
    gst_buffer_add_video_meta_full(bytes.get(), GST_VIDEO_FRAME_FLAG_NONE, GST_VIDEO_FORMAT_I420,
                                   layout.width, layout.height, 3, layout.offset, layout.stride);
    return gst::pictureOf(gst::Sample(gst_sample_new(bytes.get(), opaque.get(), nullptr, nullptr)));
}

Picture overWhite(const Picture& colours, const cv::Mat1b& alpha)
{
    PictureBuffer buffer(colours);
    buffer.paint(cv::Mat1b(~alpha), {}, cv::Vec3b(colours.matrix == YuvMatrix::Jpeg ? 255 : 235, 128, 128));
    return std::move(buffer).share();
}

} // namespace

Picture opaquePictureOf(const gst::Sample& sample)
{
    GstBuffer* buffer = gst_sample_get_buffer(sample.get());
    if (const std::optional<Picture> picture = gst::pictureOf(sample))
        return isLentByDevice(buffer) ? PictureBuffer(*picture).share() : *picture;

    GstVideoInfo info;
    GstVideoFrame frame;
    if (!gst_video_info_from_caps(&info, gst_sample_get_caps(sample.get())) ||
        info.finfo->format != GST_VIDEO_FORMAT_A420 ||
        !gst_video_frame_map(&frame, &info, buffer, GST_MAP_READ))
        throw std::runtime_error("a picture is incomplete");
    const Handle<GstVideoFrame, gst_video_frame_unmap> mapping(&frame);
    const cv::Mat1b alpha(info.height, info.width, static_cast<std::uint8_t*>(frame.data[3]),
                          frame.info.stride[3]);
    return overWhite(coloursOf(frame, gst_sample_get_caps(sample.get())).value(), alpha);
}

} // namespace curio::vision
