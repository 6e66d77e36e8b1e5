#pragma once

#include <QCoreApplication>
#include <QWidget>

#include "window/dialogs/field_tree.h"
#include "window/dialogs/import_run.h"

class QLabel;
class QPushButton;

namespace sw {

class PropertyEditor;

/// How an import reads its files, for those who want to see or change that: the profile's form, one file's
/// tree, and the board that it gives.
class FieldsView : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(sw::FieldsView)

public:
    explicit FieldsView(ImportRun& run);

    /// Once the import has been made again. `row` is the level that was on show.
    void follow(const Theme& theme, int row);
    /// That level of the import, or else the file's first.
    void showLevel(const QString& path, int index);
    bool hasFiles() const;

private:
    QWidget* newFilePane();
    QLayout* newButtons();
    void take(const FieldTree::Pick& pick);

    ImportRun& run_;
    Theme theme_;
    PropertyEditor* form_;
    FieldTree* tree_;
    QWidget* filePane_ = new QWidget;
    QComboBox* files_;
    QLabel* picture_;
    QPushButton* keep_;
};

}  // namespace sw
