#pragma once

#include <QString>

namespace sw::test {

/// A file or folder of our own, from `tests`.
QString fixturePath(const QString& name);

}  // namespace sw::test
