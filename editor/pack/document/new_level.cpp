#include "pack/document/new_level.h"

#include <QUuid>

namespace sw {

std::string newLevelId() {
    return QUuid::createUuid().toString(QUuid::Id128).toStdString();
}

LevelInfo newLevelInfo(std::string name) {
    LevelInfo info{.id = newLevelId(), .name = std::move(name)};
    for (const char* color : {"blue", "red"}) info.palette.intern(color);
    return info;
}

}  // namespace sw
