#include "memorygame/ui/common/desktop_look.h"

#include <qt_windows.h>

namespace memorygame {

bool windowsHasHighContrast() {
    HIGHCONTRASTW contrast{.cbSize = sizeof contrast};
    return SystemParametersInfoW(SPI_GETHIGHCONTRAST, contrast.cbSize, &contrast, 0) &&
           (contrast.dwFlags & HCF_HIGHCONTRASTON) != 0;
}

} // namespace memorygame
