#include "dialogs/import_dialog.h"

#include <QDialog>
#include <QFileDialog>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QVBoxLayout>

#include "dialogs/profile_sheet.h"
#include "files/text_file.h"
#include "paint/thumbnail.h"
#include "panels/gallery.h"
#include "widgets/controls.h"
#include "widgets/sheet_form.h"

namespace sw {

namespace {

constexpr std::size_t kMostPictures = 200;
constexpr const char* kProfileFilter = "Mapping profile (*.json)";

class ImportDialog : public QDialog {
public:
    ImportDialog(QWidget& parent, const Theme& theme, ImportSources sources)
        : QDialog(&parent),
          theme_(theme),
          sources_(std::make_shared<const ImportSources>(std::move(sources))),
          form_(
              new SheetForm([this](Sheet& sheet) { describeImport(sheet, options_, import_, *sources_); })) {
        setWindowTitle("Import Levels");
        resize(1100, 640);
        gallery_->setSelectionMode(QListView::NoSelection);
        findings_->setObjectName("findings");
        findings_->setReadOnly(true);
        findings_->setFrameShape(QFrame::NoFrame);
        findings_->setFixedHeight(150);
        form_->layout()->setContentsMargins(0, 0, 8, 0);
        form_->layout()->setAlignment(Qt::AlignTop);
        auto* area = new QScrollArea;
        area->setWidget(form_);
        area->setWidgetResizable(true);
        area->setFrameShape(QFrame::NoFrame);
        area->setFixedWidth(310);
        auto* grid = new QGridLayout(this);
        grid->addWidget(area, 0, 0, 2, 1);
        grid->addWidget(gallery_, 0, 1);
        grid->addWidget(findings_, 1, 1);
        grid->addLayout(newButtons(), 2, 0, 1, 2);
        connect(form_, &SheetForm::answered, this, &ImportDialog::start);
        start();
    }

    const Import& import() const { return import_; }

private:
    QLayout* newButtons() {
        auto* load = new QPushButton("Load a profile…");
        auto* cancel = new QPushButton("Cancel");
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
            const QString path = QFileDialog::getOpenFileName(this, "Load a profile", {}, kProfileFilter);
            if (!path.isEmpty() && reportingFailure(*this, "The profile cannot be read.", [&] {
                    options_.profile = readFileWith(readProfile, path);
                }))
                start();
        });
        connect(keep_, &QPushButton::clicked, this, [this] {
            const QString path = askWhereToSave(*this, "Save the profile", "profile", {kProfileFilter});
            if (!path.isEmpty())
                reportingFailure(*this, "The profile was not saved.",
                                 [&] { writeTextFile(path, writeProfile(*import_.profile)); });
        });
        return row;
    }

    void start() {
        add_->setEnabled(false);
        keep_->setEnabled(false);
        findings_->setPlainText("Reading…");
        job_.start([this, sources = sources_, options = options_](const Job& job) {
            job.post([this, import = importLevels(*sources, options, job.budget())] {
                import_ = import;
                showImport();
            });
        });
    }

    void showImport() {
        const Theme theme = import_.themeFrom(theme_).value_or(theme_);
        QStringList lines;
        for (const auto& [path, error] : import_.errorsByPath) lines << "Not imported: " + error;
        lines << import_.notes;
        gallery_->clear();
        for (const auto& [level, path, notes, warnings] : import_.levels) {
            const QString name = QString::fromStdString(infoOf(level).name);
            if (!(warnings + notes).empty()) lines << name + ": " + (warnings + notes).join(' ');
            if (std::cmp_greater_equal(gallery_->count(), kMostPictures)) continue;
            auto* item = new QListWidgetItem(
                QPixmap::fromImage(thumbnailOf(level, theme, kGalleryPicture, devicePixelRatio())), name,
                gallery_);
            item->setToolTip(look::plainTip((QStringList{name, path} + warnings + notes).join('\n')));
            item->setSizeHint(kGalleryPicture + QSize(8, 28));
        }
        findings_->setPlainText(lines.join('\n'));
        add_->setText("Import " + look::counted(std::ssize(import_.levels), "level"));
        add_->setEnabled(!import_.levels.empty());
        keep_->setEnabled(import_.profile.has_value());
        form_->refresh();
    }

    Theme theme_;
    std::shared_ptr<const ImportSources> sources_;
    ImportOptions options_;
    Import import_;
    SheetForm* form_;
    QListWidget* gallery_ = newGallery("Preview");
    QPlainTextEdit* findings_ = new QPlainTextEdit;
    QPushButton* keep_ = new QPushButton("Save the profile…");
    QPushButton* add_ = new QPushButton("Import");
    JobSlot job_{Lane::Interactive};
};

}  // namespace

void askToImport(QWidget& parent, PackBench& pack, ImportSources sources,
                 const std::function<void()>& beforeAdding) {
    const QString folder = sources.files.empty()
                               ? QString()
                               : sources.files.front().path.chopped(sources.files.front().file.size());
    ImportDialog dialog(parent, pack.bench().theme(), std::move(sources));
    if (dialog.exec() != QDialog::Accepted) return;
    beforeAdding();
    const Import& import = dialog.import();
    if (const std::optional<Theme> theme = import.themeFrom(pack.bench().theme()))
        pack.pack().editTheme("Add the imported colors", *theme);
    if (PackManifest manifest = pack.pack().manifest();
        import.profile && !folder.isEmpty() && manifest.exporting == ExportSettings()) {
        manifest.exporting.profile = inlineTextOf(*import.profile);
        manifest.exporting.folder = QDir(folder).absolutePath().toStdString();
        pack.pack().edit("Keep the game's profile", std::move(manifest));
    }
    std::vector<Level> levels;
    std::ranges::transform(import.levels, std::back_inserter(levels), &ImportedLevel::level);
    pack.add("Import levels", std::move(levels));
}

}  // namespace sw
