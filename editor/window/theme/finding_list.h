#pragma once

#include <QListWidget>

#include "window/theme/theme_context.h"

namespace sw {

/// What is wrong with the theme: its files, names that it lacks, and weak pairs with the levels that show
/// them.
class FindingList : public QListWidget {
    Q_OBJECT

public:
    explicit FindingList(ThemeContext& context);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void follow();
    void goTo(const QListWidgetItem* item);

    ThemeContext& context_;
    QTimer soon_;
};

}  // namespace sw
