#pragma once

#include <QHash>

#include "import/typed_text.h"
#include "level/level.h"

namespace sw {

/// What the user says of levels that leave it open.
struct TypedOptions {
    std::optional<bool> isTopFirst;
    std::optional<int> capacity;
};

/// `notes` gets what was assumed, and `warnings` the colors whose counts do not add up. Throws FormatError.
sort::Level levelOf(const TypedText& typed, const TypedOptions& options, QStringList& notes,
                    QStringList& warnings);

/// Whether empty places come before the items, and never after, which shows that the top is written first.
bool startsWithPadding(const TypedText& typed);
/// A sentence for each color that has too few or too many items to fill containers. `spellings` gives what a
/// color was called, where that differs.
QStringList countWarnings(const sort::Level& level, const QHash<QString, QString>& spellings = {});

/// A name of the built-in theme for each, the same for the same list: by its first letter, if that is free.
QStringList themeNamesFor(const QStringList& codes);

}  // namespace sw
