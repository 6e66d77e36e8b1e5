#pragma once

#include <QWidget>

class QListWidget;

namespace sw {

/// Ways to begin, and what was open lately.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    WelcomePage();

    void addWay(QAction* action, const QString& text);

signals:
    void chosen(const QString& path);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* ways_;
    QListWidget* recent_;
};

}  // namespace sw
