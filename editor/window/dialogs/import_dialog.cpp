#include "window/dialogs/import_dialog.h"

#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QVBoxLayout>

#include "exchange/import/imported_pack.h"
#include "exchange/mapping/profile_format.h"
#include "pack/document/new_level.h"
#include "support/files/text_file.h"
#include "support/paint/thumbnail.h"
#include "window/dialogs/field_tree.h"
#include "window/dialogs/gallery.h"
#include "window/dialogs/import_form.h"
#include "window/widgets/controls.h"
#include "window/widgets/property_editor.h"

namespace sw {

namespace {

constexpr std::size_t kMostPictures = 200;
QString profileFilter() {
    return QObject::tr("Mapping profile (*.json)");
}

constexpr QSize kLargePicture{400, 250};

using SourceReader = std::function<ImportSources(const std::stop_token&)>;

/// Levels with the same remarks share a line.
QStringList findingsOf(const Import& import) {
    QStringList lines;
    for (const auto& [path, error] : import.errorsByPath) lines << QObject::tr("Not imported: %1").arg(error);
    lines << import.notes;
    std::map<QString, QStringList> names;
    QStringList remarks;
    for (const ImportedLevel& each : import.levels) {
        const QString remark = (each.warnings + each.notes).join(' ');
        if (remark.isEmpty()) continue;
        if (!names.contains(remark)) remarks << remark;
        names[remark] << QString::fromStdString(infoOf(each.level).name);
    }
    for (const QString& remark : remarks) {
        const QStringList& all = names[remark];
        lines << all.mid(0, 3).join(", ") +
                     (all.size() > 3 ? QObject::tr(" and %1 more").arg(all.size() - 3) : "") + ": " + remark;
    }
    return lines;
}

class ImportDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(sw::ImportDialog)

public:
    ImportDialog(QWidget& parent, const Theme& theme, SourceReader read)
        : QDialog(&parent),
          theme_(theme),
          form_(new PropertyEditor(
              [this](PropertyList& properties) { describeImport(properties, options_, import_, asked_); })),
          tree_(new FieldTree([this](const FieldTree::Pick& pick) { take(pick); })) {
        setWindowTitle(tr("Import Levels"));
        resize(1320, 760);
        gallery_->setSelectionMode(QListView::SingleSelection);
        picture_->setObjectName("board");
        picture_->setAlignment(Qt::AlignCenter);
        picture_->setFixedHeight(kLargePicture.height());
        findings_->setObjectName("findings");
        findings_->setReadOnly(true);
        findings_->setFrameShape(QFrame::NoFrame);
        findings_->setFixedHeight(130);
        form_->layout()->setContentsMargins(0, 0, 8, 0);
        form_->layout()->setAlignment(Qt::AlignTop);
        auto* area = new QScrollArea;
        area->setWidget(form_);
        area->setWidgetResizable(true);
        area->setFrameShape(QFrame::NoFrame);
        area->setFixedWidth(320);

        auto* grid = new QGridLayout(this);
        grid->addWidget(area, 0, 0, 3, 1);
        grid->addWidget(newFilePane(), 0, 1, 2, 1);
        grid->addWidget(picture_, 0, 2);
        grid->addWidget(gallery_, 1, 2);
        grid->addWidget(findings_, 2, 1, 1, 2);
        grid->addLayout(newButtons(), 3, 0, 1, 3);
        grid->setColumnStretch(2, 1);
        connect(form_, &PropertyEditor::answered, this, &ImportDialog::start);
        connect(gallery_, &QListWidget::currentRowChanged, this, [this](int row) {
            if (row >= 0) showLevel(import_.levels[row].path, row);
        });
        showBusy();
        job_.start(
            [this, read = std::move(read)](const Job& job) {
                job.post([this, sources = std::make_shared<const ImportSources>(read(job.budget().stop))] {
                    sources_ = sources;
                    start();
                });
            },
            showFailure());
    }

    const Import& import() const { return import_; }

private:
    QWidget* newFilePane() {
        files_->setAccessibleName(tr("File"));
        files_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        filePane_->setFixedWidth(450);
        filePane_->hide();
        auto* column = new QVBoxLayout(filePane_);
        column->setContentsMargins({});
        column->addWidget(files_);
        column->addWidget(tree_);
        connect(files_, &QComboBox::activated, this,
                [this] { showLevel(files_->currentData().toString(), -1); });
        return filePane_;
    }

    void take(const FieldTree::Pick& pick) {
        const auto tellsTheKind = [](std::optional<Role> role) {
            return role == Role::Levels || role == Role::Containers || role == Role::Cells;
        };
        const bool wasMechanic =
            import_.profile && std::ranges::count(import_.profile->unsupported, pick.path) > 0;
        if (tellsTheKind(pick.after) || pick.before == Role::Levels) {
            // All else follows from it, and is guessed anew.
            const bool keepsLevels =
                pick.after != Role::Levels && import_.profile && import_.profile->has(Role::Levels);
            options_ = {
                .spares = options_.spares,
                .picked = {{Role::Levels, keepsLevels ? import_.profile->paths.at(Role::Levels) : ""}}};
        } else if (!options_.profile && !pick.after &&
                   (pick.isMechanic || wasMechanic || (pick.before && !tellsTheKind(pick.before)))) {
            // A new guess could take a field that is not to be read for a mechanic.
            adopt(options_, *import_.profile);
        }
        std::map<Role, std::string>& paths = options_.profile ? options_.profile->paths : options_.picked;
        if (pick.before) paths[*pick.before].clear();
        if (pick.after) paths[*pick.after] = pick.path;
        options_.pickedIn = files_->currentData().toString();
        if (std::optional<Profile>& profile = options_.profile) {
            std::erase_if(paths, [](const auto& entry) { return entry.second.empty(); });
            if (pick.after && infoOf(*pick.after).scope == Scope::Tier) paths.try_emplace(Role::Tiers, ".");
            std::erase(profile->unsupported, pick.path);
            if (pick.isMechanic) profile->unsupported.push_back(pick.path);
        }
        start();
    }

    QLayout* newButtons() {
        auto* load = new QPushButton(tr("Load a profile…"));
        auto* cancel = new QPushButton(tr("Cancel"));
        auto* row = new QHBoxLayout;
        for (QPushButton* button : {load, keep_, cancel, add_}) {
            button->setAutoDefault(false);
            row->addWidget(button);
        }
        row->insertStretch(2);
        add_->setObjectName("add");
        connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
        connect(add_, &QPushButton::clicked, this, &QDialog::accept);
        connect(load, &QPushButton::clicked, this, [this] {
            const QString path = askForFile(*this, tr("Load a profile"), profileFilter());
            if (!path.isEmpty() && reportingFailure(*this, tr("The profile cannot be read."), [&] {
                    adopt(options_, readFileWith(readProfile, path));
                }))
                start();
        });
        connect(keep_, &QPushButton::clicked, this, [this] {
            const QString path = askWhereToSave(*this, tr("Save the profile"), "profile", {profileFilter()});
            if (!path.isEmpty())
                reportingFailure(*this, tr("The profile was not saved."),
                                 [&] { writeTextFile(path, writeProfile(*import_.profile)); });
        });
        return row;
    }

    std::function<void(const QString&)> showFailure() {
        return [this](const QString& cause) {
            findings_->setPlainText(tr("The files could not be read: %1.").arg(cause));
        };
    }

    void showBusy() {
        add_->setEnabled(false);
        keep_->setEnabled(false);
        findings_->setPlainText(tr("Reading…"));
    }

    void start() {
        if (!sources_) return;
        showBusy();
        job_.start(
            [this, sources = sources_, options = options_](const Job& job) {
                job.post([this, import = importLevels(*sources, options, job.budget())] {
                    import_ = import;
                    showImport();
                });
            },
            showFailure());
    }

    /// That level of the import, or else the file's first.
    void showLevel(const QString& path, int index) {
        const auto first = std::ranges::find(import_.levels, path, &ImportedLevel::path);
        const auto level = index >= 0 ? import_.levels.begin() + index : first;
        const QSignalBlocker quiet(gallery_);
        gallery_->setCurrentRow(static_cast<int>(level - import_.levels.begin()));
        if (level == import_.levels.end()) {
            picture_->setText(import_.levels.empty() && filePane_->isVisible()
                                  ? tr("Click the list of containers or cells, and say what it is.")
                                  : tr("No level is read from this file."));
        } else {
            picture_->setPixmap(QPixmap::fromImage(
                thumbnailOf(level->level, shownTheme_, kLargePicture, devicePixelRatio())));
        }
        files_->setCurrentIndex(files_->findData(path));
        const auto source = std::ranges::find(sources_->files, path, &ImportSource::path);
        if (source == sources_->files.end() || !source->isTheGames()) return;
        const bool hasOrigin = level != import_.levels.end() && infoOf(level->level).origin;
        tree_->showLevel(*source, hasOrigin ? infoOf(level->level).origin->entry : 0, import_.profile);
    }

    /// Where levels come in several forms, the tree is right only for those that the profile reads.
    QString fileToShowFirst() const {
        if (!import_.firstGameFile.isEmpty()) return import_.firstGameFile;
        return import_.levels.empty() ? files_->itemData(0).toString() : import_.levels.front().path;
    }

    void showImport() {
        shownTheme_ = import_.themeFrom(theme_).value_or(theme_);
        const int row = gallery_->currentRow();
        gallery_->clear();
        for (const ImportedLevel& each :
             std::span(import_.levels).first(std::min(import_.levels.size(), kMostPictures))) {
            const QString name = QString::fromStdString(infoOf(each.level).name);
            auto* item = new QListWidgetItem(
                QPixmap::fromImage(thumbnailOf(each.level, shownTheme_, kGalleryPicture, devicePixelRatio())),
                name, gallery_);
            item->setToolTip(
                look::plainTip((QStringList{name, each.path} + each.warnings + each.notes).join('\n')));
            item->setSizeHint(kGalleryPicture + QSize(8, 28));
        }
        QString shown = files_->currentData().toString();
        for (const ImportSource& source :
             files_->count() == 0 ? std::span(sources_->files) : std::span<const ImportSource>()) {
            if (source.isTheGames()) files_->addItem(source.file, source.path);
        }
        filePane_->setVisible(files_->count() > 0);
        const auto isOfShown = [&](const ImportedLevel& level) { return level.path == shown; };
        // A file whose fields are being picked stays in view, though it may give no level yet.
        if (shown.isEmpty() ||
            (shown != options_.pickedIn && std::ranges::none_of(import_.levels, isOfShown)))
            shown = fileToShowFirst();
        showLevel(shown,
                  row >= 0 && row < std::ssize(import_.levels) && isOfShown(import_.levels[row]) ? row : -1);
        findings_->setPlainText(findingsOf(import_).join('\n'));
        add_->setText(tr("Import %1").arg(look::counted(std::ssize(import_.levels), look::Unit::Level)));
        add_->setEnabled(!import_.levels.empty());
        keep_->setEnabled(import_.profile.has_value());
        for (const Doubt& doubt : import_.doubts) asked_.insert(doubt.topic);
        form_->refresh();
    }

    Theme theme_;
    Theme shownTheme_;
    std::shared_ptr<const ImportSources> sources_;
    ImportOptions options_;
    Import import_;
    std::set<Doubt::Topic> asked_;
    PropertyEditor* form_;
    FieldTree* tree_;
    QWidget* filePane_ = new QWidget;
    QComboBox* files_ = new QComboBox;
    QLabel* picture_ = plainLabel({}, look::kMuted);
    QListWidget* gallery_ = newGallery(tr("Preview"));
    QPlainTextEdit* findings_ = new QPlainTextEdit;
    QPushButton* keep_ = new QPushButton(tr("Save the profile…"));
    QPushButton* add_ = new QPushButton(tr("Import"));
    JobSlot job_{Lane::Interactive};
};

/// An empty pack becomes the game's, with its name, chapters and look. Any other gains the levels.
void addGame(GameLink& game, const Import& import) {
    PackContext& pack = game.pack();
    const bool isEmpty = pack.size() == 0;
    std::vector<std::string> files;
    std::map<std::string, Level> levels;
    for (const ImportedLevel& imported : import.levels) {
        std::string file = pack.pack().unusedFileFor(imported.level);
        while (levels.contains(file)) file = pack.pack().unusedFileFor(imported.level);
        LevelInfo& info = infoOf(levels[files.emplace_back(file)] = imported.level);
        if (!isEmpty) info.id = newLevelId();
    }
    // A theme that the pack has already is somebody's choice.
    const ImportedPack made =
        packOf(import, files, *pack.theme().theme, isEmpty && pack.pack().manifest().theme.empty());
    if (made.theme) pack.pack().editTheme(QObject::tr("Add the imported colors"), *made.theme);

    PackManifest manifest = pack.pack().manifest();
    const std::vector<int> chosen = pack.selection();
    manifest.levels.insert(
        chosen.empty() ? manifest.levels.end() : manifest.levels.begin() + chosen.back() + 1, files.begin(),
        files.end());
    manifest.variants.insert(made.manifest.variants.begin(), made.manifest.variants.end());
    if (isEmpty && manifest.chapters == PackManifest().chapters) manifest.chapters = made.manifest.chapters;
    if (isEmpty && manifest.name.empty() && pack.pack().path().isEmpty())
        manifest.name = QFileInfo(import.game->folder).fileName().toStdString();
    if (manifest.exporting == ExportSettings()) manifest.exporting = made.manifest.exporting;
    tidy(manifest);
    std::vector<std::shared_ptr<const Level>> all;
    all.reserve(manifest.levels.size());
    for (const std::string& file : manifest.levels)
        all.push_back(levels.contains(file) ? std::make_shared<const Level>(levels.at(file))
                                            : pack.peekAt(*pack.pack().indexOf(file)));
    std::optional<SyncRecord> record =
        game.knows(*import.game) ? std::nullopt : recordOf(import, made, packEntriesOf(manifest, all));
    game.takeIn(QObject::tr("Import levels"), std::move(manifest), std::move(levels), std::move(record));
    if (isEmpty) pack.choose(0);
}

void addLevels(PackContext& pack, const Import& import) {
    if (const std::optional<Theme> theme = import.themeFrom(*pack.theme().theme))
        pack.pack().editTheme(QObject::tr("Add the imported colors"), *theme);
    std::vector<Level> levels;
    std::ranges::transform(import.levels, std::back_inserter(levels), &ImportedLevel::level);
    pack.add(QObject::tr("Import levels"), std::move(levels));
}

}  // namespace

void askToImport(QWidget& parent, GameLink& game, const QStringList& paths,
                 const std::function<void()>& beforeAdding) {
    ImportDialog dialog(parent, *game.pack().theme().theme,
                        [paths](const std::stop_token& stop) { return ImportSources::at(paths, stop); });
    if (dialog.exec() != QDialog::Accepted) return;
    beforeAdding();
    const Import& import = dialog.import();
    const bool fits = game.pack().size() + import.levels.size() <= kMaxPackLevels;
    import.game&& fits ? addGame(game, import) : addLevels(game.pack(), import);
}

void askToImport(QWidget& parent, PackContext& pack, ImportSources pasted) {
    ImportDialog dialog(parent, *pack.theme().theme,
                        [sources = std::move(pasted)](const std::stop_token&) { return sources; });
    if (dialog.exec() == QDialog::Accepted) addLevels(pack, dialog.import());
}

}  // namespace sw
