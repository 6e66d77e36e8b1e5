#include <cmath>

#include "base/random.h"
#include "games/hex/exchange/rule_evidence.h"
#include "games/hex/rules/field.h"
#include "games/hex/rules/keys.h"

namespace sw::hex {

namespace {

/// Longer rankings differ only on boards that nobody could answer from memory. A recording finds those.
constexpr int kMostTestsAsked = 2;
constexpr int kTrialsInBatch = 1500;
constexpr int kBatches = 20;
constexpr int kTrialColors = 3;
constexpr int kMostTrialSteps = 8;

/// Whether the test could still decide anything that a shorter ranking would not.
bool adds(const Ranking& ranking, ReceiverTest test) {
    using enum ReceiverTest;
    const auto has = [&](ReceiverTest other) { return std::ranges::count(ranking.tests(), other) > 0; };
    if (has(test) || has(CellOrder)) return false;
    if (test == Taller || test == Shorter) return !has(Taller) && !has(Shorter);
    if (test == FewerRuns) return ranking.tests().empty() || ranking.tests().back() != Pure;
    return test != Pure || !has(FewerRuns);
}

/// The shorter first.
std::vector<Ranking> rankingsUpTo(int mostTests) {
    std::vector<Ranking> all(1);
    for (std::size_t next = 0; next < all.size(); ++next) {
        for (int test = 0; test < Ranking::kMost && std::ssize(all[next].tests()) < mostTests; ++test) {
            Ranking longer = all[next];
            if (!adds(longer, static_cast<ReceiverTest>(test))) continue;
            longer.add(static_cast<ReceiverTest>(test));
            all.push_back(longer);
        }
    }
    return all;
}

Stack trialStack(ColorId top, int clearAt, Random& random) {
    Stack stack;
    ColorId color = top;
    // Runs of about half a clear make for clears as well as for merges that stop short.
    const int longest = std::clamp(clearAt * 3 / 5, 1, kMaxStackTiles / kTrialColors);
    for (int runs = random.between(1, kTrialColors); runs > 0; --runs) {
        const int count = random.between(1, stack.empty() ? longest : (longest + 1) / 2);
        stack.insert(stack.begin(), count, color);
        color = static_cast<ColorId>((color + random.between(1, kTrialColors - 1)) % kTrialColors);
    }
    return stack;
}

/// Two short rows, as settled as a board in play is.
RuleTrial randomTrial(const Rules& like, int tries, Random& random) {
    Level level{.rules = like,
                .cells = {{{1, 0}}, {{2, 0}}, {{3, 0}}, {{0, 1}}, {{1, 1}}, {{2, 1}}, {{3, 1}}},
                .goal = {.tiles = kMaxCount}};
    for (const char* name : {"blue", "red", "green"}) level.info.palette.intern(name);
    const Coord target = level.cells[random.pick(std::vector{1, 4, 5})].at;
    const auto touch = [](Coord first, Coord second) {
        return std::ranges::count(kDirections, first - second) > 0;
    };
    level.queue = {trialStack(0, like.clearAt, random)};
    for (; tries > 0; --tries) {
        Cell& cell = level.cells[random.below(static_cast<int>(level.cells.size()))];
        const auto top = static_cast<ColorId>(
            touch(cell.at, target) && random.below(3) > 0 ? 0 : random.between(1, kTrialColors - 1));
        const auto matches = [&](const Cell& other) {
            return touch(other.at, cell.at) && !other.stack.empty() && other.stack.back() == top;
        };
        if (cell.at != target && std::ranges::none_of(level.cells, matches))
            cell.stack = trialStack(top, like.clearAt, random);
    }
    return {level, {Move{0, target}}, "The player puts a stack on the marked cell."};
}

}  // namespace

std::vector<Rules> mergingsOf(const Rules& like, int fewestTests, int mostTests) {
    std::vector<Rules> all;
    const auto add = [&](MergeRule merge, const Ranking& receiver) {
        for (const ClearTiming timing : {ClearTiming::Settled, ClearTiming::EachMerge}) {
            for (const CascadeOrder order : {CascadeOrder::BreadthFirst, CascadeOrder::DepthFirst})
                all.push_back(
                    {merge, like.clearAt, timing, like.traySize, like.refill, receiver, like.clears, order});
        }
    };
    for (const MergeRule merge : {MergeRule::Pull, MergeRule::Gather, MergeRule::Flow}) {
        if (fewestTests == 0) add(merge, {});
    }
    for (const Ranking& ranking : rankingsUpTo(mostTests)) {
        if (std::ssize(ranking.tests()) >= fewestTests) add(MergeRule::Ranked, ranking);
    }
    return all;
}

double chanceOf(const Rules& rules) {
    constexpr std::array kMerges{0.1, 0.2, 0.15, 0.06};
    constexpr std::array kByTests{1.0, 0.6, 0.1};
    const std::size_t tests = rules.receiver.tests().size();
    return kMerges.at(static_cast<std::size_t>(rules.merge)) *
           (tests < kByTests.size() ? kByTests.at(tests) : std::pow(0.2, tests)) *
           (rules.clears == ClearRule::TopRun ? 0.9 : 0.1) *
           (rules.clearTiming == ClearTiming::Settled ? 0.55 : 0.45) *
           (rules.cascade == CascadeOrder::BreadthFirst ? 0.55 : 0.45) /
           (1 + std::abs(rules.clearAt - Rules().clearAt));
}

bool isAlike(const Rules& first, const Rules& second) {
    return first.merge == second.merge && first.clearAt == second.clearAt;
}

Rules withCountsOf(Rules rules, const Rules& other) {
    std::tie(rules.clearAt, rules.traySize, rules.refill) =
        std::tie(other.clearAt, other.traySize, other.refill);
    return rules;
}

json::ObjectWriter spelledOut(const Rules& rules) {
    const auto quoted = [](ReceiverTest test) { return json::quote(spell(test)); };
    json::ObjectWriter keys;
    keys.text("merge", spell(rules.merge));
    if (rules.merge == MergeRule::Ranked)
        keys.raw("receiver", json::inlineList(json::each(rules.receiver.tests(), quoted)));
    keys.number("clearAt", rules.clearAt).text("clearTiming", spell(rules.clearTiming));
    keys.text("clears", spell(rules.clears)).text("cascade", spell(rules.cascade));
    return keys;
}

QString wordsFor(const Rules& rules) {
    constexpr std::array kMerges{"tiles go to a lone match, and else come to the placed stack",
                                 "matching neighbors give to the placed stack",
                                 "the whole matching group comes to the placed stack",
                                 "stacks merge in pairs, onto "};
    constexpr std::array kTests{
        "the one-color stack", "the stack with fewer colors", "the taller",      "the shorter",
        "the longer top run",  "the stack with more matches", "the earlier cell"};
    QStringList receivers;
    for (const ReceiverTest test : rules.receiver.tests())
        receivers << kTests.at(static_cast<std::size_t>(test));
    if (rules.merge == MergeRule::Ranked && receivers.empty()) receivers << "the placed stack";
    return QString("%1%2; %3 of %4 clears %5; a cascade goes on from its %6 change")
        .arg(kMerges.at(static_cast<std::size_t>(rules.merge)), receivers.join(", else "),
             rules.clears == ClearRule::TopRun ? "a top run" : "a one-color stack",
             QString::number(rules.clearAt),
             rules.clearTiming == ClearTiming::Settled ? "once all merges are done" : "at once",
             rules.cascade == CascadeOrder::BreadthFirst ? "oldest" : "newest");
}

std::vector<RuleSet> rulesToAsk(const Rules& like, const std::vector<RuleSet>& among) {
    std::vector<RuleSet> all;
    for (const RuleSet& each : among) {
        const Rules rules = withCountsOf(std::get<Rules>(each), like);
        if (std::ssize(rules.receiver.tests()) <= kMostTestsAsked &&
            std::ranges::count(all, RuleSet(rules)) == 0)
            all.emplace_back(rules);
    }
    if (!all.empty()) return all;
    for (Rules rules = like; const ClearRule clears : {ClearRule::TopRun, ClearRule::PureStack}) {
        rules.clears = clears;
        std::ranges::copy(mergingsOf(rules, 0, kMostTestsAsked), std::back_inserter(all));
    }
    return all;
}

std::vector<RuleTrial> trialsFor(const Rules& like, int batch) {
    if (batch >= kBatches) return {};
    Random random(batch + 1);
    std::vector<RuleTrial> trials;
    trials.reserve(kTrialsInBatch);
    // Rules that are nearly alike differ only on fuller boards.
    while (trials.size() < kTrialsInBatch)
        trials.push_back(
            randomTrial(like, batch == 0 ? random.between(1, 5) : random.between(5, 14), random));
    return trials;
}

std::vector<TrialEnd> trialEnds(const Level& board, const Line& moves, const std::vector<RuleSet>& rules) {
    // No stack of a trial is ready to clear, so one field serves for all rules.
    const auto layout = std::make_shared<Layout>(board);
    const Field start(board, layout);
    const int cell = *layout->indexOf(std::get<Move>(moves.front()).cell);
    const auto stacks = static_cast<int>(board.cells.size()) - start.freeCells().size();
    std::vector<TrialEnd> ends;
    ends.reserve(rules.size());
    for (Field field = start; const RuleSet& each : rules) {
        layout->rules = std::get<Rules>(each);
        field = start;
        const int steps = field.place(cell, layout->queue.front()).steps;
        if (steps == 0 || steps > kMostTrialSteps) return {};
        std::size_t look = 0;
        for (int index = 0; index < layout->cellCount(); ++index) {
            for (const Run run : field.stack(index)) look = qHashMulti(look, index, run.color, run.count);
        }
        ends.push_back({look, steps + stacks});
    }
    return ends;
}

QString captionOfTrial(const Level& board, const Line& moves) {
    Field field(board);
    const Cascade cascade =
        field.place(*field.layout().indexOf(std::get<Move>(moves.front()).cell), runsOf(board.queue.front()));
    const int stacks = field.layout().cellCount() - field.freeCells().size();
    return (cascade.tilesCleared == 0 ? "Nothing clears."
                                      : QString("%1 tiles clear.").arg(cascade.tilesCleared)) +
           (stacks == 1 ? " One stack is left." : QString(" %1 stacks are left.").arg(stacks));
}

}  // namespace sw::hex
