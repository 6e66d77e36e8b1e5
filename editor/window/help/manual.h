#pragma once

#include <QDialog>

class QListWidget;
class QTextBrowser;

namespace sw {

/// The pages of docs/, in a window that stays beside the studio.
class Manual : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(sw::Manual)

public:
    /// The window's own, made when it is first asked for, and now in view.
    static Manual& of(QWidget& window);

    /// `link` is such as "studio.md#keys".
    void go(const QUrl& link);
    /// Goes to the next place that has the words, on any page. False if there is none.
    bool search(const QString& words);

private:
    explicit Manual(QWidget& window);
    void showPage(const QString& file);

    QListWidget* pages_;
    QTextBrowser* text_;
};

}  // namespace sw
