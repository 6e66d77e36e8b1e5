#include "preview/play_panel.h"

#include <QAction>
#include <QToolButton>
#include <QVBoxLayout>

#include "widgets/controls.h"

namespace sw {
namespace {

using State = PlayAdvisor::Outlook::State;

QString sentenceFor(const PlayAdvisor::Outlook& outlook, bool isHex) {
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
            return (isHex ? "No cell or stack is left, and no win." : "No moves are left, and no win.") +
                   when;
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
    undo_ = command("Undo", "Take the Move Back", QKeySequence::Undo, [this] {
        if (obtain(Aid::Undo)) context_.takeBackTo(context_.playhead().step() - 1);
    });
    restart_ = command("Restart", "Restart", Qt::Key_R, [this] {
        endAttempt();
        context_.restart();
    });
    hint_ = command("Hint", "Hint", Qt::Key_H, [this] {
        if (!advisor_.hint() && obtain(Aid::Hint)) advisor_.askForHint();
    });
    keep_ = command("Keep win", "Keep the Win as the Solution", Qt::Key_K, [this] { keepWin(); });
    for (const auto& [caption, text] : {std::pair("Container", "Get an Extra Container"),
                                        {"Hammer", "Use the Hammer"},
                                        {"New tray", "Deal a New Tray"},
                                        {"Open cell", "Open an Ad Cell"}})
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
    const auto startAttempt = [this] {
        if (!context_.economy()) {
            allowance_.reset();
        } else if (!allowance_ || allowance_->economy() != context_.economy()) {
            allowance_.emplace(*context_.economy(), ads_);
        } else {
            allowance_->refill();
        }
        follow();
    };
    connect(&context, &LevelContext::levelChanged, this, startAttempt);
    connect(&context, &LevelContext::choiceChanged, this, &PlayPanel::follow);
    connect(&advisor, &PlayAdvisor::changed, this, &PlayPanel::follow);
    connect(&context, &LevelContext::modeChanged, this, startAttempt);
    connect(&context.solver(), &LiveSolver::changed, this, &PlayPanel::follow);
    follow();
}

void PlayPanel::follow() {
    setVisible(context_.isInPlay());
    for (QAction* action : commands()) action->setEnabled(false);
    if (!context_.isInPlay()) return;
    const PlayAdvisor::Outlook outlook = advisor_.outlook();
    const bool isHopeful = outlook.state == State::InReach || outlook.state == State::Won;
    const bool isOpen = outlook.state == State::Thinking || outlook.state == State::Undecided;
    score_->setText(score());
    note_->setText(sentenceFor(outlook, context_.levelAs<hex::Level>()) +
                   (advisor_.hint() ? "\nHint: " + QString::fromStdString(describe(*advisor_.hint())) : ""));
    setInk(*note_, isHopeful ? look::kOptimal : isOpen ? look::kMuted : look::kFatal.lighter(125));
    if (outlook.state == State::Won && !context_.hasOwnDeal())
        note_->setText("Won, on a new deal. Only a win on the level's own can be kept.");
    if (context_.aim()) note_->setText("Tap the cell to use it on.");
    undo_->setEnabled(context_.playhead().step() > 0 && !context_.aim());
    restart_->setEnabled(context_.playhead().step() > 0 || context_.playhead().isBoosted() ||
                         dealsEachAttempt(*context_.level()));
    hint_->setEnabled(context_.canMove());
    showAllowance();
    keep_->setEnabled(outlook.state == State::Won && !context_.playhead().isBoosted() &&
                      context_.hasOwnDeal() &&
                      infoOf(*context_.level()).solution != context_.playhead().movesMade());
}

void PlayPanel::showAllowance() {
    for (const auto& [action, caption, aid] :
         {std::tuple(undo_, "Undo", Aid::Undo), {hint_, "Hint", Aid::Hint}}) {
        const int left = allowance_ ? allowance_->left(aid) : 0;
        const bool isSpent = allowance_ && left == 0;
        action->setIconText(caption + (!allowance_                          ? ""
                                       : isSpent && allowance_->canBuy(aid) ? " (ad)"
                                                                            : QString(" (%1)").arg(left)));
        if (isSpent && !allowance_->canBuy(aid)) action->setEnabled(false);
    }
    const Board& board = *context_.playhead().board();
    const bool hasMovesLeft = board.movesMade() < infoOf(*context_.level()).moveLimit.value_or(kMaxCount);
    for (int index = 0; index < boosters_.size(); ++index) {
        const auto booster = static_cast<Booster>(index);
        const bool isOffered = allowance_ && allowance_->economy().boosters.contains(booster) &&
                               (booster == Booster::Container) == (board.as<sort::Board>() != nullptr);
        boosters_[index]->setVisible(isOffered);
        boosters_[index]->setEnabled(isOffered && hasMovesLeft && !context_.aim() &&
                                     allowance_->canBuy(booster) && !board.targetsOf(booster).empty());
    }
}

void PlayPanel::useBooster(Booster booster) {
    if (!obtain(booster)) return;
    const std::vector<int> targets = context_.playhead().board()->targetsOf(booster);
    targets.size() == 1 ? context_.boost(booster, targets.front()) : context_.setAim(booster);
}

void PlayPanel::endAttempt() {
    if (allowance_) allowance_->endAttempt();
}

QString PlayPanel::score() const {
    const int moves = context_.playhead().board()->movesMade();
    QString text = look::counted(moves, "move");
    if (const std::optional<int> limit = infoOf(*context_.level()).moveLimit)
        text += QString(" of %1").arg(*limit);
    const std::optional<StarThresholds>& stars = context_.solver().assessment().stars;
    if (!stars) return text;
    if (context_.playhead().board()->status() == Status::Won)
        return text + "   " + QString(stars->starsFor(moves), u'★') + " earned";
    const int best = stars->starsFor(moves + 1);
    return text + "   " + QString(best, u'★') +
           (best == 1 ? " for a win" : QString(" up to %1").arg(best == 3 ? stars->three : stars->two));
}

void PlayPanel::keepWin() {
    const Line win = context_.playhead().movesMade();
    Level level = *context_.level();
    infoOf(level).solution = win;
    context_.setInPlay(false);
    context_.document()->editDetails("Keep solution", std::move(level));
}

}  // namespace sw
