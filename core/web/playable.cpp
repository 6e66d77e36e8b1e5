#include "web/playable.h"

#include <algorithm>

#include "level/level_format.h"
#include "play/replay.h"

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

int Playable::parentOf(int level) const {
    while (level > 0 && pack_.levels[level].isVariant()) --level;
    return level;
}

void Playable::begin(int level, std::uint64_t seed) {
    index_ = level;
    level_ = readLevel(pack_.levels[level].text);
    game_ = {pack_.levels[level].version, seed};
    onTheClock_ = 0;
    play_.begin(level_, seed, pack_.hint, pack_.economy);
}

bool Playable::goOnWith(const Journal::Entry& entry, double now) {
    begin(entry.level, entry.game->seed);
    // Its ads have been shown already.
    std::string notice = notice_;
    const bool isAllowed = play_.resume(entry.game->actions);
    notice_ = std::move(notice);
    if (!isAllowed) return false;
    game_ = *entry.game;
    if (const std::optional<int> limit = infoOf(level_).timeLimit; limit && isAttempt(game_)) {
        const auto first = std::ranges::find(game_.actions, Action::Kind::Play, &Action::kind);
        const double recorded = first == game_.actions.end()
                                    ? 0
                                    : (game_.actions.back().milliseconds - first->milliseconds) / 1000.0;
        const bool hasRunOut =
            game_.ending == Ending::Lost && play_.session().board().status() == Status::Playing;
        play_.setSeconds(onTheClock_ = hasRunOut ? *limit + 1 : std::min<double>(recorded, *limit));
    }
    present(now);
    return true;
}

void Playable::startAnew(int level, double now) {
    // Few enough bits for any reader of JSON to keep them.
    begin(journal_.variantFor(level), random_.next() >> 12);
    // A board may have no move from the start.
    noteEnding();
    present(now);
}

void Playable::present(double now) {
    journal_.keep(index_, game_);
    briefing_ = briefingOn(pack_, index_, journal_.levelsPlayed(game_.seed));
    if (game_.actions.empty() && play_.canMove() && !isOver() && briefing_.lines.front().isNews)
        play_.giveHint();
    actedAt_ = now;
    screen_.show(play_.session().board(), std::nullopt, now);
}

void Playable::reopen(std::optional<int> level, double now) {
    const std::optional<Journal::Entry> last = journal_.latest();
    const int wanted = level.value_or(last ? parentOf(last->level) : 0);
    if (last && parentOf(last->level) == wanted && goOnWith(*last, now)) return;
    open(wanted, now);
}

void Playable::open(int level, double now) {
    if (isOver() && isAttempt(game_)) play_.endAttempt();
    const std::optional<Journal::Entry> last = journal_.latest(level);
    // Help may still turn a lost game.
    const bool isOpen =
        last && (last->game->ending == Ending::Unfinished || last->game->ending == Ending::Lost);
    if (!isOpen || !goOnWith(*last, now)) startAnew(level, now);
}

void Playable::restart(double now) {
    giveUp();
    if (isAttempt(game_)) play_.endAttempt();
    startAnew(parentOf(index_), now);
}

void Playable::giveUp() {
    if (game_.ending != Ending::Unfinished) return;
    play_.callOff();
    game_.ending = Ending::GaveUp;
    journal_.keep(index_, game_);
}

bool Playable::isOver() const {
    // A tester's win is final, where a designer may take it back.
    return game_.ending == Ending::Won || game_.ending == Ending::GaveUp;
}

void Playable::noteEnding() {
    const Board& board = play_.session().board();
    game_.ending = board.status() == Status::Won    ? Ending::Won
                   : board.status() == Status::Lost ? Ending::Lost
                                                    : Ending::Unfinished;
    game_.moves = board.movesMade();
}

bool Playable::takesInput(double now) {
    now_ = now;
    if (isOver()) return false;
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
    noteEnding();
    journal_.keep(index_, game_);
    if (action.kind == Action::Kind::Undo) {
        screen_.show(play_.session().board(), std::nullopt, now_);
    } else if (action.kind != Action::Kind::Hint) {
        screen_.show(before, play_.session().steps().back(), now_);
    }
}

void Playable::passTime(double seconds) {
    if (isOver() || !isAttempt(game_)) return;
    onTheClock_ += seconds;
    if (!play_.setSeconds(onTheClock_)) return;
    noteEnding();
    journal_.keep(index_, game_);
}

void Playable::press(double now) {
    if (!takesInput(now)) return;
    const int held = play_.input().held();
    const bool isPlaying = play_.canMove();
    const PlayController::Touched touched = play_.press(screen_.touchAt(now));
    screen_.answer(touched, now);
    const bool isDragging = play_.input().aimOf(screen_.touchAt(now)).has_value();
    if (isPlaying && !touched.hasActed && !isDragging)
        notice_ = explainTouch(play_.session().board(), screen_.touchAt(now), held);
}

void Playable::release(double now) {
    if (takesInput(now)) screen_.answer(play_.release(screen_.touchAt(now)), now);
}

void Playable::use(std::string_view help, double now) {
    for (const HelpButton& button : play_.buttons()) {
        if (nameOf(button.reward) != help || !takesInput(now)) continue;
        const auto* booster = std::get_if<Booster>(&button.reward);
        const bool isNew = booster && !journal_.hasUsed(*booster);
        play_.use(button.reward);
        // One that has to be aimed is explained by the prompt.
        if (isNew && journal_.hasUsed(*booster)) notice_ = std::string(lessonOn(*booster)) + " " + notice_;
    }
}

Screen::Frame Playable::compose(double now) {
    const Screen::Frame frame = screen_.compose(now, play_.follow(screen_.touchAt(now)));
    const bool isDragging = play_.input().aimOf(screen_.touchAt(now)).has_value();
    return frame == Screen::Frame::Still && isDragging ? Screen::Frame::Waiting : frame;
}

}  // namespace sw::web
