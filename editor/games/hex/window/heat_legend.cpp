#include <QComboBox>
#include <QHBoxLayout>
#include <QPainter>

#include "games/hex/window/editor.h"
#include "games/hex/window/heat.h"
#include "window/context/heatmap.h"
#include "window/design/canvas/heat_bar.h"

namespace sw {
namespace {

class ScaleLegend : public HeatLegend {
    Q_DECLARE_TR_FUNCTIONS(sw::ScaleLegend)

public:
    using HeatLegend::HeatLegend;

private:
    void draw(Frame& frame) override {
        if (context().heatmap().measure() == HeatMeasure::Verdict) return HeatLegend::draw(frame);
        if (context().levelAs<hex::Level>() && context().heatmap().showsAnswers()) drawScale(frame.painter);
    }

    void drawScale(QPainter& painter) const {
        const bool isRate = context().heatmap().measure() == HeatMeasure::WinRate;
        const QRectF bar(write(painter, 0, "0") + 6, height() / 2.0 - 5, 110, 10);
        QLinearGradient scale(bar.topLeft(), bar.topRight());
        for (int stop = 0; stop <= 3; ++stop) scale.setColorAt(stop / 3.0, look::heat(stop / 3.0));
        painter.setPen(Qt::NoPen);
        painter.setBrush(scale);
        painter.drawRoundedRect(bar, 3, 3);
        const QString hottest = QString::number(
            hottestValueOf(context().heatmap().measure(), context().levelAs<hex::Level>()->rules));
        const QString top =
            isRate ? tr("100% predicted win rate")
                   : hottest + (context().heatmap().measure() == HeatMeasure::CascadeLength ? tr("+ steps")
                                                                                            : tr("+ tiles"));
        write(painter, bar.right() + 6,
              top + tr(" after placing slot %1").arg(context().heatmap().traySlot() + 1));
    }
};

}  // namespace

QWidget* HexEditor::newHeatLegend(LevelContext& context) const {
    auto* measure = new QComboBox;
    measure->setAccessibleName(tr("Heatmap measure"));
    measure->addItems({tr("Cascade length"), tr("Tiles cleared"), tr("Win rate"), tr("Optimal or fatal")});
    QObject::connect(measure, &QComboBox::activated, &context, [&context](int index) {
        context.heatmap().setMeasure(static_cast<HeatMeasure>(index));
    });
    QObject::connect(&context.heatmap(), &Heatmap::changed, measure, [&context, measure] {
        measure->setCurrentIndex(static_cast<int>(context.heatmap().measure()));
    });
    auto* legend = new QWidget;
    auto* row = new QHBoxLayout(legend);
    row->setContentsMargins({});
    row->setSpacing(14);
    row->addWidget(measure);
    row->addWidget(new ScaleLegend(context), 1);
    return legend;
}

}  // namespace sw
