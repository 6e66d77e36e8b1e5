#include "canvas/heat_bar.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHBoxLayout>
#include <QPainter>

#include "hex/heat.h"
#include "paint/look.h"
#include "widgets/drawn_widget.h"

namespace sw {
namespace {

class Legend : public DrawnWidget {
public:
    explicit Legend(LevelContext& context) : context_(context) {}

protected:
    void draw(Frame& frame) override {
        if (!context_.level() || !context_.showsHeatmap()) return;
        if (context_.levelAs<sort::Level>() || context_.cellHeat() == CellHeat::Verdict) {
            drawVerdicts(frame);
        } else {
            drawScale(frame.painter);
        }
    }

private:
    /// Returns where the text ends.
    double write(QPainter& painter, double left, const QString& text) const {
        look::drawText(painter, QRectF(left, 0, 0, height()), text, look::kMuted, look::font(12),
                       Qt::AlignVCenter);
        return left + QFontMetricsF(look::font(12)).horizontalAdvance(text);
    }

    void drawVerdicts(Frame& frame) const {
        const std::array<std::tuple<MoveOutlook, QString, QString>, 4> entries{{
            {{.verdict = Verdict::Optimal}, "Optimal", "The move is on a shortest way to a win"},
            {{.verdict = Verdict::Wasteful, .regret = 2},
             "Wasteful",
             "The number is how many moves it adds to the shortest win"},
            {{.verdict = Verdict::Fatal}, "Fatal", "No win is left after the move"},
            {{.verdict = Verdict::Unknown}, "Undecided", "The search stopped before it could tell"},
        }};
        double left = 0;
        for (const auto& [outlook, name, tip] : entries) {
            look::drawChip(frame.painter, {left, height() / 2.0 - 7.5, 22, 15}, look::markOf(outlook),
                           look::colorOf(outlook.verdict));
            const double right = write(frame.painter, left + 27, name);
            frame.offer(QRectF(left, 0, right - left, height()), tip);
            left = right + 14;
        }
    }

    void drawScale(QPainter& painter) const {
        const bool isRate = context_.cellHeat() == CellHeat::WinRate;
        const QRectF bar(write(painter, 0, "0") + 6, height() / 2.0 - 5, 110, 10);
        QLinearGradient scale(bar.topLeft(), bar.topRight());
        for (int stop = 0; stop <= 3; ++stop) scale.setColorAt(stop / 3.0, look::heat(stop / 3.0));
        painter.setPen(Qt::NoPen);
        painter.setBrush(scale);
        painter.drawRoundedRect(bar, 3, 3);
        const QString hottest =
            QString::number(hottestValueOf(context_.cellHeat(), context_.levelAs<hex::Level>()->rules));
        const QString top =
            isRate ? "100% won by the casual bot"
                   : hottest + (context_.cellHeat() == CellHeat::CascadeLength ? "+ steps" : "+ tiles");
        write(painter, bar.right() + 6, top + QString(" after placing slot %1").arg(context_.traySlot() + 1));
    }

    LevelContext& context_;
};

}  // namespace

HeatBar::HeatBar(LevelContext& context) {
    auto* shows = new QCheckBox("Heatmap");
    auto* measure = new QComboBox;
    measure->setAccessibleName("Heatmap measure");
    measure->addItems({"Cascade length", "Tiles cleared", "Win rate", "Optimal or fatal"});
    auto* legend = new Legend(context);
    auto* view = new QCheckBox("Player's view");
    view->setToolTip("Cover the face-down items whole (U)");
    view->setShortcut(Qt::Key_U);
    view->setFocusPolicy(Qt::TabFocus);
    connect(view, &QCheckBox::clicked, &context, &LevelContext::setShowsPlayersView);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 0, 10, 0);
    row->setSpacing(14);
    row->addWidget(shows);
    row->addWidget(measure);
    row->addWidget(legend, 1);
    row->addWidget(view);
    setFixedHeight(34);

    const auto follow = [=, &context] {
        shows->setChecked(context.showsHeatmap());
        measure->setVisible(context.levelAs<hex::Level>() != nullptr);
        measure->setCurrentIndex(static_cast<int>(context.cellHeat()));
        view->setVisible(context.level() && hidesItems(*context.level()));
        view->setChecked(context.showsPlayersView());
        legend->refresh();
    };
    connect(shows, &QCheckBox::clicked, &context, &LevelContext::setShowsHeatmap);
    connect(measure, &QComboBox::activated, &context,
            [&context](int index) { context.setCellHeat(static_cast<CellHeat>(index)); });
    connect(&context, &LevelContext::levelChanged, this, follow);
    connect(&context, &LevelContext::choiceChanged, this, follow);
    follow();
}

}  // namespace sw
