#pragma once

#include <QStringList>

namespace sw::test {

/// What `editor_tests --victim edit|save PATH` does: it works on the pack, says "ready", and goes on until it
/// is killed.
int runVictim(const QString& work, const QString& path);

}  // namespace sw::test
