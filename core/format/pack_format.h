#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rules/extra_keys.h"

namespace sw {

/// Which hint the pack's game gives.
enum class HintKind { Classic, Guided, Solver };

/// What `pack.json` holds. Paths are relative to its folder.
struct PackManifest {
    std::string name;
    std::vector<std::string> levels;
    std::string theme;
    std::optional<HintKind> hint;
    ExtraKeys extra;

    friend bool operator==(const PackManifest&, const PackManifest&) = default;
};

/// Throws FormatError.
PackManifest readManifest(std::string_view text);
std::string writeManifest(const PackManifest& manifest);

}  // namespace sw
