#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sw {

/// An index into one level's palette.
using ColorId = std::uint8_t;

/// An item whose color is still to be given, or the top of an empty stack.
inline constexpr ColorId kNoColor = 255;

/// Colors from bottom to top.
using Stack = std::vector<ColorId>;

/// The color names that a level uses.
class Palette {
public:
    std::optional<ColorId> find(std::string_view name) const;
    /// The name's id, added if it is new; nothing when the palette is full.
    std::optional<ColorId> intern(std::string_view name);

    const std::string& name(ColorId color) const { return names_.at(color); }
    const std::vector<std::string>& names() const { return names_; }
    int size() const { return static_cast<int>(names_.size()); }

private:
    std::vector<std::string> names_;
};

}  // namespace sw
