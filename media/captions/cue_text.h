#pragma once

#include <string>
#include <string_view>

namespace curio::media {

/// A caption as it is read: without tags such as <i> and {\an8}, and with entities such as &amp;
/// turned into their characters. A "<" or "&" that begins neither stays.
std::string plainCueText(std::string_view cue);

} // namespace curio::media
