#include <algorithm>
#include <cmath>

#include "games/hex/search/bots.h"
#include "games/hex/search/evaluate.h"

namespace sw::hex {
namespace {

class PlayerModel : public Bot {
public:
    explicit PlayerModel(Field like) : trial_(std::move(like)) {}

    void restart() override { furthest_ = -1; }
    void setSkill(double skill) override { skill_ = skill; }

    std::optional<Placement> choose(const View& view, Random& random) override {
        // Nobody is at their best in every game. One who was would walk into the same trap every time.
        if (furthest_ < 0) form_ = std::clamp(skill_ + 0.6 * (random.share() - 0.5), 0.0, 1.0);
        if (hasLostHeart(view.field)) return std::nullopt;
        const double notice = 0.3 + 0.5 * form_;
        const double blur = 100 - 50 * form_;
        // Keyed by placement, so that a small edit to the level changes few of its choices.
        const std::uint64_t turn = random.next();
        const std::int64_t before = evaluate(view.field);
        Placement best;
        double highest = -HUGE_VAL;
        for (int slot = 0; slot < view.tray.size(); ++slot) {
            const Runs stack = view.tray[slot];
            if (stack.empty()) continue;
            view.field.freeCells().forEach([&](int cell) {
                Random glance(turn + (slot << 16 | cell));
                const double chance = glance.share();
                const bool isBusy = view.field.mayCascade(cell, stack);
                // What it has not noticed is played only for want of anything else.
                double score = -2 * kDecisive - chance;
                if (chance < notice * (isBusy ? notice : 0.3))
                    score = gainOf(view.field, before, cell, stack, isBusy) + blur * glance.share();
                if (score <= highest) return;
                highest = score;
                best = {slot, cell};
            });
        }
        return best;
    }

private:
    static constexpr double kDecisive = 1e6;
    /// Moves without a step toward the goal, beyond one for each cell.
    static constexpr int kPatience = 100;

    bool hasLostHeart(const Field& field) {
        const double share = field.goalShare();
        idleMoves_ = share > furthest_ ? 0 : idleMoves_ + 1;
        furthest_ = std::max(furthest_, share);
        return idleMoves_ > kPatience + field.layout().cellCount();
    }

    double gainOf(const Field& field, std::int64_t before, int cell, Runs stack, bool isBusy) {
        if (!isBusy && field.freeCells().size() > 1)
            return static_cast<double>(evaluateQuietPlacement(field, cell, stack));
        trial_ = field;
        trial_.place(cell, stack);
        const double outcome = trial_.meetsGoal() ? kDecisive : trial_.freeCells().empty() ? -kDecisive : 0;
        return static_cast<double>(evaluate(trial_) - before) + outcome;
    }

    Field trial_;
    double skill_ = 0.5;
    /// Its skill in this game.
    double form_ = 0.5;
    double furthest_ = -1;
    int idleMoves_ = 0;
};

}  // namespace

std::unique_ptr<Bot> newPlayerModel(const Field& like) {
    return std::make_unique<PlayerModel>(like);
}

}  // namespace sw::hex
