#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace sw {

/// Triangles, with a tint for each corner.
struct Model {
    struct Corner {
        std::array<float, 3> position{};
        std::array<float, 3> normal{};
        /// 0 for the palette's color, and -1 for black.
        float tint = 0;
    };

    std::vector<Corner> corners;
    std::vector<std::uint16_t> indices;
    /// The files that it was read from, beside its own.
    std::vector<std::string> companions;
};

/// An image, a font or a model that a theme names. Whoever has a disk fills in the rest.
struct Asset {
    struct Contents {
        std::string bytes;
        /// An image's rows from the top, as 0xaarrggbb.
        std::vector<std::uint32_t> pixels;
        int width = 0;
        int height = 0;
        Model model;
    };

    /// From the theme's folder; empty for none.
    std::string file;
    std::shared_ptr<const Contents> contents;
    /// Why it has no contents.
    std::string error;
};

/// In pixels, from the top left.
struct Box {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    friend bool operator==(Box, Box) = default;
};

struct Sprite {
    /// Null for none.
    std::shared_ptr<const Asset::Contents> atlas;
    Box box;

    friend bool operator==(const Sprite&, const Sprite&) = default;
};

}  // namespace sw
