#include "window/design/solver/solution_list.h"

#include <QPainter>
#include <QStyledItemDelegate>

#include "support/paint/look.h"

namespace sw {
namespace {

class StepChip : public QStyledItemDelegate {
public:
    StepChip(const Playhead& playhead, QListView* list) : QStyledItemDelegate(list), playhead_(playhead) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return static_cast<const QListView*>(parent())->gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const bool isCurrent = option.state.testFlag(QStyle::State_Selected);
        const QRectF box = QRectF(option.rect).adjusted(0, 3, -3, 0);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(isCurrent ? look::kAccent : look::kRaised);
        painter->drawRoundedRect(box, 5, 5);
        const int step = std::min(index.row(), playhead_.length());
        const bool isBooster = step > 0 && std::holds_alternative<Boost>(playhead_.steps()[step - 1]);
        if (step > 0 && !isBooster) {
            look::drawText(*painter, box.translated(6, 0), QString::number(playhead_.movesAmong(step)),
                           isCurrent ? look::kCanvas : look::kMuted, look::font(10), Qt::AlignVCenter);
        }
        look::drawText(*painter, box.translated(isBooster ? 6 : 30, 0), index.data().toString(),
                       isCurrent ? look::kCanvas : look::kText, look::font(12), Qt::AlignVCenter);
        painter->restore();
    }

private:
    const Playhead& playhead_;
};

}  // namespace

SolutionList::SolutionList(LevelContext& context) : context_(context) {
    setAccessibleName(tr("Solution"));
    setModel(&steps_);
    setEditTriggers(NoEditTriggers);
    setFrameShape(QFrame::NoFrame);
    setItemDelegate(new StepChip(context.playhead(), this));
    viewport()->setBackgroundRole(QPalette::Window);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFlow(LeftToRight);
    setWrapping(true);
    setGridSize({101, 24});
    setResizeMode(Adjust);
    connect(selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& current) {
        Playhead& playhead = context_.playhead();
        if (!current.isValid() || current.row() == playhead.step()) return;
        if (current.row() == playhead.step() + 1) {
            playhead.advance();
        } else {
            playhead.seek(current.row());
        }
    });
    connect(&context, &LevelContext::levelChanged, this, &SolutionList::takeLine);
    connect(&context.playhead(), &Playhead::lineChanged, this, &SolutionList::takeLine);
    connect(&context.playhead(), &Playhead::stepped, this, &SolutionList::followStep);
}

void SolutionList::takeLine() {
    QStringList steps;
    if (context_.playhead().length() > 0) steps << tr("Start");
    for (const PlayStep& step : context_.playhead().steps())
        steps << QString::fromStdString(describeStep(step));
    steps_.setStringList(steps);
    followStep();
}

void SolutionList::followStep() {
    setCurrentIndex(steps_.index(context_.playhead().step()));
}

}  // namespace sw
