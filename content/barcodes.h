#pragma once

#include "common/form/form.h"
#include "content/model/show.h"

namespace curio::content {

/// Sets the readings of every item's barcodes. Notes each that has a wrong check digit, or that two items
/// share.
void interpretBarcodes(std::vector<Item>& items, Form& form);

} // namespace curio::content
