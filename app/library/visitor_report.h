#pragma once

#include "app/show/loaded_show.h"
#include "app/store/store.h"
#include "content/model/settings.h"

namespace curio::library {

/// One page for a funder, as a PDF: visits, plays by week and by hour, what was watched, and languages.
/// `store` is null if nothing has been counted yet.
std::string visitorReport(const show::LoadedShow& loaded, const store::Store* store,
                          const content::Settings& settings);

} // namespace curio::library
