#pragma once

#include "base/pack.h"
#include "games/hex/rules/board.h"

namespace sw::hex {

/// The field and the tray, without the dealer.
struct View {
    const Field& field;
    const StackArray& tray;
};

struct Placement {
    int slot = 0;
    int cell = 0;
};

/// Of the placements that set something off, the first that `rate` puts highest; `otherwise` if none is above
/// 0. `trial` is a field of the same level to try them on.
template <class Rate>
Placement bestCascade(const View& view, Field& trial, Placement otherwise, Rate rate) {
    int highest = 0;
    for (int slot = 0; slot < view.tray.size(); ++slot) {
        if (view.tray[slot].empty()) continue;
        view.field.freeCells().forEach([&](int cell) {
            if (!view.field.mayCascade(cell, view.tray[slot])) return;
            trial = view.field;
            const Cascade cascade = trial.place(cell, view.tray[slot]);
            if (const int rating = rate(cascade, trial); rating > highest) {
                highest = rating;
                otherwise = {slot, cell};
            }
        });
    }
    return otherwise;
}

/// The free hint: the placement that moves the most tiles, else the first legal one. The game must still be
/// on.
inline Placement busiestPlacement(const View& view, Field& trial) {
    Placement first{0, view.field.freeCells().nth(0)};
    while (view.tray[first.slot].empty()) ++first.slot;
    return bestCascade(view, trial, first, [](Cascade cascade, const Field&) { return cascade.tilesMoved; });
}

/// After those moves from that board. Every kind gives the same.
inline std::optional<Move> hintAfter(Board board, const Line& made, HintKind /*kind*/) {
    for (const sw::Move& move : made) board.play(std::get<Move>(move));
    if (board.status() != Status::Playing) return std::nullopt;
    Field trial = board.field();
    const auto [slot, cell] = busiestPlacement({board.field(), board.tray()}, trial);
    return board.moveBetween({slot, cell});
}

}  // namespace sw::hex
