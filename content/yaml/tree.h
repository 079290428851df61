#pragma once

#include "common/form/form.h"

#include <string>

namespace curio::content {

/// Parses UTF-8 into nodes. Throws YAML::Exception if it cannot, or if it is past a limit in file.h.
Node parseYamlTree(const std::string& source, Form& form);

} // namespace curio::content
