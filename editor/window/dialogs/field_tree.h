#pragma once

#include <QWidget>

#include "exchange/import/import_sources.h"
#include "exchange/mapping/profile.h"

class QComboBox;
class QTreeWidget;
class QTreeWidgetItem;

namespace sw {

/// One level as its file has it, with what each field is taken for. The user picks a field and says what it
/// is.
class FieldTree : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(sw::FieldTree)

public:
    struct Pick {
        std::string path;
        /// What it was and is to be; neither for a field that is not read.
        std::optional<Role> before;
        std::optional<Role> after;
        bool isMechanic = false;
    };

    explicit FieldTree(std::function<void(const Pick&)> onPick);

    /// Keeps the selection where that path is still there.
    void showLevel(const ImportSource& source, int entry, const std::optional<Profile>& profile);

private:
    struct Field {
        /// Nothing inside a list that is not mapped.
        std::optional<Scope> scope;
        std::string path;
    };
    struct Row {
        Field field;
        std::vector<Role> choices;
        std::optional<Role> role;
    };

    void add(QTreeWidgetItem* parent, const QString& title, const DataNode& node, const Field& field);
    void addChildren(QTreeWidgetItem* item, const DataNode& node, const Field& field,
                     std::optional<Role> role);
    std::optional<Role> roleOf(const Field& field) const;
    bool isMechanic(const Field& field) const;
    void offerChoices();

    std::function<void(const Pick&)> onPick_;
    std::optional<Profile> profile_;
    std::map<const QTreeWidgetItem*, Row> rows_;
    QTreeWidget* tree_;
    QComboBox* meaning_;
};

}  // namespace sw
