#include "common/file_bytes.h"

#include <cerrno>
#include <fstream>

namespace curio {

std::string readBytes(const std::filesystem::path& file, int mostMegabytes)
{
    std::error_code failure;
    const std::uintmax_t size = file_size(file, failure);
    if (!failure && size > mostMegabytes * 1'000'000ULL)
        throw std::invalid_argument("the file is over " + std::to_string(mostMegabytes) +
                                    " MB, far more than it should need; is it the right file?");
    std::string bytes(failure ? 0 : size, '\0');
    if (!failure && !std::ifstream(file, std::ios::binary).read(bytes.data(), std::ssize(bytes)))
        failure.assign(errno, std::generic_category());
    if (failure)
        throw std::invalid_argument("the file cannot be read (" + failure.message() +
                                    "); check its name and place");
    return bytes;
}

} // namespace curio
