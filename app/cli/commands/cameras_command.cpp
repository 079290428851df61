#include "app/cli/commands.h"
#include "app/logging/log.h"
#include "common/text/text.h"
#include "vision/camera/v4l2/webcams.h"

#include <fmt/core.h>

namespace curio::cli {

ExitStatus listCameras()
{
    const auto webcams = vision::findWebcams();
    for (const vision::Webcam& webcam : webcams)
        fmt::print("{}  {}\n", webcam.device.string(), printable(webcam.name));
    if (!webcams.empty())
        return ExitStatus::Fine;
    log::error("no webcam was found; plug one in, and check that you are in the group \"video\"");
    return ExitStatus::BadInput;
}

} // namespace curio::cli
