#include "app/open_pack.h"

#include <QFileDialog>

#include "files/file_error.h"
#include "widgets/controls.h"

namespace sw {

void OpenPack::load(const QString& path) {
    replace(std::make_unique<PackDocument>(path));
    qInfo().noquote() << "Opened" << path << "with" << pack_->size() << "levels";
}

void OpenPack::replace(std::unique_ptr<PackDocument> pack) {
    std::swap(pack_, pack);
    emit replaced();
}

bool OpenPack::attempt(const QString& failure, const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const FileError& error) {
        qWarning().noquote() << failure << error.what();
        askPlainly(window_, failure + "\n\n" + error.what(), QMessageBox::Ok);
        return false;
    }
}

void OpenPack::startNew() {
    if (mayLeave()) replace(std::make_unique<PackDocument>());
}

void OpenPack::open(const QString& path) {
    if (!path.isEmpty() && mayLeave()) attempt("This cannot be opened.", [&] { load(path); });
}

QString OpenPack::startingFolder() const {
    return pack_->hasFolder() ? pack_->folder() : QString();
}

void OpenPack::chooseFile() {
    open(QFileDialog::getOpenFileName(&window_, "Open a level or a pack.json", startingFolder(),
                                      "Levels and packs (*.json);;All files (*)"));
}

void OpenPack::chooseFolder() {
    open(QFileDialog::getExistingDirectory(&window_, "Open a pack or a folder of levels", startingFolder()));
}

bool OpenPack::save() {
    // Leaving a field hands in what has been typed there.
    if (QWidget* field = window_.focusWidget()) field->clearFocus();
    if (!pack_->hasFolder()) return saveAs();
    return attempt("The pack could not be saved. Your changes are still open.", [this] { pack_->save(); });
}

bool OpenPack::saveAs() {
    const QString folder =
        QFileDialog::getSaveFileName(&window_, "Save the pack as a new folder", startingFolder(), {}, nullptr,
                                     QFileDialog::DontConfirmOverwrite);
    return !folder.isEmpty() && attempt("The pack could not be saved. Your changes are still open.",
                                        [&] { pack_->saveInto(folder); });
}

bool OpenPack::mayLeave() {
    if (QWidget* field = window_.focusWidget()) field->clearFocus();
    if (!pack_->isModified()) return true;
    const int answer = askPlainly(window_, "“" + pack_->name() + "” has changes that are not saved.",
                                  QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

}  // namespace sw
