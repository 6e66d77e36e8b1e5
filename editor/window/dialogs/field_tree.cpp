#include "window/dialogs/field_tree.h"

#include <QComboBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QTreeWidget>
#include <QVBoxLayout>

#include "exchange/mapping/field_names.h"
#include "exchange/mapping/game_level.h"
#include "exchange/mapping/guess.h"
#include "json/format_error.h"
#include "support/paint/look.h"
#include "window/widgets/form_dialog.h"

namespace sw {

namespace {

using Kind = DataNode::Kind;

constexpr std::size_t kMostElements = 40;
QString notRead() {
    return QObject::tr("Not read");
}

QString lackedMechanic() {
    return QObject::tr("A mechanic that Stackwright lacks");
}

QString titleOf(const std::string& key) {
    return key == "@table"    ? QObject::tr("its row in the table")
           : key == "@file"   ? QObject::tr("the rest of the file")
           : key == "@placed" ? QObject::tr("placed objects")
                              : QString::fromStdString(key);
}

QString valueOf(const DataNode& node, const std::optional<Profile>& profile) {
    constexpr int kMostLetters = 60;
    const auto isScalar = [](const DataNode& child) { return child.isScalar(); };
    if (node.isReference()) return node.isBlank() ? QObject::tr("none") : QObject::tr("a reference");
    if (node.kind == Kind::Map) return {};
    if (!isList(node)) return QString::fromStdString(node.text).left(kMostLetters);
    if (!std::ranges::all_of(node.children, isScalar))
        return look::counted(std::ssize(node.children), look::Unit::Element);
    try {
        QStringList values;
        for (const DataNode& element : profile.value_or(Profile()).elementsOf(node))
            values << QString::fromStdString(element.text);
        return values.join(' ').left(kMostLetters);
    } catch (const FormatError&) {
        return QString::fromStdString(node.text).left(kMostLetters);
    }
}

std::optional<Scope> scopeInside(std::optional<Role> role, const Profile& profile) {
    if (role == Role::Cells && profile.has(Role::RowCells)) return Scope::Row;
    if (role == Role::Items || (role == Role::Containers && profile.has(Role::InContainer)))
        return Scope::Item;
    if (role == Role::Containers || role == Role::MoreContainers || role == Role::Cells ||
        role == Role::RowCells || role == Role::Queue)
        return Scope::Holder;
    return role == Role::Tiers   ? std::optional(Scope::Tier)
           : role == Role::Goals ? std::optional(Scope::Goal)
                                 : std::nullopt;
}

/// A holder's role that a list of the level has, by running beside the containers.
bool isParallel(Role role, Scope scope) {
    return scope == Scope::Entry && (role == Role::Capacity || role == Role::Lock);
}

bool isOfScope(const RoleInfo& info, Scope scope, const Profile& profile) {
    const bool hasTierList = profile.has(Role::Tiers) && profile.paths.at(Role::Tiers) != ".";
    return info.scope == scope || (scope == Scope::Entry && info.scope == Scope::Tier && !hasTierList) ||
           (scope == Scope::Entry && info.scope == Scope::File && !profile.has(Role::Levels));
}

}  // namespace

FieldTree::FieldTree(std::function<void(const Pick&)> onPick)
    : onPick_(std::move(onPick)), tree_(new QTreeWidget), meaning_(new QComboBox) {
    tree_->setAccessibleName(tr("The file's fields"));
    tree_->setHeaderLabels({tr("Field"), tr("Value"), tr("Read as")});
    tree_->setFrameShape(QFrame::NoFrame);
    tree_->setIndentation(14);
    tree_->setUniformRowHeights(true);
    tree_->header()->resizeSection(0, 170);
    tree_->header()->resizeSection(1, 100);
    meaning_->setMaxVisibleItems(24);
    auto* form = new QFormLayout;
    FormDialog::addLabelled(*form, tr("Read it as"), meaning_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(tree_);
    column->addLayout(form);
    connect(tree_, &QTreeWidget::currentItemChanged, this, &FieldTree::offerChoices);
    connect(meaning_, &QComboBox::activated, this, [this](int choice) {
        const Row& row = rows_.at(tree_->currentItem());
        const bool isRole = choice > 0 && choice <= std::ssize(row.choices);
        const std::optional<Role> role = isRole ? std::optional(row.choices[choice - 1]) : std::nullopt;
        onPick_({row.field.path + (role && isParallel(*role, *row.field.scope) ? "[]" : ""), row.role, role,
                 choice > 0 && !isRole});
    });
    offerChoices();
}

void FieldTree::showLevel(const ImportSource& source, int entry, const std::optional<Profile>& profile) {
    const std::optional<Field> selected = rows_.contains(tree_->currentItem())
                                              ? std::optional(rows_.at(tree_->currentItem()).field)
                                              : std::nullopt;
    rows_.clear();
    tree_->clear();
    profile_ = profile;
    Profile outer;
    if (profile) outer.table = profile->table;
    for (const Role role : {Role::Levels, Role::Number})
        outer.map(role, profile && profile->has(role) ? profile->paths.at(role) : "");
    std::vector<GameLevel> entries;
    try {
        entries = entriesIn(outer, *source.project, source.file, *source.game);
    } catch (const FormatError&) {
        // The dialog shows the error, and the tree what the file itself has.
        entries.clear();
    }
    const auto isLevel = [&](const GameLevel& level) { return profile && hasBoard(*profile, level.fields); };
    if (std::ranges::any_of(entries, isLevel)) std::erase_if(entries, std::not_fn(isLevel));
    const bool isInAList = outer.has(Role::Levels) && !entries.empty();
    const DataNode& fields = entries.empty() || (!profile && !isInAList && entries.size() > 1)
                                 ? source.game->root()
                                 : entries[std::min<std::size_t>(entry, entries.size() - 1)].fields;
    QTreeWidgetItem* top = tree_->invisibleRootItem();
    if (isInAList) {
        const std::string& path = outer.paths.at(Role::Levels);
        top = new QTreeWidgetItem(
            top, {path == "." ? tr("the file") : QString::fromStdString(path),
                  look::counted(std::ssize(entries), look::Unit::Level), infoOf(Role::Levels).label});
        rows_[top] = {{Scope::File, path}, {Role::Levels}, Role::Levels};
        top->setForeground(2, look::kAccent);
        top->setExpanded(true);
    }
    fields.kind == Kind::Map
        ? addChildren(top, fields, {Scope::Entry, "."}, {})
        : add(top, isInAList ? tr("the level") : tr("the file"), fields, {Scope::Entry, "."});
    for (QTreeWidgetItemIterator item(tree_); *item && selected; ++item) {
        if (rows_.at(*item).field.scope != selected->scope || rows_.at(*item).field.path != selected->path)
            continue;
        tree_->setCurrentItem(*item);
        break;
    }
    offerChoices();
}

std::optional<Role> FieldTree::roleOf(const Field& field) const {
    for (const auto& [role, path] :
         profile_&& field.scope ? profile_->paths : std::map<Role, std::string>()) {
        if ((path == field.path && isOfScope(infoOf(role), *field.scope, *profile_) &&
             role != Role::Levels) ||
            (path == field.path + "[]" && field.scope == Scope::Entry))
            return role;
        // A queue lists the very stacks that a cell has under a key.
        if (role == Role::Items && field.scope == Scope::Holder && profile_->has(Role::Queue) &&
            field.path == path.substr(path.find('.') + 1))
            return role;
    }
    return std::nullopt;
}

bool FieldTree::isMechanic(const Field& field) const {
    return profile_ && field.scope && std::ranges::count(profile_->unsupported, field.path) > 0;
}

void FieldTree::add(QTreeWidgetItem* parent, const QString& title, const DataNode& node, const Field& field) {
    Row row{field, {}, roleOf(field)};
    const Profile profile = profile_.value_or(Profile());
    for (const RoleInfo& info : field.scope && (field.path != "." || field.scope == Scope::Entry)
                                    ? roles()
                                    : std::span<const RoleInfo>()) {
        const bool tellsTheKind =
            info.role == Role::Levels || info.role == Role::Containers || info.role == Role::Cells;
        // Unity writes an empty list as nothing at all.
        const bool fits = hasShape(node, info.shape) ||
                          (node.kind == Kind::Null && info.shape == RoleInfo::Shape::List) ||
                          (node.asNumber() && info.shape == RoleInfo::Shape::Number && !isList(node));
        const bool suits = tellsTheKind || (profile_ && profile.allows(info.role));
        if (info.role == row.role ||
            (suits && (isParallel(info.role, *field.scope) ? isList(node) && profile.allows(Role::Containers)
                                                           : fits && isOfScope(info, *field.scope, profile))))
            row.choices.push_back(info.role);
    }
    auto* item = new QTreeWidgetItem(parent, {title, valueOf(node, profile_),
                                              row.role            ? infoOf(*row.role).label
                                              : isMechanic(field) ? lackedMechanic()
                                                                  : ""});
    item->setForeground(1, look::kMuted);
    item->setForeground(2, row.role ? look::kAccent : look::kFatal);
    for (const int column : {0, 1, 2}) {
        if (!item->text(column).isEmpty()) item->setToolTip(column, look::plainTip(item->text(column)));
    }
    rows_[item] = row;
    if (!node.isReference()) addChildren(item, node, field, row.role);
    // Of a list, only the first element is open.
    item->setExpanded(parent->childCount() == 1 || !node.key.empty());
}

void FieldTree::addChildren(QTreeWidgetItem* item, const DataNode& node, const Field& field,
                            std::optional<Role> role) {
    if (node.kind == Kind::List && std::ranges::all_of(node.children, &DataNode::isScalar)) return;
    const bool isBareStack = field.path == "." && field.scope == Scope::Holder;
    for (std::size_t index = 0; index < node.children.size(); ++index) {
        const DataNode& child = node.children[index];
        if (node.kind == Kind::List && index < kMostElements) {
            add(item, QString::number(index + 1), child,
                {isBareStack ? Scope::Item : scopeInside(role, profile_.value_or(Profile())), "."});
        } else if (node.kind == Kind::Map && !isUnityKey(child.key) && index < 10 * kMostElements) {
            add(item, titleOf(child.key), child,
                {field.scope, field.path == "." ? child.key : field.path + "." + child.key});
        }
    }
}

void FieldTree::offerChoices() {
    meaning_->clear();
    const auto found = rows_.find(tree_->currentItem());
    const bool isField = found != rows_.end() && found->second.field.scope &&
                         (found->second.field.path != "." || !found->second.choices.empty());
    meaning_->setEnabled(isField);
    if (!isField)
        return meaning_->addItem(found != rows_.end() && !found->second.field.scope
                                     ? tr("Say first what its list is")
                                     : tr("Click a field above"));
    const Row& row = found->second;
    meaning_->addItem(notRead());
    for (const Role role : row.choices) meaning_->addItem(infoOf(role).label);
    if (profile_ && row.role != Role::Levels) meaning_->addItem(lackedMechanic());
    meaning_->setCurrentText(row.role                ? infoOf(*row.role).label
                             : isMechanic(row.field) ? lackedMechanic()
                                                     : notRead());
}

}  // namespace sw
