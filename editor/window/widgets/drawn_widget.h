#pragma once

#include <functional>
#include <optional>
#include <vector>

#include <QWidget>

namespace sw {

/// A part of a picture that explains itself, and may be clicked.
struct Hotspot {
    QRectF box;
    QString tip;
    std::function<void()> click;
};

/// One painting of a drawn widget.
struct Frame {
    QPainter& painter;
    std::optional<QPointF> pointer;
    std::vector<Hotspot>& hotspots;

    bool isOver(const QRectF& box) const { return pointer && box.contains(*pointer); }
    /// A later hotspot lies above an earlier one. Returns whether the pointer is on it.
    bool offer(const QRectF& box, const QString& tip, std::function<void()> click = {});
};

/// A widget whose painting also says where its tooltips and clicks are, so the two never disagree.
class DrawnWidget : public QWidget {
    Q_OBJECT

public:
    DrawnWidget();

    /// Call when what it shows has changed.
    void refresh();
    const std::vector<Hotspot>& hotspots();

protected:
    virtual void draw(Frame& frame) = 0;
    /// Called before drawing, after a refresh or a change of size.
    virtual void arrange() {}

    /// Brings the layout and the hotspots up to date, ahead of input that depends on them.
    void catchUp();
    std::optional<Hotspot> hotspotAt(QPointF point);
    void clickAt(QPointF point);

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void drawOn(QPaintDevice& device);

    std::vector<Hotspot> hotspots_;
    std::optional<QPointF> pointer_;
    bool isStale_ = true;
};

}  // namespace sw
