#pragma once

#include <string>

#include "base/random.h"
#include "play/controller.h"
#include "web/journal.h"
#include "web/screen.h"
#include "web/teaching.h"

namespace sw::web {

/// The game on a shared page. It hands touches and buttons to the controller, and records what they did.
/// Times are in seconds.
class Playable : private PlayHost {
public:
    /// Without results, the tester is a new one.
    Playable(SharedPack pack, std::optional<Tester> results, std::uint64_t seed);

    Journal& journal() { return journal_; }
    Screen& screen() { return screen_; }

    /// As the page was left, even on a game that has ended. Without a level, on that of the latest game.
    void reopen(std::optional<int> level, double now);
    /// Goes on with the level's game unless that was won or given up, or else starts one. Not for a variant.
    /// The game that is left stays as it is.
    void open(int level, double now);
    /// Gives the game up, and starts another of its level.
    void restart(double now);
    /// Nothing happens to a game that has ended.
    void giveUp();
    /// The time since the last action was not spent on the game.
    void resume(double now) { actedAt_ = now; }

    /// So long has passed with the board in view. A timer runs on that, from the first move.
    void passTime(double seconds);

    void press(double now);
    void release(double now);
    /// By the name of its button.
    void use(std::string_view help, double now);
    void rate(int rating, std::string text) { journal_.keepNote(index_, rating, std::move(text)); }

    Screen::Frame compose(double now);
    /// JSON of all that the page shows around the board. It gives each notice once.
    std::string takeStatus();
    /// JSON of what there is to know about the level and its boosters.
    std::string lessons() const;

private:
    bool offerRewarded(Reward reward) override;
    void showInterstitial() override;
    void acted(const Action& action, const Board& before) override;

    int parentOf(int level) const;
    void begin(int level, std::uint64_t seed);
    /// False if the rules do not allow it.
    bool goOnWith(const Journal::Entry& entry, double now);
    void startAnew(int level, double now);
    void present(double now);
    void noteEnding();
    bool isOver() const;
    /// Whether the game can take more. It notes the time.
    bool takesInput(double now);
    std::string prompt() const;
    std::string helpStatus() const;
    std::string goalStatus() const;

    SharedPack pack_;
    Random random_;
    Journal journal_;
    Screen screen_;
    int index_ = 0;
    Level level_;
    PlayController play_{*this};
    TesterGame game_;
    double now_ = 0;
    double actedAt_ = 0;
    double onTheClock_ = 0;
    Briefing briefing_;
    std::string notice_;
};

}  // namespace sw::web
