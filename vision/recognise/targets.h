#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace curio::vision {

/// The barcodes and pictures that a show lists, each with the code of its item.
struct Targets {
    struct Barcode {
        std::string text; ///< as it is read: an EAN-13, an ISBN or a UPC has 13 digits
        std::string code;

        bool operator==(const Barcode&) const = default;
    };

    struct Picture {
        std::filesystem::path file;
        std::string code;

        bool operator==(const Picture&) const = default;
    };

    std::vector<Barcode> barcodes;
    std::vector<Picture> pictures;
    bool anyBarcode = false; ///< barcodes are read even if none is listed
};

} // namespace curio::vision
