#include "app/runtime/simulation/visitor.h"

namespace curio::runtime {

vision::Scene::Card cardOf(const content::Item& item)
{
    if (!item.references.empty())
        return {item.references.front().file, vision::CodeKind::Picture};
    if (!item.barcodes.empty() && !item.barcodes.front().readings.empty())
        return {item.barcodes.front().readings.front(), vision::CodeKind::Barcode};
    return {item.code, vision::CodeKind::Qr};
}

} // namespace curio::runtime
