#include "sort/rules/mechanics/bombs.h"
#include "sort/rules/mechanics/color_lock.h"
#include "sort/rules/mechanics/face_down.h"
#include "sort/rules/mechanics/give_only.h"
#include "sort/rules/mechanics/key_lock.h"
#include "sort/rules/mechanics/lock.h"
#include "sort/rules/mechanics/neighbor_lock.h"
#include "sort/rules/mechanics/receive_only.h"
#include "sort/rules/mechanics/reserved.h"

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
