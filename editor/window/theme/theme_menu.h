#pragma once

#include <QMenu>

#include "window/context/pack_context.h"
#include "window/context/theme_preview.h"
#include "window/theme/theme_context.h"

namespace sw {

/// The artist's commands.
class ThemeMenu : public QMenu {
    Q_OBJECT

public:
    ThemeMenu(QWidget& page, ThemeContext& context, ThemePreview& show);

    QAction* switcher() const { return switcher_; }
    QAction* comparer() const { return comparer_; }
    QAction* importer() const { return importer_; }
    QAction* fixer() const { return fixer_; }

signals:
    /// A command needs the page in view.
    void pageWanted();

private:
    using TakeOwn = std::function<void(const std::string& file, const Theme&)>;

    /// The built-in themes, the pack's own, and an entry that asks for a file.
    QMenu* addThemes(const QString& title, const std::function<void(const QString&)>& take,
                     const TakeOwn& takeOwn);
    void addVisions();
    void askForContactSheet();

    QWidget& page_;
    ThemeContext& context_;
    ThemePreview& show_;
    QAction* switcher_;
    QAction* comparer_;
    QAction* importer_;
    QAction* fixer_;
};

inline constexpr int kMostLevelsOnASheet = 100;

/// The gallery as a PNG, with each level in each theme side by side. Throws FileError.
void writeContactSheet(const QString& path, const PackContext& pack, const std::vector<int>& levels,
                       const std::vector<Theme>& themes);

}  // namespace sw
