#include "app/health/status.h"

#include "app/logging/log.h"
#include "common/gst/pipeline.h"

namespace curio::health {

namespace fs = std::filesystem;

Status readStatus(const DeviceStatus& devices, const fs::path& stateFolder)
{
    constexpr std::size_t faultsListed = 5;
    Status status{.devices = devices,
                  .version = CURIO_VERSION,
                  .recentFaults = log::recentFaults(stateFolder, faultsListed)};

    fs::path folder = absolute(stateFolder, status.diskError);
    while (folder.has_relative_path() && !exists(folder, status.diskError))
        folder = folder.parent_path();
    status.disk = space(folder, status.diskError);

    for (const auto& [name, caps] : {std::pair{"H.264", "video/x-h264"},
                                     {"H.265", "video/x-h265"},
                                     {"VP9", "video/x-vp9"},
                                     {"JPEG", "image/jpeg"},
                                     {"AAC", "audio/mpeg,mpegversion=4"},
                                     {"MP3", "audio/mpeg,layer=3,mpegversion=1"}})
        (gst::canDecode(caps) ? status.decoders : status.missingDecoders).emplace_back(name);
    return status;
}

} // namespace curio::health
