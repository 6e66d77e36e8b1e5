#include "games/sort/search/win_finder.h"

#include "games/sort/search/sweep.h"

namespace sw::sort {

namespace {

template <class Packed>
class PackedWinFinder : public WinFinder<Board> {
public:
    explicit PackedWinFinder(Catalog catalog) : catalog_(std::move(catalog)) {}

    std::optional<bool> hasWin(const Board& board, const Budget& budget) override {
        constexpr std::uint64_t kBetweenChecks = 512;
        sweep_.begin(Packed::of(catalog_.encode(board)));
        for (std::uint64_t expanded = 0; budget.exceededBy(sweep_.bytes(), expanded) == Limit::None;
             expanded += kBetweenChecks) {
            if (const std::optional<bool> wins = sweep_.run(kBetweenChecks)) return wins;
        }
        return std::nullopt;
    }

private:
    Catalog catalog_;
    Sweep<Packed> sweep_{catalog_};
};

}  // namespace

std::unique_ptr<WinFinder<Board>> newWinFinder(const Board& start) {
    if (!isPackable(start)) return nullptr;
    const Catalog catalog(start);
    if (catalog.hasBombs()) return nullptr;
    return withPositionType(catalog, [&]<class Packed>(const Packed&) -> std::unique_ptr<WinFinder<Board>> {
        return std::make_unique<PackedWinFinder<Packed>>(catalog);
    });
}

}  // namespace sw::sort
