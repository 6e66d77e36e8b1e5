#include "games/sort/exchange/rule_evidence.h"
#include "games/sort/rules/board.h"
#include "games/sort/rules/presets.h"

namespace sw::sort {

namespace {

constexpr int kTrialCapacity = 4;

/// A letter an item, from the bottom.
RuleTrial trialOf(const QString& containers, const std::vector<Move>& moves) {
    Level level;
    for (const char* name : {"blue", "red", "green"}) level.info.palette.intern(name);
    for (const QString& letters : containers.split('/')) {
        Container& container = level.containers.emplace_back(Container{kTrialCapacity});
        for (const QChar letter : letters)
            container.items.push_back(static_cast<ColorId>(letter.unicode() - 'A'));
    }
    QStringList words;
    for (const Move move : moves) words << QString("from %1 to %2").arg(move.from + 1).arg(move.to + 1);
    return {level, {moves.begin(), moves.end()}, "The player moves " + words.join(", and then ") + "."};
}

QString wordsForEvent(const Event& event, CompletedRule completed) {
    if (event.type == Event::Type::Transfer)
        return event.count == 1 ? "one item moves" : QString("%1 items move").arg(event.count);
    return completed == CompletedRule::Leaves ? "the full container flies away"
                                              : "the full container empties";
}

}  // namespace

std::vector<Rules> allRules() {
    std::vector<Rules> all;
    for (std::size_t move = 0; move < namesOf(MoveRule()).size(); ++move) {
        for (const WinRule win : {WinRule::Full, WinRule::Uniform}) {
            for (std::size_t completed = 0; completed < namesOf(CompletedRule()).size(); ++completed)
                all.push_back({static_cast<MoveRule>(move), win, static_cast<CompletedRule>(completed)});
        }
    }
    std::ranges::stable_sort(all, std::greater(), chanceOf);
    return all;
}

double chanceOf(const Rules& rules) {
    constexpr std::array kMoves{0.4, 0.5, 0.1};
    constexpr std::array kWins{0.15, 0.85};
    constexpr std::array kCompletions{0.55, 0.15, 0.1, 0.2};
    return kMoves.at(static_cast<std::size_t>(rules.move)) * kWins.at(static_cast<std::size_t>(rules.win)) *
           kCompletions.at(static_cast<std::size_t>(rules.completed));
}

bool isAlike(const Rules& first, const Rules& second) {
    return first.move == second.move && first.win == second.win;
}

Rules withCountsOf(Rules rules, const Rules& /*other*/) {
    return rules;
}

json::ObjectWriter spelledOut(const Rules& rules) {
    json::ObjectWriter keys;
    keys.text("move", spell(rules.move))
        .text("win", spell(rules.win))
        .text("completed", spell(rules.completed));
    return keys;
}

QString wordsFor(const Rules& rules) {
    const auto preset = std::ranges::find(kRulePresets, rules, &RulePreset::rules);
    constexpr std::array kMoves{"a single item moves", "a run of one color moves", "only a whole run moves"};
    constexpr std::array kCompletions{"", ", a sorted container empties", ", a sorted container flies away",
                                      ", a sorted container is corked"};
    return QString(kMoves.at(static_cast<std::size_t>(rules.move))) +
           kCompletions.at(static_cast<std::size_t>(rules.completed)) +
           (rules.win == WinRule::Full ? " and only full containers win" : " and uniform containers win") +
           (preset != kRulePresets.end() ? " (the " + QString::fromUtf8(preset->name) + " preset)"
            : rules == Rules()           ? " (the default)"
                                         : "");
}

std::vector<RuleSet> rulesToAsk(const Rules& /*like*/, const std::vector<RuleSet>& among) {
    const std::vector<Rules> all = allRules();
    return among.empty() ? std::vector<RuleSet>(all.begin(), all.end()) : among;
}

std::vector<RuleTrial> trialsFor(const Rules& /*like*/, int batch) {
    if (batch > 0) return {};
    return {trialOf("BAAA/CA/BBB/CCC", {{0, 1}}), trialOf("BA/AAA/BCB/CCBC", {{0, 1}}),
            trialOf("AAAA/BBC/CCC/BB/", {{1, 2}, {0, 4}}), trialOf("BBA/AA/BB/A", {{0, 1}}),
            trialOf("AAAA/BCBC/CBCB/", {{0, 3}})};
}

std::vector<TrialEnd> trialEnds(const Level& board, const Line& moves, const std::vector<RuleSet>& rules) {
    std::vector<TrialEnd> ends;
    for (Level level = board; const RuleSet& each : rules) {
        level.rules = std::get<Rules>(each);
        if (Board(level).cleared() > 0) return {};
        ends.push_back({qHash(captionOfTrial(level, moves)), static_cast<int>(moves.size())});
    }
    return ends;
}

QString captionOfTrial(const Level& board, const Line& moves) {
    Board game(board);
    QStringList parts;
    for (const sw::Move& each : moves) {
        if (game.status() == Status::Won) break;
        Events events;
        if (game.check(std::get<Move>(each))) {
            parts << (parts.empty() ? "the move is not allowed" : "the second move is not allowed");
        } else {
            game.play(std::get<Move>(each), &events);
        }
        for (const Event& event : events) {
            if (event.type != Event::Type::Leave) parts << wordsForEvent(event, board.rules.completed);
        }
    }
    const QString text = parts.join(", then ");
    return text.left(1).toUpper() + text.mid(1) +
           (game.status() == Status::Won ? ". The level is won." : ". Play goes on.");
}

}  // namespace sw::sort
