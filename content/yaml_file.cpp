#include "content/yaml_file.h"

#include "common/file_bytes.h"
#include "common/text.h"
#include "content/yaml_tree.h"

#include <yaml-cpp/exceptions.h>

#include <sstream>

namespace curio::content {

namespace {

std::string_view lineOf(std::string_view source, int index)
{
    const auto lines = split(source, '\n');
    return index >= 0 && index < std::ssize(lines) ? lines[index] : std::string_view();
}

/// yaml-cpp's complaint in an owner's words, with the likeliest cure.
std::string explain(const YAML::Exception& error, std::string_view source)
{
    namespace said = YAML::ErrorMsg;
    const std::string& complaint = error.msg;
    const std::string_view line = lineOf(source, error.mark.line);
    if (line.substr(0, line.find_first_not_of(" \t")).find('\t') != std::string_view::npos)
        return "this line is indented with a tab; use spaces instead";
    if (complaint.starts_with(said::INVALID_ESCAPE) || complaint == said::INVALID_HEX)
        return "a backslash inside \"quotes\" is special; write / instead, or use 'single quotes'";
    if (complaint == said::EOF_IN_SCALAR || complaint == said::DOC_IN_SCALAR)
        return "a quote mark on or before this line is never closed; add its partner";
    if (complaint == said::END_OF_SEQ_FLOW || complaint == said::END_OF_MAP_FLOW ||
        complaint == said::FLOW_END)
        return "a bracket on or before this line has no partner, or a comma is missing; check each [ ] and { "
               "}";
    if (complaint == said::MAP_VALUE)
        return "this line has a colon too many, or is indented wrongly; put a value that holds a colon in "
               "\"quotes\", line up the indents, and leave a space after each colon";
    if (complaint == said::END_OF_MAP || complaint == said::END_OF_SEQ || complaint == said::BLOCK_ENTRY)
        return "this line does not fit with those above it; indent it like its neighbours, and leave a space "
               "after "
               "the colon";
    if (complaint == said::UNKNOWN_TOKEN || complaint.starts_with(said::UNKNOWN_ANCHOR))
        return "a value here starts with a sign that is special in YAML; put it in \"quotes\"";
    return complaint;
}

} // namespace

std::optional<Node> readYamlFile(const std::filesystem::path& file, Form& form)
{
    std::stringstream source;
    try {
        source.str(readBytes(file, mostYamlMegabytes));
        return parseYamlTree(source, form);
    } catch (const std::invalid_argument& refusal) {
        form.error({}, refusal.what());
        return std::nullopt;
    } catch (const YAML::Exception& error) {
        form.error({error.mark.line + 1, error.mark.column + 1}, explain(error, source.view()));
        return std::nullopt;
    }
}

} // namespace curio::content
