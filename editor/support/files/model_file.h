#pragma once

#include <QString>

#include "theme/asset.h"

namespace sw {

/// A glTF model. Its bytes take in the buffers that lie beside it, so that it can be copied as one file.
/// Throws FileError.
Asset loadModel(const QString& path);

}  // namespace sw
