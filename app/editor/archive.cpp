#include "app/editor/archive.h"

#include "app/editor/draft/uploads.h"
#include "common/files/disk.h"
#include "common/handle.h"

#include <archive.h>
#include <archive_entry.h>
#include <fcntl.h>
#include <unistd.h>

namespace curio::editor {

namespace fs = std::filesystem;

namespace {

constexpr std::size_t pieceBytes = 1'000'000;

class ZipWriter {
public:
    explicit ZipWriter(std::vector<content::FileEntry> files) : files_(std::move(files))
    {
        const auto collect = [](archive*, void* output, const void* bytes, std::size_t count) {
            static_cast<std::string*>(output)->append(static_cast<const char*>(bytes), count);
            return static_cast<la_ssize_t>(count);
        };
        check(archive_write_set_format_zip(zip_.get()));
        check(archive_write_zip_set_compression_store(zip_.get())); // clips are compressed already
        check(archive_write_set_bytes_in_last_block(zip_.get(), 1));
        check(archive_write_open(zip_.get(), &output_, nullptr, collect, nullptr));
    }

    std::string nextPiece()
    {
        while (output_.empty() && next_ <= files_.size())
            if (!file_ || !copyPiece())
                beginNextFile();
        return std::exchange(output_, {});
    }

private:
    void check(la_ssize_t result) const
    {
        if (result < ARCHIVE_WARN)
            throw std::runtime_error("the backup could not be written");
    }

    bool copyPiece()
    {
        std::string piece(pieceBytes, '\0');
        const ssize_t count = read(file_->number(), piece.data(), piece.size());
        if (count < 0)
            throw std::runtime_error("a file of the show could not be read");
        check(archive_write_data(zip_.get(), piece.data(), count));
        return count > 0;
    }

    void beginNextFile()
    {
        if (next_++ == files_.size())
            return check(archive_write_close(zip_.get()));
        const content::FileEntry& file = files_[next_ - 1];
        file_.emplace(file.path, O_RDONLY);
        struct stat facts{};
        fstat(file_->number(), &facts);
        const Handle<archive_entry, archive_entry_free> entry(archive_entry_new());
        archive_entry_set_pathname(entry.get(), file.name.c_str());
        archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
        archive_entry_set_size(entry.get(), facts.st_size);
        archive_entry_set_mtime(entry.get(), facts.st_mtime, 0);
        check(archive_write_header(zip_.get(), entry.get()));
    }

    const std::vector<content::FileEntry> files_;
    std::size_t next_ = 0;
    std::optional<Descriptor> file_;
    std::string output_;
    Handle<archive, archive_write_free> zip_{archive_write_new()}; ///< last, since freeing it writes
};

} // namespace

Response::Stream zipOf(std::vector<content::FileEntry> files)
{
    return [writer = std::make_shared<ZipWriter>(std::move(files))] { return writer->nextPiece(); };
}

void unzip(const fs::path& zip, const fs::path& folder)
{
    const auto checked = [](la_ssize_t result) {
        if (result < ARCHIVE_WARN)
            throw std::runtime_error("the backup is damaged, or is no ZIP file; choose another");
        return result;
    };
    const Handle<archive, archive_read_free> reader(archive_read_new());
    checked(archive_read_support_format_zip_seekable(reader.get()));
    checked(archive_read_open_filename(reader.get(), zip.c_str(), pieceBytes));
    std::string piece(pieceBytes, '\0');
    std::size_t count = 0;
    for (archive_entry* entry = nullptr;
         checked(archive_read_next_header(reader.get(), &entry)) != ARCHIVE_EOF;) {
        content::checkFileCount(++count);
        const char* name = archive_entry_pathname(entry);
        // macOS adds hidden files to an archive that it makes.
        if (archive_entry_filetype(entry) != AE_IFREG || !name ||
            fs::path(name).filename().string().starts_with('.'))
            continue;
        const fs::path path = folder / confined(name);
        requireSpace(archive_entry_size(entry), space(folder).available, "the box");
        create_directories(path.parent_path());
        const Descriptor file(path, O_WRONLY | O_CREAT | O_EXCL);
        while (const la_ssize_t bytes =
                   checked(archive_read_data(reader.get(), piece.data(), piece.size()))) {
            requireSpace(bytes, space(folder).available, "the box");
            file.write(std::string_view(piece).substr(0, bytes));
        }
    }
}

} // namespace curio::editor
