#include "exchange/palettes/swatch_exchange.h"

#include <cmath>

#include <QString>
#include <QtEndian>

#include "json/format_error.h"

namespace sw {

namespace {

constexpr quint16 kColorBlock = 1;
/// Bradford's adaptation from D50, the white of Adobe's Lab, to D65.
constexpr Matrix kToD65{{{0.9554734527, -0.0230985369, 0.0632593087},
                         {-0.0283697070, 1.0099954580, 0.0210413990},
                         {0.0123140017, -0.0205076964, 1.3303659366}}};

class Bytes {
public:
    Bytes(std::string_view rest, std::size_t offset) : rest_(rest), offset_(offset) {}

    std::string_view take(std::size_t count) {
        if (count > rest_.size()) fail("the file ends too early; was it cut off?");
        offset_ += count;
        return std::exchange(rest_, rest_.substr(count)).substr(0, count);
    }

    Bytes block(std::size_t count) {
        const std::size_t start = offset_;
        return {take(count), start};
    }

    template <class Number>
    Number number() {
        return qFromBigEndian<Number>(&take(sizeof(Number)).front());
    }

    double channel() {
        const auto value = number<float>();
        if (!std::isfinite(value)) fail("a color's value is not a number");
        return value;
    }

    [[noreturn]] void fail(const std::string& cause) const {
        throw FormatError("byte " + std::to_string(offset_), cause);
    }

private:
    std::string_view rest_;
    std::size_t offset_;
};

Rgb fromLab(double lightness, double a, double b) {
    const auto expand = [](double value) {
        return value > 6.0 / 29 ? value * value * value : (value - 4.0 / 29) * 108 / 841;
    };
    const double y = (lightness + 16) / 116;
    return toRgb(fromXyz(
        transformed(kToD65, {0.96430 * expand(y + a / 500), expand(y), 0.82510 * expand(y - b / 200)})));
}

Swatch readSwatch(Bytes block) {
    QString name;
    for (int left = block.number<quint16>(); left > 0; --left) name += QChar(block.number<quint16>());
    const std::string_view model = block.take(4);
    const int channels = model == "Gray"                      ? 1
                         : model == "CMYK"                    ? 4
                         : model == "RGB " || model == "LAB " ? 3
                                                              : 0;
    if (channels == 0) block.fail("the color model is not RGB, Lab, Gray or CMYK");
    std::array<double, 4> values{};
    for (int channel = 0; channel < channels; ++channel) values.at(channel) = block.channel();
    const auto [first, second, third, black] = values;
    return {name.remove(QChar()).toStdString(),
            model == "LAB " ? fromLab(100 * first, second, third)
            : model == "CMYK"
                ? fromShares((1 - first) * (1 - black), (1 - second) * (1 - black), (1 - third) * (1 - black))
            : model == "Gray" ? fromShares(first, first, first)
                              : fromShares(first, second, third)};
}

}  // namespace

std::vector<Swatch> readSwatchExchange(std::string_view bytes) {
    Bytes file(bytes, 0);
    if (file.take(4) != "ASEF")
        throw FormatError("byte 0",
                          "not an Adobe Swatch Exchange file; from Aseprite, save the palette as .gpl");
    file.take(4);
    std::vector<Swatch> swatches;
    for (auto blocks = file.number<quint32>(); blocks > 0; --blocks) {
        const auto type = file.number<quint16>();
        const Bytes block = file.block(file.number<quint32>());
        if (type == kColorBlock) swatches.push_back(readSwatch(block));
    }
    return swatches;
}

}  // namespace sw
