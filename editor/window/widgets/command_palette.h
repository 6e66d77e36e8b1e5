#pragma once

#include <QDialog>

#include "window/widgets/property_list.h"

class QMenuBar;
class QTreeWidget;

namespace sw {

/// Finds any command of the menus, or a setting, by a few of its letters.
class CommandPalette : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(sw::CommandPalette)

public:
    explicit CommandPalette(QMenuBar& menus);

    /// `show` gets the label of the row that is chosen.
    void addSettings(const QString& place, const std::vector<PropertyList::Row>& rows,
                     const std::function<void(const QString&)>& show);
    /// Null for the last row, which asks for the words to be looked up.
    std::function<void()> chosen() const;
    const QString& words() const { return words_; }

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Command {
        std::function<void()> run;
        QString name;
        QString menu;
        QString keys;
        /// A setting is also found by its heading and its choices.
        QString otherWords;
    };

    void gather(const QList<QAction*>& actions, const QString& menu);
    void search(const QString& text);

    std::vector<Command> commands_;
    QTreeWidget* list_;
    QString words_;
};

}  // namespace sw
