#include "games/hex/window/merge_example.h"

#include <QPainter>

#include "games/hex/paint/picture.h"
#include "games/hex/rules/field.h"
#include "games/hex/rules/keys.h"
#include "support/paint/look.h"

namespace sw {
namespace {

constexpr double kSecondsPerExampleStep = 0.7;
constexpr int kExampleCell = 2;

class MergeExample {
public:
    explicit MergeExample(const hex::Rules& rules) {
        hex::Level level{.rules = {.merge = rules.merge,
                                   .clearAt = kMaxStackTiles,
                                   .receiver = rules.receiver,
                                   .cascade = rules.cascade},
                         .cells = {{{0, 0}, {0}}, {{1, 0}, {0, 0}}, {{2, 0}}, {{3, 0}, {1, 1, 1, 0, 0}}},
                         .queue = {placed_}};
        for (const hex::Cell& cell : level.cells) start_.push_back(cell.stack);
        shape_ = shapeOf(level);
        hex::Field(level).place(kExampleCell, hex::runsOf(placed_), &transfers_);
    }

    /// The placement, each transfer, and a look at the end.
    double seconds() const { return kSecondsPerExampleStep * static_cast<double>(transfers_.size() + 2); }

    void operator()(QPainter& painter, const QRectF& area, double time) const {
        const HexLayout layout(shape_, hex::Tops::Pointy, area.adjusted(0, area.height() * 0.22, 0, 0));
        const auto centerOf = [&](int cell) { return layout.centerOf(shape_[cell]); };
        const double steps = time / kSecondsPerExampleStep;
        const double share = std::clamp(1.4 * (steps - std::floor(steps)) - 0.3, 0.0, 1.0);
        std::vector<Stack> stacks = start_;
        Stack flying = placed_;
        QLineF way(centerOf(kExampleCell) - QPointF(0, area.height() * 0.22), centerOf(kExampleCell));
        for (int step = 0, receiver = kExampleCell; step < static_cast<int>(steps); ++step) {
            stacks[receiver].insert(stacks[receiver].end(), flying.begin(), flying.end());
            flying.clear();
            if (step >= std::ssize(transfers_)) break;
            const Event& transfer = transfers_[step];
            flying.assign(transfer.count, transfer.color);
            stacks[transfer.place].resize(stacks[transfer.place].size() - transfer.count);
            receiver = transfer.to;
            way = {centerOf(transfer.place), centerOf(receiver)};
        }
        const ThemeColors& colors = defaultTheme().colors;
        for (int cell = 0; cell < std::ssize(stacks); ++cell) {
            drawCellBase(painter, centerOf(cell), layout.radius(), layout.tops(),
                         cell == kExampleCell ? look::kOutline : look::kRaised.lighter(112));
            drawStack(painter, centerOf(cell), layout.radius(), layout.tops(), hex::runsOf(stacks[cell]),
                      colors);
        }
        const double lift = steps < 1 ? 0 : area.height() * 0.9 * share * (1 - share);
        drawStack(painter, way.pointAt(share) - QPointF(0, lift), layout.radius(), layout.tops(),
                  hex::runsOf(flying), colors);
    }

private:
    Stack placed_{2, 0, 0};
    std::vector<hex::Coord> shape_;
    std::vector<Stack> start_;
    Events transfers_;
};

}  // namespace

PropertyList::Example mergeExampleOf(const hex::Rules& rules) {
    const MergeExample example(rules);
    const hex::Rules shown{.merge = rules.merge, .receiver = rules.receiver, .cascade = rules.cascade};
    return {QString::fromStdString(writeRules(shown).onOneLine()), example.seconds(), example};
}

}  // namespace sw
