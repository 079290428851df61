#include "app/cli/commands.h"
#include "app/show/loaded_show.h"
#include "content/yaml/writing.h"

#include <fmt/format.h>

namespace curio::cli {

ExitStatus listPhrases()
{
    fmt::print("text:\n");
    for (const auto& [key, phrase] : show::standardPhrases().byKey)
        fmt::print("  {}: {}\n", key, content::yamlScalar(phrase));
    return ExitStatus::Fine;
}

} // namespace curio::cli
