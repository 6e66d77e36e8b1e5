#include "games/hex/rules/mechanics/ad_cell.h"
#include "games/hex/rules/mechanics/blast.h"
#include "games/hex/rules/mechanics/grass.h"
#include "games/hex/rules/mechanics/lock.h"
#include "games/hex/rules/mechanics/needs_color.h"
#include "games/hex/rules/mechanics/wood_and_ice.h"

namespace sw::hex {

std::span<const Mechanic> mechanics() {
    // Keys are written, and hooks are called, in this order.
    static constexpr std::array kAll{
        kGrass,       //
        kBlast,       //
        kWood,        //
        kIce,         //
        kLock,        //
        kAdCell,      //
        kNeedsColor,  //
    };
    return kAll;
}

}  // namespace sw::hex
