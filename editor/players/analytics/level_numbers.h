#pragma once

#include <optional>

#include <QString>

namespace sw {

/// The number in "7", "Level 7" or "level_07".
std::optional<int> levelNumberIn(const QString& text);
/// The last in any text, such as "Stage 7".
std::optional<int> lastNumberIn(const QString& text);
/// The text with that number one less; empty if it has none to lower.
QString levelBefore(const QString& text);
/// Without the world before it, the folder, or the file's ending.
QString ownPartOf(const QString& text);

}  // namespace sw
