#pragma once

#include <QWidget>

#include "window/theme/theme_menu.h"

namespace sw {

/// The artist's workspace: the colors, the boards that show them, and the vision checks.
class ThemePage : public QWidget {
    Q_OBJECT

public:
    explicit ThemePage(PackContext& pack);
    ~ThemePage() override;

    ThemeContext& context() { return context_; }
    ThemePreview& themeShow() { return show_; }
    QMenu* menu() { return &menu_; }

signals:
    /// A command needs the page in view.
    void wanted();

protected:
    bool event(QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* newColors();
    QWidget* newBoards();
    QWidget* newChecks();
    void addSide(ThemePreview::Side side);

    ThemeContext context_;
    ThemePreview show_;
    ThemeMenu menu_;
    QLayout* sides_ = nullptr;
};

}  // namespace sw
