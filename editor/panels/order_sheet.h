#pragma once

#include "analysis/generation.h"
#include "widgets/sheet.h"

namespace sw {

/// What to generate, as the rows of a sheet.
class OrderSheet {
public:
    /// It starts from the kind and the rules of the open level, and offers its shape. May be null.
    explicit OrderSheet(const Level* open);

    void describe(Sheet& sheet);
    Order order() const;
    void takeNextSeed() { ++seed_; }

private:
    enum class Kind { Sort, Unrolled, Dealt };

    void describeSort(Sheet& sheet);
    void describeHex(Sheet& sheet);

    Kind kind_ = Kind::Sort;
    SortRecipe sort_{.rules = {sort::MoveRule::Single, sort::WinRule::Full}};
    std::optional<int> leastMoves_;
    std::optional<int> mostMoves_;
    HexRecipe hex_;
    QStringList shapeNames_;
    std::vector<std::vector<hex::Coord>> shapes_;
    int shape_ = 0;
    int drawnShape_ = -1;
    int difficulty_ = UnrolledRecipe().difficulty;
    double winRate_ = DealtRecipe().winRate;
    int count_ = 12;
    int seed_ = 1;
};

}  // namespace sw
