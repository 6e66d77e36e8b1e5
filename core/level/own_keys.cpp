#include "level/own_keys.h"

namespace sw {

std::vector<ExtraKeys*> ownKeyPlacesIn(Level& level) {
    LevelInfo& info = infoOf(level);
    std::vector places{&info.extra, &info.stars.extra, &info.review.extra};
    for (const OwnKeys& owner : std::visit([](auto& kind) { return ownKeysOf(kind); }, level))
        places.push_back(owner.keys);
    if (info.origin) places.push_back(&info.origin->extra);
    return places;
}

void dropOwnKeys(Level& level) {
    for (ExtraKeys* keys : ownKeyPlacesIn(level)) keys->clear();
}

}  // namespace sw
