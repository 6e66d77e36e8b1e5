#pragma once

#include <QDialog>

class QLineEdit;
class QMenu;
class QMenuBar;
class QTreeWidget;

namespace sw {

/// Finds any command of the menus by a few of its letters.
class CommandPalette : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(sw::CommandPalette)

public:
    explicit CommandPalette(QMenuBar& menus);

    /// Null for the last row, which asks for the words to be looked up.
    QAction* chosen() const;
    const QString& words() const { return words_; }

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Command {
        QAction* action = nullptr;
        QString name;
        QString menu;
    };

    void gather(const QList<QAction*>& actions, const QString& menu);
    void search(const QString& text);

    std::vector<Command> commands_;
    QTreeWidget* list_;
    QString words_;
};

}  // namespace sw
