#pragma once

#include "support/paint/scene/layer_form.h"

namespace sw {

/// The form's model, turned and scaled into the room of its shape.
Mesh fittedMeshOf(const LayerForm& form);

/// The form's model or image with its textures.
LayerDrawing drawingOfArt(const LayerForm& form);

}  // namespace sw
