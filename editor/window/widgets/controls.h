#pragma once

#include <functional>
#include <optional>

#include <QColor>
#include <QLabel>
#include <QMessageBox>
#include <QToolButton>

#include "support/paint/look.h"

namespace sw {

/// A wrapping label that never takes its text for markup, so it may show a user's words.
QLabel* plainLabel(const QString& text = {}, const QColor& color = look::kText);
QToolButton* raisedButton(QAction* action);
void setInk(QWidget& widget, const QColor& color);

/// A message box that never takes its text for markup. Returns the button that was chosen.
int askPlainly(QWidget& parent, const QString& text, QMessageBox::StandardButtons buttons);

/// The same with a button for each choice, and one for none of them.
std::optional<int> askWhich(QWidget& parent, const QString& text, const QStringList& choices,
                            const QString& neither = QObject::tr("Not Now"));

/// False, after saying `failure` and why, if the work throws FileError.
bool reportingFailure(QWidget& parent, const QString& failure, const std::function<void()>& work);

/// These start in the folder that was last used, and give nothing if they are cancelled.
QString askForFile(QWidget& parent, const QString& title, const QString& filters);
QStringList askForFiles(QWidget& parent, const QString& title, const QString& filters);
QString askForFolder(QWidget& parent, const QString& title);
QString lastFolder();
/// The next dialog starts in the folder that holds the path. Returns the path.
QString rememberFolderOf(const QString& path);

/// Each filter is such as "Web page (*.html)", and gives a bare name its extension. Empty if it is cancelled.
QString askWhereToSave(QWidget& parent, const QString& title, const QString& name,
                       const QStringList& filters);

/// The local files of a drag, which is accepted if there are any.
QStringList acceptFiles(QDropEvent& event);

}  // namespace sw
