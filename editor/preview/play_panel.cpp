#include "preview/play_panel.h"

#include <QAction>
#include <QToolButton>
#include <QVBoxLayout>

#include "widgets/controls.h"

namespace sw {
namespace {

using State = Outlook::State;

QString sentenceFor(const Outlook& outlook, bool hasTray) {
    const QString when = !outlook.lostAt       ? ""
                         : outlook.lostAt == 0 ? QObject::tr(" There never was one.")
                                               : QObject::tr(" It was lost at move %1.").arg(*outlook.lostAt);
    switch (outlook.state) {
        case State::Thinking: return QObject::tr("Looking for a win…");
        case State::Undecided: return QObject::tr("No win was found, and none was ruled out.");
        case State::InReach:
            return QObject::tr("A win is in reach, in %1%2.")
                .arg(QString(outlook.isOptimal ? "" : QObject::tr("at most ")),
                     look::counted(outlook.movesToGo, look::Unit::Move));
        case State::OutOfReach: return QObject::tr("No win is left.%1").arg(when);
        case State::OnlyLoops: return QObject::tr("Only loops are left, and no win.%1").arg(when);
        case State::NoMoves:
            return (hasTray ? QObject::tr("No cell or stack is left, and no win.")
                            : QObject::tr("No moves are left, and no win.")) +
                   when;
        case State::Exploded: return QObject::tr("A bomb went off.%1").arg(when);
        case State::OutOfMoves: return QObject::tr("The move limit is reached without a win.%1").arg(when);
        case State::Won: break;
    }
    return QObject::tr("Won.");
}

}  // namespace

PlayPanel::PlayPanel(LevelContext& context, PlayAdvisor& advisor)
    : context_(context), advisor_(advisor), score_(plainLabel()), note_(plainLabel()) {
    score_->setObjectName("play score");
    score_->setFont(look::font(14, QFont::DemiBold));
    note_->setObjectName("play note");
    note_->setFont(look::font(12));
    note_->setFixedHeight(32);
    note_->setAlignment(Qt::AlignTop);
    auto* buttons = new QHBoxLayout;
    auto* extras = new QHBoxLayout;
    const auto command = [&](const QString& caption, const QString& text, const QKeySequence& key,
                             const std::function<void()>& run) {
        auto* action = new QAction(text, this);
        action->setIconText(caption);
        action->setShortcut(key);
        action->setToolTip(text + " (" +
                           (key.isEmpty() ? tr("for an ad") : key.toString(QKeySequence::NativeText)) + ")");
        connect(action, &QAction::triggered, this, run);
        QToolButton* button = raisedButton(action);
        (key.isEmpty() ? extras : buttons)->addWidget(button);
        connect(action, &QAction::visibleChanged, button,
                [action, button] { button->setVisible(action->isVisible()); });
        return action;
    };
    undo_ =
        command(tr("Undo"), tr("Take the Move Back"), QKeySequence::Undo, [this] { context_.undoMove(); });
    restart_ = command(tr("Restart"), tr("Restart"), Qt::Key_R, [this] { context_.restart(); });
    hint_ = command(tr("Hint"), tr("Hint"), Qt::Key_H, [this] {
        if (!advisor_.hint() && context_.play().payFor(Aid::Hint)) advisor_.askForHint();
    });
    keep_ = command(tr("Keep win"), tr("Keep the Win as the Solution"), Qt::Key_K, [this] { keepWin(); });
    for (const auto& [caption, text] : {std::pair(tr("Container"), tr("Get an Extra Container")),
                                        {tr("Hammer"), tr("Use the Hammer")},
                                        {tr("New tray"), tr("Deal a New Tray")},
                                        {tr("Open cell"), tr("Open an Ad Cell")},
                                        {tr("Shuffle"), tr("Shuffle a Container")},
                                        {tr("Unblock"), tr("Open a Container or Defuse a Bomb")},
                                        {tr("Swap"), tr("Swap Two Stacks")}})
        boosters_ << command(caption, text, {}, [this, booster = static_cast<Booster>(boosters_.size())] {
            useBooster(booster);
        });
    buttons->addStretch();
    extras->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 6, 10, 8);
    column->setSpacing(3);
    column->addWidget(score_);
    column->addWidget(note_);
    column->addLayout(buttons);
    column->addLayout(extras);
    context.setAdGate(ads_);
    connect(&context, &LevelContext::levelChanged, this, &PlayPanel::follow);
    connect(&context, &LevelContext::choiceChanged, this, &PlayPanel::follow);
    connect(&advisor, &PlayAdvisor::changed, this, &PlayPanel::follow);
    connect(&context, &LevelContext::modeChanged, this, &PlayPanel::follow);
    connect(&context.solver(), &LiveSolver::changed, this, &PlayPanel::follow);
    follow();
}

void PlayPanel::follow() {
    setVisible(context_.isInPlay());
    for (QAction* action : commands()) action->setEnabled(false);
    if (!context_.isInPlay()) return;
    const PlaySession& play = context_.play();
    const Outlook outlook = advisor_.outlook();
    const bool isHopeful = outlook.state == State::InReach || outlook.state == State::Won;
    const bool isOpen = outlook.state == State::Thinking || outlook.state == State::Undecided;
    score_->setText(score());
    note_->setText(
        sentenceFor(outlook, play.board().traySize() > 0) +
        (advisor_.hint() ? tr("\nHint: %1").arg(QString::fromStdString(describe(*advisor_.hint()))) : ""));
    setInk(*note_, isHopeful ? look::kOptimal : isOpen ? look::kMuted : look::kFatal.lighter(125));
    if (outlook.state == State::Won && !context_.hasOwnDeal())
        note_->setText(tr("Won, on a new deal. Only a win on the level's own can be kept."));
    if (context_.aim())
        note_->setText(context_.aimedAt()            ? tr("Tap the cell to swap it with.")
                       : play.board().traySize() > 0 ? tr("Tap the cell to use it on.")
                                                     : tr("Tap the container to use it on."));
    undo_->setEnabled(play.canUse(Aid::Undo) && !context_.aim());
    restart_->setEnabled(!play.moves().empty() || play.isBoosted() || dealsEachAttempt(*context_.level()));
    hint_->setEnabled(play.canUse(Aid::Hint));
    showAllowance();
    keep_->setEnabled(outlook.state == State::Won && !play.isBoosted() && context_.hasOwnDeal() &&
                      infoOf(*context_.level()).solution != play.moves());
}

void PlayPanel::showAllowance() {
    const PlaySession& play = context_.play();
    const std::optional<Allowance>& allowance = play.allowance();
    for (const auto& [action, caption, aid] :
         {std::tuple(undo_, tr("Undo"), Aid::Undo), {hint_, tr("Hint"), Aid::Hint}}) {
        action->setIconText(caption + (!allowance ? ""
                                       : allowance->left(aid) == 0 && allowance->canBuy(aid)
                                           ? tr(" (ad)")
                                           : QString(" (%1)").arg(allowance->left(aid))));
    }
    for (int index = 0; index < boosters_.size(); ++index) {
        boosters_[index]->setVisible(play.offers(Booster{index}));
        boosters_[index]->setEnabled(play.canUse(Booster{index}) && !context_.aim());
    }
}

void PlayPanel::useBooster(Booster booster) {
    if (!context_.play().payFor(booster)) return;
    const std::vector<int> targets = context_.play().board().targetsOf(booster);
    context_.setAim(booster);
    if (targets.size() == 1) context_.aimAt(targets.front());
}

QString PlayPanel::score() const {
    const int moves = context_.play().board().movesMade();
    QString text = look::counted(moves, look::Unit::Move);
    if (const std::optional<int> limit = infoOf(*context_.level()).moveLimit)
        text += tr(" of %1").arg(*limit);
    const std::optional<StarThresholds>& stars = context_.solver().assessment().stars;
    if (!stars) return text;
    if (context_.play().board().status() == Status::Won)
        return tr("%1   %2 earned").arg(text, QString(stars->starsFor(moves), u'★'));
    const int best = stars->starsFor(moves + 1);
    return text + "   " + QString(best, u'★') +
           (best == 1 ? tr(" for a win") : tr(" up to %1").arg(best == 3 ? stars->three : stars->two));
}

void PlayPanel::keepWin() {
    const Line win = context_.play().moves();
    Level level = *context_.level();
    infoOf(level).solution = win;
    context_.setInPlay(false);
    context_.document()->editDetails(tr("Keep solution"), std::move(level));
}

}  // namespace sw
