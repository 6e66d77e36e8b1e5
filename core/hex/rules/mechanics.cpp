#include "hex/rules/mechanics/ad_cell.h"
#include "hex/rules/mechanics/blast.h"
#include "hex/rules/mechanics/grass.h"
#include "hex/rules/mechanics/lock.h"
#include "hex/rules/mechanics/needs_color.h"
#include "hex/rules/mechanics/wood_and_ice.h"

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
