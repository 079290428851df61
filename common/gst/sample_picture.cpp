#include "common/gst/sample_picture.h"

#include <gst/video/video.h>

namespace curio::gst {

namespace {

void unmapAndDelete(GstVideoFrame* frame)
{
    gst_video_frame_unmap(frame);
    delete frame;
}

YuvMatrix matrixOf(const GstVideoColorimetry& colorimetry)
{
    if (colorimetry.range == GST_VIDEO_COLOR_RANGE_0_255)
        return YuvMatrix::Jpeg;
    const bool highDefinition = colorimetry.matrix == GST_VIDEO_COLOR_MATRIX_BT709 ||
                                colorimetry.matrix == GST_VIDEO_COLOR_MATRIX_BT2020;
    return highDefinition ? YuvMatrix::Bt709 : YuvMatrix::Bt601;
}

} // namespace

std::optional<Picture> pictureOf(const Sample& sample)
{
    GstCaps* caps = gst_sample_get_caps(sample.get());
    GstBuffer* buffer = gst_sample_get_buffer(sample.get());
    GstVideoInfo info;
    if (!caps || !buffer || !gst_video_info_from_caps(&info, caps) ||
        info.finfo->format != GST_VIDEO_FORMAT_I420)
        return std::nullopt;

    // The mapping holds its own reference to the buffer.
    GstVideoFrame frame;
    if (!gst_video_frame_map(&frame, &info, buffer, GST_MAP_READ))
        return std::nullopt;
    const auto plane = [&frame](int index) {
        return Plane{static_cast<const std::uint8_t*>(frame.data[index]), frame.info.stride[index]};
    };
    return Picture{.size = {info.width, info.height},
                   .y = plane(0),
                   .u = plane(1),
                   .v = plane(2),
                   .matrix = matrixOf(info.colorimetry),
                   .pixelAspect = static_cast<double>(info.par_n) / info.par_d,
                   .storage = std::shared_ptr<GstVideoFrame>(new GstVideoFrame(frame), unmapAndDelete)};
}

} // namespace curio::gst
