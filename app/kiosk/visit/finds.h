#pragma once

#include "app/store/records.h"

#include <set>

namespace curio::kiosk {

/// The items that have been shown towards the finale, and towards each hunt that remembers. They outlast a
/// power cut.
class Finds {
public:
    using Codes = std::set<std::string>;

    /// Under which the store keeps them.
    static constexpr const char* key = "finds";

    /// Any other name is an activity's key.
    static constexpr const char* finale = "finale";

    /// From what the store has kept. It takes as much as it can read.
    explicit Finds(std::string_view saved = {});

    Codes of(const std::string& name) const;
    bool empty() const { return codes_.empty(); }

    /// Returns the record that keeps them all.
    store::SetValue set(const std::string& name, Codes codes);
    store::SetValue clear();

private:
    store::SetValue toRemember() const;

    std::map<std::string, Codes> codes_;
};

} // namespace curio::kiosk
