// How every media file is opened, whether to be played, checked or scanned.
#pragma once

#include "common/gst/handles.h"

#include <filesystem>
#include <string>
#include <string_view>

namespace curio::gst {

constexpr int maxStillMegapixels = 64;
constexpr int maxVideoMegapixels = 36; ///< 8K

/// The start of a pipeline that decodes one file: a filesrc and a decodebin. It posts an error on the bus
/// instead of following a playlist or decoding an oversized picture.
class FileDecoder {
public:
    /// Throws std::runtime_error, with the cause but not the file's name, if the file cannot be read.
    explicit FileDecoder(std::filesystem::path file);

    /// Guessed from the first bytes, such as "image/png"; empty if unknown.
    const std::string& mediaType() const { return mediaType_; }
    bool still() const { return mediaType_.starts_with("image/"); }

    /// Pipeline text. It ends with the decodebin, so that properties and further elements can follow.
    std::string description() const;

    /// Sets the file and the limits on a pipeline made from description(). Returns its decodebin.
    Object<GstElement> configure(GstElement& pipeline) const;

private:
    std::filesystem::path file_;
    std::string mediaType_;
};

/// GstAutoplugSelectResult, which has no public header.
enum class Autoplug : int { Try, Expose, Skip };

/// Whether the factory's classification holds a word such as "Decoder". False for null.
bool hasClass(GstElementFactory* factory, std::string_view word);

/// Posts an error in refusalDomain(), which marks its text as written for staff.
void postRefusal(GstElement* element, const std::string& reason);
GQuark refusalDomain();

} // namespace curio::gst
