#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/extra_keys.h"

namespace sw {

/// Triangles, each of one material.
struct Model {
    struct Corner {
        std::array<float, 3> position{};
        std::array<float, 3> normal{};
        /// In its material's texture, from the top left. The texture repeats.
        std::array<float, 2> uv{};
        /// In linear light. It multiplies the material's.
        std::array<float, 3> color{1, 1, 1};
        int material = 0;
    };
    struct Material {
        std::string name;
        /// In linear light. It multiplies the texture.
        std::array<float, 3> color{1, 1, 1};
        /// Whether the texture's opacity counts for nothing.
        bool isOpaque = true;
        /// The texture's rows from the top, as 0xaarrggbb; empty for none.
        std::vector<std::uint32_t> pixels;
        int width = 0;
    };

    std::vector<Corner> corners;
    std::vector<std::uint16_t> indices;
    std::vector<Material> materials;
    /// The files that it was read from, beside its own.
    std::vector<std::string> companions;
    /// Sentences on what the file has and the picture lacks.
    std::vector<std::string> omissions;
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

        bool isImage() const { return width > 0; }
    };

    /// From the theme's folder; empty for none.
    std::string file;
    std::shared_ptr<const Contents> contents;
    /// Why it has no contents.
    std::string error;
    /// The materials that take the palette's color, if the artist has chosen.
    std::optional<std::vector<std::string>> tinted;
    ExtraKeys extra;

    /// An image has one, named "image".
    std::vector<std::string> materialNames() const;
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
