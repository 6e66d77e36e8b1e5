#pragma once

#include <string>

#include "base/random.h"
#include "play/controller.h"
#include "web/journal.h"
#include "web/screen.h"

namespace sw::web {

/// The game on a shared page. It hands touches and buttons to the controller, and records what they did.
/// Times are in seconds.
class Playable : private PlayHost {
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
    void release(double now);
    /// By the name of its button.
    void use(std::string_view help, double now);
    void rate(int rating, std::string text) { journal_.keep({game_.level, rating, std::move(text)}); }

    Screen::Frame compose(double now);
    /// JSON of all that the page shows around the board. It gives each notice once.
    std::string takeStatus();

private:
    bool offerRewarded(Reward reward) override;
    void showInterstitial() override;
    void acted(const Action& action, const Board& before) override;

    void begin(int level, std::uint64_t seed);
    /// Whether the game can take more. It notes the time.
    bool takesInput(double now);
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
    std::vector<std::string> lessons_;
    std::string notice_;
};

}  // namespace sw::web
