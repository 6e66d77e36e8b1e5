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
                         : outlook.lostAt == 0 ? " There never was one."
                                               : QString(" It was lost at move %1.").arg(*outlook.lostAt);
    switch (outlook.state) {
        case State::Thinking: return "Looking for a win…";
        case State::Undecided: return "No win was found, and none was ruled out.";
        case State::InReach:
            return "A win is in reach, in " + QString(outlook.isOptimal ? "" : "at most ") +
                   look::counted(outlook.movesToGo, "move") + ".";
        case State::OutOfReach: return "No win is left." + when;
        case State::OnlyLoops: return "Only loops are left, and no win." + when;
        case State::NoMoves:
            return (hasTray ? "No cell or stack is left, and no win." : "No moves are left, and no win.") +
                   when;
        case State::Exploded: return "A bomb went off." + when;
        case State::OutOfMoves: return "The move limit is reached without a win." + when;
        case State::Won: break;
    }
    return "Won.";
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
                           (key.isEmpty() ? "for an ad" : key.toString(QKeySequence::NativeText)) + ")");
        connect(action, &QAction::triggered, this, run);
        QToolButton* button = raisedButton(action);
        (key.isEmpty() ? extras : buttons)->addWidget(button);
        connect(action, &QAction::visibleChanged, button,
                [action, button] { button->setVisible(action->isVisible()); });
        return action;
    };
    undo_ = command("Undo", "Take the Move Back", QKeySequence::Undo, [this] { context_.undoMove(); });
    restart_ = command("Restart", "Restart", Qt::Key_R, [this] { context_.restart(); });
    hint_ = command("Hint", "Hint", Qt::Key_H, [this] {
        if (!advisor_.hint() && context_.play().payFor(Aid::Hint)) advisor_.askForHint();
    });
    keep_ = command("Keep win", "Keep the Win as the Solution", Qt::Key_K, [this] { keepWin(); });
    for (const auto& [caption, text] : {std::pair("Container", "Get an Extra Container"),
                                        {"Hammer", "Use the Hammer"},
                                        {"New tray", "Deal a New Tray"},
                                        {"Open cell", "Open an Ad Cell"},
                                        {"Shuffle", "Shuffle a Container"},
                                        {"Unblock", "Open a Container or Defuse a Bomb"},
                                        {"Swap", "Swap Two Stacks"}})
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
    note_->setText(sentenceFor(outlook, play.board().traySize() > 0) +
                   (advisor_.hint() ? "\nHint: " + QString::fromStdString(describe(*advisor_.hint())) : ""));
    setInk(*note_, isHopeful ? look::kOptimal : isOpen ? look::kMuted : look::kFatal.lighter(125));
    if (outlook.state == State::Won && !context_.hasOwnDeal())
        note_->setText("Won, on a new deal. Only a win on the level's own can be kept.");
    if (context_.aim())
        note_->setText(context_.aimedAt()            ? "Tap the cell to swap it with."
                       : play.board().traySize() > 0 ? "Tap the cell to use it on."
                                                     : "Tap the container to use it on.");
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
         {std::tuple(undo_, "Undo", Aid::Undo), {hint_, "Hint", Aid::Hint}}) {
        action->setIconText(caption + (!allowance ? ""
                                       : allowance->left(aid) == 0 && allowance->canBuy(aid)
                                           ? " (ad)"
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
    QString text = look::counted(moves, "move");
    if (const std::optional<int> limit = infoOf(*context_.level()).moveLimit)
        text += QString(" of %1").arg(*limit);
    const std::optional<StarThresholds>& stars = context_.solver().assessment().stars;
    if (!stars) return text;
    if (context_.play().board().status() == Status::Won)
        return text + "   " + QString(stars->starsFor(moves), u'★') + " earned";
    const int best = stars->starsFor(moves + 1);
    return text + "   " + QString(best, u'★') +
           (best == 1 ? " for a win" : QString(" up to %1").arg(best == 3 ? stars->three : stars->two));
}

void PlayPanel::keepWin() {
    const Line win = context_.play().moves();
    Level level = *context_.level();
    infoOf(level).solution = win;
    context_.setInPlay(false);
    context_.document()->editDetails("Keep solution", std::move(level));
}

}  // namespace sw
