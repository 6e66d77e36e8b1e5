#include "files/decoding.h"

#include <QStringDecoder>

#include "json/format_error.h"

namespace sw {

QString textOf(std::string_view bytes) {
    QStringDecoder decoder(QStringDecoder::encodingForData(bytes).value_or(QStringDecoder::Utf8),
                           QStringDecoder::Flag::Stateless);
    QString text = decoder(bytes);
    text.replace("\r\n", "\n").replace('\r', '\n');
    if (decoder.hasError())
        throw FormatError(
            "line " + std::to_string(text.left(text.indexOf(QChar::ReplacementCharacter)).count('\n') + 1),
            std::string("the text is not valid ") + decoder.name() +
                ", as happens with a Windows code page; save it as UTF-8 (in Excel, as \"CSV UTF-8\")");
    return text;
}

}  // namespace sw
