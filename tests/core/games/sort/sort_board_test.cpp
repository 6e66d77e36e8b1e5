#include "games/sort/rules/hints.h"
#include "play/play_session.h"
#include "support/notation.h"
#include "support/property.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {

constexpr sort::Rules kRunFull{sort::MoveRule::Run, sort::WinRule::Full};

std::array<int, kMaxColors> itemsOn(const sort::Board& board) {
    std::array<int, kMaxColors> counts{};
    for (const sort::Pile& pile : board.piles()) {
        for (const ColorId color : pile.items()) ++counts[color];
    }
    return counts;
}

}  // namespace

class SortBoardTest : public QObject {
    Q_OBJECT

    using enum Event::Type;

private slots:
    void namesWhyAMoveIsIllegal() {
        sort::Level level = sortLevel(2, "AB/BA/A/-/-/-");
        level.containers[4].only = 0;
        level.containers[5].lock = 1;
        const sort::Board board(level);
        QCOMPARE(board.check({0, 0}), Refusal::SameContainer);
        QCOMPARE(board.check({0, 6}), Refusal::NoSuchContainer);
        QCOMPARE(board.check({-1, 3}), Refusal::NoSuchContainer);
        QCOMPARE(board.check({3, 2}), Refusal::SourceEmpty);
        QCOMPARE(board.check({2, 1}), Refusal::TargetFull);
        QCOMPARE(board.check({0, 2}), Refusal::ColorsDiffer);
        QCOMPARE(board.check({0, 4}), Refusal::TargetReserved);
        QCOMPARE(board.check({0, 5}), Refusal::ContainerLocked);
        QCOMPARE(board.check({1, 4}), std::nullopt);
    }

    void aRunPoursAsMuchAsFits() {
        sort::Board board(sortLevel(4, "BAAA/BA/BB", kRunFull));
        Events events;
        board.play({0, 1}, &events);
        QCOMPARE(lettersOf(board), "BA/BAAA/BB");
        QCOMPARE(events, (Events{{Transfer, 0, 1, 0, 2}}));
    }

    void onlyTheFullRuleNeedsFullContainers() {
        QCOMPARE(sort::Board(sortLevel(2, "A/A")).status(), Status::Won);
        QCOMPARE(sort::Board(sortLevel(2, "A/A")).check({0, 1}), Refusal::GameOver);
        QCOMPARE(sort::Board(sortLevel(2, "A/A", kRunFull)).status(), Status::Playing);
    }

    void aCompletionLeavesAndOpensALock() {
        sort::Level level =
            sortLevel(2, "BA/A/B", {.win = sort::WinRule::Full, .completed = sort::CompletedRule::Leaves});
        level.containers[2].lock = 1;
        level.containers[0].hidden = 1;
        sort::Board board(level);
        QVERIFY(board.asSeen().piles()[0].places[0] != 1);
        Events events;
        board.play({0, 1}, &events);
        QCOMPARE(lettersOf(board), "B/x/B");
        std::vector<Event::Type> types;
        std::ranges::transform(events, std::back_inserter(types), &Event::type);
        QCOMPARE(types, (std::vector{Transfer, Reveal, Clear, Leave, Open}));
        QCOMPARE(board.check({0, 1}), Refusal::ContainerGone);
        QCOMPARE(board.check({0, 2}), std::nullopt);
    }

    void theMoveLimitLosesOnlyInPlay() {
        sort::Level level = sortLevel(2, "AB/BA/-");
        level.info.moveLimit = 1;
        for (const auto& [limit, status] :
             {std::pair(MoveLimit::Apply, Status::Lost), {MoveLimit::Ignore, Status::Playing}}) {
            sort::Board board(level, limit);
            board.play({0, 2});
            QCOMPARE(board.status(), status);
        }
    }

    void theClassicHintPrefersAContainerWithItems() {
        QCOMPARE(sort::classicHint(sort::Board(sortLevel(3, "-/AB/CA/A"))), (sort::Move{2, 3}));
        QCOMPARE(sort::classicHint(sort::Board(sortLevel(2, "AB/BA/-"))), (sort::Move{0, 2}));
        QCOMPARE(sort::classicHint(sort::Board(sortLevel(2, "AB/BA"))), std::nullopt);
    }

    void itemsAreConservedAndUndoRestoresEverything() {
        forAll(2000, [](Dice& dice) {
            const sort::Level level = anySortLevel(dice);
            about(level);
            PlaySession play(level);
            const sort::Board& board = *play.board().as<sort::Board>();
            std::vector<sort::Board> boards;
            for (int tries = 0; tries < 80; ++tries) {
                const sort::Board before = board;
                const sort::Move move{dice.below(before.size()), dice.below(before.size())};
                std::vector<sort::Move> legal;
                before.listMoves(legal);
                const bool isRefused = play.play(move).has_value();
                SW_CLAIM(isRefused == (std::ranges::count(legal, move) == 0));
                SW_CLAIM(!isRefused || board.piles() == before.piles());
                if (!isRefused) boards.push_back(before);
                std::array counts = itemsOn(board);
                for (const Event& event : isRefused ? Events() : play.events()) {
                    if (event.type == Clear) counts[event.color] += event.count;
                }
                SW_CLAIM(counts == itemsOn(before));
            }
            for (; !boards.empty(); boards.pop_back()) {
                SW_CLAIM(play.undo() && board.piles() == boards.back().piles());
                SW_CLAIM(board.cleared() == boards.back().cleared());
            }
            SW_CLAIM(!play.undo());
        });
    }
};

SW_SUITE(SortBoardTest);
#include "sort_board_test.moc"
