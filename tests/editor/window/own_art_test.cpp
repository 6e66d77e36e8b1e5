#include <QCheckBox>
#include <QDialog>
#include <QDropEvent>
#include <QListWidget>
#include <QMimeData>
#include <QPainter>
#include <QPushButton>

#include "../sample_model.h"
#include "level/level_format.h"
#include "studio.h"
#include "support/notation.h"
#include "support/paint/thumbnail.h"
#include "support/suite.h"
#include "window/preview/scene_view.h"
#include "window/theme/theme_menu.h"
#include "window/theme/theme_page.h"

using namespace sw;
using namespace sw::test;

namespace {

constexpr QSize kPortrait{200, 300};

/// A level at rest, unlit, so that colors are exact.
class Portraits {
public:
    Portraits() {
        view_.setAttribute(Qt::WA_DontShowOnScreen);
        view_.resize(kPortrait);
        view_.show();
        view_.setInMotion(true);
    }

    QImage of(const Level& level, const Theme& theme) {
        playhead_.setFeel(theme.feel);
        playhead_.setLevel(std::make_shared<const Level>(level));
        view_.setLook({.colors = theme.colorsFor(infoOf(level).palette),
                       .isLit = false,
                       .theme = std::make_shared<const Theme>(theme)});
        view_.aimAt(playhead_);
        view_.present(playhead_);
        return view_.grabFramebuffer();
    }

private:
    Playhead playhead_;
    SceneView view_;
};

QImage flatPictureOf(const Level& level, const Theme& theme) {
    QImage image(kPortrait, QImage::Format_RGB32);
    image.fill(Qt::black);
    QPainter painter(&image);
    drawInScene(painter, image.rect(), level, theme);
    return image;
}

QPolygon pixelsNear(const QImage& image, QRgb color, int tolerance = 2) {
    QPolygon pixels;
    for (int index = 0; index < image.width() * image.height(); ++index) {
        const QPoint at(index % image.width(), index / image.width());
        const QRgb own = image.pixel(at);
        if (std::max({std::abs(qRed(own) - qRed(color)), std::abs(qGreen(own) - qGreen(color)),
                      std::abs(qBlue(own) - qBlue(color))}) <= tolerance)
            pixels << at;
    }
    return pixels;
}

/// Of the pixels that show the red piece without the mark: those that are the same with it.
double shareLeftOfRed(const Level& plain, const Level& marked, Theme theme,
                      const std::function<QImage(const Level&, const Theme&)>& draw) {
    const QImage before = draw(plain, theme);
    const QImage after = draw(marked, theme);
    theme.colors[1].color = Rgb::of(0x00ff00);
    const QImage recolored = draw(plain, theme);
    int shown = 0;
    int left = 0;
    for (int index = 0; index < before.width() * before.height(); ++index) {
        const QPoint at(index % before.width(), index / before.width());
        if (qGreen(recolored.pixel(at)) - qGreen(before.pixel(at)) < 100) continue;
        ++shown;
        left += after.pixel(at) == before.pixel(at);
    }
    return shown < 100 ? 0 : 1.0 * left / shown;
}

Level tubesWith(const QString& keys) {
    return readLevel(
        QString(
            R"({"format": 2, "kind": "sort", "containers": [{"capacity": 2, "items": ["red", "blue"]%1},)"
            R"({"capacity": 2, "items": ["amber", "green"], "keys": [{"at": 0, "name": "gold"}]}, {"capacity": 2}]})")
            .arg(keys.isEmpty() ? "" : ", " + keys)
            .toStdString());
}

Level cellsWith(const QString& keys) {
    return readLevel(
        QString(
            R"({"format": 2, "kind": "hex", "goal": {"tiles": 9}, "queue": [["blue"]], "cells": [{"q": 1, "r": 0},)"
            R"({"q": 0, "r": 0, "stack": ["red", "red", "red"]%1}]})")
            .arg(keys.isEmpty() ? "" : ", " + keys)
            .toStdString());
}

/// Takes the use that the dialog offers.
void dropOn(QWidget& page, const QString& path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    bool isAnswered = false;
    onNextDialog([&](QWidget& dialog) {
        QTest::mouseClick(&partOf<QPushButton>(dialog, "Use"), Qt::LeftButton);
        isAnswered = true;
    });
    QDragEnterEvent enter({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&page, &enter);
    QApplication::sendEvent(&page, &drop);
    QTRY_VERIFY(isAnswered);
}

}  // namespace

class OwnArtTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QTest::failOnWarning(QRegularExpression(".*")); }

    void noMarkChangesAPieceOrHidesMuchOfIt() {
        Portraits portraits;
        const auto in3d = [&](const Level& level, const Theme& theme) { return portraits.of(level, theme); };
        const auto check = [&](Level (*levelWith)(const QString&), const char* keys, const Theme& theme,
                               double least) {
            const double solid = shareLeftOfRed(levelWith({}), levelWith(keys), theme, in3d);
            const double flat = shareLeftOfRed(levelWith({}), levelWith(keys), theme, flatPictureOf);
            QVERIFY2(solid >= least && flat >= 0.7, qPrintable(QString("%1, skin %2: %3 in 3D, %4 flat")
                                                                   .arg(keys)
                                                                   .arg(static_cast<int>(theme.feel.skin))
                                                                   .arg(solid)
                                                                   .arg(flat)));
        };
        Theme theme = defaultTheme();
        for (const char* keys : {R"("ice": 2)", R"("lock": 5)", R"("grass": 2)", R"("blast": true)"})
            check(cellsWith, keys, theme, 0.7);
        for (const Skin skin : {Skin::Balls, Skin::Birds, Skin::Water, Skin::Nuts}) {
            theme.feel.skin = skin;
            for (const char* keys : {R"("lock": 1)", R"("lockColor": "amber")", R"("lockBy": [1, 2])",
                                     R"("lockKey": "gold")", R"("giveOnly": true)", R"("receiveOnly": true)"})
                check(tubesWith, keys, theme, 0.95);
            for (const char* keys :
                 {R"("bombs": [{"at": 0, "moves": 9}])", R"("keys": [{"at": 0, "name": "gold"}])"})
                check(tubesWith, keys, theme, 0.75);
        }
    }

    void aTextureShowsUprightAndOnlyTheChosenMaterialIsTinted() {
        const Scratch scratch;
        Portraits portraits;
        Theme theme = defaultTheme();
        theme.feel.skin = Skin::Birds;
        theme.colors[1].color = Rgb::of(0x8040c0);
        theme.colors[1].model = loadModel(SampleModel()
                                              .addBall({{"name", "Face"}}, plainImage(0x40c0c0, 0xc0c040))
                                              .add({{0, 2}, {1, 1}}, {{"name", "Hat"}}, plainImage(0x808080))
                                              .write(scratch, "a"));
        const Level level = sortLevel(2, "BA/-");
        const QImage plain = portraits.of(level, theme);
        QVERIFY(pixelsNear(plain, 0x40c0c0).size() > 30 && pixelsNear(plain, 0x808080).size() > 30);
        QVERIFY(pixelsNear(plain, 0x40c0c0).boundingRect().top() <
                pixelsNear(plain, 0xc0c040).boundingRect().top());
        QVERIFY(pixelsNear(plain, 0x2f7cf6).size() > 100);
        theme.colors[1].model.tinted = {"Hat"};
        const QImage tinted = portraits.of(level, theme);
        QCOMPARE(pixelsNear(tinted, 0x402060), pixelsNear(plain, 0x808080));
        QCOMPARE(pixelsNear(tinted, 0x40c0c0), pixelsNear(plain, 0x40c0c0));

        // Its shape would give away a piece that is face down.
        sort::Level hidden = sortLevel(2, "BA/-");
        hidden.containers[0].hidden = 1;
        QVERIFY(pixelsNear(portraits.of(hidden, theme), 0x40c0c0).empty());
    }

    void anImageOrAModelReplacesTheShelfThePanelAndEachMark() {
        const Scratch scratch;
        Portraits portraits;
        QVERIFY(plainImage(0xff00ff).save(scratch.path("a.png")));
        const std::map<std::string_view, Level> levels{
            {"shelf", tubesWith({})},
            {"panel", tubesWith({})},
            {"lock", tubesWith(R"("lock": 1)")},
            {"lockColor", tubesWith(R"("lockColor": "amber")")},
            {"lockBy", tubesWith(R"("lockBy": [1])")},
            {"lockKey", tubesWith(R"("lockKey": "gold")")},
            {"keys", tubesWith({})},
            {"bombs", tubesWith(R"("bombs": [{"at": 0, "moves": 9}])")},
            {"giveOnly", tubesWith(R"("giveOnly": true)")},
            {"receiveOnly", tubesWith(R"("receiveOnly": true)")},
            {"hidden", tubesWith(R"("hidden": [0])")},
            {"only", tubesWith(R"("only": "red")")},
            {"wood", cellsWith(R"("grass": 1}, {"q": 2, "r": 0, "wood": 2)")},
            {"ice", cellsWith(R"("ice": 1)")},
            {"grass", cellsWith(R"("blast": true}, {"q": 2, "r": 0, "grass": 1)")},
            {"blast", cellsWith(R"("blast": true)")},
            {"needs", cellsWith(R"("ice": 1, "needs": "red")")},
            {"ad", cellsWith(R"("blast": true}, {"q": 2, "r": 0, "ad": true)")}};
        for (const QString& path :
             {scratch.path("a.png"), SampleModel().addBall({}, plainImage(0xff00ff)).write(scratch, "a")}) {
            for (const AssetSlot& slot : commonAssetSlots()) {
                if (slot.group != "art" || (slot.kind == AssetKind::Image && path.endsWith("gltf"))) continue;
                Theme theme = defaultTheme();
                slot.in(theme) = loadAsset(slot.kind, path);
                slot.in(theme).tinted.emplace();
                QVERIFY2(pixelsNear(portraits.of(levels.at(slot.key), theme), 0xe020e0, 70).size() > 10,
                         qPrintable(slot.label + (" " + path)));
            }
        }
    }

    void aDroppedModelGoesToItsColorAndTheWindowSaysWhatItLeavesOut() {
        Studio studio{sortLevel(2, "AB/BA/-"), sortLevel(2, "AB/BA/-/-")};
        studio.press(QKeySequence("Ctrl+3"));
        const Scratch elsewhere;
        dropOn(studio.part<ThemePage>("Theme page"),
               SampleModel()
                   .addBall({{"name", "Skin"}}, plainImage(0x40c0c0))
                   .write(elsewhere, "blue", {{"extensionsUsed", QJsonArray{"KHR_materials_sheen"}}}));
        QTRY_VERIFY(studio.part<QListWidget>("Findings").item(0)->text().contains("KHR_materials_sheen"));
        QTest::keyClick(&studio.part<QCheckBox>("Tint “Skin”"), Qt::Key_Space);
        studio.press(QKeySequence::Save);
        const Asset saved = loadTheme(studio.scratch.path("themes/my-honey.json")).colors[0].model;
        QCOMPARE(saved.file, "blue.gltf");
        QCOMPARE(saved.tinted, std::vector<std::string>{"Skin"});
        QCOMPARE(saved.contents->model.materials.at(0).width, 8);
    }

    void aChangedThemeHasItsOwnNameAndIsInSwitchTo() {
        Studio studio{sortLevel(2, "AB/BA/-"), sortLevel(2, "AB/BA/-/-")};
        studio.press(QKeySequence("Ctrl+3"));
        QMenu& menu = *studio.part<ThemePage>("Theme page").menu()->actions().front()->menu();
        const auto switchTo = [&](const QString& name) {
            menu.popup({});
            const QList<QAction*> entries = menu.actions();
            const auto found = std::ranges::find(entries, name, &QAction::text);
            QVERIFY2(found != entries.end(), qPrintable(name));
            QTest::mouseClick(&menu, Qt::LeftButton, {}, menu.actionGeometry(*found).center());
        };
        const auto theme = [&] { return studio.window.context().theme(); };
        studio.enter("Hex", "2244aa");
        QCOMPARE(theme().name, "My Honey");
        switchTo("Honey");
        QCOMPARE(theme().colors[0].color, defaultTheme().colors[0].color);
        studio.enter("Hex", "3355bb");
        QCOMPARE(theme().name, "My Honey 2");
        switchTo("My Honey");
        QCOMPARE(theme().colors[0].color, Rgb::of(0x2244aa));
    }
};

SW_SUITE(OwnArtTest);
#include "own_art_test.moc"
