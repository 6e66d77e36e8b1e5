#pragma once

#include <string_view>

#include <QString>
#include <QStringDecoder>

class QIODevice;

namespace sw {

/// UTF-8, or what a byte order mark names, with "\n" between its lines. Throws FormatError.
QString textOf(std::string_view bytes);

/// The same for a file that is too large to hold, a piece at a time.
class TextPieces {
public:
    explicit TextPieces(QIODevice& file);

    /// Empty only at the end. Throws FormatError.
    QString next();

private:
    QIODevice& file_;
    QStringDecoder decoder_;
    qint64 lines_ = 0;
    bool endedInReturn_ = false;
};

}  // namespace sw
