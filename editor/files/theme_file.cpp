#include "files/theme_file.h"

#include "files/text_file.h"
#include "format/theme_format.h"

namespace sw {

PackTheme loadThemeOf(const PackListing& listing) {
    if (listing.manifest.theme.empty()) return {};
    try {
        return {
            std::make_shared<const Theme>(readFileWith(readTheme, listing.pathOf(listing.manifest.theme)))};
    } catch (const FileError& error) {
        return {.error = error.what()};
    }
}

}  // namespace sw
