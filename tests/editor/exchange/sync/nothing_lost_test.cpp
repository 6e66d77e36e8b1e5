#include "made_up_game.h"
#include "support/property.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {

/// Every version of a board is different, and lives until somebody who sees it edits it, deletes it, or
/// decides a conflict against it.
class Ledger {
public:
    explicit Ledger(Dice& dice) : dice_(dice) {}

    BoardCode fresh() {
        QString balls = "000011112222";
        for (int index = 11; index > 0; --index) std::swap(balls[index], balls[dice_.below(index + 1)]);
        QString code = balls.insert(8, '/').insert(4, '/');
        if (ever_.contains(code) || code.contains("0000") || code.contains("1111") || code.contains("2222"))
            return fresh();
        ever_ << code;
        live << code;
        return code;
    }

    void decide(const std::vector<SyncConflict>& conflicts) {
        for (const SyncConflict& conflict : conflicts) {
            const auto& loser = conflict.choice == Winner::Pack ? conflict.game.level : conflict.pack.level;
            if (conflict.choice && loser) live.remove(codeOf(*loser));
        }
    }

    void work(PackDesk& pack) {
        const int place = dice_.below(pack.size());
        const int kind = dice_.below(pack.size() > 3 ? 4 : 3);
        if (kind == 0 || kind == 3) live.remove(pack.boards()[place]);
        if (kind == 0) pack.edit(place, fresh());
        if (kind == 1) pack.add(dice_.below(pack.size() + 1), fresh());
        if (kind == 2) pack.move(place, dice_.below(pack.size()));
        if (kind == 3) pack.remove(place);
    }

    void work(MadeUpGame& game) {
        std::vector<MadeUpGame::Stage> stages = game.load();
        const auto size = static_cast<int>(stages.size());
        const auto stage = stages.begin() + dice_.below(size);
        MadeUpGame::Stage before = *stage;
        const int kind = dice_.below(size > 3 ? 4 : 3);
        if (kind == 0 || kind == 3) live.remove(before.board);
        if (kind == 0) stage->board = fresh();
        if (kind >= 2) stages.erase(stage);
        if (kind == 1 || kind == 2)
            stages.insert(stages.begin() + dice_.below(size),
                          kind == 1 ? MadeUpGame::Stage{fresh()} : std::move(before));
        game.save(stages);
    }

    void sync(PackDesk& pack) {
        const std::optional<Winner> winner =
            dice_.oneIn(3) ? std::nullopt : std::optional(static_cast<Winner>(dice_.below(2)));
        dice_.oneIn(2) ? decide(pack.fetch(winner).conflicts) : send(pack, winner);
    }

    void send(PackDesk& pack, std::optional<Winner> winner) {
        const SyncPlan plan = pack.send(winner);
        SW_CLAIM(plan.refusals.empty() || (!winner && !plan.conflicts.empty()));
        decide(plan.conflicts);
    }

    void settle(PackDesk& pack) {
        send(pack, static_cast<Winner>(dice_.below(2)));
        SW_CLAIM(pack.fetch().conflicts.empty());
    }

    bool livesIn(const QStringList& boards) const {
        return boards.size() == live.size() && QSet(boards.begin(), boards.end()) == live;
    }

    QSet<BoardCode> live;

private:
    Dice& dice_;
    QSet<BoardCode> ever_;
};

}  // namespace

class NothingLostTest : public QObject {
    Q_OBJECT

private slots:

    void betweenAPackAndAGamesOwnFiles() {
        forAll(60, [](Dice& dice) {
            Ledger ledger(dice);
            QStringList boards;
            while (boards.size() < 8) boards << ledger.fresh();
            MadeUpGame game(static_cast<MadeUpGame::Kind>(dice.below(MadeUpGame::Kinds)), boards);
            PackDesk pack(game.files.path());
            SW_CLAIM(pack.boards() == boards);
            for (int step = dice.sized(4, 14); step > 0; --step) {
                const int actor = dice.below(3);
                actor == 0 ? ledger.work(pack) : actor == 1 ? ledger.work(game) : ledger.sync(pack);
            }
            ledger.settle(pack);
            SW_CLAIM(game.play() == pack.boards());
            SW_CLAIM(ledger.livesIn(pack.boards()));
            SW_CLAIM(pack.fetch().changes.empty() && filesOf(pack.send()).empty());
        });
    }

    void betweenTwoPacksAndOurOwnFiles() {
        forAll(16, [](Dice& dice) {
            Ledger ledger(dice);
            const Scratch game;
            QStringList boards;
            while (boards.size() < 8) boards << ledger.fresh();
            PackDesk ours(game.path(), boards, static_cast<ExportTarget>(dice.below(2)));
            ours.send();
            PackDesk theirs(game.path());
            for (int step = dice.sized(4, 14); step > 0; --step) {
                PackDesk& pack = dice.oneIn(2) ? ours : theirs;
                dice.oneIn(3) ? ledger.sync(pack) : ledger.work(pack);
            }
            for (PackDesk* pack : {&ours, &theirs, &ours}) ledger.settle(*pack);
            SW_CLAIM(ours.boards() == theirs.boards() && PackDesk(game.path()).boards() == ours.boards());
            SW_CLAIM(ledger.livesIn(ours.boards()));
        });
    }
};

SW_SUITE(NothingLostTest);
#include "nothing_lost_test.moc"
