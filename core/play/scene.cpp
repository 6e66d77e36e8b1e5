#include "play/scene.h"

namespace sw {

motion::Clip clipOf(const Board& before, const std::optional<PlayStep>& step, const Feel& feel) {
    const auto stageFor = [&](const Board& board) {
        motion::Stage stage = board.visit([&](const auto& game) { return stageOf(game, feel.skin); });
        stage.progress = board.progress();
        return stage;
    };
    if (!step) return {stageFor(before), std::nullopt, feel.timings};
    motion::Outcome outcome;
    Board after = before;
    const auto* move = std::get_if<Move>(&*step);
    move ? after.play(*move, &outcome.events) : applyTo(after, *step);
    motion::Stage stage = stageFor(move ? before : after);
    if (move && after.facts().hasTray)
        outcome.carried = {stage.firstSource + before.endsOf(*move).from, before.endsOf(*move).to};
    for (int slot = 0; slot < after.traySize(); ++slot)
        outcome.tray.push_back(after.place(after.places() + slot).pieces);
    motion::Stage later = stageFor(after);
    outcome.marks = std::move(later.marks);
    outcome.goal = std::move(later.goal);
    outcome.wins = after.status() == Status::Won;
    return {std::move(stage), std::move(outcome), feel.timings};
}

Progress progressIn(const motion::Clip& clip, float time) {
    const Progress start = clip.stage().progress;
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
