#include "games/sort/rules/mechanics/bombs.h"
#include "games/sort/rules/mechanics/color_lock.h"
#include "games/sort/rules/mechanics/face_down.h"
#include "games/sort/rules/mechanics/give_only.h"
#include "games/sort/rules/mechanics/key_lock.h"
#include "games/sort/rules/mechanics/lock.h"
#include "games/sort/rules/mechanics/neighbor_lock.h"
#include "games/sort/rules/mechanics/receive_only.h"
#include "games/sort/rules/mechanics/reserved.h"

namespace sw::sort {

std::span<const Mechanic> mechanics() {
    // Keys are written, and hooks are called, in this order.
    static constexpr std::array kAll{
        kReserved,      //
        kLock,          //
        kFaceDown,      //
        kReceiveOnly,   //
        kGiveOnly,      //
        kColorLock,     //
        kNeighborLock,  //
        kKeyLock,       //
        kKeys,          //
        kBombs,         //
    };
    static_assert(kAll.size() <= 32, "A board keeps a bit for each.");
    return kAll;
}

}  // namespace sw::sort
