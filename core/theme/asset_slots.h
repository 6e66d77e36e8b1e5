#pragma once

#include "theme/theme.h"

namespace sw {

enum class AssetKind { Image, Font, Model, ImageOrModel };

/// A place in a theme for a file.
struct AssetSlot {
    /// Null for a mark's or a color's.
    Asset Theme::* member = nullptr;
    AssetKind kind = AssetKind::Image;
    const char* label = "";
    /// In the file; no group for the file's own keys.
    std::string_view group;
    std::string_view key;
    /// The lowest that can hold it.
    int format = 1;
    std::optional<MarkKind> mark;
    std::optional<int> color;

    static AssetSlot of(Asset Theme::* asset);
    static AssetSlot of(MarkKind kind);
    static AssetSlot ofColor(int index);

    const Asset& in(const Theme& theme) const;
    Asset& in(Theme& theme) const;
    /// Whether it stands in the 3D scene, where the palette can tint it.
    bool isInTheScene() const { return kind == AssetKind::Model || kind == AssetKind::ImageOrModel; }
    /// The materials that take the palette's color: the artist's choice, or else what suits the slot.
    std::vector<std::string> tintedOf(const Asset& asset) const;
};

/// Those that every theme has: its own, and then the marks'.
const std::vector<AssetSlot>& commonAssetSlots();
/// The same, and then one for each color.
std::vector<AssetSlot> assetSlotsOf(const Theme& theme);

}  // namespace sw
