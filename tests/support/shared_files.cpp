#include "support/shared_files.h"

#include <QFile>
#include <QJsonDocument>

#include "level/level_format.h"

namespace sw::test {
namespace {

QByteArray contentsOf(const QString& name) {
    QFile file(sharedPath("levels/" + name));
    if (!file.open(QFile::ReadOnly) || file.size() == 0)
        throw std::runtime_error("cannot read " + file.fileName().toStdString());
    return file.readAll();
}

}  // namespace

bool hasSharedFiles() {
    return QFile::exists(sharedPath("levels"));
}

QString sharedPath(const QString& name) {
    return SHARED_FOLDER "/" + name;
}

QList<QJsonObject> sharedRows(const QString& name) {
    QList<QJsonObject> rows;
    for (const QByteArray& line : contentsOf(name).trimmed().split('\n'))
        rows << QJsonDocument::fromJson(line).object();
    return rows;
}

Level levelOf(const QJsonObject& row) {
    return readLevel(QJsonDocument(row["level"].toObject()).toJson().toStdString());
}

Level hiveLevel() {
    return readLevel(contentsOf("hive-61.json").toStdString());
}

sort::Level withRules(sort::Level level, const QString& pair) {
    level.rules.move = pair.startsWith("run") ? sort::MoveRule::Run : sort::MoveRule::Single;
    level.rules.win = pair.endsWith("full") ? sort::WinRule::Full : sort::WinRule::Uniform;
    return level;
}

}  // namespace sw::test
