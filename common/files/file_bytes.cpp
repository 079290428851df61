#include "common/files/file_bytes.h"

#include "common/handle.h"

#include <glib.h>
#include <unistd.h>

#include <cerrno>
#include <fstream>

namespace curio {

std::string readBytes(const std::filesystem::path& file, int maxMegabytes)
{
    std::error_code failure;
    const std::uintmax_t size = file_size(file, failure);
    if (!failure && size > maxMegabytes * 1'000'000ULL)
        throw std::invalid_argument("the file is over " + std::to_string(maxMegabytes) +
                                    " MB, far more than it should need; is it the right file?");
    std::string bytes(failure ? 0 : size, '\0');
    if (!failure && !std::ifstream(file, std::ios::binary).read(bytes.data(), std::ssize(bytes)))
        failure.assign(errno, std::generic_category());
    if (failure)
        throw std::invalid_argument("the file cannot be read (" + failure.message() +
                                    "); check its name and place");
    return bytes;
}

void requireContent(const std::filesystem::path& file)
{
    std::error_code ignored;
    if (!exists(file, ignored))
        throw std::runtime_error("the file is missing");
    if (!is_regular_file(file, ignored))
        throw std::runtime_error("it is a folder or a device, not a file");
    if (std::filesystem::is_empty(file, ignored))
        throw std::runtime_error("the file is empty; copy it again");
    if (access(file.c_str(), R_OK) != 0)
        throw std::runtime_error("the file cannot be read; check its permissions");
}

void writeBytes(const std::filesystem::path& file, std::string_view bytes)
{
    constexpr int usualMode = 0666;
    const std::filesystem::file_status old = status(file);
    if (exists(old) && !is_regular_file(old))
        throw std::runtime_error("cannot write " + file.string() +
                                 ": it is a folder or a device; name a file");
    const auto flags =
        static_cast<GFileSetContentsFlags>(G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE);
    GError* raised = nullptr;
    g_file_set_contents_full(weakly_canonical(file).c_str(), bytes.data(), std::ssize(bytes), flags,
                             exists(old) ? static_cast<int>(old.permissions()) : usualMode, &raised);
    if (const Handle<GError, g_error_free> error{raised})
        throw std::runtime_error("cannot write " + file.string() +
                                 "; check that its folder exists, is writable and has room (" +
                                 error->message + ")");
}

} // namespace curio
