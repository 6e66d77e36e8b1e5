#pragma once

#include <QListWidget>

#include "artist/theme_bench.h"

namespace sw {

/// What is wrong with the theme: its files, names that it lacks, and weak pairs with the levels that show
/// them.
class FindingList : public QListWidget {
    Q_OBJECT

public:
    explicit FindingList(ThemeBench& bench);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void follow();
    void goTo(const QListWidgetItem* item);

    ThemeBench& bench_;
    QTimer soon_;
};

}  // namespace sw
