#pragma once

#include <memory>

#include <QObject>

#include "document/pack_document.h"

namespace sw {

/// The pack that the window has open, and the dialogs that keep its changes from being lost.
class OpenPack : public QObject {
    Q_OBJECT

public:
    explicit OpenPack(QWidget& window) : window_(window) {}

    PackDocument& pack() const { return *pack_; }

    /// Asks nothing. Throws FileError, and then keeps the pack that was open.
    void load(const QString& path);

    // The user's commands: each asks what it must, and reports what fails.
    void startNew();
    void open(const QString& path);
    void chooseFile();
    void chooseFolder();
    bool save();
    bool saveAs();
    /// Offers to save changes; false if the user would rather stay.
    bool mayLeave();

signals:
    /// The last pack is alive until this returns.
    void replaced();

private:
    void replace(std::unique_ptr<PackDocument> pack);
    bool attempt(const QString& failure, const std::function<void()>& work);
    QString startingFolder() const;

    QWidget& window_;
    std::unique_ptr<PackDocument> pack_ = std::make_unique<PackDocument>();
};

}  // namespace sw
