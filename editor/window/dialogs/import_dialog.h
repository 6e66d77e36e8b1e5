#pragma once

#include "exchange/import/import_sources.h"
#include "window/dialogs/game_link.h"

class QWidget;

namespace sw {

/// Shows what the files would give, for the user to confirm or correct, and adds the levels to the pack.
/// `beforeAdding` may open another pack.
void askToImport(QWidget& parent, GameLink& game, const QStringList& paths,
                 const std::function<void()>& beforeAdding);
void askToImport(QWidget& parent, PackContext& pack, ImportSources pasted);

}  // namespace sw
