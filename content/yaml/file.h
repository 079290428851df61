#pragma once

#include "common/form/form.h"

#include <filesystem>

namespace curio::content {

/// Limits on a YAML file, each far above real use: a map of 1,000 items is about 100 kB and 10,000 values.
constexpr int maxYamlMegabytes = 2;
constexpr std::size_t maxYamlDepth = 32;
constexpr std::size_t maxYamlValues = 200'000;       ///< with every alias spelt out
constexpr std::size_t maxYamlTextBytes = 16'000'000; ///< likewise

/// The file's values, with aliases and merge keys spelt out. If the file cannot be read or parsed, or is past
/// a limit, gives nothing and notes one error.
std::optional<Node> readYamlFile(const std::filesystem::path& file, Form& form);

/// The same, from a file's bytes.
std::optional<Node> parseYaml(std::string_view bytes, Form& form);

} // namespace curio::content
