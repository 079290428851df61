#pragma once

#include "common/form/form.h"

#include <istream>

namespace curio::content {

/// Parses YAML into nodes. Throws YAML::Exception if it cannot, or if it is past a limit in yaml_file.h.
Node parseYamlTree(std::istream& stream, Form& form);

} // namespace curio::content
