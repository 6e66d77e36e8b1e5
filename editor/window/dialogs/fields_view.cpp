#include "window/dialogs/fields_view.h"

#include <QScrollArea>

#include "exchange/mapping/profile_format.h"
#include "exchange/mapping/unknown_fields.h"
#include "support/files/text_file.h"
#include "support/paint/thumbnail.h"
#include "window/dialogs/import_form.h"
#include "window/widgets/controls.h"
#include "window/widgets/property_editor.h"

namespace sw {

namespace {

constexpr QSize kLargePicture{380, 280};

QString profileFilter() {
    return QObject::tr("Mapping profile (*.json)");
}

}  // namespace

FieldsView::FieldsView(ImportRun& run)
    : run_(run),
      form_(new PropertyEditor(
          [&run](PropertyList& properties) { describeReading(properties, run.options(), run.import()); })),
      tree_(new FieldTree([this](const FieldTree::Pick& pick) { take(pick); })),
      files_(new QComboBox),
      picture_(plainLabel({}, look::kMuted)),
      keep_(new QPushButton(tr("Save the profile…"))) {
    picture_->setObjectName("board");
    picture_->setAlignment(Qt::AlignCenter);
    form_->layout()->setContentsMargins(0, 0, 8, 0);
    form_->layout()->setAlignment(Qt::AlignTop);
    auto* area = new QScrollArea;
    area->setWidget(form_);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFixedWidth(320);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 6, 0, 0);
    grid->addWidget(area, 0, 0, 2, 1);
    grid->addWidget(newFilePane(), 0, 1, 2, 1);
    grid->addWidget(picture_, 0, 2);
    grid->addLayout(newButtons(), 1, 2);
    grid->setColumnStretch(2, 1);
    connect(form_, &PropertyEditor::answered, &run, &ImportRun::start);
    connect(&run, &ImportRun::started, this, [this] { keep_->setEnabled(false); });
}

QWidget* FieldsView::newFilePane() {
    files_->setAccessibleName(tr("File"));
    files_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    filePane_->setFixedWidth(450);
    filePane_->hide();
    auto* column = new QVBoxLayout(filePane_);
    column->setContentsMargins({});
    column->addWidget(files_);
    column->addWidget(tree_);
    connect(files_, &QComboBox::activated, this, [this] { showLevel(files_->currentData().toString(), -1); });
    return filePane_;
}

QLayout* FieldsView::newButtons() {
    auto* load = new QPushButton(tr("Load a profile…"));
    auto* row = new QHBoxLayout;
    row->addStretch();
    for (QPushButton* button : {load, keep_}) {
        button->setAutoDefault(false);
        row->addWidget(button);
    }
    connect(load, &QPushButton::clicked, this, [this] {
        const QString path = askForFile(*this, tr("Load a profile"), profileFilter());
        const auto adoptIt = [&] {
            adopt(run_.options(), readFileWith(readProfile, path));
            run_.options().rulesObject.clear();
        };
        if (!path.isEmpty() && reportingFailure(*this, tr("The profile cannot be read."), adoptIt))
            run_.start();
    });
    connect(keep_, &QPushButton::clicked, this, [this] {
        const QString path = askWhereToSave(*this, tr("Save the profile"), "profile", {profileFilter()});
        if (!path.isEmpty())
            reportingFailure(*this, tr("The profile was not saved."),
                             [&] { writeTextFile(path, writeProfile(*run_.import().profile)); });
    });
    return row;
}

bool FieldsView::hasFiles() const {
    return files_->count() > 0;
}

void FieldsView::take(const FieldTree::Pick& pick) {
    ImportOptions& options = run_.options();
    const std::optional<Profile>& guessed = run_.import().profile;
    if (pick.after == Role::Levels || pick.after == Role::Containers || pick.after == Role::Cells ||
        pick.before == Role::Levels) {
        // All else follows from it, and is guessed anew.
        const bool keepsLevels = pick.after != Role::Levels && guessed && guessed->has(Role::Levels);
        options = {.spares = options.spares,
                   .packRules = options.packRules,
                   .picked = {{Role::Levels, keepsLevels ? guessed->paths.at(Role::Levels) : ""}}};
    }
    std::map<Role, std::string>& paths = options.profile ? options.profile->paths : options.picked;
    if (pick.before) paths[*pick.before].clear();
    if (pick.after) paths[*pick.after] = pick.path;
    pick.after ? void(options.fields.erase(pick.path))
               : void(options.fields[pick.path] = pick.isMechanic ? kMechanic : kIgnored);
    options.pickedIn = files_->currentData().toString();
    if (std::optional<Profile>& profile = options.profile) {
        std::erase_if(paths, [](const auto& entry) { return entry.second.empty(); });
        if (pick.after && infoOf(*pick.after).scope == Scope::Tier) paths.try_emplace(Role::Tiers, ".");
        std::erase(profile->unsupported, pick.path);
    }
    run_.start();
}

void FieldsView::showLevel(const QString& path, int index) {
    const std::vector<ImportedLevel>& levels = run_.import().levels;
    const auto level =
        index >= 0 ? levels.begin() + index : std::ranges::find(levels, path, &ImportedLevel::path);
    if (level == levels.end()) {
        picture_->setText(levels.empty() && hasFiles()
                              ? tr("Click the list of containers or cells, and say what it is.")
                              : tr("No level is read from this file."));
    } else {
        picture_->setPixmap(
            QPixmap::fromImage(thumbnailOf(level->level, theme_, kLargePicture, devicePixelRatio())));
    }
    files_->setCurrentIndex(files_->findData(path));
    const std::vector<ImportSource>& files = run_.sources()->files;
    const auto source = std::ranges::find(files, path, &ImportSource::path);
    if (source == files.end() || !source->isTheGames()) return;
    const bool hasOrigin = level != levels.end() && infoOf(level->level).origin;
    tree_->showLevel(*source, hasOrigin ? infoOf(level->level).origin->entry : 0, run_.import().profile);
}

void FieldsView::follow(const Theme& theme, int row) {
    const Import& import = run_.import();
    theme_ = theme;
    QString shown = files_->currentData().toString();
    for (const ImportSource& source :
         hasFiles() ? std::span<const ImportSource>() : std::span(run_.sources()->files)) {
        if (source.isTheGames()) files_->addItem(source.file, source.path);
    }
    filePane_->setVisible(hasFiles());
    const auto isOfShown = [&](const ImportedLevel& level) { return level.path == shown; };
    // A file whose fields are being picked stays in view, though it may give no level yet. Where levels come
    // in several forms, the tree is right only for those that the profile reads.
    if (shown.isEmpty() ||
        (shown != run_.options().pickedIn && std::ranges::none_of(import.levels, isOfShown)))
        shown = !import.firstGameFile.isEmpty() ? import.firstGameFile
                : import.levels.empty()         ? files_->itemData(0).toString()
                                                : import.levels.front().path;
    showLevel(shown, row >= 0 && row < std::ssize(import.levels) && isOfShown(import.levels[row]) ? row : -1);
    keep_->setEnabled(import.profile.has_value());
    form_->refresh();
}

}  // namespace sw
