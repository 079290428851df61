// Makes the pictures and films that the camera tests read.
#pragma once

#include "tests/support/catch.h"
#include "vision/camera/simulated/scene_renderer.h"

#include <fmt/format.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <vector>

namespace curio::test {

/// Runs ffmpeg and returns `output`. Test paths hold no single quote.
inline std::filesystem::path ffmpeg(const std::string& arguments, const std::filesystem::path& output)
{
    REQUIRE(std::system(fmt::format("ffmpeg -v error -y {} '{}'", arguments, output.string()).c_str()) == 0);
    return output;
}

/// An uncompressed film with one frame for each scene.
inline std::filesystem::path filmOf(const std::vector<vision::Scene>& scenes, int framesPerSecond,
                                    const std::filesystem::path& output)
{
    vision::SceneRenderer renderer;
    const PixelSize size = renderer.draw({}).size;
    std::ofstream film(output, std::ios::binary);
    film << fmt::format("YUV4MPEG2 W{} H{} F{}:1 Ip A1:1 C420\n", size.width, size.height, framesPerSecond);
    const auto write = [&film](const Plane& plane, PixelSize planeSize) {
        for (int y = 0; y < planeSize.height; ++y)
            film.write(reinterpret_cast<const char*>(plane.row(y)), planeSize.width);
    };
    for (const vision::Scene& scene : scenes) {
        const Picture picture = renderer.draw(scene);
        film << "FRAME\n";
        write(picture.y, picture.size);
        write(picture.u, picture.chromaSize());
        write(picture.v, picture.chromaSize());
    }
    return output;
}

inline bool mentions(const std::string& message, std::string_view words)
{
    return message.find(words) != std::string::npos;
}

} // namespace curio::test
