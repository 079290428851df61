#include "common/files/disk.h"

#include "common/text/text.h"

#include <fcntl.h>
#include <linux/magic.h>
#include <sys/vfs.h>
#include <unistd.h>

#include <fstream>
#include <memory>

namespace curio {

namespace fs = std::filesystem;

namespace {

constexpr int newFileFlags = O_WRONLY | O_CREAT | O_EXCL;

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

void Descriptor::read(const std::function<void(std::string_view)>& onPiece) const
{
    constexpr std::size_t pieceBytes = 1 << 20;
    const auto piece = std::make_unique_for_overwrite<char[]>(pieceBytes);
    while (const ssize_t count = ::read(number_, piece.get(), pieceBytes)) {
        check(count, "read");
        onPiece({piece.get(), static_cast<std::size_t>(count)});
    }
}

void Descriptor::write(std::string_view bytes) const
{
    while (!bytes.empty()) {
        const ssize_t count = ::write(number_, bytes.data(), bytes.size());
        check(count, "write");
        bytes.remove_prefix(count);
    }
}

void Descriptor::sync() const
{
    check(fsync(number_), "write");
}

void Descriptor::syncFileSystem() const
{
    check(syncfs(number_), "write");
}

void Descriptor::check(std::ptrdiff_t result, std::string_view verb) const
{
    if (const int cause = errno; result < 0)
        throw std::system_error(cause, std::generic_category(),
                                "cannot " + std::string(verb) + " " + path_.filename().string());
}

void copyFile(const fs::path& file, const fs::path& copy,
              const std::function<void(std::string_view)>& onPiece)
{
    // Left to itself the kernel would gather gigabytes, and the progress would end minutes before the copy.
    constexpr std::size_t bytesBetweenSyncs = 64 << 20;
    // Should the file have become a link or a pipe since it was listed, it is neither followed nor waited
    // for.
    const Descriptor from(file, O_RDONLY | O_NOFOLLOW | O_NONBLOCK);
    create_directories(copy.parent_path());
    const Descriptor to(copy, newFileFlags);
    std::size_t unsynced = 0;
    from.read([&](std::string_view piece) {
        to.write(piece);
        if (unsynced += piece.size(); unsynced >= bytesBetweenSyncs) {
            to.sync();
            unsynced = 0;
        }
        if (onPiece)
            onPiece(piece);
    });
    std::error_code unimportant;
    last_write_time(copy, last_write_time(file), unimportant);
}

void writeNewFile(const fs::path& file, std::string_view bytes)
{
    const Descriptor made(file, newFileFlags);
    try {
        made.write(bytes);
        made.syncFileSystem();
    } catch (const std::system_error&) {
        unlink(file.c_str());
        throw;
    }
}

fs::path freeName(const fs::path& folder, std::string_view stem, std::string_view ending)
{
    const auto named = [&](const std::string& number) {
        return folder / (std::string(stem) + number + std::string(ending));
    };
    fs::path name = named("");
    for (int copy = 2; exists(symlink_status(name)); ++copy)
        name = named("-" + std::to_string(copy));
    return name;
}

void requireSpace(std::uintmax_t needed, std::uintmax_t available, std::string_view disk)
{
    if (available < needed + reservedBytes)
        throw std::runtime_error("there is too little space: " + sizeInWords(needed + reservedBytes) +
                                 " is needed, and " + std::string(disk) + " has " + sizeInWords(available) +
                                 " free");
}

void requireReplaceable(const fs::path& file, const std::function<bool(std::string_view)>& isOurs)
{
    constexpr std::uintmax_t maxBytes = 100'000'000;
    if (std::error_code absent; !is_regular_file(file, absent) || fs::is_empty(file))
        return;
    std::string bytes(std::min(file_size(file), maxBytes), '\0');
    std::ifstream(file, std::ios::binary).read(bytes.data(), std::ssize(bytes));
    if (!isOurs(bytes))
        throw std::runtime_error(
            file.string() + " holds something that would be lost, so it is left alone; give another name");
}

bool isInMemory(const fs::path& path)
{
    struct statfs disk{};
    for (fs::path above = absolute(path); statfs(above.c_str(), &disk) != 0 && above.has_relative_path();)
        above = above.parent_path();
    return disk.f_type == TMPFS_MAGIC || disk.f_type == RAMFS_MAGIC;
}

bool liesInside(const fs::path& path, const fs::path& folder)
{
    const fs::path relative = path.lexically_normal().lexically_relative(folder.lexically_normal());
    return !relative.empty() && *relative.begin() != "..";
}

} // namespace curio
