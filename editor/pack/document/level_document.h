#pragma once

#include <memory>

#include <QObject>
#include <QUndoStack>

#include "level/level.h"
#include "pack/document/undo_step.h"

namespace sw {

/// One open level. Its value is immutable, so a background job can hold it while edits go on.
class LevelDocument : public QObject {
    Q_OBJECT

public:
    /// Reads the file. One that cannot be read gives a document with an error and no level.
    explicit LevelDocument(QString path);
    /// A level that has no file yet.
    LevelDocument(QString path, Level level);

    const std::shared_ptr<const Level>& level() const { return contents_.level; }
    const QString& error() const { return contents_.error; }
    const QString& path() const { return path_; }
    QString name() const;
    QUndoStack& undoStack() { return undoStack_; }
    bool isModified() const { return level() && !undoStack_.isClean(); }

    /// One undo step. A stored optimum, and a stored solution that no longer wins, go with the
    /// gameplay that they were for.
    void editGameplay(const QString& action, Level level, Stroke stroke = Stroke::None);
    /// One undo step, for a change that leaves every move's outcome as it was.
    void editDetails(const QString& action, Level level, Stroke stroke = Stroke::None);

    /// Whether the file holds something else than when it was last read or written.
    bool hasChangedOnDisk() const;
    /// Takes what the file holds now, as a step that can be undone.
    void reload();
    /// Lets the next save replace what the file holds now.
    void overrideDisk();
    /// Of the file as it was last read or written.
    const QByteArray& diskDigest() const { return digest_; }
    /// Puts unsaved work back, with the `diskDigest` of the time when it was done.
    void restore(const QString& action, Level unsaved, const QByteArray& digestThen);

    /// Throws FileError, and then keeps the work. It never replaces a file that cannot be read.
    void save();
    /// Records that the level, as it is now, has been written to this file.
    void markSavedAt(const QString& path);

signals:
    void changed();

private:
    struct Contents {
        std::shared_ptr<const Level> level;
        QString error;
    };

    Contents read();
    void swapIn(const QString& action, Contents contents, Stroke stroke = Stroke::None);

    QString path_;
    /// Of the file's bytes; empty if there were none to read.
    QByteArray digest_;
    Contents contents_;
    QUndoStack undoStack_;
};

}  // namespace sw
