#include "scratch.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonDocument>
#include <QProcess>

#include "level/level_format.h"
#include "level/pack_format.h"
#include "support/files/text_file.h"

namespace sw::test {

QString Scratch::write(const QString& name, const QByteArray& bytes) const {
    writeTextFile(path(name), bytes.toStdString());
    return path(name);
}

QString Scratch::write(const QString& name, const Level& level) const {
    return write(name, QByteArray::fromStdString(writeLevel(level)));
}

QString Scratch::writePack(const std::vector<Level>& levels) const {
    PackManifest manifest;
    for (const Level& level : levels)
        write(QString::fromStdString(
                  manifest.levels.emplace_back(std::to_string(manifest.levels.size() + 1) + ".json")),
              level);
    write("pack.json", QByteArray::fromStdString(writeManifest(manifest)));
    return path();
}

QByteArray Scratch::read(const QString& name) const {
    return QByteArray::fromStdString(readTextFile(path(name)));
}

QList<QJsonObject> Outcome::lines() const {
    QList<QJsonObject> objects;
    for (const QString& line : output.split('\n', Qt::SkipEmptyParts))
        objects << QJsonDocument::fromJson(line.toUtf8()).object();
    return objects;
}

Outcome runProgram(const QString& name, const QStringList& arguments, const QStringList& settings) {
    const Scratch home;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* folder : {"XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"})
        environment.insert(folder, home.path());
    for (const QString& setting : settings)
        environment.insert(setting.section('=', 0, 0), setting.section('=', 1));
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(QDir(QCoreApplication::applicationDirPath()).filePath(name), arguments);
    const bool ended = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    // Windows ends its lines and writes its paths otherwise.
    process.setTextModeEnabled(true);
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(),
            QDir::fromNativeSeparators(process.readAllStandardError())};
}

}  // namespace sw::test
