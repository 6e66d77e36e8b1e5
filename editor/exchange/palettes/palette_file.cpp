#include "exchange/palettes/palette_file.h"

#include <QRegularExpression>
#include <QSet>

#include "exchange/mapping/game_palette.h"
#include "exchange/mapping/unity_yaml.h"
#include "exchange/palettes/swatch_exchange.h"
#include "json/conflict_markers.h"
#include "support/files/decoding.h"
#include "support/files/text_file.h"
#include "support/files/theme_file.h"

namespace sw {

namespace {

/// Lines without the blank ones and the comments.
class Lines {
public:
    explicit Lines(std::string_view bytes) : lines_(textOf(bytes).split('\n')) {}

    std::optional<QString> next(const QString& commentStarts = {}) {
        while (read_ < lines_.size()) {
            QString line = lines_[read_++].trimmed();
            if (!line.isEmpty() && !commentStarts.contains(line[0])) return line;
        }
        return std::nullopt;
    }

    /// The last line as red, green and blue, then maybe opacity, then maybe a name.
    Swatch swatchOf(const QString& line, bool hasAlpha) const {
        static const QRegularExpression plain(R"(^(\d{1,3})\s+(\d{1,3})\s+(\d{1,3})(?:\s+(.*))?$)");
        static const QRegularExpression withAlpha(
            R"(^(\d{1,3})\s+(\d{1,3})\s+(\d{1,3})\s+\d{1,3}(?:\s+(.*))?$)");
        const QRegularExpressionMatch match = (hasAlpha ? withAlpha : plain).match(line);
        const auto channel = [&](int index) {
            if (!match.hasMatch() || match.captured(index).toInt() > 255)
                fail(hasAlpha ? "expected four numbers from 0 to 255"
                              : "expected three numbers from 0 to 255");
            return static_cast<std::uint8_t>(match.captured(index).toInt());
        };
        return {match.captured(4).toStdString(), {channel(1), channel(2), channel(3)}};
    }

    [[noreturn]] void fail(const std::string& cause) const {
        throw FormatError("line " + std::to_string(read_), cause);
    }

private:
    QStringList lines_;
    qsizetype read_ = 0;
};

void add(std::vector<Swatch>& swatches, Swatch swatch) {
    if (std::ssize(swatches) == kMaxSwatches)
        throw FormatError("", "more colors than the limit of " + std::to_string(kMaxSwatches));
    if (swatch.name.empty()) swatch.name = hexOf(swatch.color);
    swatches.push_back(std::move(swatch));
}

void readGimp(Lines lines, std::vector<Swatch>& swatches) {
    bool hasAlpha = false;
    while (const std::optional<QString> line = lines.next("#")) {
        if (line->startsWith("Channels:")) {
            hasAlpha = line->endsWith("RGBA");
        } else if (!line->startsWith("Name:") && !line->startsWith("Columns:")) {
            add(swatches, lines.swatchOf(*line, hasAlpha));
        }
    }
}

void readJasc(Lines lines, std::vector<Swatch>& swatches) {
    lines.next();
    bool isNumber = false;
    const int count = lines.next().value_or("").toInt(&isNumber);
    if (!isNumber) lines.fail("expected the number of colors");
    while (const std::optional<QString> line = lines.next())
        add(swatches, {"", lines.swatchOf(*line, false).color});
    if (count != std::ssize(swatches))
        lines.fail(QString("it announces %1 colors and has %2; was it cut off?")
                       .arg(count)
                       .arg(swatches.size())
                       .toStdString());
}

void readHexList(Lines lines, std::vector<Swatch>& swatches) {
    // Eight digits are Paint.NET's AARRGGBB; after a "#" they are CSS's RRGGBBAA.
    static const QRegularExpression value(
        "^(?:#([[:xdigit:]]{6})(?:[[:xdigit:]]{2})?|(?:[[:xdigit:]]{2})?([[:xdigit:]]{6}))\\s*(?:;.*)?$");
    qsizetype digits = 0;
    while (const std::optional<QString> line = lines.next(";")) {
        const QRegularExpressionMatch match = value.match(*line);
        if (!match.hasMatch()) lines.fail("expected a color as RRGGBB or AARRGGBB");
        if (std::exchange(digits, match.capturedEnd(2)) > match.capturedEnd(2) && match.hasCaptured(2))
            lines.fail("this color is shorter than the one before; was the file cut off?");
        add(swatches, {"", *parseHex((match.captured(1) + match.captured(2)).toStdString())});
    }
}

void readUnityPresets(std::string_view bytes, std::vector<Swatch>& swatches) {
    const YAML::Node presets = memberOf(readBehaviour(bytes), "m_Presets");
    if (!presets.IsSequence()) throw FormatError("", "the asset has no color presets");
    for (const YAML::Node& preset : presets) {
        const YAML::Node color = memberOf(preset, "m_Color");
        if (!color.IsMap())
            throw FormatError(placeOf(preset), "this preset has no color; was the file cut off?");
        add(swatches, {memberOf(preset, "m_Name").Scalar(),
                       fromShares(numberAt(color, "r"), numberAt(color, "g"), numberAt(color, "b"))});
    }
}

void readAssetColors(const QString& path, std::vector<Swatch>& swatches) {
    const QDir folder = QFileInfo(path).dir();
    for (const Swatch& swatch :
         swatchesIn(folder, findPalette(folder, QFileInfo(path).absoluteFilePath(), {}), {}))
        add(swatches, {"", swatch.color});
}

void readStrip(const QString& path, std::vector<Swatch>& swatches) {
    const Asset image = loadImage(path);
    QSet<std::uint32_t> seen;
    for (const std::uint32_t pixel : image.contents->pixels) {
        if (qAlpha(pixel) == 0 || seen.contains(pixel & RGB_MASK)) continue;
        seen << (pixel & RGB_MASK);
        add(swatches, {"", Rgb::of(pixel)});
    }
}

}  // namespace

std::vector<Swatch> loadPalette(const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    return readFileWith(
        [&](std::string_view bytes) {
            refuseConflictMarkers(bytes);
            std::vector<Swatch> swatches;
            if (suffix == "png") {
                readStrip(path, swatches);
            } else if (suffix == "ase") {
                for (Swatch& swatch : readSwatchExchange(bytes)) add(swatches, std::move(swatch));
            } else if (suffix == "colors") {
                readUnityPresets(bytes, swatches);
            } else if (suffix == "asset" || suffix == "prefab") {
                readAssetColors(path, swatches);
            } else if (Lines lines(bytes); suffix == "gpl" || suffix == "pal") {
                const std::string header = suffix == "gpl" ? "GIMP Palette" : "JASC-PAL";
                if (lines.next().value_or("").toStdString() != header)
                    lines.fail("expected \"" + header + "\"");
                (suffix == "gpl" ? readGimp : readJasc)(lines, swatches);
            } else {
                readHexList(lines, swatches);
            }
            if (swatches.empty()) throw FormatError("", "the palette has no colors");
            return swatches;
        },
        path);
}

void savePalette(const QString& path, const Theme& theme) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix != "gpl" && suffix != "hex")
        throw FileError(path, "a palette's name must end in .gpl or .hex");
    const auto oneLine = [](const std::string& name) { return QString::fromStdString(name).simplified(); };
    QString text = suffix == "gpl" ? "GIMP Palette\nName: " + oneLine(theme.name) + "\nColumns: 8\n#\n" : "";
    for (const ThemeColor& entry : theme.colors) {
        const auto [red, green, blue] = entry.color;
        text += (suffix == "gpl"
                     ? QString("%1 %2 %3\t").arg(red, 3).arg(green, 3).arg(blue, 3) + oneLine(entry.name)
                     : QString::fromStdString(hexOf(entry.color)).mid(1)) +
                "\n";
    }
    writeTextFile(path, text.toStdString());
}

}  // namespace sw
