#pragma once

#include <QWidget>

#include "window/design/levels/pack_list.h"

class QLineEdit;

namespace sw {

/// The list of levels under its search field and filter.
class PackPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(sw::PackPanel)

public:
    PackPanel(PackContext& pack, GameEditors games);

    PackList& list() { return *list_; }
    void startSearch();

private:
    QLineEdit* search_;
    PackList* list_;
};

}  // namespace sw
