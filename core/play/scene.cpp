#include "play/scene.h"

#include "level/games.h"

namespace sw {

motion::Clip clipOf(const Board& before, const std::optional<Move>& move, const Feel& feel) {
    motion::Stage stage = before.visit([&](const auto& game) { return stageOf(game, feel.skin); });
    std::optional<motion::Outcome> outcome;
    if (move) {
        Board after = before;
        after.play(*move, &outcome.emplace().events);
        const MoveEnds ends = before.endsOf(*move);
        if (after.traySize() > 0) outcome->carried = {stage.firstSource + ends.from, ends.to};
        for (int slot = 0; slot < after.traySize(); ++slot)
            outcome->tray.push_back(after.place(after.places() + slot).pieces);
        outcome->marks = after.marks();
        if (!stage.goal.empty())
            outcome->goal = after.visit([&](const auto& game) { return stageOf(game, feel.skin).goal; });
        outcome->wins = after.status() == Status::Won;
    }
    return {std::move(stage), outcome, feel.timings};
}

Progress progressIn(const motion::Clip& clip, float time, const Board& before) {
    const Progress start = before.progress();
    if (start.needed == 0 || !clip.stage().goal.empty()) return {};
    const bool isWon = clip.hasHappened(motion::Cue::Kind::Win, 0, time);
    return {start.done + clip.tilesClearedBy(isWon ? HUGE_VALF : time), start.needed};
}

std::optional<Skin> suggestedSkin(const Board& board) {
    return board.visit([](const auto& game) { return skinOfPreset(game); });
}

std::unique_ptr<motion::TouchInput> newTouchInput(const Board& board) {
    return board.visit([](const auto& game) { return touchInputFor(game); });
}

}  // namespace sw
