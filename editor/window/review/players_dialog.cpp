#include "window/review/players_dialog.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QProgressBar>
#include <QTabWidget>

#include "base/outline.h"
#include "support/files/file_error.h"
#include "window/widgets/choice_table.h"
#include "window/widgets/controls.h"
#include "window/widgets/property_editor.h"

namespace sw {
namespace {

QStringList labelsOfRoles(std::span<const RoleName> roles) {
    QStringList labels;
    for (const RoleName& role : roles) labels << role.label;
    return labels;
}

/// The rest only bear on how the exports meet the pack.
bool readAlike(const PlayersAnswers& first, const PlayersAnswers& second) {
    const auto partsOf = [](const PlayersAnswers& each) {
        return std::tie(each.asksAgain, each.profile.columns, each.profile.events, each.profile.only,
                        each.profile.rows);
    };
    return partsOf(first) == partsOf(second);
}

/// The answers that no table shows.
QString filtersIn(const PlayersProfile& profile) {
    QStringList parts;
    for (const auto& [column, value] : profile.only)
        parts << QObject::tr("only where “%1” is “%2”")
                     .arg(QString::fromStdString(column), QString::fromStdString(value));
    for (const auto& [name, answer] : profile.rows) {
        if (answer == "skip") parts << QObject::tr("without “%1”").arg(QString::fromStdString(name));
    }
    return parts.empty() ? QString() : QObject::tr("As answered: %1.").arg(parts.join("; "));
}

}  // namespace

PlayersDialog::PlayersDialog(QWidget& parent, QStringList paths, ImportTarget target)
    : FormDialog(parent, tr("Import Players' Figures"), tr("Import")),
      paths_(std::move(paths)),
      target_(std::make_shared<const ImportTarget>(std::move(target))),
      versions_(playedPacksOf(*target_)),
      question_(plainLabel({}, look::kAccent)),
      choices_(new QComboBox),
      tabs_(new QTabWidget),
      progress_(new QProgressBar),
      remark_(plainLabel()) {
    addQuestion();
    addTables();
    remark_->setObjectName("remark");
    remark_->setMinimumHeight(56);
    remark_->setAlignment(Qt::AlignTop);
    options_ = new PropertyEditor([this](PropertyList& properties) { describeOptions(properties); });
    connect(options_, &PropertyEditor::answered, this, &PlayersDialog::refresh);
    for (QWidget* part : QList<QWidget*>{progress_, remark_, options_}) addPart(part);
    addNote(
        tr("Each level's totals and your answers are kept as a dated set, beside the earlier ones. No "
           "player's id is stored."));
    refresh();
}

void PlayersDialog::addQuestion() {
    question_->setObjectName("question");
    choices_->setAccessibleName(tr("Answer"));
    choices_->setPlaceholderText(tr("Choose an answer"));
    choices_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(choices_, &QComboBox::activated, this,
            [this](int choice) { answer(import_->question->choices[choice].flags); });
    asking_ = new QWidget;
    auto* column = new QVBoxLayout(asking_);
    column->setContentsMargins(0, 0, 0, 6);
    column->addWidget(question_);
    column->addWidget(choices_);
    addPart(asking_);
    asking_->hide();
}

void PlayersDialog::addTables() {
    QStringList levels{tr("None")};
    for (const Slot& slot : outlineOf(target_->manifest))
        levels << QString::fromStdString(slot.label()) + ". " + target_->summaries[levels.size() - 1]->name;
    columns_ = new ChoiceTable(
        tr("Columns"), {tr("Column"), tr("Such as"), tr("Rows"), tr("Is (click to change)")}, {190, 100, 74},
        labelsOfRoles(kColumnRoles), [this](int row, int role) {
            answer(columnFlag(reading_->account.columns[row].name, static_cast<ColumnRole>(role)));
        });
    events_ = new ChoiceTable(
        tr("Events"), {tr("Event"), tr("Count"), tr("Means (click to change)")}, {240, 90},
        labelsOfRoles(kEventKinds), [this](int row, int kind) {
            answer(eventFlag(reading_->account.events[row].name, static_cast<EventKind>(kind)));
        });
    levels_ = new ChoiceTable(tr("Levels"),
                              {tr("In the export"), tr("Attempts"), tr("Won"), tr("Is (click to change)")},
                              {130, 74, 56}, levels, [this](int row, int level) {
                                  answers_.profile.levels[reading_->levels[row].key.text.toStdString()] =
                                      level > 0 ? target_->manifest.levels[level - 1] : "";
                                  refresh();
                              });
    tabs_->addTab(events_, tr("Events"));
    tabs_->addTab(columns_, tr("Columns"));
    tabs_->setDocumentMode(true);
    tabs_->setMinimumSize(550, 270);
    levels_->setMinimumWidth(450);
    auto* both = new QWidget;
    auto* row = new QHBoxLayout(both);
    row->setContentsMargins({});
    row->setSpacing(14);
    row->addWidget(tabs_, 1);
    row->addWidget(levels_, 1);
    addPart(both);
    setMinimumWidth(1050);
}

void PlayersDialog::describeOptions(PropertyList& properties) {
    QStringList titles;
    for (const PlayedPack& version : versions_) titles << version.title;
    const QString played = !answers_.played.isEmpty() ? answers_.played
                           : import_                  ? import_->played
                                                      : QString();
    auto version =
        static_cast<int>(std::ranges::find(versions_, played, &PlayedPack::key) - versions_.begin());
    if (played.isEmpty()) version = 0;
    if (properties.choice({tr("The levels they played"),
                           tr("Figures belong to the version and the order that players had")},
                          version, titles << tr("As in a copy of the pack…"))) {
        const QString chosen = version < std::ssize(versions_)
                                   ? versions_[version].key
                                   : askForFolder(*this, tr("Choose the pack as the players had it"));
        if (!chosen.isEmpty()) answers_.played = chosen;
    }
    const QStringList numberings{"guess", "1", "0", "names", "order"};
    const PlayersProfile profile = combined(reading_ ? reading_->kept : PlayersProfile(), answers_.profile);
    if (int numbering =
            std::max(0, static_cast<int>(numberings.indexOf(QString::fromStdString(profile.numbering))));
        properties.choice({tr("The export's levels")}, numbering,
                          {tr("By id, else by name, else by place"), tr("By place; the first is 1"),
                           tr("By place; the first is 0"), tr("By id or name only"),
                           tr("Are the pack's levels, in order")}))
        answers_.take("--numbering", numberings[numbering]);

    QStringList arms{tr("None")};
    int arm = 0;
    for (const Account::Column& column :
         reading_ ? std::span(reading_->account.columns) : std::span<const Account::Column>()) {
        const bool isFree = column.role == ColumnRole::None || column.role == ColumnRole::Split ||
                            column.role == ColumnRole::Mode;
        if (column.role == ColumnRole::Arm) arm = static_cast<int>(arms.size());
        if (column.role == ColumnRole::Arm || (isFree && column.values.size() > 1 && !column.hasMoreValues))
            arms << column.name;
    }
    if (const int before = arm;
        properties.choice({tr("A/B test by"), tr("The column that names each player's arm")}, arm, arms)) {
        if (before > 0) answers_.take(columnFlag(arms[before], ColumnRole::Split));
        if (arm > 0) answers_.take("--arms", arms[arm]);
    }
    if (std::string date =
            !answers_.date.isEmpty() || !import_ ? answers_.date.toStdString() : import_->set.date;
        properties.text({tr("Last day of play"), tr("Such as 2026-01-31. A level shows its newest figures")},
                        date) &&
        QDate::fromString(QString::fromStdString(date), "yyyy-MM-dd").isValid())
        answers_.date = QString::fromStdString(date);
    if (properties.button({{}, tr("Forgets what was answered, also for earlier exports of this shape")},
                          tr("Ask the questions again")))
        answers_ = {.asksAgain = true};
}

void PlayersDialog::answer(const QStringList& flags) {
    PlayersAnswers newer;
    newer.take(flags);
    answers_.profile = combined(answers_.profile, newer.profile);
    if (!newer.played.isEmpty()) answers_.played = newer.played;
    refresh();
}

void PlayersDialog::refresh() {
    setReady(false);
    choices_->setEnabled(false);
    progress_->setValue(0);
    const std::shared_ptr<const ExportReading> known = readAlike(answers_, readWith_) ? reading_ : nullptr;
    progress_->setVisible(!known);
    setInk(*remark_, look::kMuted);
    if (!known) remark_->setText(tr("Reading…"));
    const auto work = [this, known, paths = paths_, answers = answers_, target = target_](const Job& job) {
        const auto report = [&](double share) {
            job.post([this, share] { progress_->setValue(qRound(100 * share)); });
        };
        const std::stop_token& stop = job.budget().stop;
        try {
            const auto reading = known ? known
                                       : std::make_shared<const ExportReading>(readExports(
                                             paths, answers, target->manifest.imports, report, stop));
            if (stop.stop_requested()) return;
            job.post([this, reading, answers] {
                reading_ = reading;
                readWith_ = answers;
                import_.reset();
                fillTables();
            });
            job.post([this, import = PlayerImport(*reading, answers, *target, stop)] {
                import_ = import;
                showImport();
            });
        } catch (const FileError& error) {
            job.post([this, cause = QString(error.what())] { fail(cause); });
        }
    };
    job_.start(work, [this](const QString& cause) { fail(cause); });
}

void PlayersDialog::fillTables() {
    const Account& account = reading_->account;
    const auto counted = [](qint64 count) { return QString("%L1").arg(count); };
    columns_->setRowCount(static_cast<int>(account.columns.size()));
    for (int row = 0; const Account::Column& column : account.columns)
        columns_->setRow(row++, {column.name, column.example().left(60), counted(column.rows)},
                         static_cast<int>(column.role));
    events_->setRowCount(static_cast<int>(account.events.size()));
    for (int row = 0; const Account::Event& event : account.events)
        events_->setRow(row++, {event.name, counted(event.count)}, static_cast<int>(event.kind));
    tabs_->setTabVisible(0, !account.events.empty());

    std::map<std::string, int> choices;
    for (const std::string& file : target_->manifest.levels)
        choices.emplace(file, static_cast<int>(choices.size()) + 1);
    // Until the exports are read rightly, their figures would only mislead.
    const std::size_t levels = reading_->question ? 0 : reading_->levels.size();
    levels_->setRowCount(static_cast<int>(levels));
    for (int row = 0; const NamedLevel& level : std::span(reading_->levels).first(levels)) {
        const PlayerRecord& record = level.record;
        const auto choice = import_ ? choices.find(import_->files[row]) : choices.end();
        levels_->setRow(row++,
                        {(level.key.text + " " + level.key.version).trimmed(), counted(record.attempts),
                         record.attempts > 0 ? look::percent(record.winRate()) : ""},
                        choice == choices.end() ? 0 : choice->second);
    }
}

void PlayersDialog::showImport() {
    fillTables();
    options_->refresh();
    progress_->hide();
    const std::optional<Question>& question = import_->question;
    asking_->setVisible(question.has_value());
    choices_->clear();
    setReady(!question);
    setInk(*remark_, question ? look::kMuted : look::kText);
    if (!question)
        return remark_->setText((import_->summary + QStringList(filtersIn(import_->set.profile))).join(' '));
    remark_->setText(
        tr("The exports leave something open. Answer the question above; the pack keeps the answer."));
    question_->setText(question->text);
    for (const Question::Choice& choice : question->choices) choices_->addItem(choice.text);
    choices_->setCurrentIndex(-1);
    choices_->setEnabled(true);
}

void PlayersDialog::fail(const QString& cause) {
    progress_->hide();
    asking_->hide();
    options_->refresh();
    setInk(*remark_, look::kFatal.lighter(125));
    remark_->setText(cause);
}

}  // namespace sw
