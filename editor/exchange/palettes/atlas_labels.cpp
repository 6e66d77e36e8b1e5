#include "exchange/palettes/atlas_labels.h"

#include "exchange/mapping/unity_yaml.h"
#include "support/files/text_file.h"

namespace sw {

std::map<std::string, Box> unityLabelsOf(const Asset& image) {
    const QString path = QString::fromStdString(image.file) + ".meta";
    if (!QFileInfo::exists(path)) return {};
    return readFileWith(
        [&](std::string_view text) {
            std::map<std::string, Box> labels;
            const YAML::Node sprites =
                memberOf(memberOf(memberOf(parseYaml(text), "TextureImporter"), "spriteSheet"), "sprites");
            if (!sprites.IsSequence() && !sprites.IsNull())
                throw FormatError(placeOf(sprites), "expected a list of sprites");
            for (const YAML::Node& sprite : sprites) {
                const auto side = [&](const char* key, double least) {
                    return static_cast<int>(
                        std::clamp<double>(numberAt(memberOf(sprite, "rect"), key), least, kMaxImageSide));
                };
                // Unity counts rows from the bottom.
                labels[memberOf(sprite, "name").Scalar()] = {
                    side("x", 0), std::max(0, image.contents->height - side("y", 0) - side("height", 1)),
                    side("width", 1), side("height", 1)};
            }
            return labels;
        },
        path);
}

std::map<std::string, Box> gridLabels(const Theme& theme, const Asset& image, int columns, int rows) {
    const int width = std::max(1, image.contents->width / columns);
    const int height = std::max(1, image.contents->height / rows);
    std::map<std::string, Box> labels;
    for (int cell = 0; cell < std::min<qsizetype>(columns * rows, std::ssize(theme.colors)); ++cell)
        labels[theme.colors[cell].spriteLabel()] = {cell % columns * width, cell / columns * height, width,
                                                    height};
    return labels;
}

}  // namespace sw
