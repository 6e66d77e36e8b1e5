#pragma once

#include <functional>

#include <QWidget>

class QGridLayout;
class QListWidget;

namespace sw {

/// Ways to begin, and what was open lately.
class StartPage : public QWidget {
    Q_OBJECT

public:
    StartPage();

    void addWay(const QString& icon, const QString& title, const QString& text,
                const std::function<void()>& go);

signals:
    void chosen(const QString& path);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QGridLayout* ways_;
    QListWidget* recent_;
};

}  // namespace sw
