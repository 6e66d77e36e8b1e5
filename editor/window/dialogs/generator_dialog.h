#pragma once

#include <QDialog>
#include <QSet>

#include "window/context/pack_context.h"
#include "window/dialogs/order_form.h"

class QLabel;
class QListWidget;
class QProgressBar;
class QPushButton;

namespace sw {

class PropertyEditor;

/// Makes levels in the background, and shows them in a gallery to choose from.
class GeneratorDialog : public QDialog {
    Q_OBJECT

public:
    GeneratorDialog(QWidget& parent, PackContext& pack, GameEditors games);

    std::vector<Level> chosenLevels() const;

private:
    void start();
    void take(const Attempt& made);
    void finish(const QString& remark);
    void countChosen();

    PackContext& pack_;
    OrderForm order_;
    PropertyEditor* form_;
    QListWidget* gallery_;
    QProgressBar* progress_;
    QLabel* remark_;
    QPushButton* run_;
    QPushButton* add_;
    /// One for each item of the gallery.
    std::vector<Level> levels_;
    bool isRunning_ = false;
    /// Whether the order is the one that was last run, so that another run wants another seed.
    bool isSpent_ = false;
    JobSlot job_{Lane::Visible};
};

}  // namespace sw
