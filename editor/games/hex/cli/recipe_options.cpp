#include "games/hex/cli/recipe_options.h"

#include "support/files/file_error.h"
#include "support/files/level_file.h"

namespace sw::cli {
namespace {

std::vector<hex::Coord> chosenShape(const HexRecipeOptions& options) {
    if (options.shape.empty()) return hex::hexagon(options.radius);
    const QString path = QString::fromStdString(options.shape);
    const Level level = loadLevel(path);
    if (!std::holds_alternative<hex::Level>(level))
        throw FileError(path, "a shape must come from a hex level");
    return hex::shapeOf(std::get<hex::Level>(level));
}

}  // namespace

Recipe HexRecipeOptions::recipe() const {
    HexRecipe shaped = board;
    shaped.shape = chosenShape(*this);
    if (spawns) return DealtRecipe{shaped, winRate, shape.empty()};
    return UnrolledRecipe{shaped, difficulty};
}

}  // namespace sw::cli
