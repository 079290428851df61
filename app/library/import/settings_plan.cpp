#include "app/library/import/settings_plan.h"

#include "app/authoring/cards/draw_cards.h"
#include "content/map_tree.h"
#include "content/model/settings.h"
#include "content/yaml/editor.h"
#include "content/yaml/file.h"

namespace curio::library {

using namespace content;

namespace {

/// A pipeline can read and write files and open connections, and a path can name any file on the box.
bool reachesBeyondWebcams(const std::string& camera)
{
    const std::string path = std::filesystem::path(camera).lexically_normal();
    return camera.starts_with("gst:") || (camera.find('/') != std::string::npos &&
                                          !path.starts_with("/dev/video") && !path.starts_with("/dev/v4l/"));
}

/// The newest that can be parsed.
std::string readableSettingsOf(const Library& library)
{
    for (const Version* version : library.versions()) {
        Problems problems;
        Form form("", problems);
        if (const auto root = parseYaml(version->settings.value_or(""), form))
            form.entries(*root);
        if (!anyError(problems))
            return version->settings.value_or("");
    }
    return {};
}

void removeKey(Node& settings, std::string_view key)
{
    std::erase_if(settings.children, [&](const Node& value) { return keyword(value.key) == key; });
}

} // namespace

std::optional<std::string> planSettings(const SourceFile& brought, const Library& library, ImportMode mode,
                                        Problems& problems)
{
    const bool restores = mode == ImportMode::Restore;
    Problems found;
    Form form(brought.name, found);
    const auto values = parseYaml(brought.bytes, form);
    const bool parses = values && !anyError(found) && (form.entries(*values), !anyError(found));
    const Settings settings = parses ? readSettings(*values, form) : Settings();
    try {
        authoring::checkLayout(settings.cards);
    } catch (const std::invalid_argument& cure) {
        form.error(childOf(*values, "card_size")->place, cure.what());
    }
    const std::string own = readableSettingsOf(library);
    const bool unsafe =
        reachesBeyondWebcams(settings.camera) && settings.camera != textOf(valuesIn(own), "camera");
    if (unsafe)
        form.error(childOf(*values, "camera")->place, "a stick or the editor cannot set a gst: pipeline or a "
                                                      "file as the camera; write auto, or part of the "
                                                      "camera's name");
    for (Problem& problem : found) {
        if (restores) // the box that wrote them ran in spite of it
            problem.level = Problem::Level::Warning;
        problems.push_back(problem);
    }
    if (!parses || anyError(found))
        return library.current().settings;

    YamlEditor editor(restores || mode == ImportMode::Editor || !library.current().settings ? brought.bytes
                                                                                            : own,
                      brought.name);
    Node wanted = editor.root();
    for (const Node& value : values->children)
        setChild(wanted, value);
    if (const Node ownValues = valuesIn(own);
        mode != ImportMode::Editor && !childOf(wanted, "stick_key") && childOf(ownValues, "stick_key"))
        setChild(wanted, *childOf(ownValues, "stick_key"));
    if (childOf(*values, "stick_key") && keyword(textOf(*values, "stick_key")) == "none")
        removeKey(wanted, "stick_key");
    if (unsafe)
        removeKey(wanted, "camera");
    editor.editOrRewrite(wanted);
    return editor.bytes();
}

} // namespace curio::library
