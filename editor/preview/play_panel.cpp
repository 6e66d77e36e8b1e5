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

PlayPanel::PlayPanel(Workbench& bench, PlayAdvisor& advisor)
    : bench_(bench), advisor_(advisor), score_(plainLabel()), note_(plainLabel()) {
    score_->setObjectName("play score");
    score_->setFont(look::font(14, QFont::DemiBold));
    note_->setObjectName("play note");
    note_->setFont(look::font(12));
    note_->setFixedHeight(32);
    note_->setAlignment(Qt::AlignTop);
    auto* buttons = new QHBoxLayout;
    const auto command = [&](const QString& caption, const QString& text, const QKeySequence& key,
                             const std::function<void()>& run) {
        auto* action = new QAction(text, this);
        action->setIconText(caption);
        action->setShortcut(key);
        action->setToolTip(text + " (" + key.toString(QKeySequence::NativeText) + ")");
        connect(action, &QAction::triggered, this, run);
        auto* button = new QToolButton;
        button->setObjectName("raised");
        button->setDefaultAction(action);
        buttons->addWidget(button);
        return action;
    };
    undo_ = command("Undo", "Take the Move Back", QKeySequence::Undo,
                    [this] { bench_.takeBackTo(bench_.playhead().step() - 1); });
    restart_ = command("Restart", "Restart", Qt::Key_R, [this] { bench_.takeBackTo(0); });
    hint_ = command("Hint", "Hint", Qt::Key_H, [this] { advisor_.askForHint(); });
    keep_ = command("Keep win", "Keep the Win as the Solution", Qt::Key_K, [this] { keepWin(); });
    buttons->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 6, 10, 8);
    column->setSpacing(3);
    column->addWidget(score_);
    column->addWidget(note_);
    column->addLayout(buttons);
    connect(&advisor, &PlayAdvisor::changed, this, &PlayPanel::follow);
    connect(&bench, &Workbench::modeChanged, this, &PlayPanel::follow);
    connect(&bench.solver(), &LiveSolver::changed, this, &PlayPanel::follow);
    follow();
}

void PlayPanel::follow() {
    setVisible(bench_.isInPlay());
    for (QAction* action : commands()) action->setEnabled(false);
    if (!bench_.isInPlay()) return;
    const PlayAdvisor::Outlook outlook = advisor_.outlook();
    const bool isHopeful = outlook.state == State::InReach || outlook.state == State::Won;
    const bool isOpen = outlook.state == State::Thinking || outlook.state == State::Undecided;
    score_->setText(score());
    note_->setText(sentenceFor(outlook, bench_.hexLevel()) +
                   (advisor_.hint() ? "\nHint: " + QString::fromStdString(describe(*advisor_.hint())) : ""));
    setInk(*note_, isHopeful ? look::kOptimal : isOpen ? look::kMuted : look::kFatal.lighter(125));
    for (QAction* action : {undo_, restart_}) action->setEnabled(bench_.playhead().step() > 0);
    hint_->setEnabled(bench_.canMove());
    keep_->setEnabled(outlook.state == State::Won &&
                      infoOf(*bench_.level()).solution != bench_.playhead().movesMade());
}

QString PlayPanel::score() const {
    const int moves = bench_.playhead().step();
    QString text = look::counted(moves, "move");
    if (const std::optional<int> limit = infoOf(*bench_.level()).moveLimit)
        text += QString(" of %1").arg(*limit);
    const std::optional<StarThresholds>& stars = bench_.solver().assessment().stars;
    if (!stars) return text;
    if (bench_.playhead().board()->status() == Status::Won)
        return text + "   " + QString(stars->starsFor(moves), u'★') + " earned";
    const int best = stars->starsFor(moves + 1);
    return text + "   " + QString(best, u'★') +
           (best == 1 ? " for a win" : QString(" up to %1").arg(best == 3 ? stars->three : stars->two));
}

void PlayPanel::keepWin() {
    const Line win = bench_.playhead().movesMade();
    Level level = *bench_.level();
    infoOf(level).solution = win;
    bench_.setInPlay(false);
    bench_.document()->editDetails("Keep solution", std::move(level));
}

}  // namespace sw
