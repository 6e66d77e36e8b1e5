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

void Playable::begin(int level, std::uint64_t seed) {
    index_ = level;
    level_ = readLevel(pack_.levels[level].text);
    game_ = {pack_.levels[level].version, seed};
    play_ ? play_->begin(level_, seed) : void(play_.emplace(level_, seed));
    play_->setEconomy(pack_.economy, *this);
}

void Playable::open(int level, double now) {
    const TesterGame* last = journal_.unfinished();
    bool goesOn = last && last->level == pack_.levels[journal_.variantFor(level)].version;
    if (goesOn) {
        begin(journal_.variantFor(level), last->seed);
        game_ = *last;
        goesOn =
            std::ranges::all_of(game_.actions, [this](const Action& each) { return perform(*play_, each); });
        notice_.clear();
    }
    if (!goesOn) {
        giveUp(false);
        if (game_.ending != Ending::Unfinished) play_->endAttempt();
        // Few enough bits for any reader of JSON to keep them.
        begin(journal_.variantFor(level), random_.next() >> 12);
    }
    const std::vector<std::string> all = lessonsOf(level_);
    lessons_ = journal_.newAmong(all, game_);
    const bool isFirstGame = game_.actions.empty() && std::ranges::count(lessons_, all.front()) > 0;
    hint_ = isFirstGame ? findHint(HintKind::Solver) : std::nullopt;
    aim_.reset();
    actedAt_ = now;
    screen_.show(play_->board(), std::nullopt, play_->board(), now);
}

void Playable::giveUp(bool isMeant) {
    if (game_.ending != Ending::Unfinished || (game_.actions.empty() && !isMeant)) return;
    game_.ending = Ending::GaveUp;
    journal_.keep(game_);
}

bool Playable::act(Action action, double now) {
    // A phone that was put down says nothing about the level.
    constexpr double kLongestPause = 300;
    if (game_.ending == Ending::GaveUp) return false;
    if (std::ssize(game_.actions) == TesterGame::kMostActions) {
        notice_ = "This game is too long to record. Please start over.";
        return false;
    }
    if (!perform(*play_, action)) return false;
    action.milliseconds =
        (game_.actions.empty() ? 0 : game_.actions.back().milliseconds) +
        static_cast<int>(1000 * std::clamp(now - std::exchange(actedAt_, now), 0.0, kLongestPause));
    game_.actions.push_back(action);
    const Status status = play_->board().status();
    game_.ending = status == Status::Won    ? Ending::Won
                   : status == Status::Lost ? Ending::Lost
                                            : Ending::Unfinished;
    game_.moves = play_->board().movesMade();
    journal_.keep(game_);
    hint_.reset();
    aim_.reset();
    return true;
}

void Playable::make(const std::optional<Move>& move, double now) {
    if (!move) return;
    const Board before = play_->board();
    const MoveEnds ends = before.endsOf(*move);
    if (act({.from = ends.from, .to = ends.to}, now)) screen_.show(before, move, play_->board(), now);
}

void Playable::press(double now) {
    if (!aim_) return make(game_.ending == Ending::Unfinished ? screen_.press(now) : std::nullopt, now);
    const Board& board = play_->board();
    if (const std::optional<int> place =
            screen_.placeUnderPointer(aimedAt_ ? board.othersFor(*aim_, *aimedAt_) : board.targetsOf(*aim_)))
        aimAt(*place, now);
}

void Playable::aimAt(int place, double now) {
    const Action action{0, Action::Kind::UseBooster, aimedAt_.value_or(place),
                        aimedAt_ ? std::optional(place) : std::nullopt, *aim_};
    if (act(action, now)) {
        screen_.show(play_->board(), std::nullopt, play_->board(), now);
    } else {
        aimedAt_ = place;
    }
}

void Playable::use(Reward reward, double now) {
    if (!play_->canUse(reward)) return;
    if (const auto* booster = std::get_if<Booster>(&reward)) {
        aim_ = aim_ == *booster ? std::nullopt : std::optional(*booster);
        aimedAt_.reset();
        hint_.reset();
        const std::vector<int> targets = play_->board().targetsOf(*booster);
        if (aim_ && targets.size() == 1) aimAt(targets.front(), now);
    } else if (std::get<Aid>(reward) == Aid::Undo) {
        if (act({.kind = Action::Kind::Undo}, now))
            screen_.show(play_->board(), std::nullopt, play_->board(), now);
    } else if (const std::optional<Move> hint = findHint(pack_.hint); !hint) {
        notice_ = "There is no hint for this position.";
    } else if (hint_ != hint && act({.kind = Action::Kind::Hint}, now)) {
        hint_ = hint;
    }
}

std::optional<Move> Playable::findHint(HintKind kind) const {
    const Line& made = play_->moves();
    const std::optional<Line>& stored = infoOf(level_).solution;
    if (kind == HintKind::Solver && stored && !play_->isBoosted() && !dealsEachAttempt(level_) &&
        made.size() < stored->size() && std::equal(made.begin(), made.end(), stored->begin()))
        return (*stored)[made.size()];
    return play_->hint(kind == HintKind::Solver ? HintKind::Guided : kind);
}

Screen::Frame Playable::compose(double now) {
    std::optional<MoveEnds> marked;
    if (hint_) {
        marked = play_->board().endsOf(*hint_);
        marked->from += screen_.clip().stage().firstSource;
    }
    if (aim_ && aimedAt_) marked = {*aimedAt_, *aimedAt_};
    return screen_.compose(now, marked);
}

}  // namespace sw::web
