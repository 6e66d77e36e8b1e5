#pragma once

#include <QWidget>

#include "panels/pack_list.h"

class QLineEdit;

namespace sw {

/// The list of levels under its search field and filter.
class PackPanel : public QWidget {
public:
    explicit PackPanel(PackBench& pack);

    PackList& list() { return *list_; }
    void startSearch();

private:
    QLineEdit* search_;
    PackList* list_;
};

}  // namespace sw
