#include "studio.h"

#include <QApplication>
#include <QLabel>
#include <QMenuBar>
#include <QRegularExpression>
#include <QScrollArea>
#include <QTabBar>
#include <QTest>

#include "support/notation.h"
#include "window/preview/preview.h"

namespace sw::test {

Studio::Studio(const Level& level) {
    open(scratch.write("level.json", level));
}

Studio::Studio(const std::vector<Level>& pack) {
    open(scratch.writePack(pack));
}

void Studio::open(const QString& path) {
    // Without a desktop session there is no runtime folder or sound server, which Qt remarks on.
    QTest::failOnWarning(QRegularExpression("^(?!QStandardPaths|PulseAudio)"));
    window.openPack().load(path);
    // The machine that runs the tests may have a loudspeaker.
    window.preview().setOptions({.hasSound = false});
    window.showCharts(true);
    window.show();
    activate();
}

void Studio::activate() {
    // With no window manager, nobody gives the keyboard back after a dialog.
    if (!window.isActiveWindow()) window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window)) throw std::runtime_error("the window did not come up");
}

QString Studio::headline() {
    return part<QLabel>("headline").text();
}

QString Studio::tipWith(const QString& widget, const QString& words) {
    for (const Hotspot& spot : part<DrawnWidget>(widget).hotspots()) {
        if (spot.tip.contains(words)) return spot.tip;
    }
    return {};
}

QPointF Studio::spotWith(const QString& widget, const QString& words) {
    for (const Hotspot& spot : part<DrawnWidget>(widget).hotspots()) {
        if (spot.tip.contains(words)) return spot.box.center();
    }
    throw std::runtime_error(widget.toStdString() + " shows nothing about " + words.toStdString());
}

QString Studio::tipAt(QPointF onCanvas) {
    QString tip;
    for (const Hotspot& spot : canvas().hotspots()) {
        if (spot.box.adjusted(-4, -4, 0, 0).contains(onCanvas)) tip = spot.tip;
    }
    return tip;
}

std::string Studio::sortLetters() {
    sort::Level level = *window.context().levelAs<sort::Level>();
    for (sort::Container& container : level.containers) {
        for (ColorId& item : container.items) item = *paletteOf(8).find(level.info.palette.name(item));
    }
    return lettersOf(sort::Board(level));
}

void Studio::click(const QWidget& widget, QPointF at) {
    for (QScrollArea* area : window.findChildren<QScrollArea*>()) {
        if (!area->widget() || !area->widget()->isAncestorOf(&widget)) continue;
        const QPoint spot = widget.mapTo(area->widget(), at.toPoint());
        area->ensureVisible(spot.x(), spot.y());
    }
    QTest::mouseMove(window.windowHandle(), inWindow(widget, at));
    QTest::mouseClick(window.windowHandle(), Qt::LeftButton, {}, inWindow(widget, at));
}

void Studio::clickSpot(const QString& widget, const QString& words) {
    click(part<DrawnWidget>(widget), spotWith(widget, words));
}

void Studio::clickTab(const QString& title) {
    QApplication::processEvents();
    for (const QTabBar* bar : window.findChildren<QTabBar*>()) {
        for (int tab = 0; bar->isVisible() && tab < bar->count(); ++tab) {
            if (bar->tabText(tab) == title) click(*bar, bar->tabRect(tab).center());
        }
    }
}

void Studio::hover(QPointF onCanvas) {
    QTest::mouseMove(window.windowHandle(), inWindow(canvas(), onCanvas));
    canvas().repaint();
}

void Studio::carry(QPointF from, QPointF to) {
    QTest::mousePress(window.windowHandle(), Qt::LeftButton, {}, inWindow(canvas(), from));
    hover((from + to) / 2);
    hover(to);
}

void Studio::release(QPointF at) {
    QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, {}, inWindow(canvas(), at));
}

void Studio::drag(QPointF from, QPointF to) {
    carry(from, to);
    release(to);
}

void Studio::drag(const QWidget& widget, QPointF from, QPointF to) {
    QTest::mousePress(window.windowHandle(), Qt::LeftButton, {}, inWindow(widget, from));
    for (const QPointF at : {(from + to) / 2, to})
        QTest::mouseMove(window.windowHandle(), inWindow(widget, at));
    QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, {}, inWindow(widget, to));
}

void Studio::command(const QString& text) const {
    for (const QAction* menu : window.menuBar()->actions()) {
        for (QAction* action : menu->menu()->actions()) {
            if (action->text().remove('&') == text) return action->trigger();
        }
    }
    throw std::runtime_error("no menu has " + text.toStdString());
}

void Studio::press(const QKeySequence& keys) {
    QApplication::processEvents();
    activate();
    QTest::keySequence(window.windowHandle(), keys);
    QApplication::processEvents();
}

void Studio::settle() {
    if (!QTest::qWaitFor([this] { return window.isSettled(); }, 60'000))
        throw std::runtime_error("the window did not settle");
    QApplication::processEvents();
}

}  // namespace sw::test
