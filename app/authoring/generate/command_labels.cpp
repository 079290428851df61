#include "app/authoring/generate/command_labels.h"

#include "app/authoring/generate/naming.h"

namespace curio::authoring {

std::string labelOf(content::Command command)
{
    const std::map<std::string, std::string> labels{
        {"reset", "Start again"},        {"volume-up", "Louder"},         {"volume-down", "Quieter"},
        {"mute", "Sound off"},           {"scores", "Best scores"},       {"view", "Change view"},
        {"calibrate", "Teach the ball"}, {"export", "Export to a stick"}, {"shutdown", "Shut down"},
        {"undo", "Undo the last change"}};
    const auto label = labels.find(nameOf(command));
    return label == labels.end() ? labelFor(nameOf(command)) : label->second;
}

} // namespace curio::authoring
