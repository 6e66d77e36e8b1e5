#pragma once

#include <functional>

#include <QCache>
#include <QListView>

#include "support/paint/phone_card.h"

namespace sw {

/// A model's rows as phone pictures with their win rates. Only those in view are drawn.
class LevelGallery : public QListView {
public:
    struct Card {
        CardWords words;
        /// Tells its picture from the others. Empty while it has none.
        QString key;
        /// May give null.
        std::function<std::shared_ptr<const Level>()> level;
    };
    using CardAt = std::function<Card(int row)>;

    LevelGallery(const QString& name, CardAt cardAt);

    void setTheme(std::shared_ptr<const Theme> theme);
    /// For a gallery without a model of its own. Rows that stay keep their selection.
    void setCount(int cards);
    /// A click then locks a card or frees it, and the locked ones are the selection.
    void letLock();
    bool isChosen(int row) const;
    /// Call when a picture is out of date.
    void redraw();

private:
    class Delegate;

    void drawCard(QPainter& painter, const QStyleOptionViewItem& option, int row);

    CardAt cardAt_;
    std::shared_ptr<const Theme> theme_;
    QCache<QString, QImage> pictures_{200};
    bool locks_ = false;
};

/// Such as "Teaching · Wood, Ice".
QString detailOf(const QString& tag, const Features& mechanics);

}  // namespace sw
