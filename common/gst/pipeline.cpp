#include "common/gst/pipeline.h"

#include <stdexcept>

namespace curio::gst {

void initialise()
{
    gst_init(nullptr, nullptr);
}

Object<GstElement> parse(const std::string& description)
{
    initialise();
    GError* raised = nullptr;
    GstElement* pipeline =
        gst_parse_launch_full(description.c_str(), nullptr, GST_PARSE_FLAG_FATAL_ERRORS, &raised);
    const Error error(raised);
    if (!pipeline)
        throw std::runtime_error(error ? error->message : "the pipeline is empty");
    return Object<GstElement>(GST_ELEMENT(gst_object_ref_sink(pipeline)));
}

Object<GstElement> elementNamed(GstElement& bin, const char* name)
{
    Object<GstElement> found(gst_bin_get_by_name(GST_BIN(&bin), name));
    if (!found)
        throw std::runtime_error("the pipeline is incomplete");
    return found;
}

Error errorOf(GstMessage& message)
{
    GError* parsed = nullptr;
    gst_message_parse_error(&message, &parsed, nullptr);
    return Error(parsed);
}

} // namespace curio::gst
