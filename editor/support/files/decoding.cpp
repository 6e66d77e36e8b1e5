#include "support/files/decoding.h"

#include <cstring>
#include <utility>

#include <QIODevice>
#include <QStringDecoder>

#include "json/format_error.h"

namespace sw {

namespace {

constexpr qint64 kPieceBytes = 1 << 18;

QStringDecoder::Encoding encodingOf(QByteArrayView start) {
    return QStringDecoder::encodingForData(start).value_or(QStringDecoder::Utf8);
}

QString withPlainLines(QString text) {
    return std::move(text.replace("\r\n", "\n").replace('\r', '\n'));
}

[[noreturn]] void refuseEncoding(const QString& text, const QStringDecoder& decoder, qint64 firstLine) {
    const QString sound = withPlainLines(text.left(text.indexOf(QChar::ReplacementCharacter)));
    throw FormatError(
        "line " + std::to_string(firstLine + sound.count('\n')),
        std::string("the text is not valid ") + decoder.name() +
            ", as happens with a Windows code page; save it as UTF-8 (in Excel, as \"CSV UTF-8\")");
}

bool isAscii(const QByteArray& bytes) {
    // Eight at a time, with no early way out, which compilers make fast.
    std::uint64_t all = 0;
    for (qsizetype at = 0; at < bytes.size(); at += 8) {
        std::uint64_t word = 0;
        std::memcpy(&word, bytes.constData() + at, at + 8 <= bytes.size() ? 8 : bytes.size() - at);
        all |= word;
    }
    return (all & 0x8080808080808080) == 0;
}

int linesIn(std::string_view text) {
    int lines = 0;
    for (std::size_t at = text.find('\n'); at != std::string_view::npos; at = text.find('\n', at + 1))
        ++lines;
    return lines;
}

}  // namespace

QString textOf(std::string_view bytes) {
    QStringDecoder decoder(encodingOf(bytes), QStringDecoder::Flag::Stateless);
    const QString text = decoder(bytes);
    if (decoder.hasError()) refuseEncoding(text, decoder, 1);
    return withPlainLines(text);
}

std::string_view TextWindow::ahead() {
    if (!hasEnded_ && text_.size() - at_ < kAheadBytes) {
        text_.erase(0, std::exchange(at_, 0));
        while (!hasEnded_ && text_.size() < 4 * kAheadBytes) readPiece();
    }
    return std::string_view(text_).substr(at_);
}

void TextWindow::skip(std::size_t bytes) {
    line_ += linesIn(std::string_view(text_).substr(at_, bytes));
    at_ += bytes;
}

void TextWindow::readPiece() {
    QByteArray piece(kPieceBytes, Qt::Uninitialized);
    piece.truncate(source_(piece.data(), kPieceBytes));
    hasEnded_ = piece.isEmpty();
    if (!decoder_) {
        decoder_.emplace(encodingOf(piece));
        isUtf8_ = encodingOf(piece) == QStringDecoder::Utf8;
    }
    // Most exports are ASCII, which needs no decoding.
    if (!isUtf8_ || !isAscii(piece)) {
        const QString text = (*decoder_)(piece);
        if (decoder_->hasError()) refuseEncoding(text, *decoder_, line_ + linesIn(text_));
        piece = encoder_(text);
    }
    std::string_view rest(piece.constData(), piece.size());
    if (std::exchange(endedInReturn_, rest.ends_with('\r')) && rest.starts_with('\n')) rest.remove_prefix(1);
    for (std::size_t end = rest.find('\r'); end != std::string_view::npos; end = rest.find('\r')) {
        text_.append(rest.substr(0, end)).push_back('\n');
        rest.remove_prefix(end + (rest.substr(end).starts_with("\r\n") ? 2 : 1));
    }
    text_.append(rest);
}

}  // namespace sw
