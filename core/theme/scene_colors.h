#pragma once

#include <variant>

#include "theme/theme.h"

namespace sw {

/// What pieces are seen against: the board, the sky and the ground, as an image has them if there is one.
std::array<Rgb, 3> surroundingsOf(const Theme& theme);

/// The theme's own, or else one that shows on its background.
Rgb glassColorOf(const Theme& theme);
/// The theme's own, or else one between its cells and its board.
Rgb emptyColorOf(const Theme& theme);

/// One of the scene's colors, as files and the window name it.
struct SceneColor {
    std::string_view group;
    std::string_view key;
    const char* label;
    std::variant<Rgb Scene::*, std::optional<Rgb> Scene::*> member;
    /// For one that a theme need not give.
    Rgb (*shown)(const Theme&) = nullptr;

    std::optional<Rgb> givenIn(const Scene& scene) const;
    Rgb in(const Theme& theme) const;
    void set(Scene& scene, Rgb color) const;
};

inline constexpr std::array<SceneColor, 9> kSceneColors{{
    {"board", "frame", "Board", &Scene::frame},
    {"board", "cell", "Cells", &Scene::cell},
    {"background", "top", "Sky", &Scene::top},
    {"background", "bottom", "Ground", &Scene::bottom},
    {"hud", "text", "HUD text", &Scene::text},
    {"hud", "panel", "HUD panel", &Scene::panel},
    {"hud", "accent", "HUD accent", &Scene::accent},
    {"board", "glass", "Glass", &Scene::glass, glassColorOf},
    {"board", "empty", "Empty cells", &Scene::empty, emptyColorOf},
}};

}  // namespace sw
