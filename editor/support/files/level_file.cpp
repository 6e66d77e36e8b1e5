#include "support/files/level_file.h"

#include <QFileInfo>

#include "base/limits.h"
#include "level/level_format.h"
#include "support/files/text_file.h"

namespace sw {

Level loadLevel(const QString& path) {
    return readFileWith([](std::string_view text) { return readLevel(text); }, path);
}

void saveLevel(const QString& path, const Level& level) {
    const std::string text = writeLevel(level);
    if (text.size() > kMaxFileBytes) {
        throw FileError(
            path,
            QString("cannot be saved: it would be larger than the limit of %1 MB").arg(kMaxFileBytes >> 20));
    }
    writeTextFile(path, text);
}

QString fileNameOf(const QString& path) {
    return QFileInfo(path).completeBaseName();
}

QString displayNameOf(const Level& level, const QString& path) {
    const std::string& name = infoOf(level).name;
    return name.empty() ? fileNameOf(path) : QString::fromStdString(name);
}

}  // namespace sw
