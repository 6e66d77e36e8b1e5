#pragma once

#include "import/import_sources.h"
#include "playback/pack_bench.h"

class QWidget;

namespace sw {

/// Shows what the files would give, for the user to confirm or correct, and adds the levels to the pack.
/// `beforeAdding` may put another pack on the bench.
void askToImport(QWidget& parent, PackBench& pack, const QStringList& paths,
                 const std::function<void()>& beforeAdding);
void askToImport(QWidget& parent, PackBench& pack, ImportSources pasted);

}  // namespace sw
