#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include <QString>
#include <QStringDecoder>

namespace sw {

/// UTF-8, or what a byte order mark names, with "\n" between its lines. Throws FormatError.
QString textOf(std::string_view bytes);

/// The same for a file that is too large to hold: the stretch of it that is being read, as UTF-8.
class TextWindow {
public:
    /// Fills the buffer with up to so many bytes, and returns how many; 0 at the end.
    using Source = std::function<qint64(char*, qint64)>;
    /// No row or record may be longer.
    static constexpr std::size_t kAheadBytes = 1 << 20;

    explicit TextWindow(Source source) : source_(std::move(source)) {}

    /// At least `kAheadBytes`, unless the text ends sooner. It holds until the next call. Throws FormatError.
    std::string_view ahead();
    void skip(std::size_t bytes);
    /// Whether `ahead` has given all that is left.
    bool reachesTheEnd() const { return hasEnded_; }
    /// Of the first byte ahead, from 1.
    int line() const { return line_; }

private:
    void readPiece();

    Source source_;
    std::string text_;
    std::size_t at_ = 0;
    int line_ = 1;
    std::optional<QStringDecoder> decoder_;
    QStringEncoder encoder_{QStringEncoder::Utf8};
    bool isUtf8_ = true;
    bool endedInReturn_ = false;
    bool hasEnded_ = false;
};

}  // namespace sw
