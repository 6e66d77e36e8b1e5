#include "import/sort/sort_import.h"

#include "json/format_error.h"

namespace sw {

void requireRoomForSpares(const sort::Level& level, int spares) {
    if (std::ssize(level.containers) + spares > kMaxContainers)
        throw FormatError("", "more containers than the limit of " + std::to_string(kMaxContainers));
}

QStringList applyOptions(sort::Level& level, const ImportOptions& options, int spares) {
    level.containers.resize(level.containers.size() + spares,
                            {std::ranges::max(level.containers, {}, &sort::Container::capacity).capacity});
    level.rules = options.rules.over(level.rules);
    if (options.spares > 0 || options.rules.any()) level.info.optimalMoves.reset();

    const auto isFull = [](const sort::Container& each) { return std::ssize(each.items) == each.capacity; };
    if (!std::ranges::all_of(level.containers, isFull)) return {};
    return {"Every container is full, so no move is possible. Were the empty ones left out?"};
}

}  // namespace sw
