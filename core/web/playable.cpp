#include "web/playable.h"

#include <algorithm>

#include "level/level_format.h"

namespace sw::web {

using Ending = TesterGame::Ending;

Playable::Playable(SharedPack pack, std::optional<Tester> results, std::uint64_t seed)
    : pack_(std::move(pack)),
      random_(seed),
      journal_(pack_, results ? std::move(*results) : Tester{std::to_string(random_.next())}),
      screen_(pack_.feel) {}

bool Playable::offerRewarded(Reward /*reward*/) {
    notice_ = "The real game shows an ad here.";
    return true;
}

void Playable::showInterstitial() {
    notice_ = "The real game shows an ad between levels here.";
}

void Playable::begin(int level, std::uint64_t seed) {
    index_ = level;
    level_ = readLevel(pack_.levels[level].text);
    game_ = {pack_.levels[level].version, seed};
    play_.begin(level_, seed, pack_.hint, pack_.economy);
}

void Playable::open(int level, double now) {
    const TesterGame* last = journal_.unfinished();
    bool goesOn = last && last->level == pack_.levels[journal_.variantFor(level)].version;
    if (goesOn) {
        begin(journal_.variantFor(level), last->seed);
        game_ = *last;
        goesOn = play_.resume(game_.actions);
        notice_.clear();
    }
    if (!goesOn) {
        giveUp(false);
        if (game_.ending != Ending::Unfinished) play_.endAttempt();
        // Few enough bits for any reader of JSON to keep them.
        begin(journal_.variantFor(level), random_.next() >> 12);
    }
    const std::vector<std::string> all = lessonsOf(level_);
    lessons_ = journal_.newAmong(all, game_);
    if (game_.actions.empty() && std::ranges::count(lessons_, all.front()) > 0) play_.giveHint();
    actedAt_ = now;
    screen_.show(play_.session().board(), std::nullopt, now);
}

void Playable::giveUp(bool isMeant) {
    if (game_.ending != Ending::Unfinished || (game_.actions.empty() && !isMeant)) return;
    game_.ending = Ending::GaveUp;
    journal_.keep(game_);
}

bool Playable::takesInput(double now) {
    now_ = now;
    // A tester's win is final, where a designer may take it back.
    if (game_.ending == Ending::Won || game_.ending == Ending::GaveUp) return false;
    if (std::ssize(game_.actions) < TesterGame::kMostActions) return true;
    notice_ = "This game is too long to record. Please start over.";
    return false;
}

void Playable::acted(const Action& action, const Board& before) {
    // A phone that was put down says nothing about the level.
    constexpr double kLongestPause = 300;
    const int milliseconds =
        (game_.actions.empty() ? 0 : game_.actions.back().milliseconds) +
        static_cast<int>(1000 * std::clamp(now_ - std::exchange(actedAt_, now_), 0.0, kLongestPause));
    game_.actions.emplace_back(action).milliseconds = milliseconds;
    const Board& board = play_.session().board();
    game_.ending = board.status() == Status::Won    ? Ending::Won
                   : board.status() == Status::Lost ? Ending::Lost
                                                    : Ending::Unfinished;
    game_.moves = board.movesMade();
    journal_.keep(game_);
    if (action.kind == Action::Kind::Undo) {
        screen_.show(board, std::nullopt, now_);
    } else if (action.kind != Action::Kind::Hint) {
        screen_.show(before, play_.session().steps().back(), now_);
    }
}

void Playable::press(double now) {
    if (takesInput(now)) screen_.answer(play_.press(screen_.touchAt(now)), now);
}

void Playable::release(double now) {
    if (takesInput(now)) screen_.answer(play_.release(screen_.touchAt(now)), now);
}

void Playable::use(std::string_view help, double now) {
    for (const HelpButton& button : play_.buttons()) {
        if (nameOf(button.reward) == help && takesInput(now)) play_.use(button.reward);
    }
}

Screen::Frame Playable::compose(double now) {
    const Screen::Frame frame = screen_.compose(now, play_.follow(screen_.touchAt(now)));
    const bool isDragging = play_.input().aimOf(screen_.touchAt(now)).has_value();
    return frame == Screen::Frame::Still && isDragging ? Screen::Frame::Waiting : frame;
}

}  // namespace sw::web
