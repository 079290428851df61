#pragma once

#include "app/display/display.h"
#include "tests/app/kiosk/kiosk_rig.h"

namespace curio::test {

/// Lines that give a map each language, style and size of text, by a name for each.
std::map<std::string, std::string> looks();

/// Checks that a screen's words are on the stage, readable and clear of each other. With CURIO_SCREENSHOTS
/// set to a folder, it leaves pictures there.
class ScreenInspector {
public:
    explicit ScreenInspector(PixelSize size, std::string prefix = {});

    kiosk::Setup setup(std::string firstGame = {}) const;

    /// As it is, and then in each of looks(), by reloading the show.
    void inspect(KioskRig& rig, std::string_view name);
    void inspectNext(KioskRig& rig, std::string_view screen, Seconds after);

    /// Only as it is. Only an owner's own text may take several pages.
    void inspectAsItIs(const KioskRig& rig, std::string_view name, bool mayHavePages = false);

private:
    PixelSize size_;
    std::string prefix_;
    display::Display display_;
    int inspected_ = 0;
};

} // namespace curio::test
