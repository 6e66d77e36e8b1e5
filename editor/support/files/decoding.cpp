#include "support/files/decoding.h"

#include <utility>

#include <QIODevice>

#include "json/format_error.h"

namespace sw {

namespace {

constexpr qint64 kPieceBytes = 1 << 18;

QStringDecoder::Encoding encodingOf(QByteArrayView start) {
    return QStringDecoder::encodingForData(start).value_or(QStringDecoder::Utf8);
}

QString withPlainLines(QString text, const QStringDecoder& decoder, qint64 linesBefore) {
    text.replace("\r\n", "\n").replace('\r', '\n');
    if (decoder.hasError())
        throw FormatError(
            "line " + std::to_string(linesBefore +
                                     text.left(text.indexOf(QChar::ReplacementCharacter)).count('\n') + 1),
            std::string("the text is not valid ") + decoder.name() +
                ", as happens with a Windows code page; save it as UTF-8 (in Excel, as \"CSV UTF-8\")");
    return text;
}

}  // namespace

QString textOf(std::string_view bytes) {
    QStringDecoder decoder(encodingOf(bytes), QStringDecoder::Flag::Stateless);
    return withPlainLines(decoder(bytes), decoder, 0);
}

TextPieces::TextPieces(QIODevice& file) : file_(file), decoder_(encodingOf(file.peek(4))) {}

QString TextPieces::next() {
    for (QByteArray bytes; !(bytes = file_.read(kPieceBytes)).isEmpty();) {
        QString text = decoder_(bytes);
        if (std::exchange(endedInReturn_, text.endsWith('\r')) && text.startsWith('\n')) text.remove(0, 1);
        text = withPlainLines(std::move(text), decoder_, lines_);
        lines_ += text.count('\n');
        if (!text.isEmpty()) return text;
    }
    return {};
}

}  // namespace sw
