#pragma once

#include <QActionGroup>
#include <QMainWindow>

class QStackedWidget;

namespace sw {

/// Switches the window between the designer's docks and pages that take the whole of it.
class Workspaces : public QObject {
    Q_OBJECT

public:
    /// The stack's page at this moment is the designer's.
    Workspaces(QMainWindow& window, QStackedWidget& pages);

    void add(const QString& name, QWidget& page);
    /// After all that have one.
    void addWithoutSwitch(QWidget& page);
    void showPage(QWidget& page);
    void showDesign();
    QWidget& page() const;
    bool isDesigning() const { return designLayout_.isEmpty(); }
    QList<QAction*> switches() const { return switches_.actions(); }

signals:
    void aboutToLeaveDesign();
    void switched();

private:
    QMainWindow& window_;
    QStackedWidget& pages_;
    QActionGroup switches_{this};
    /// While another page is shown.
    QByteArray designLayout_;
};

}  // namespace sw
