#pragma once

#include <string>

#include "base/random.h"
#include "play/play_session.h"
#include "web/journal.h"
#include "web/screen.h"

namespace sw::web {

/// The game on a shared page. It takes touches and buttons, and records what they did. Times are in seconds.
class Playable : private AdGate {
public:
    /// Without results, the tester is a new one.
    Playable(SharedPack pack, std::optional<Tester> results, std::uint64_t seed);

    Journal& journal() { return journal_; }
    Screen& screen() { return screen_; }

    /// Goes on with the level's unfinished game, or else leaves any other and starts one. Not for a variant.
    void open(int level, double now);
    /// Counts the game as lost, unless it has ended or nothing was done in it. `isMeant` counts even that.
    void giveUp(bool isMeant);
    /// The time since the last action was not spent on the game.
    void resume(double now) { actedAt_ = now; }

    void press(double now);
    void release(double now) { make(screen_.release(now), now); }
    /// A booster that is asked for twice is put away.
    void use(Reward reward, double now);
    void rate(int rating, std::string text) { journal_.keep({game_.level, rating, std::move(text)}); }

    Screen::Frame compose(double now);
    /// JSON of all that the page shows around the board. It gives each notice once.
    std::string takeStatus();

private:
    bool offerRewarded(Reward reward) override;
    void showInterstitial() override;

    void begin(int level, std::uint64_t seed);
    /// Records it, if it is allowed.
    bool act(Action action, double now);
    void make(const std::optional<Move>& move, double now);
    void aimAt(int place, double now);
    std::optional<Move> findHint(HintKind kind) const;
    std::string helpStatus() const;
    std::string goalStatus() const;

    SharedPack pack_;
    Random random_;
    Journal journal_;
    Screen screen_;
    int index_ = 0;
    Level level_;
    std::optional<PlaySession> play_;
    TesterGame game_;
    double actedAt_ = 0;
    std::vector<std::string> lessons_;
    std::optional<Move> hint_;
    /// The booster that waits for a place, and the first of its two.
    std::optional<Booster> aim_;
    std::optional<int> aimedAt_;
    std::string notice_;
};

}  // namespace sw::web
