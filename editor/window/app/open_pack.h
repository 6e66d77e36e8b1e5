#pragma once

#include <functional>
#include <memory>

#include <QObject>

#include "pack/document/recovery.h"
#include "window/app/outside_changes.h"
#include "window/dialogs/background_export.h"

namespace sw {

/// The pack that the window has open, and the dialogs that keep its changes from being lost.
class OpenPack : public QObject {
    Q_OBJECT

public:
    OpenPack(QWidget& window, PackContext& context);

    PackDocument& pack() const { return *pack_; }
    GameLink& game() { return game_; }
    /// Asks nothing. Throws FileError, and then keeps the pack that was open.
    void load(const QString& path);
    /// Asks nothing.
    void replace(std::unique_ptr<PackDocument> pack);

    // The user's commands: each asks what it must, and reports what fails.
    bool startNew();
    void open(const QString& path);
    void chooseFile();
    void chooseFolder();
    /// Adds copies of the levels at these paths.
    void addLevels(const QStringList& paths);
    /// Into the open pack, or into a new one in place of the sample.
    void import(const QStringList& paths);
    void exportToGame();
    void getChangesFromGame();
    void askQuestions();
    void share();
    bool save();
    bool saveAs();
    /// Offers to save changes, and sees an export on save to its end; false if the user would rather stay.
    bool mayLeave();
    /// Offers what earlier studios left unsaved; true if some of it is open now.
    bool offerRecovery();
signals:
    void noted(const QString& text);
    /// Why unsaved work has no recovery copy; empty once that is over.
    void recoveryFailed(const QString& why);

private:
    void handInTyping();
    void noteAsRecent() const;

    QWidget& window_;
    PackContext& context_;
    std::unique_ptr<PackDocument> pack_;
    Recovery recovery_;
    OutsideChanges outside_;
    GameLink game_;
    BackgroundExport exporting_;
};

}  // namespace sw
