#pragma once

#include <QUndoStack>

#include "pack/document/undo_step.h"
#include "support/files/text_file.h"
#include "support/files/theme_file.h"

namespace sw {

/// A pack's theme file. Its value is immutable, like a level's.
class ThemeDocument : public QObject {
    Q_OBJECT

public:
    /// Reads the file. For one that cannot be read, the built-in theme stands in.
    explicit ThemeDocument(QString path);
    /// A theme that has no file yet. Its assets' paths must be absolute.
    ThemeDocument(QString path, Theme theme);

    const PackTheme& contents() const { return contents_; }
    const QString& path() const { return path_; }
    QUndoStack& undoStack() { return undoStack_; }
    bool isModified() const { return contents_.error.isEmpty() && !undoStack_.isClean(); }
    /// The theme with absolute paths to its assets.
    Theme portable() const;

    void edit(const QString& action, Theme theme, Stroke stroke = Stroke::None);

    bool hasChangedOnDisk() const { return digestOfFile(path_) != digest_; }
    /// Takes what the file holds now, as a step that can be undone.
    void reload();
    /// Takes what its images and font hold now. That is no edit.
    void reloadAssets();
    /// Lets the next save replace what the file holds now.
    void overrideDisk();
    /// Of the file as it was last read or written.
    const QByteArray& diskDigest() const { return digest_; }
    /// Puts unsaved work back, with the `diskDigest` of the time when it was done.
    void restore(const QString& action, Theme unsaved, const QByteArray& digestThen);

    /// Throws FileError, and then keeps the work. It never replaces a file that cannot be read.
    void save(const QString& packFolder);

signals:
    void changed();

private:
    void swapIn(const QString& action, PackTheme contents, Stroke stroke = Stroke::None);

    QString path_;
    QByteArray digest_;
    PackTheme contents_;
    QUndoStack undoStack_;
};

}  // namespace sw
