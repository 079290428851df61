// The values of a map that may differ by language. A map is read once for each of its languages.
#pragma once

#include "common/form/form.h"

namespace curio::content {

using Languages = std::vector<std::string>;

/// As listed under `languages`, the default first; English if there are none.
Languages readLanguages(const Node& map, Form& form);

/// Whether a value is like `{cy: lamp-cy.mp4, en: lamp-en.mp4}`, and is no clip's map.
bool isByLanguage(const Node& value);

/// That value's entry for the language, or for another region's form of it. Null if it has none.
const Node* translationIn(const Node& value, std::string_view language);

/// The map as it reads in one language. A translation that is missing is a warning, and falls back on the
/// default language. Only `captions` keep all their languages, since they change without the clip's doing so.
Node inLanguage(Node map, const std::string& language, const Languages& languages, Form& form);

/// The same for one value.
Node valueInLanguage(Node value, const std::string& language, const Languages& languages, Form& form);

void warnOfMissingTranslation(Place place, const std::string& what, const std::string& language, Form& form);

} // namespace curio::content
