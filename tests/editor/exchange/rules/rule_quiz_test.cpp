#include "games/list_exchange.h"
#include "level/board.h"
#include "support/suite.h"

using namespace sw;

namespace {

/// What a designer would see in their game.
std::vector<Stack> endUnder(Level level, const Line& moves, const RuleSet& rules) {
    std::visit([&](auto& kind) { kind.rules = std::get<decltype(kind.rules)>(rules); }, level);
    Board board(level);
    playLine(board, moves);
    std::vector<Stack> end{
        {static_cast<ColorId>(board.status() == Status::Won), static_cast<ColorId>(board.movesMade())}};
    for (int place = 0; place < board.places(); ++place) {
        end.push_back(board.place(place).pieces);
        end.back().push_back(static_cast<ColorId>(board.place(place).state));
    }
    return end;
}

/// Follows every answer. Gives the pictures that it takes to reach each of the rules.
void walkQuiz(const RuleQuiz& quiz, const std::vector<RuleSet>& left, int clicks,
              std::map<std::string, int>& found) {
    if (!quiz.round()) {
        // No small board shows a tie of heights that the number of matches would break.
        const QString last = QString::fromStdString(jsonOfRules(left.back()));
        QVERIFY2(left.size() == 1 || (left.size() == 2 && last.contains(R"(, "mostMatches"])")),
                 qPrintable(last));
        QVERIFY(quiz.rules() == left.front());
        for (const RuleSet& rules : left) found[jsonOfRules(rules)] = clicks;
        return;
    }
    const RuleQuiz::Round& round = *quiz.round();
    QVERIFY(round.outcomes.size() == 2 || round.outcomes.size() == 3);
    std::set<std::vector<Stack>> ends;
    for (std::size_t index = 0; const RuleQuiz::Outcome& outcome : round.outcomes) {
        const RuleSet shown = std::visit([](const auto& kind) { return RuleSet(kind.rules); }, outcome.board);
        const std::vector<Stack> end = endUnder(outcome.board, round.moves, shown);
        QVERIFY(ends.insert(end).second);
        for (const RuleSet& rules : outcome.rules)
            QVERIFY(endUnder(outcome.board, round.moves, rules) == end);
        RuleQuiz next = quiz;
        next.choose(index++);
        walkQuiz(next, outcome.rules, clicks + 1, found);
    }
}

template <class Rules>
std::map<std::string, int> clicksFor(const Rules& like) {
    std::map<std::string, int> found;
    walkQuiz(RuleQuiz(like), rulesToAsk(like, {}), 0, found);
    return found;
}

template <class Rules>
double meanClicks(const Rules& like, const std::map<std::string, int>& clicks) {
    double sum = 0;
    double total = 0;
    for (const RuleSet& rules : rulesToAsk(like, {})) {
        sum += chanceOf(std::get<Rules>(rules)) * clicks.at(jsonOfRules(rules));
        total += chanceOf(std::get<Rules>(rules));
    }

    qInfo() << "pictures on average:" << sum / total;
    return sum / total;
}

}  // namespace

class RuleQuizTest : public QObject {
    Q_OBJECT

private slots:
    void everySortGameIsFoundInAboutThreePictures() {
        const std::map<std::string, int> clicks = clicksFor(sort::Rules());
        QCOMPARE(clicks.size(), 24U);
        for (const auto& [rules, count] : clicks)
            QVERIFY(count <= (rules.find("full") != std::string::npos ? 3 : 4));
        QVERIFY(meanClicks(sort::Rules(), clicks) < 3.3);
    }

    void everyHexGameIsFoundInAboutSix() {
        for (const int clearAt : {10, 6}) {
            const hex::Rules like{.clearAt = clearAt};
            const std::map<std::string, int> clicks = clicksFor(like);
            QCOMPARE(clicks.size(), rulesToAsk(like, {}).size());
            QVERIFY(meanClicks(like, clicks) < 6.5);
        }
    }

    void whatEvidenceHasRuledOutIsNotAsked() {
        const sort::Rules run{sort::MoveRule::Run, sort::WinRule::Full};
        RuleQuiz quiz(run, {run, sort::Rules{sort::MoveRule::WholeRun, sort::WinRule::Full}});
        QCOMPARE(quiz.round()->outcomes.size(), 2U);
        quiz.choose(0);
        QVERIFY(!quiz.round() && quiz.rules() == RuleSet(run));
    }
};

SW_SUITE(RuleQuizTest);
#include "rule_quiz_test.moc"
