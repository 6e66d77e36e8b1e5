#pragma once

#include <cstdint>

#include "base/random.h"
#include "games/hex/rules/field.h"

namespace sw::hex {

/// Fills the tray: from the queue first, then from the spawn tiers. The order of its random draws is
/// part of the file format (docs/dealing.md).
class Dealer {
public:
    explicit Dealer(std::uint64_t seed) : random_(seed) {}

    /// Fills the empty slots from the lowest. `scratch` is a field of the same level to try moves on.
    void refill(StackArray& tray, const Field& field, Field& scratch);

    void reseed(std::uint64_t seed) { random_ = Random(seed); }

    /// How many stacks have come from the queue.
    int queuePosition() const { return queuePosition_; }
    std::uint64_t randomState() const { return random_.state(); }
    int unfairDeals() const { return unfairDeals_; }

private:
    void spawn(StackArray& tray, int slot, const DealTier& tier);
    int drawColor(const DealTier& tier, int except);

    Random random_;
    int queuePosition_ = 0;
    int unfairDeals_ = 0;
};

/// The tier that deals at this point of a game with spawn tiers.
const DealTier& currentTier(const Field& field);

}  // namespace sw::hex
