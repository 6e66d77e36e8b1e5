#include <stackwright.h>

#include "author/brush.h"
#include "level/board.h"
#include "level/level_format.h"
#include "play/play_session.h"
#include "support/allocation_count.h"
#include "support/notation.h"
#include "support/property.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {
using Handle = std::unique_ptr<sw_game, decltype(&sw_free)>;

Handle load(const Level& level) {
    return {sw_load(writeLevel(level).c_str(), nullptr, 0), sw_free};
}

bool isSame(sw_move move, const Move& own, const Board& board) {
    if (const auto* pour = std::get_if<sort::Move>(&own))
        return move.from == pour->from && move.to == pour->to;
    return hex::Move{move.from, board.as<hex::Board>()->layout().coords[move.to]} == std::get<hex::Move>(own);
}
}  // namespace

class CapiTest : public QObject {
    Q_OBJECT
private slots:
    void itPlaysAndHintsAsTheCoreDoesAndMovesAllocateNothing() {
        forAll(600, [](Dice& dice) {
            const Level level = dice.oneIn(2) ? Level(anySortLevel(dice)) : anyHexLevel(dice, 19);
            about(level);
            const Handle game = load(level);
            const std::uint64_t seed = dice.next();
            SW_CLAIM(sw_deal(game.get(), seed) == SW_OK);
            const Board start(level, MoveLimit::Apply,
                              dealsEachAttempt(level) ? std::optional(seed) : std::nullopt);
            Board board = start;
            std::vector<sw_move> moves(1024);
            Line legal;
            for (Line made; made.size() < 20 && board.status() == Status::Playing; board.play(made.back())) {
                const std::optional<Move> hint = freeHint(start, made, HintKind::Guided);
                SW_CLAIM(sw_hint(game.get(), SW_HINT_GUIDED, moves.data()) == (hint ? SW_OK : SW_NO_MOVE) &&
                         (!hint || isSame(moves[0], *hint, board)));
                board.listMoves(legal);
                const int chosen = dice.below(static_cast<int>(legal.size()));
                const std::int64_t before = allocationsSoFar();
                SW_CLAIM(sw_list_moves(game.get(), moves.data(), 1024) == std::ssize(legal) &&
                         isSame(moves[chosen], legal[chosen], board));
                SW_CLAIM(sw_play(game.get(), moves[chosen]) == SW_OK && sw_undo(game.get()) == SW_OK &&
                         sw_play(game.get(), moves[chosen]) == SW_OK);
                SW_CLAIM(sw_play(game.get(), {0, -1}) > 0 && allocationsSoFar() == before);
                made.push_back(legal[chosen]);
            }
            SW_CLAIM(sw_status(game.get()) == static_cast<int>(board.status()));
        });
    }

    void itGivesEveryPropertyAndRefusal() {
        for (const Property* property : allProperties()) {
            sort::Level containers = sortLevel(2, "AB/BA/AB/-");
            containers.containers[2].values["keys"] = {{.name = "gold"}};
            hex::Level cells = hexRow("-/-", "A", 1);
            if (property->key == "needs") close(cells.cells[1], hex::Blocker::Wood, 1);
            const bool isSort = suits(toolFor(property->key), containers);
            Level level = isSort ? Level(containers) : cells;
            const Part part = isSort ? Part(sort::Spot{1, 0}) : hex::Coord{1, 0};
            Brush(toolFor(property->key), "red", level, part).apply(level, part);
            const Handle game = load(level);
            std::int32_t value = -1;
            const std::string key(property->key);
            QVERIFY(sw_get_property(game.get(), 0, key.c_str(), &value) == SW_OK && value == 0);
            QCOMPARE(sw_get_property(game.get(), 1, key.c_str(), &value), SW_OK);
            const auto setIn = [&](const auto& kind) {
                return valueOn(holdersOf(kind)[1],
                               *std::ranges::find(mechanicsOf(kind), key,
                                                  [](const auto& each) { return each.property.key; }));
            };
            QVERIFY2(value != 0 && value == std::visit(setIn, readLevel(writeLevel(level))), key.c_str());
            QCOMPARE(sw_get_property(game.get(), 1, "nonsense", &value), SW_BAD_ARGUMENT);
            if (property->refusal.words)
                QCOMPARE(sw_describe(property->refusal.number), property->refusal.words);
        }
        QCOMPARE(sw_describe(9), "the target has another color on top");
        QCOMPARE(sw_describe(15), "unknown result");
    }

    void itCarriesTheSortMechanics() {
        sort::Level level = sortLevel(2, "BA/A/B", {.completed = sort::CompletedRule::Leaves});
        level.containers[0].hidden = 1;
        level.containers[2].lock = 1;
        level.containers[2].only = 1;
        const Handle game = load(level);
        sw_place place{};
        QVERIFY(sw_get_place(game.get(), 0, &place) == SW_OK && place.face_down == 1);
        QVERIFY(sw_get_place(game.get(), 2, &place) == SW_OK && place.state == SW_LOCK);
        QCOMPARE(sw_color_name(game.get(), place.only), "red");
        QCOMPARE(sw_describe(sw_play(game.get(), {0, 2})), "the container is locked");
        QCOMPARE(sw_play(game.get(), {0, 1}), SW_OK);
        std::array<sw_event, 5> events{};
        QCOMPARE(sw_get_events(game.get(), events.data(), 5), 5);
        QVERIFY(std::ranges::equal(events,
                                   std::array<int, 5>{SW_TRANSFER, SW_REVEAL, SW_CLEAR, SW_LEAVE, SW_OPENED},
                                   {}, &sw_event::type));
        QCOMPARE(sw_get_pieces(game.get(), 3, nullptr, 0), SW_BAD_ARGUMENT);
    }
};

SW_SUITE(CapiTest);

#include "capi_test.moc"
