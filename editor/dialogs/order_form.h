#pragma once

#include "jobs/generation.h"
#include "widgets/property_list.h"

namespace sw {

/// What to generate, as the rows of a properties.
class OrderForm {
public:
    /// It starts from the kind and the rules of the open level, and offers its shape. May be null.
    explicit OrderForm(const Level* open);

    void describe(PropertyList& properties);
    Order order() const;
    void takeNextSeed() { ++seed_; }

private:
    enum class Kind { Sort, Unrolled, Dealt };

    void describeSort(PropertyList& properties);
    void describeHex(PropertyList& properties);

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
