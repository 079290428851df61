// Makes well-behaved copies of the clips that would play badly, where content/files/converted.h says. A copy
// appears whole or not at all, and neither the originals nor the map are touched.
#pragma once

#include "app/authoring/check/check_show.h"

namespace curio::authoring {

struct Conversion {
    const content::Media* media = nullptr;
    media::ClipInfo facts;
    std::string reason;         ///< such as "HDR"; empty if only its loudness is to change
    std::filesystem::path copy; ///< relative to the show, once it is made
};

/// Which files get a copy. Each includes those before it.
enum class Converting {
    Slow,    ///< HDR, heavy video, and stills that are neither JPEG nor PNG
    Unusual, ///< video that is not plain H.264
    AllWithSound,
};

/// Those of the clips that are to have a copy and have none. One that will not play is a problem.
std::vector<Conversion> planConversions(const content::Show& show, const MediaList& clips, Converting which,
                                        ClipProbes& probes, Form& form, const ProgressReporter& reporter);

/// About how much room the copies will take.
std::uintmax_t bytesFor(const std::vector<Conversion>& conversions);

/// Makes the copies, and has the show play them. Those that fail are problems, and leave the list.
void convert(content::Show& show, std::vector<Conversion>& conversions, Form& form,
             const ProgressReporter& reporter);

/// All of the above for a whole show. It also removes the copies of files that have since been replaced.
std::vector<Conversion> convertShow(content::Show& show, bool evenLoudness, Form& form,
                                    const ProgressReporter& reporter);

} // namespace curio::authoring
