// GStreamer plumbing shared by the camera and the clip player. Not for public headers.
#pragma once

#include "common/handle.h"

#include <gst/gst.h>

namespace curio::gst {

inline void stopAndUnref(GstElement* pipeline)
{
    gst_element_set_state(pipeline, GST_STATE_NULL);
    gst_object_unref(pipeline);
}

template <typename GstType>
using Object = Handle<GstType, gst_object_unref>;

/// A top-level element. Destroying it stops it, which can block for 200 ms.
using Pipeline = Handle<GstElement, stopAndUnref>;
using Caps = Handle<GstCaps, gst_caps_unref>;
using Error = Handle<GError, g_error_free>;
using Message = Handle<GstMessage, gst_message_unref>;
using Sample = Handle<GstSample, gst_sample_unref>;
using String = Handle<gchar, g_free>;

} // namespace curio::gst
