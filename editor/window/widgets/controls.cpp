#include "window/widgets/controls.h"

#include <QDropEvent>
#include <QFileDialog>
#include <QMimeData>
#include <QPushButton>

#include "support/files/file_error.h"
#include "support/files/user_settings.h"

namespace sw {

QLabel* plainLabel(const QString& text, const QColor& color) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    setInk(*label, color);
    return label;
}

QToolButton* raisedButton(QAction* action) {
    auto* button = new QToolButton;
    button->setObjectName("raised");
    button->setDefaultAction(action);
    return button;
}

void setInk(QWidget& widget, const QColor& color) {
    QPalette palette = widget.palette();
    palette.setColor(QPalette::WindowText, color);
    widget.setPalette(palette);
}

int askPlainly(QWidget& parent, const QString& text, QMessageBox::StandardButtons buttons) {
    QMessageBox box(QMessageBox::NoIcon, "Stackwright", {}, buttons, &parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(text);
    return box.exec();
}

std::optional<int> askWhich(QWidget& parent, const QString& text, const QStringList& choices,
                            const QString& neither) {
    QMessageBox box(QMessageBox::NoIcon, "Stackwright", {}, QMessageBox::Cancel, &parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(text);
    box.button(QMessageBox::Cancel)->setText(neither);
    QList<QAbstractButton*> buttons;
    for (const QString& choice : choices) buttons << box.addButton(choice, QMessageBox::AcceptRole);
    // It may come up in the middle of typing, when a stray key must choose nothing.
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    const auto chosen = static_cast<int>(buttons.indexOf(box.clickedButton()));
    return chosen < 0 ? std::nullopt : std::optional(chosen);
}

bool reportingFailure(QWidget& parent, const QString& failure, const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const FileError& error) {
        qInfo().noquote() << failure << error.what();
        askPlainly(parent, failure + "\n\n" + error.what(), QMessageBox::Ok);
        return false;
    }
}

QString lastFolder() {
    const QString folder = userSettings().value("files/folder").toString();
    return QFileInfo(folder).isDir() ? folder : QDir::homePath();
}

QString rememberFolderOf(const QString& path) {
    if (!path.isEmpty()) userSettings().setValue("files/folder", QFileInfo(path).absolutePath());
    return path;
}

QString askForFile(QWidget& parent, const QString& title, const QString& filters) {
    return rememberFolderOf(QFileDialog::getOpenFileName(&parent, title, lastFolder(), filters));
}

QStringList askForFiles(QWidget& parent, const QString& title, const QString& filters) {
    QStringList paths = QFileDialog::getOpenFileNames(&parent, title, lastFolder(), filters);
    rememberFolderOf(paths.value(0));
    return paths;
}

QString askForFolder(QWidget& parent, const QString& title) {
    return rememberFolderOf(QFileDialog::getExistingDirectory(&parent, title, lastFolder()));
}

QString askWhereToSave(QWidget& parent, const QString& title, const QString& name,
                       const QStringList& filters) {
    QFileDialog dialog(&parent, title, QDir(lastFolder()).filePath(name));
    dialog.setNameFilters(filters);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    const auto takeSuffix = [&dialog](const QString& filter) {
        dialog.setDefaultSuffix(filter.section("*.", -1).chopped(1));
    };
    takeSuffix(filters.front());
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, takeSuffix);
    return dialog.exec() == QDialog::Accepted ? rememberFolderOf(dialog.selectedFiles().front()) : QString();
}

QStringList acceptFiles(QDropEvent& event) {
    QStringList paths;
    for (const QUrl& url : event.mimeData()->urls()) {
        if (url.isLocalFile()) paths << url.toLocalFile();
    }
    event.setDropAction(Qt::CopyAction);
    event.setAccepted(!paths.empty());
    return paths;
}

}  // namespace sw
