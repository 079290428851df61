#include "media/probe/containers.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <fstream>

namespace curio::media {

namespace {

/// Padded with zeros past the file's end.
std::string bytesAt(std::ifstream& file, std::uint64_t offset, std::size_t count)
{
    std::string bytes(count, '\0');
    file.clear();
    file.seekg(static_cast<std::streamoff>(offset)).read(bytes.data(), std::ssize(bytes));
    return bytes;
}

std::uint64_t bigEndian(std::string_view bytes)
{
    std::uint64_t number = 0;
    for (const unsigned char byte : bytes)
        number = number << 8 | byte;
    return number;
}

bool lastBoxOverruns(std::ifstream& file, std::uint64_t size)
{
    constexpr std::uint64_t headerBytes = 8;
    for (std::uint64_t at = 0; at + headerBytes <= size;) {
        const std::string header = bytesAt(file, at, 2 * headerBytes);
        const std::string type = header.substr(4, 4);
        const std::uint64_t shortLength = bigEndian(header.substr(0, 4));
        const std::uint64_t length = shortLength == 1 ? bigEndian(header.substr(headerBytes)) : shortLength;
        if (length < headerBytes)
            return false;
        if (length > size - at) // some phones add a trailer that is no box at all
            return type == "mdat" || type == "moov" || type == "moof";
        at += length;
    }
    return false;
}

bool riffOverruns(std::string length, std::uint64_t size)
{
    constexpr std::uint64_t unknownLength = 0x7fff'0000; // from here up: a recorder that never filled it in
    std::ranges::reverse(length);
    return bigEndian(length) < unknownLength && bigEndian(length) > size;
}

/// A header, then one segment. Each has a four-byte name and a length whose leading zeros give its own size.
bool matroskaOverruns(std::ifstream& file, std::uint64_t size)
{
    std::uint64_t at = 0;
    for (int element = 0; element < 2 && at <= size; ++element) {
        const std::string field = bytesAt(file, at + 4, 8);
        const int fieldBytes = 1 + std::countl_zero(static_cast<std::uint8_t>(field[0] | 1));
        const std::uint64_t unknownLength = (1ULL << 7 * fieldBytes) - 1;
        const std::uint64_t length = bigEndian(field.substr(0, fieldBytes)) & unknownLength;
        if (length == unknownLength)
            return false;
        at += 4 + fieldBytes + length;
    }
    return at > size;
}

/// The picture's data holds no end mark but its own; whatever a phone appends comes after that.
bool jpegLacksEnd(std::ifstream& file, std::uint64_t size)
{
    constexpr std::uint64_t startOfScan = 0xffda;
    constexpr std::size_t blockBytes = 1 << 16;
    std::uint64_t at = 2;
    for (std::string segment; at < size; at += 2 + bigEndian(segment.substr(2))) {
        segment = bytesAt(file, at, 4);
        if (segment[0] != '\xff' || bigEndian(segment.substr(0, 2)) == startOfScan)
            break;
    }
    for (; at < size; at += blockBytes)
        if (bytesAt(file, at, blockBytes + 1).find("\xff\xd9") != std::string::npos)
            return false;
    return true;
}

/// After any ID3 tag, an encoder's Xing or Info frame may count the frames and then the bytes. GStreamer
/// disregards a count that is wrong, and so would play a part as if it were the whole.
bool mp3Overruns(std::ifstream& file, std::uint64_t size)
{
    constexpr std::uint64_t tagHeaderBytes = 10;
    constexpr std::size_t frameHeadBytes = 64;
    std::uint64_t tagBytes = 0;
    const bool tagged = bytesAt(file, 0, 3) == "ID3";
    for (const unsigned char sevenBits : bytesAt(file, 6, 4))
        tagBytes = tagBytes << 7 | sevenBits;
    const std::string frame = bytesAt(file, tagged ? tagHeaderBytes + tagBytes : 0, frameHeadBytes);
    const std::size_t mark = std::min(frame.find("Xing"), frame.find("Info"));
    if (frame[0] != '\xff' || mark > frameHeadBytes - 16)
        return false;
    const bool hasBothCounts = (frame[mark + 7] & 3) == 3;
    return hasBothCounts && bigEndian(frame.substr(mark + 12, 4)) > size;
}

std::uint64_t regularFileSize(const std::filesystem::path& file)
{
    std::error_code failure;
    const std::uint64_t size = file_size(file, failure);
    return failure ? 0 : size;
}

} // namespace

bool isTruncated(const std::filesystem::path& file)
{
    const std::uint64_t size = regularFileSize(file);
    if (size == 0)
        return false;
    std::ifstream bytes(file, std::ios::binary);
    const std::string head = bytesAt(bytes, 0, 8);
    if (head.starts_with("\x1a\x45\xdf\xa3"))
        return matroskaOverruns(bytes, size);
    if (head.starts_with("RIFF"))
        return riffOverruns(head.substr(4), size);
    if (head.starts_with("\xff\xd8\xff"))
        return jpegLacksEnd(bytes, size);
    return head.ends_with("ftyp") ? lastBoxOverruns(bytes, size) : mp3Overruns(bytes, size);
}

} // namespace curio::media
