#include "window/widgets/example_view.h"

#include <QPainter>

namespace sw {

ExampleView::ExampleView() {
    setObjectName("example");
    setAccessibleName(tr("An example of the rule"));
    setFixedHeight(76);
    clock_.setStartValue(0);
    clock_.setEndValue(1000);
    connect(&clock_, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    connect(&clock_, &QVariantAnimation::finished, this,
            [this] { underMouse() ? clock_.start() : update(); });
}

void ExampleView::setExample(PropertyList::Example example) {
    if (example.identity == example_.identity) return;
    example_ = std::move(example);
    clock_.stop();
    clock_.setDuration(qRound(1000 * example_.seconds));
    clock_.start();
}

void ExampleView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const bool isRunning = clock_.state() == QAbstractAnimation::Running;
    example_.draw(painter, rect(), isRunning ? clock_.currentTime() / 1000.0 : 0);
}

void ExampleView::enterEvent(QEnterEvent* /*event*/) {
    clock_.start();
}

}  // namespace sw
