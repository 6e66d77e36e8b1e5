#include "window/review/level_card.h"

#include <QAction>
#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QVBoxLayout>

#include "players/report/conclusion.h"
#include "players/report/measured_words.h"
#include "support/paint/thumbnail.h"
#include "window/review/moves_histogram.h"
#include "window/widgets/controls.h"

namespace sw {

namespace {

constexpr QSize kPictureSize{96, 70};

}  // namespace

LevelCard::LevelCard(ReviewContext& context)
    : context_(context),
      picture_(new QLabel),
      name_(plainLabel()),
      flags_(plainLabel()),
      played_(plainLabel()),
      scope_(plainLabel({}, look::kMuted)),
      note_(new QLineEdit),
      pinned_(new QCheckBox(tr("Pinned as shipped"))) {
    picture_->setFixedSize(kPictureSize);
    name_->setFont(look::font(16, QFont::DemiBold));
    name_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    flags_->setObjectName("flags");
    flags_->setFont(look::font(12));
    flags_->setAlignment(Qt::AlignTop);
    flags_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    flags_->setMinimumHeight(48);
    played_->setObjectName("played");
    played_->setFont(look::font(12));
    scope_->setFont(look::font(12));
    note_->setAccessibleName(tr("Note"));
    note_->setPlaceholderText(tr("A note for the designer"));
    note_->setMaxLength(static_cast<int>(kMaxFileBytes));
    pinned_->setToolTip(tr("Fitting and filling the curve leave it where it is"));
    auto* stars = new QPushButton(tr("Set or suggest thresholds…"));

    auto* head = new QHBoxLayout;
    head->addWidget(picture_);
    head->addWidget(name_, 1);
    auto* buttons = new QHBoxLayout;
    for (const auto& [text, keys, decision] :
         {std::tuple(tr("Approve"), "Ctrl+Return", Review::Decision::Approved),
          {tr("Ask for Changes"), "Ctrl+Shift+Return", Review::Decision::Changes},
          {tr("Reopen"), "", Review::Decision::None}}) {
        QAction* action = decisions_.emplace_back(new QAction(text, this));
        action->setShortcut(QKeySequence(keys));
        connect(action, &QAction::triggered, this, [this, chosen = decision] { decide(chosen); });
        auto* button = new QPushButton(look::sentence(QString(text).toLower().toStdString()).chopped(1));
        // The note keeps the focus, so that it and the decision are one step.
        button->setFocusPolicy(Qt::TabFocus);
        button->setToolTip(action->shortcut().toString(QKeySequence::NativeText));
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        buttons->addWidget(button);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 8, 12, 10);
    column->addLayout(head);
    column->addWidget(played_);
    column->addWidget(flags_, 2);
    auto* moves = new MovesHistogram(context);
    column->addWidget(moves, 4);
    connect(&context, &ReviewContext::changed, this, [this, moves, stars] {
        for (QWidget* part : QList<QWidget*>{moves, stars}) part->setVisible(context_.review().hasStars);
    });
    column->addWidget(stars);
    column->addSpacing(8);
    for (QWidget* part : QList<QWidget*>{scope_, note_}) column->addWidget(part);
    column->addLayout(buttons);
    column->addWidget(pinned_);

    connect(stars, &QPushButton::clicked, this, &LevelCard::starsWanted);
    connect(pinned_, &QCheckBox::clicked, this,
            [this](bool isPinned) { context_.setPinned(context_.pack().selection(), isPinned); });
    connect(note_, &QLineEdit::editingFinished, this, [this] {
        if (const std::optional<QString> note = takeNote())
            context_.setReview(context_.pack().selection(), std::nullopt, note);
    });
    connect(&context, &ReviewContext::changed, this, &LevelCard::follow);
    connect(&context.pack(), &PackContext::themeChanged, this, [this] { pictured_.reset(); });
    connect(&context.pack(), &PackContext::choiceChanged, this, [this] {
        note_->setModified(false);
        follow();
    });
}

std::optional<QString> LevelCard::takeNote() {
    const std::optional<QString> note = note_->isModified() ? std::optional(note_->text()) : std::nullopt;
    note_->setModified(false);
    return note;
}

void LevelCard::decide(Review::Decision decision) {
    context_.setReview(context_.pack().selection(), decision, takeNote());
}

void LevelCard::follow() {
    const ReviewRow* row = context_.currentRow();
    const std::shared_ptr<const Level> level = row ? context_.pack().context().level() : nullptr;
    setEnabled(row);
    name_->setText(row ? row->title() : "");
    if (std::exchange(pictured_, level) != level)
        picture_->setPixmap(level ? QPixmap::fromImage(thumbnailOf(*level, *context_.pack().theme().theme,
                                                                   kPictureSize, devicePixelRatio()))
                                  : QPixmap());
    played_->setText(row ? sentencesOnLevel(*row).join('\n') : "");
    played_->setVisible(!played_->text().isEmpty());
    if (!row) return flags_->clear();

    QStringList lines;
    for (const Flag& flag : row->flags) lines << QString::fromStdString(flag.message);
    QStringList said =
        lines.empty() && row->summary->figures ? QStringList(tr("Nothing is flagged.")) : lines;
    said << row->signedNotes << whatIfEasier(context_.review(), *row)
         << context_.pack().context().placeInPack().aboutVariant;
    said.removeAll("");
    flags_->setText(said.join('\n'));
    flags_->setToolTip(look::plainTip(said.join('\n')));
    setInk(*flags_, lines.empty()     ? look::kMuted
                    : row->hasError() ? look::kFatal.lighter(125)
                                      : look::kAccent);
    const auto chosen = std::ssize(context_.pack().selection());
    scope_->setText(chosen > 1 ? tr("For the %1").arg(look::counted(chosen, look::Unit::ChosenLevel))
                    : row->summary->status == ReviewStatus::Lapsed
                        ? tr("The gameplay has changed since it was approved.")
                        : tr("Review: %1").arg(QString::fromUtf8(nameOf(row->summary->status)).toLower()));
    // From the level itself, which is ahead of the review after an edit.
    const QString note = level ? QString::fromStdString(infoOf(*level).review.note) : "";
    if (!note_->isModified() && note_->text() != note) note_->setText(note);
    pinned_->setChecked(level && infoOf(*level).isPinned);
}

}  // namespace sw
