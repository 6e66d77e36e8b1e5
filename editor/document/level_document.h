#pragma once

#include <memory>

#include <QObject>
#include <QUndoStack>

#include "rules/level.h"

namespace sw {

/// One open level. Its value is immutable, so a background job can hold it while edits go on.
class LevelDocument : public QObject {
    Q_OBJECT

public:
    /// Reads the file. One that cannot be read gives a document with an error and no level.
    explicit LevelDocument(QString path);
    /// A level that has no file yet.
    LevelDocument(QString path, Level level);

    const std::shared_ptr<const Level>& level() const { return level_; }
    const QString& error() const { return error_; }
    const QString& path() const { return path_; }
    QString name() const;
    QUndoStack& undoStack() { return undoStack_; }
    bool isModified() const { return !undoStack_.isClean(); }

    /// One undo step. A stored optimum, and a stored solution that no longer wins, go with the
    /// gameplay that they were for.
    void editGameplay(const QString& action, Level level);
    /// One undo step, for a change that leaves every move's outcome as it was.
    void editDetails(const QString& action, Level level);

    /// Throws FileError, and then keeps the work.
    void save();
    /// Records that the level, as it is now, has been written to this file.
    void markSavedAt(const QString& path);

signals:
    void changed();

private:
    class Swap;

    QString path_;
    QString error_;
    std::shared_ptr<const Level> level_;
    QUndoStack undoStack_;
};

}  // namespace sw
