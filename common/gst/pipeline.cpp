#include "common/gst/pipeline.h"

namespace curio::gst {

void initialise()
{
    gst_init(nullptr, nullptr);
}

std::string uriOf(const std::filesystem::path& file)
{
    const String uri(gst_filename_to_uri(file.c_str(), nullptr));
    return uri ? uri.get() : "";
}

std::string errorText(GstMessage& message)
{
    GError* parsed = nullptr;
    gst_message_parse_error(&message, &parsed, nullptr);
    const Error error(parsed);
    return error->message;
}

} // namespace curio::gst
