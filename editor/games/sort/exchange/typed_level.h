#pragma once

#include "exchange/import/import_options.h"
#include "games/sort/exchange/typed_text.h"
#include "level/level.h"

namespace sw {

/// `notes` gets what was assumed, and `warnings` the colors whose counts do not add up. Throws FormatError.
sort::Level levelOf(const TypedText& typed, const TypedOptions& options, QStringList& notes,
                    QStringList& warnings);

/// Whether empty places come before the items, and never after, which shows that the top is written first.
bool startsWithPadding(const TypedText& typed);

}  // namespace sw
