#include "play/controller.h"

#include <algorithm>

#include "play/replay.h"

namespace sw {
namespace {

/// For help that was given under another economy than today's. False if the rules forbid it.
bool grant(PlaySession& play, const Action& action) {
    if (action.kind == Action::Kind::Undo) {
        const PlaySteps steps = play.steps();
        if (!steps.empty()) play.goTo(std::span(steps).first(steps.size() - 1));
        return !steps.empty();
    }
    const Boost boost{action.booster, action.from, action.to};
    if (action.kind != Action::Kind::UseBooster || !play.board().allows(boost))
        return action.kind == Action::Kind::Hint;
    play.boost(boost);
    return true;
}

}  // namespace

void PlayController::begin(const Level& level, std::optional<std::uint64_t> dealSeed, HintKind hintKind,
                           const std::optional<Economy>& economy) {
    session_ ? session_->begin(level, dealSeed) : void(session_.emplace(level, dealSeed));
    session_->setEconomy(economy, host_);
    hintKind_ = hintKind;
    const std::optional<Line>& stored = infoOf(level).solution;
    Board trial = session_->board();
    stored_ = stored && !playLine(trial, *stored) && trial.status() == Status::Won ? *stored : Line();
    forgetPosition();
}

bool PlayController::resume(std::span<const Action> actions) {
    const bool isAllowed = std::ranges::all_of(
        actions, [this](const Action& each) { return perform(*session_, each) || grant(*session_, each); });
    forgetPosition();
    if (isAllowed && !actions.empty() && actions.back().kind == Action::Kind::Hint)
        hint_ = findHint(hintKind_, {});
    return isAllowed;
}

void PlayController::goTo(std::span<const PlayStep> steps) {
    if (std::ranges::equal(steps, session_->steps())) return;
    session_->goTo(steps);
    forgetPosition();
}

bool PlayController::setSeconds(double seconds) {
    if (session_->isOutOfTime()) return false;
    session_->setSeconds(seconds);
    if (session_->isOutOfTime()) forgetPosition();
    return session_->isOutOfTime();
}

void PlayController::forgetPosition() {
    input_ = newTouchInput(session_->board());
    hint_.reset();
    hintState_ = HintState::Unasked;
    aim_.reset();
}

bool PlayController::act(const Action& action) {
    const Board before = session_->board();
    if (!perform(*session_, action)) return false;
    if (action.kind != Action::Kind::Hint) forgetPosition();
    host_.acted(action, before);
    return true;
}

bool PlayController::make(const Move& move) {
    if (!canMove() || session_->board().check(move)) return false;
    const MoveEnds ends = session_->board().endsOf(move);
    return act({.from = ends.from, .to = ends.to});
}

PlayController::Touched PlayController::press(const motion::Touch& touch) {
    if (aim_) {
        const std::vector<int> places = targets();
        const std::optional<int> place =
            pileAt(touch, [&](int pile) { return pile < session_->board().places(); });
        if (!place) return {};
        if (std::ranges::count(places, *place) == 0) return {.isTaken = true, .isRefused = true};
        return {.isTaken = true, .hasActed = choose(*place)};
    }
    if (!canMove()) return {};
    const motion::TouchInput::Result result = input_->press(touch);
    return {result.isTaken, result.isRefused, result.move && make(*result.move)};
}

PlayController::Touched PlayController::release(const motion::Touch& touch) {
    const motion::TouchInput::Result result = input_->release(touch);
    return {result.isTaken, result.isRefused, result.move && make(*result.move)};
}

motion::Hand PlayController::follow(const motion::Touch& touch) {
    motion::Hand hand = input_->follow(touch);
    if (const std::optional<Move> move = hint()) {
        const MoveEnds ends = session_->board().endsOf(*move);
        hand.hintFrom = touch.stage.firstSource + ends.from;
        hand.hintTo = ends.to;
    }
    if (aim_) hand.hintFrom = aim_->first.value_or(-1);
    for (const int place : targets()) hand.targets.set(place);
    return hand;
}

bool PlayController::canUse(Reward reward) const {
    return aim_ ? reward == Reward(aim_->booster) : session_->canUse(reward);
}

std::vector<HelpButton> PlayController::buttons() const {
    const std::optional<Allowance>& allowance = session_->allowance();
    const bool suggestsUndo = hintState_ == HintState::NoneFound || hintState_ == HintState::NoWinLeft;
    std::vector<HelpButton> buttons;
    const auto add = [&](Reward reward, std::optional<int> left) {
        buttons.push_back({.reward = reward,
                           .left = left,
                           .costsAd = left == 0 && allowance->canBuy(reward),
                           .isUsable = canUse(reward),
                           .isAimed = aim_ && canUse(reward),
                           .isSuggested = suggestsUndo && reward == Reward(Aid::Undo) && canUse(reward)});
    };
    for (const Aid aid : {Aid::Undo, Aid::Hint})
        add(aid, allowance ? std::optional(allowance->left(aid)) : std::nullopt);
    for (int number = 0; number < std::ssize(kBoosterNames); ++number) {
        if (session_->offers(Booster{number})) add(Booster{number}, 0);
    }
    return buttons;
}

void PlayController::use(Reward reward) {
    if (!canUse(reward)) return;
    if (aim_) return callOff();
    if (reward == Reward(Aid::Hint)) {
        if (!hint_) hintState_ = HintState::Awaited;
        return takeAdvice();
    }
    hintState_ = HintState::Unasked;
    if (reward == Reward(Aid::Undo)) {
        act({.kind = Action::Kind::Undo});
    } else if (const Booster booster = std::get<Booster>(reward);
               booster == Booster::Container || booster == Booster::Refresh) {
        act({.kind = Action::Kind::UseBooster, .booster = booster});
    } else {
        // What is in the hand is put back.
        input_ = newTouchInput(session_->board());
        aim_ = {booster};
    }
    host_.helpChanged();
}

void PlayController::takeAdvice() {
    if (hintState_ != HintState::Awaited) return;
    if (const Advice advice = host_.advice(); !advice.isSearching) {
        const bool hasNoWin =
            advice.hasNoWin || (!advice.move && deadEndAt(session_->board()) != DeadEnd::Unproven);
        const std::optional<Move> move = hasNoWin ? std::nullopt : findHint(hintKind_, advice);
        hintState_ = hasNoWin ? HintState::NoWinLeft : move ? HintState::Unasked : HintState::NoneFound;
        if (move && act({.kind = Action::Kind::Hint})) hint_ = move;
    }
    host_.helpChanged();
}

std::optional<Move> PlayController::findHint(HintKind kind, const Advice& advice) const {
    if (kind != HintKind::Solver) return session_->hint(kind);
    if (advice.move) return advice.move;
    const Line& made = session_->moves();
    const bool followsStored = !session_->isBoosted() && made.size() < stored_.size() &&
                               std::equal(made.begin(), made.end(), stored_.begin());
    return followsStored ? stored_[made.size()] : session_->hint(HintKind::Guided);
}

std::vector<int> PlayController::targets() const {
    if (!aim_) return {};
    if (!aim_->first) return session_->board().targetsOf(aim_->booster);
    std::vector<int> places = session_->board().othersFor(aim_->booster, *aim_->first);
    places.push_back(*aim_->first);
    return places;
}

bool PlayController::choose(int place) {
    if (std::ranges::count(targets(), place) == 0) return false;
    const auto [booster, first] = *aim_;
    bool isUsed = false;
    if (first == place) {
        aim_->first.reset();
    } else if (!first && !session_->board().allows({booster, place})) {
        aim_->first = place;
    } else {
        // A declined ad calls it off, too.
        aim_.reset();
        isUsed = act({0, Action::Kind::UseBooster, first.value_or(place),
                      first ? std::optional(place) : std::nullopt, booster});
    }
    host_.helpChanged();
    return isUsed;
}

void PlayController::callOff() {
    aim_.reset();
    host_.helpChanged();
}

std::string PlayController::prompt() const {
    const std::string place(session_->board().facts().placeName);
    if (aim_)
        return aim_->first ? "Tap the " + place + " to swap it with."
                           : "Tap a marked " + place + ". To call it off, press the booster again.";
    if (hintState_ == HintState::Unasked) return {};
    if (hintState_ == HintState::Awaited) return "Looking for a hint…";
    return std::string(hintState_ == HintState::NoWinLeft ? "No win is left from here"
                                                          : "No hint was found") +
           ", so you paid nothing. " + (canUse(Aid::Undo) ? "Undo a move." : "Start over.");
}

std::string_view nameOf(Reward reward) {
    if (const auto* booster = std::get_if<Booster>(&reward))
        return kBoosterNames.at(static_cast<std::size_t>(*booster));
    return reward == Reward(Aid::Undo) ? "undo" : "hint";
}

}  // namespace sw
