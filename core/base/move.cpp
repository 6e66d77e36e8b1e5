#include "base/move.h"

namespace sw {

std::string describeBriefly(const Move& move) {
    using std::to_string;
    if (const auto* pour = std::get_if<sort::Move>(&move)) {
        return to_string(pour->from + 1LL) + " → " + to_string(pour->to + 1LL);
    }
    return "slot " + to_string(std::get<hex::Move>(move).slot + 1LL);
}

std::string describe(const Move& move) {
    const auto* placed = std::get_if<hex::Move>(&move);
    if (!placed) return describeBriefly(move);
    return describeBriefly(move) + " → (" + std::to_string(placed->cell.q) + ", " +
           std::to_string(placed->cell.r) + ")";
}

}  // namespace sw
