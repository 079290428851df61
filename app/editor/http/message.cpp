#include "app/editor/http/message.h"

#include "content/yaml/file.h"

namespace curio::editor {

Json Request::json() const
{
    // A map takes three levels of JSON for each of its own.
    constexpr int maxDepth = 3 * content::maxYamlDepth + 2;
    return Json::parse(body, [](int depth, Json::parse_event_t, const Json&) {
        if (depth > maxDepth)
            throw Refusal(Status::BadRequest, "the request is nested too deeply");
        return true;
    });
}

} // namespace curio::editor
