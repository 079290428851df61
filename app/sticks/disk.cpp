#include "app/sticks/disk.h"

#include "common/text.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

namespace curio::sticks {

namespace fs = std::filesystem;

namespace {

constexpr std::size_t copyChunk = 1 << 20;

/// Left to itself the kernel would gather gigabytes, and the progress bar would end minutes before the copy.
constexpr std::uintmax_t bytesBetweenSyncs = 64 << 20;

/// For the scores, the log, and the blocks that small files leave part empty.
constexpr std::uintmax_t spareBytes = 16'000'000;

constexpr int newFileFlags = O_WRONLY | O_CREAT | O_EXCL;

void copyFile(const Cargo& file, const fs::path& copy, const std::function<void(std::size_t)>& copied)
{
    // Should the file have become a link or a pipe since the survey, it is neither followed nor waited for.
    const Descriptor from(file.source, O_RDONLY | O_NOFOLLOW | O_NONBLOCK);
    const Descriptor to(copy, newFileFlags);
    std::string chunk(std::min<std::uintmax_t>(copyChunk, file.bytes + 1), '\0');
    std::uintmax_t done = 0;
    for (std::uintmax_t synced = 0; done <= file.bytes;) {
        const ssize_t count = read(from.number(), chunk.data(), chunk.size());
        from.check(count, "read");
        if (count == 0)
            break;
        to.write({chunk.data(), static_cast<std::size_t>(count)});
        done += count;
        if (done - synced >= bytesBetweenSyncs) {
            to.check(fdatasync(to.number()), "write");
            synced = done;
        }
        copied(count);
    }
    if (done != file.bytes)
        throw std::runtime_error(file.name.string() + " changed while it was being copied; try again");
    std::error_code unimportant;
    last_write_time(copy, file.changedAt, unimportant);
}

} // namespace

Descriptor::Descriptor(const fs::path& path, int flags)
    : path_(path), number_(open(path.c_str(), flags | O_CLOEXEC, 0666))
{
    check(number_, (flags & O_CREAT) != 0 ? "write" : "read");
}

Descriptor::~Descriptor()
{
    close(number_);
}

void Descriptor::write(std::string_view bytes) const
{
    while (!bytes.empty()) {
        const ssize_t count = ::write(number_, bytes.data(), bytes.size());
        check(count, "write");
        bytes.remove_prefix(count);
    }
}

void Descriptor::syncDisk() const
{
    check(syncfs(number_), "write");
}

void Descriptor::check(std::ptrdiff_t result, std::string_view verb) const
{
    if (const int cause = errno; result < 0)
        throw std::system_error(cause, std::generic_category(),
                                fmt::format("cannot {} {}", verb, path_.filename().string()));
}

void requireSpace(const fs::path& folder, std::uintmax_t bytes, std::string_view disk)
{
    if (const std::uintmax_t free = space(folder).available; free < bytes + spareBytes)
        throw std::runtime_error(fmt::format("there is too little space: {} is needed, and {} has {} free",
                                             sizeInWords(bytes + spareBytes), disk, sizeInWords(free)));
}

void copyFiles(const Survey& files, const fs::path& folder, const OnProgress& progress,
               const std::stop_token& stop)
{
    const auto total = static_cast<double>(files.bytes());
    double done = 0;
    for (const Cargo& file : files.files) {
        create_directories((folder / file.name).parent_path());
        copyFile(file, folder / file.name, [&](std::size_t bytes) {
            if (stop.stop_requested())
                throw std::runtime_error("the copy was stopped");
            done += static_cast<double>(bytes);
            progress("Copying " + file.name.string(), done / total);
        });
    }
}

fs::path freeName(const fs::path& folder, std::string_view stem, std::string_view ending)
{
    fs::path name = folder / fmt::format("{}{}", stem, ending);
    for (int copy = 2; exists(symlink_status(name)); ++copy)
        name = folder / fmt::format("{}-{}{}", stem, copy, ending);
    return name;
}

void writeNewFile(const fs::path& file, std::string_view bytes)
{
    const Descriptor made(file, newFileFlags);
    try {
        made.write(bytes);
        made.syncDisk();
    } catch (const std::system_error&) {
        unlink(file.c_str());
        throw;
    }
}

} // namespace curio::sticks
