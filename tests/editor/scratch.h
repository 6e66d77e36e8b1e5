#pragma once

#include <QJsonObject>
#include <QTemporaryDir>

#include "level/level.h"

namespace sw::test {

/// A folder that is gone after the test.
class Scratch {
public:
    QString path(const QString& name = {}) const { return folder_.filePath(name); }
    /// These return the file's path.
    QString write(const QString& name, const QByteArray& bytes) const;
    QString write(const QString& name, const Level& level) const;
    /// As 1.json, 2.json and so on, with their `pack.json`. Returns the folder.
    QString writePack(const std::vector<Level>& levels) const;
    QByteArray read(const QString& name) const;

private:
    QTemporaryDir folder_;
};

struct Outcome {
    /// -1 after a crash.
    int exit = 0;
    QString output;
    QString errors;

    QList<QJsonObject> lines() const;
};

/// Runs one of the built programs, with its user data in a folder of its own. `settings` are NAME=VALUE.
Outcome runProgram(const QString& name, const QStringList& arguments, const QStringList& settings = {});

}  // namespace sw::test
