#include "document/new_level.h"

#include <QUuid>

namespace sw {
namespace {

LevelInfo newInfo(std::string name, std::initializer_list<const char*> colors) {
    LevelInfo info{.id = newLevelId(), .name = std::move(name)};
    for (const char* color : colors) info.palette.intern(color);
    return info;
}

}  // namespace

std::string newLevelId() {
    return QUuid::createUuid().toString(QUuid::Id128).toStdString();
}

Level newSortLevel() {
    return sort::Level{.info = newInfo("New sort level", {"blue", "red"}),
                       .containers = {{4, {0, 1, 0, 1}}, {4, {1, 0, 1, 0}}, {4}, {4}}};
}

Level newHexLevel() {
    hex::Level level{.info = newInfo("New hex level", {"blue", "red"}),
                     .goal = {.tiles = 10},
                     .queue = {{0, 0, 0, 0}, {0, 0, 1, 1}, {0, 0, 0, 0}, {1, 1, 1}, {1, 1, 0}, {1, 1, 1}}};
    for (const hex::Coord at : hex::hexagon(2)) level.cells.push_back({at});
    return level;
}

}  // namespace sw
