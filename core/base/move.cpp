#include "base/move.h"

namespace sw {

std::string describe(const Move& move) {
    using std::to_string;
    if (const auto* pour = std::get_if<sort::Move>(&move)) {
        return to_string(pour->from + 1LL) + " → " + to_string(pour->to + 1LL);
    }
    const auto& [slot, cell] = std::get<hex::Move>(move);
    return "slot " + to_string(slot + 1LL) + " → (" + to_string(cell.q) + ", " + to_string(cell.r) + ")";
}

}  // namespace sw
