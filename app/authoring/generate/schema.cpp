#include "app/authoring/generate/schema.h"

namespace curio::authoring {

std::string_view mapSchema()
{
    return
#include "content_schema.inc"
        ;
}

} // namespace curio::authoring
