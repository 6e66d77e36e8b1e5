#include "games/hex/search/bots.h"

#include <algorithm>
#include <limits>

#include "games/hex/search/evaluate.h"

namespace sw::hex {
namespace {

Placement anyPlacement(const View& view, Random& random) {
    std::array<int, kMaxTraySize> slots;
    int count = 0;
    for (int slot = 0; slot < view.tray.size(); ++slot) {
        if (!view.tray[slot].empty()) slots[count++] = slot;
    }
    const CellSet& free = view.field.freeCells();
    return {slots[random.below(count)], free.nth(random.below(free.size()))};
}

class RandomBot : public Bot {
public:
    std::optional<Placement> choose(const View& view, Random& random) override {
        return anyPlacement(view, random);
    }
};

/// A bot that looks one placement ahead, and only at those that set something off.
class GreedyBot : public Bot {
public:
    explicit GreedyBot(Field like) : trial_(std::move(like)) {}

protected:
    Field& trial() { return trial_; }

private:
    Field trial_;
};

class HintBot : public GreedyBot {
public:
    using GreedyBot::GreedyBot;

    std::optional<Placement> choose(const View& view, Random& /*random*/) override {
        return busiestPlacement(view, trial());
    }
};

/// Goes for clears and free cells, judging roughly, and now and then drops a stack anywhere.
class CasualBot : public GreedyBot {
public:
    using GreedyBot::GreedyBot;

    std::optional<Placement> choose(const View& view, Random& random) override {
        const Placement any = anyPlacement(view, random);
        if (random.below(100) < kCarelessPercent) return any;
        return bestCascade(view, trial(), any, [&](Cascade cascade, const Field& after) {
            const int freed = after.freeCells().size() + 1 - view.field.freeCells().size();
            const int broken = view.field.obstacleLayers() - after.obstacleLayers() +
                               view.field.grassLayers() - after.grassLayers();
            return cascade.tilesCleared + kPerStep * cascade.steps + kPerCell * (freed + broken) +
                   random.below(kBlur);
        });
    }

private:
    static constexpr int kCarelessPercent = 15;
    static constexpr int kPerStep = 2;
    static constexpr int kPerCell = 5;
    static constexpr int kBlur = 6;
};

/// Plans up to three stacks of the tray together, keeping a few lines in mind.
class SkilledBot : public Bot {
public:
    explicit SkilledBot(const Field& like) : lines_(kLines, {like}), longer_(kLines, {like}), trial_(like) {}

    void restart() override { followed_ = plan_.length = 0; }

    std::optional<Placement> choose(const View& view, Random& random) override {
        if (followed_ == plan_.length || view.field.layout().rules.refill == RefillRule::Each)
            think(view, random);
        return plan_.placements[followed_++];
    }

private:
    static constexpr int kLines = 3;
    static constexpr int kDepth = 3;
    /// Breaks ties, so that runs differ even where the deal does not.
    static constexpr int kBlur = 8;
    static constexpr std::int64_t kDecisive = std::int64_t{1} << 50;

    struct Plan {
        std::array<Placement, kDepth> placements{};
        int length = 0;
        unsigned usedSlots = 0;
        std::int64_t score = 0;
    };

    struct Line {
        Field field;
        Plan plan;
    };

    void think(const View& view, Random& random) {
        lines_[0].field = view.field;
        lines_[0].plan = {};
        followed_ = 0;
        for (int depth = 0, count = 1; depth < kDepth; ++depth) {
            int kept = 0;
            for (int line = 0; line < count; ++line) extend(lines_[line], view.tray, random, kept);
            if (kept == 0) return;
            count = kept;
            std::swap(lines_, longer_);
            plan_ = std::ranges::max_element(std::span(lines_).first(count), {}, scoreOfLine)->plan;
            if (plan_.score > kDecisive / 2) return;
        }
    }

    static std::int64_t scoreOfLine(const Line& line) { return line.plan.score; }

    std::int64_t scoreAfter(const Field& field, std::int64_t before, int cell, Runs stack) {
        if (field.freeCells().size() > 1 && !field.mayCascade(cell, stack))
            return before + evaluateQuietPlacement(field, cell, stack);
        trial_ = field;
        trial_.place(cell, stack);
        return evaluate(trial_) + (trial_.meetsGoal()           ? kDecisive
                                   : trial_.freeCells().empty() ? -kDecisive
                                                                : 0);
    }

    void extend(const Line& line, const StackArray& tray, Random& random, int& kept) {
        const std::int64_t before = evaluate(line.field);
        for (int slot = 0; slot < tray.size(); ++slot) {
            if (tray[slot].empty() || (line.plan.usedSlots >> slot & 1) != 0) continue;
            line.field.freeCells().forEach([&](int cell) {
                Plan plan = line.plan;
                plan.placements[plan.length++] = {slot, cell};
                plan.usedSlots |= 1U << slot;
                plan.score = scoreAfter(line.field, before, cell, tray[slot]) + random.below(kBlur);
                const bool hasRoom = kept < kLines;
                Line& weakest =
                    hasRoom ? longer_[kept++] : *std::ranges::min_element(longer_, {}, scoreOfLine);
                if (!hasRoom && plan.score <= weakest.plan.score) return;
                weakest.field = line.field;
                weakest.field.place(cell, tray[slot]);
                weakest.plan = plan;
            });
        }
    }

    std::vector<Line> lines_;
    std::vector<Line> longer_;
    Field trial_;
    Plan plan_;
    int followed_ = 0;
};

}  // namespace

std::unique_ptr<Bot> makeBot(BotKind kind, const Board& start) {
    const Field& like = start.field();
    switch (kind) {
        case BotKind::Hint:
        case BotKind::Guided: return std::make_unique<HintBot>(like);
        case BotKind::Casual: return std::make_unique<CasualBot>(like);
        case BotKind::Skilled: return std::make_unique<SkilledBot>(like);
        case BotKind::Player: return newPlayerModel(like);
        case BotKind::Random: break;
    }
    return std::make_unique<RandomBot>();
}

}  // namespace sw::hex
