#include "window/dialogs/import_dialog.h"

#include <QDialog>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QTabWidget>

#include "exchange/import/imported_pack.h"
#include "exchange/import/remarks.h"
#include "pack/document/new_level.h"
#include "support/paint/thumbnail.h"
#include "window/dialogs/fields_view.h"
#include "window/dialogs/gallery.h"
#include "window/dialogs/import_form.h"
#include "window/dialogs/questions_view.h"
#include "window/widgets/controls.h"
#include "window/widgets/property_editor.h"

namespace sw {

namespace {

constexpr std::size_t kMostPictures = 200;

QStringList findingsOf(const Import& import) {
    QStringList lines;
    for (const auto& [path, error] : import.errorsByPath) lines << QObject::tr("Not imported: %1").arg(error);
    return lines + remarksOn(import, &ImportedLevel::warnings) + import.notes +
           remarksOn(import, &ImportedLevel::notes);
}

/// Those of the open level if typed levels can have them, else of the first level that has such rules.
std::optional<RuleSet> rulesForTypedLevels(const PackContext& pack) {
    std::vector<int> levels = pack.allLevels();
    if (pack.current()) levels.insert(levels.begin(), *pack.current());
    for (const int index : levels) {
        if (const std::shared_ptr<const Level> level = pack.peekAt(index);
            level && level->index() == RuleSet().index())
            return std::visit([](const auto& kind) { return RuleSet(kind.rules); }, *level);
    }
    return std::nullopt;
}

/// From the top: what was found, the questions, and the pack.
class ImportDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(sw::ImportDialog)

public:
    ImportDialog(QWidget& parent, const PackContext& pack, ImportRun::SourceReader read)
        : QDialog(&parent), theme_(*pack.theme().theme), run_({.packRules = rulesForTypedLevels(pack)}) {
        setWindowTitle(tr("Import Levels"));
        resize(1240, 800);
        setAcceptDrops(true);
        tabs_->setDocumentMode(true);
        tabs_->addTab(questions_, tr("Questions"));
        tabs_->addTab(fields_, tr("Fields"));
        gallery_->setSelectionMode(QListView::SingleSelection);
        gallery_->setWrapping(false);
        gallery_->setFixedHeight(kGalleryPicture.height() + 50);
        auto* column = new QVBoxLayout(this);
        column->addLayout(newFoundPart());
        column->addWidget(tabs_, 1);
        column->addWidget(gallery_);
        column->addLayout(newButtons());
        connect(gallery_, &QListWidget::currentRowChanged, this, [this](int row) {
            if (row >= 0) fields_->showLevel(import().levels[row].path, row);
        });
        connect(&run_, &ImportRun::started, this, [this] {
            add_->setEnabled(false);
            findings_->setPlainText(tr("Reading…"));
        });
        connect(&run_, &ImportRun::finished, this, &ImportDialog::showImport);
        connect(&run_, &ImportRun::failed, this, [this](const QString& sentence) {
            findings_->setPlainText((QStringList{sentence} + findingsOf(import())).join('\n'));
        });
        run_.read(std::move(read));
    }

    const Import& import() const { return run_.import(); }

protected:
    void dragEnterEvent(QDragEnterEvent* event) override { acceptFiles(*event); }
    void dropEvent(QDropEvent* event) override { run_.takeRecordings(acceptFiles(*event)); }

private:
    QLayout* newFoundPart() {
        found_->setObjectName("found");
        found_->setFont(look::font(17, QFont::DemiBold));
        findings_->setObjectName("findings");
        findings_->setReadOnly(true);
        findings_->setFrameShape(QFrame::NoFrame);
        sets_->layout()->setContentsMargins({});
        sets_->layout()->setAlignment(Qt::AlignTop);
        setsArea_->setWidget(sets_);
        setsArea_->setWidgetResizable(true);
        setsArea_->setFrameShape(QFrame::NoFrame);
        setsArea_->setFixedWidth(300);
        setsArea_->hide();
        for (QWidget* part : std::initializer_list<QWidget*>{findings_, setsArea_}) part->setFixedHeight(84);
        connect(sets_, &PropertyEditor::answered, &run_, &ImportRun::start);
        auto* grid = new QGridLayout;
        grid->addWidget(found_, 0, 0, 1, 2);
        grid->addWidget(findings_, 1, 0);
        grid->addWidget(setsArea_, 1, 1);
        return grid;
    }

    QLayout* newButtons() {
        auto* cancel = new QPushButton(tr("Cancel"));
        auto* row = new QHBoxLayout;
        row->addStretch();
        for (QPushButton* button : {cancel, add_}) {
            button->setAutoDefault(false);
            row->addWidget(button);
        }
        add_->setObjectName("add");
        connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
        connect(add_, &QPushButton::clicked, this, &QDialog::accept);
        return row;
    }

    void showPack(const Theme& theme) {
        const std::vector<ImportedLevel>& levels = import().levels;
        const int row = gallery_->currentRow();
        gallery_->clear();
        for (const ImportedLevel& each : std::span(levels).first(std::min(levels.size(), kMostPictures))) {
            const QString name = QString::fromStdString(infoOf(each.level).name);
            auto* item = new QListWidgetItem(
                QPixmap::fromImage(thumbnailOf(each.level, theme, kGalleryPicture, devicePixelRatio())), name,
                gallery_);
            item->setToolTip(
                look::plainTip((QStringList{name, each.path} + each.warnings + each.notes).join('\n')));
            item->setSizeHint(kGalleryPicture + QSize(8, 28));
        }
        fields_->follow(theme, row);
    }

    void showImport() {
        const Import& import = run_.import();
        const Theme theme = import.themeFrom(theme_).value_or(theme_);
        const QString levels = look::counted(std::ssize(import.levels), look::Unit::Level);
        found_->setText(import.levels.empty() ? tr("No level was found") : tr("Found %1").arg(levels));
        findings_->setPlainText(findingsOf(import).join('\n'));
        sets_->refresh();
        setsArea_->setVisible(import.sets.size() > 1);
        showPack(theme);
        questions_->ask(import.questions, theme, import.notes.filter("Rules").join(' '));
        const bool isGames =
            !import.levels.empty() && (import.recorded || import.game || !import.questions.empty());
        if (std::exchange(isFirst_, false) && !isGames) tabs_->setCurrentWidget(fields_);
        tabs_->setTabText(0, import.questions.empty() ? tr("Questions")
                                                      : tr("Questions (%1)").arg(import.questions.size()));
        add_->setText((import.questions.empty() ? tr("Import %1") : tr("Import %1 as assumed")).arg(levels));
        add_->setEnabled(!import.levels.empty());
    }

    Theme theme_;
    ImportRun run_;
    bool isFirst_ = true;
    QLabel* found_ = plainLabel(tr("Looking for levels"));
    QPlainTextEdit* findings_ = new QPlainTextEdit;
    PropertyEditor* sets_ = new PropertyEditor(
        [this](PropertyList& properties) { describeSets(properties, run_.options(), import().sets); });
    QScrollArea* setsArea_ = new QScrollArea;
    QTabWidget* tabs_ = new QTabWidget;
    QuestionsView* questions_ = new QuestionsView(run_);
    FieldsView* fields_ = new FieldsView(run_);
    QListWidget* gallery_ = newGallery(tr("Preview"));
    QPushButton* add_ = new QPushButton(tr("Import"));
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
    ImportDialog dialog(parent, game.pack(),
                        [paths](const std::stop_token& stop) { return ImportSources::at(paths, stop); });
    if (dialog.exec() != QDialog::Accepted) return;
    beforeAdding();
    const Import& import = dialog.import();
    const bool fits = game.pack().size() + import.levels.size() <= kMaxPackLevels;
    import.game&& fits ? addGame(game, import) : addLevels(game.pack(), import);
}

void askToImport(QWidget& parent, PackContext& pack, ImportSources pasted) {
    ImportDialog dialog(parent, pack,
                        [sources = std::move(pasted)](const std::stop_token&) { return sources; });
    if (dialog.exec() == QDialog::Accepted) addLevels(pack, dialog.import());
}

}  // namespace sw
