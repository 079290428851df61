#include "common/gst/pipeline.h"

namespace curio::gst {

void initialise()
{
    gst_init(nullptr, nullptr);
}

bool canDecode(const char* caps)
{
    initialise();
    using Factories = Handle<GList, gst_plugin_feature_list_free>;
    const Factories decoders(
        gst_element_factory_list_get_elements(GST_ELEMENT_FACTORY_TYPE_DECODER, GST_RANK_MARGINAL));
    const Caps wanted(gst_caps_from_string(caps));
    return Factories(gst_element_factory_list_filter(decoders.get(), wanted.get(), GST_PAD_SINK, FALSE)) !=
           nullptr;
}

std::string errorText(GstMessage& message)
{
    GError* parsed = nullptr;
    gst_message_parse_error(&message, &parsed, nullptr);
    const Error error(parsed);
    return error->message;
}

} // namespace curio::gst
