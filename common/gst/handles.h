// Owning pointers to GStreamer's types. Not for public headers.
#pragma once

#include "common/handle.h"

#include <gst/gst.h>

namespace curio::gst {

inline void stopAndUnref(GstElement* pipeline)
{
    gst_element_set_state(pipeline, GST_STATE_NULL);
    gst_object_unref(pipeline);
}

// gst_caps_unref and the like are static functions, which would give each file its own handle types.
inline void unrefMiniObject(void* object)
{
    gst_mini_object_unref(static_cast<GstMiniObject*>(object));
}

template <typename GstType>
using Object = Handle<GstType, gst_object_unref>;

/// A top-level element. Destroying it stops it, which can block for 200 ms.
using Pipeline = Handle<GstElement, stopAndUnref>;
using Caps = Handle<GstCaps, unrefMiniObject>;
using Error = Handle<GError, g_error_free>;
using Message = Handle<GstMessage, unrefMiniObject>;
using Sample = Handle<GstSample, unrefMiniObject>;
using String = Handle<gchar, g_free>;

} // namespace curio::gst
