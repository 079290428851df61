// They are saved as a name and a code in turn, each in the quotes of std::quoted, since a code may be any
// text.
#include "app/kiosk/visit/finds.h"

#include <iomanip>
#include <sstream>

namespace curio::kiosk {

Finds::Finds(std::string_view saved)
{
    std::istringstream text{std::string(saved)};
    for (std::string name, code; text >> std::quoted(name) >> std::quoted(code);)
        codes_[name].insert(code);
}

Finds::Codes Finds::of(const std::string& name) const
{
    const auto found = codes_.find(name);
    return found == codes_.end() ? Codes() : found->second;
}

store::SetValue Finds::set(const std::string& name, Codes codes)
{
    codes_.erase(name);
    if (!codes.empty())
        codes_[name] = std::move(codes);
    return toRemember();
}

store::SetValue Finds::clear()
{
    codes_.clear();
    return toRemember();
}

store::SetValue Finds::toRemember() const
{
    std::ostringstream text;
    for (const auto& [name, codes] : codes_)
        for (const std::string& code : codes)
            text << std::quoted(name) << ' ' << std::quoted(code) << '\n';
    return {key, text.str()};
}

} // namespace curio::kiosk
