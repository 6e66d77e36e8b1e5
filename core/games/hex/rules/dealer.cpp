#include "games/hex/rules/dealer.h"

#include <algorithm>

#include "games/hex/rules/fairness.h"

namespace sw::hex {

const DealTier& currentTier(const Field& field) {
    const std::vector<DealTier>& tiers = field.layout().tiers;
    return *(std::ranges::upper_bound(tiers, field.cleared(), {}, &DealTier::from) - 1);
}

void Dealer::refill(StackArray& tray, const Field& field, Field& scratch) {
    const Layout& layout = field.layout();
    int lastSpawned = -1;
    for (int slot = 0; slot < tray.size(); ++slot) {
        if (!tray[slot].empty()) continue;
        if (queuePosition_ < std::ssize(layout.queue)) {
            tray.assign(slot, layout.queue[queuePosition_++]);
        } else if (!layout.tiers.empty()) {
            spawn(tray, slot, currentTier(field));
            lastSpawned = slot;
        }
    }
    if (lastSpawned >= 0 && isInFairnessWindow(field)) {
        unfairDeals_ += !makeFair(tray, lastSpawned, currentTier(field), field, scratch);
    }
}

void Dealer::spawn(StackArray& tray, int slot, const DealTier& tier) {
    int tilesLeft = random_.between(tier.minHeight, tier.maxHeight);
    for (; tier.draw == DrawRule::Tiles && tilesLeft > 0; --tilesLeft) {
        const ColorId drawn = tier.colors[drawColor(tier, -1)];
        if (tray[slot].empty() || tray.top(slot).color != drawn) tray.push(slot, {drawn, 0});
        ++tray.top(slot).count;
    }
    if (tier.draw == DrawRule::Tiles) return;
    int color = -1;
    for (int runsLeft = random_.between(1, std::min(tier.maxRuns, tilesLeft)); runsLeft > 0; --runsLeft) {
        color = drawColor(tier, color);
        const int count = runsLeft == 1 ? tilesLeft : random_.between(1, tilesLeft - runsLeft + 1);
        tray.push(slot, {tier.colors[color], count});
        tilesLeft -= count;
    }
}

int Dealer::drawColor(const DealTier& tier, int except) {
    int ticket = random_.below(tier.totalWeight - (except < 0 ? 0 : tier.weights[except]));
    for (int color = 0;; ++color) {
        if (color == except) continue;
        ticket -= tier.weights[color];
        if (ticket < 0) return color;
    }
}

}  // namespace sw::hex
