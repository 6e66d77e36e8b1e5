#include <QJsonArray>

#include "../../scratch.h"
#include "exchange/palettes/atlas_labels.h"
#include "exchange/palettes/palette_file.h"
#include "support/files/text_file.h"
#include "support/files/theme_file.h"
#include "support/suite.h"
#include "theme/audit.h"
#include "theme/theme_format.h"

using namespace sw;
using namespace sw::test;

namespace {
QStringList hexesIn(const QString& path) {
    QStringList hexes;
    for (const Swatch& swatch : loadPalette(path)) hexes << QString::fromStdString(hexOf(swatch.color));
    return hexes;
}

QString errorOf(const std::function<void()>& work) {
    try {
        work();
    } catch (const FileError& error) {
        return error.what();
    }
    return {};
}

QByteArray cmykSwatch() {
    return QByteArray::fromHex(
        "41534546 00010000 00000001 0001 0000001c 0002 0041 0000 434d594b 00000000 3f800000 3f800000 "
        "3f000000 0002");
}
}  // namespace

class PaletteTest : public QObject {
    Q_OBJECT
private slots:
    void otherFormsReadAndWhatIsWrittenComesBack() {
        const Scratch scratch;
        QCOMPARE(hexesIn(scratch.write("a.ase", cmykSwatch())), QStringList{"#800000"});
        QCOMPARE(
            loadPalette(
                scratch.write("a.gpl", QByteArray("GIMP Palette\r\nChannels: RGBA\r\n1 2 3 255\t7 up\r\n")))
                .at(0)
                .name,
            "7 up");
        QImage strip(16, 8, QImage::Format_RGB32);
        strip.fill(0x102030);
        strip.setPixel(9, 0, 0xff405060);
        strip.save(scratch.path("a.png"));
        QCOMPARE(hexesIn(scratch.path("a.png")), (QStringList{"#102030", "#405060"}));
        for (const char* name : {"b.gpl", "b.hex"}) {
            savePalette(scratch.path(name), defaultTheme());
            QVERIFY(std::ranges::equal(loadPalette(scratch.path(name)), defaultTheme().colors, {},
                                       &Swatch::color, &ThemeColor::color));
        }
    }

    void truncatedAndOversizedFilesGetAClearError() {
        const Scratch scratch;
        for (int size = 4; size < cmykSwatch().size(); ++size)
            QVERIFY(errorOf([&] {
                        loadPalette(scratch.write("a.ase", cmykSwatch().first(size)));
                    }).contains("cut off"));
        for (const auto& [name, text, words] :
             {std::tuple("a.pal", QByteArray("JASC-PAL\n0100\n3\n1 2 3\n"), "announces 3"),
              {"a.gpl", "GIMP Palette\n1 2 3\n4 5", "a.gpl: line 3"},
              {"a.txt", "FF102030\nFF1020", "cut off"},
              {"a.hex", QByteArray("102030\n").repeated(1025), "limit of 1024"}})
            QVERIFY2(errorOf([&, file = name, bytes = text] {
                         loadPalette(scratch.write(file, bytes));
                     }).contains(words),
                     name);
        QImage wide(kMaxImageSide + 1, 8, QImage::Format_RGB32);
        wide.fill(0);
        for (const char* name : {"a.png", "a.jpg"}) {
            wide.save(scratch.path(name));
            QVERIFY(errorOf([&] { loadImage(scratch.path(name)); }).contains("limit of 4096"));
            QVERIFY(errorOf([&] {
                        loadImage(scratch.write(name, scratch.read(name).chopped(20)));
                    }).contains("cut off"));
        }
    }

    void theShippedThemesAreWholeAndPass() {
        QVERIFY(builtInThemePaths().size() >= 3);
        for (const QString& path : builtInThemePaths()) {
            const Theme theme = loadTheme(path);
            QVERIFY(theme.faults().empty() && theme.hasSameNamesAs(defaultTheme()));
            QCOMPARE(Audit(theme).weak.size(), 0);
            QCOMPARE(writeTheme(theme), readTextFile(path));
        }
        QCOMPARE(readTextFile(":/themes/honey.json"), writeTheme(defaultTheme()));
    }

    void unitysSpritesLabelAnAtlasAndAMissingOneIsNamed() {
        const Scratch scratch;
        QImage image(8, 8, QImage::Format_ARGB32);
        image.fill(Qt::white);
        image.save(scratch.path("a.png"));
        scratch.write("a.png.meta", QByteArray("TextureImporter:\n  spriteSheet:\n    sprites:\n    - name: "
                                               "blue\n      rect: {x: 1, y: 0, width: 4, height: 2}\n"));
        Theme theme = defaultTheme();
        theme.colors.resize(2);
        theme.atlas = loadImage(scratch.path("a.png"));
        theme.sprites = unityLabelsOf(theme.atlas);
        theme.bindSprites();
        QCOMPARE(theme.colors[0].sprite.box, (Box{1, 6, 4, 2}));
        QCOMPARE(theme.faults(), std::vector<std::string>{"The atlas has no sprite \"red\"."});
        scratch.write("a.png.meta",
                      QByteArray("TextureImporter:\n  spriteSheet:\n    sprites:\n      name: blue\n"));
        QVERIFY(errorOf([&] { unityLabelsOf(theme.atlas); }).contains("line 4: expected a list of sprites"));
    }

    void themeCheckGivesTheContractsKeys() {
        const Scratch scratch;
        const Outcome weak =
            runProgram("stackwright-cli",
                       {"theme", "check", scratch.write("a.hex", QByteArray("c0392b\n6b7a1e\n3579f6\n")),
                        "--json", "--fix", "errors"});
        QCOMPARE(weak.exit, 1);
        const QJsonObject line = weak.lines().value(0);
        QCOMPARE(line["colors"][2]["hex"], "#3579f6");
        QCOMPARE(line["closest"]["deutan"]["pair"], (QJsonArray{"#c0392b", "#6b7a1e"}));
        QVERIFY(line["closest"]["deutan"]["distance"].toDouble() < 0.04 &&
                line["closest"]["dim"]["distance"].toDouble() > 0.07);
        QCOMPARE(line["fix"]["errors"], 0);
        QCOMPARE(runProgram("stackwright-cli",
                            {"theme", "check",
                             scratch.write("t.json", QByteArray::fromStdString(writeTheme(defaultTheme())))})
                     .exit,
                 0);
        QCOMPARE(runProgram("stackwright-cli", {"theme", "check", scratch.path("none.gpl")}).exit, 2);
    }
};

SW_SUITE(PaletteTest);

#include "palette_test.moc"
