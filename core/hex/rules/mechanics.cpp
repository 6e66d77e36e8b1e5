#include "hex/rules/mechanics/ad_cell.h"
#include "hex/rules/mechanics/lock.h"
#include "hex/rules/mechanics/wood_and_ice.h"

namespace sw::hex {

std::span<const Mechanic> mechanics() {
    // Keys are written, and hooks are called, in this order.
    static constexpr std::array kAll{
        kWood,    //
        kIce,     //
        kLock,    //
        kAdCell,  //
    };
    return kAll;
}

}  // namespace sw::hex
