#include "search/branching.h"

#include <algorithm>

namespace sw {
Branching judge(const std::vector<WinLength>& ranges) {
    WinLength best{.least = WinLength::kNever};
    for (const WinLength& range : ranges) {
        best.least = std::min(best.least, range.least);
        best.most = std::min(best.most, range.most);
    }
    Branching branching;
    for (const WinLength& range : ranges) {
        MoveOutlook& outlook = branching.moves.emplace_back(MoveOutlook{range.move});
        if (range.least == WinLength::kNever) outlook.verdict = Verdict::Fatal;
        if (range.most == WinLength::kNever) continue;
        if (range.most == best.least) outlook.verdict = Verdict::Optimal;
        if (range.least > best.most) outlook.verdict = Verdict::Wasteful;
        if (range.isExact()) outlook.remaining = range.most;
        if (range.isExact() && best.isExact()) outlook.regret = range.most - best.most;
    }
    return branching;
}

int Branching::count(Verdict verdict) const {
    return static_cast<int>(std::ranges::count(moves, verdict, &MoveOutlook::verdict));
}

}  // namespace sw
