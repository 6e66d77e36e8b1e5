#include "support/paint/typeface.h"

#include <QDir>
#include <QFontDatabase>
#include <QGuiApplication>

namespace sw {

void useOwnTypeface() {
    for (const QFileInfo& file : QDir(":/fonts").entryInfoList())
        QFontDatabase::addApplicationFont(file.filePath());
    QFont font("Inter");
    font.setPixelSize(13);
    QGuiApplication::setFont(font);
}

}  // namespace sw
