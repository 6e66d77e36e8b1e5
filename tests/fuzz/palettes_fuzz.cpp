// The first line is the file's extension, and the rest is the file.

#include <QStringList>

#include "exchange/palettes/atlas_labels.h"
#include "exchange/palettes/palette_file.h"
#include "target.h"

namespace sw::fuzz {
namespace {

void readSprites(std::string_view meta) {
    const QString image = scratchPath("atlas.png");
    overwrite(image + ".meta", meta);
    const Asset atlas{image.toStdString(),
                      std::make_shared<const Asset::Contents>(Asset::Contents{.width = 64, .height = 64})};
    for (const auto& [label, box] : unityLabelsOf(atlas))
        require(box.x >= 0 && box.y >= 0 && box.width > 0 && box.height > 0, "a sprite has an area");
}

}  // namespace

void run(std::string_view input) {
    const QString suffix = takeLine(input);
    if (suffix == "meta") return readSprites(input);
    if (!QStringList{"gpl", "ase", "pal", "hex", "colors"}.contains(suffix)) return;
    const QString path = scratchPath("palette." + suffix);
    overwrite(path, input);
    const std::vector<Swatch> swatches = loadPalette(path);
    require(!swatches.empty() && std::ssize(swatches) <= kMaxSwatches, "the colors are within the limits");
    for (const Swatch& swatch : swatches) require(!swatch.name.empty(), "each color has a name");
}

}  // namespace sw::fuzz
