#include <cmath>

#include <QCheckBox>

#include "pack/analysis/result_cache.h"
#include "studio.h"
#include "support/notation.h"
#include "support/paint/thumbnail.h"
#include "support/suite.h"
#include "window/preview/frame_export.h"
#include "window/preview/phone_screen.h"
#include "window/preview/preview.h"

using namespace sw;
using namespace sw::test;
using hex::Coord;

namespace {

/// 19 cells, with one stack off every axis, on (2, -1).
hex::Level flatLevel() {
    hex::Level level = hexRow("A", "B/B/B", 10);
    level.cells.clear();
    for (const Coord at : hex::hexagon(2))
        level.cells.push_back({at, at == Coord{2, -1} ? stackOf("A") : Stack()});
    level.flatTop = true;
    return level;
}

QPointF placeOf(Coord cell) {
    return {1.5 * cell.q, std::sqrt(3.0) * (cell.r + cell.q / 2.0)};
}

Coord stackIn(Studio& studio) {
    return std::ranges::find_if(studio.window.context().levelAs<hex::Level>()->cells,
                                [](const hex::Cell& cell) { return !cell.stack.empty(); })
        ->at;
}

}  // namespace

class FlatTopTest : public QObject {
    Q_OBJECT

private slots:
    void theCanvasDrawsAndPicksCellsWhereTheFormatSays() {
        Studio studio(flatLevel());
        Canvas& canvas = studio.canvas();
        const QPointF origin = *canvas.centerOf(Coord{});
        const double radius = (canvas.centerOf(Coord{1, 0})->x() - origin.x()) / 1.5;
        for (const Coord cell : hex::hexagon(2)) {
            const QPointF center = origin + placeOf(cell) * radius;
            QVERIFY(QLineF(*canvas.centerOf(cell), center).length() < 0.01);
            // In the left corner, which a pointy cell does not reach.
            studio.click(canvas, center - QPointF(0.92 * radius, 0));
            QCOMPARE(studio.window.context().toolbox().selection(), Parts{cell});
        }
        studio.drag(origin + placeOf({2, -1}) * radius, origin + placeOf({-2, 2}) * radius);
        QCOMPARE(stackIn(studio), (Coord{-2, 2}));
    }

    void keysGoTheWayThatTheBoardIsShown() {
        Studio studio(flatLevel());
        studio.click(studio.canvas(), *studio.canvas().centerOf(Coord{2, -1}));
        studio.press(Qt::CTRL | Qt::Key_Up);
        QCOMPARE(stackIn(studio), (Coord{2, -2}));
        for (const auto& [key, cell] :
             {std::pair(Qt::Key_Down, Coord{2, -1}), {Qt::Key_Left, {1, -1}}, {Qt::Key_Left, {0, 0}}}) {
            studio.press(key);
            QCOMPARE(studio.window.context().toolbox().selection(), Parts{cell});
        }
        const QPointF before = placeOf(stackIn(studio));
        studio.press(Qt::Key_X);
        QCOMPARE(placeOf(stackIn(studio)), QPointF(-before.x(), before.y()));
        studio.press(Qt::Key_Y);
        QCOMPARE(placeOf(stackIn(studio)), -before);
    }

    void theRowTurnsPicturesAndNothingThatIsKnownOfTheLevel() {
        hex::Level level = hexRow("A", "AAAAAAAAA", 10);
        level.cells.push_back({{1, 0}});
        level.info.optimalMoves = 1;
        Studio studio(level);
        studio.click(studio.part<QCheckBox>("Flat tops"), {8, 8});
        const Level flat = *studio.window.context().level();
        QVERIFY(std::get<hex::Level>(flat).flatTop);
        QCOMPARE(infoOf(flat).optimalMoves, 1);
        QCOMPARE(fingerprintOf(flat), fingerprintOf(level));
        QCOMPARE(formDigestOf(flat), formDigestOf(level));
        QCOMPARE(ResultCache::keyOf(flat), ResultCache::keyOf(level));
        QVERIFY(thumbnailOf(flat, defaultTheme(), {80, 80}, 1) !=
                thumbnailOf(level, defaultTheme(), {80, 80}, 1));

        const auto still = [&] {
            LevelContext& context = studio.window.context();
            exportStill(context, {context.colors(), {{200, 300}, 1, 30}}, studio.scratch.path("still.png"));
            return QImage(studio.scratch.path("still.png"));
        };
        const QImage turned = still();
        studio.press(QKeySequence::Undo);
        QVERIFY(still() != turned);
    }

    void thePhoneShowsTheCellsThereAndAStackLandsUnderTheFinger() {
        Studio studio(flatLevel());
        studio.press(Qt::Key_P);
        PhoneScreen& screen = *studio.window.preview().phone();
        const motion::Stage stage = studio.window.context().playhead().clip()->stage();
        const std::vector<Coord> cells = hex::hexagon(2);
        const motion::Vec3 tray = stage.placeOf(static_cast<int>(cells.size()), 0);
        for (std::size_t cell = 0; cell < cells.size(); ++cell) {
            const motion::Vec3 foot = stage.piles[cell].foot;
            QVERIFY(QLineF({foot.x, foot.z}, placeOf(cells[cell])).length() < 1e-4);
            QVERIFY(tray.z > foot.z + 3);
        }
        QTRY_VERIFY(screen.isVisible());
        screen.grabNow();
        const auto pixelOf = [&](motion::Vec3 point) {
            return screen.mapTo(&studio.window, pointOf(screen.camera().project(point)).toPoint());
        };
        const QPoint pointer = pixelOf(stage.piles[0].foot) + QPoint(0, qRound(38 * screen.dp()));
        QTest::mousePress(studio.window.windowHandle(), Qt::LeftButton, {}, pixelOf(tray));
        QTest::mouseMove(studio.window.windowHandle(), pointer);
        QTest::qWait(200);
        QTest::mouseRelease(studio.window.windowHandle(), Qt::LeftButton, {}, pointer);
        QCOMPARE(studio.window.context().playhead().line(), (Line{hex::Move{0, cells[0]}}));
    }
};

SW_SUITE(FlatTopTest);
#include "flat_top_test.moc"
