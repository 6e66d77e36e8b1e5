#include "files/decoding.h"

#include <QTextStream>

namespace sw {

QString textOf(std::string_view bytes) {
    return QTextStream(QByteArrayView(bytes).toByteArray())
        .readAll()
        .replace("\r\n", "\n")
        .replace('\r', '\n');
}

}  // namespace sw
