#pragma once

#include <memory>

#include "color/theme.h"
#include "files/pack_listing.h"

namespace sw {

/// The theme in which a pack is shown.
struct PackTheme {
    std::shared_ptr<const Theme> theme = std::make_shared<const Theme>(defaultTheme());
    /// Why the built-in theme stands in for the one that the pack names.
    QString error;
};

PackTheme loadThemeOf(const PackListing& listing);

}  // namespace sw
