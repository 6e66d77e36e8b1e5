#include "window/preview/play_panel.h"

#include <QAction>
#include <QToolButton>
#include <QVBoxLayout>

#include "window/context/level_analysis.h"
#include "window/context/playback.h"
#include "window/widgets/controls.h"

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
        case State::OutOfTime: return QObject::tr("Time is up.");
        case State::Won: break;
    }
    return QObject::tr("Won.");
}

}  // namespace

PlayPanel::PlayPanel(LevelContext& context)
    : context_(context),
      controller_(context.playback().play().controller()),
      score_(plainLabel()),
      note_(plainLabel()) {
    score_->setObjectName("play score");
    score_->setFont(look::font(14, QFont::DemiBold));
    note_->setObjectName("play note");
    note_->setFont(look::font(12));
    note_->setFixedHeight(32);
    note_->setAlignment(Qt::AlignTop);
    auto* buttons = new QHBoxLayout;
    auto* extras = new QHBoxLayout;
    const auto addHelp = [&](QLayout& row, Reward reward, const QString& caption, const QString& text,
                             const QKeySequence& key = {}) {
        helps_[reward] = {
            caption,
            addButton(row, caption, addCommand(text, key, [this, reward] { controller_.use(reward); }))};
    };
    addHelp(*buttons, Aid::Undo, tr("Undo"), tr("Take the Move Back"), QKeySequence::Undo);
    restart_ = addCommand(tr("Restart"), Qt::Key_R, [this] { context_.playback().restart(); });
    addButton(*buttons, tr("Restart"), restart_);
    addHelp(*buttons, Aid::Hint, tr("Hint"), tr("Hint"), Qt::Key_H);
    keep_ = addCommand(tr("Store the Win as the Solution"), Qt::Key_K, [this] { keepWin(); });
    addButton(*buttons, tr("Store win"), keep_);
    addHelp(*extras, Booster::Container, tr("Container"), tr("Get an Extra Container"));
    addHelp(*extras, Booster::Hammer, tr("Hammer"), tr("Use the Hammer"));
    addHelp(*extras, Booster::Refresh, tr("New tray"), tr("Deal a New Tray"));
    addHelp(*extras, Booster::Cell, tr("Open cell"), tr("Open an Ad Cell"));
    addHelp(*extras, Booster::Shuffle, tr("Shuffle"), tr("Shuffle a Container"));
    addHelp(*extras, Booster::Unblock, tr("Unblock"), tr("Open a Container or Defuse a Bomb"));
    addHelp(*extras, Booster::Swap, tr("Swap"), tr("Swap Two Stacks"));
    callOff_ = addCommand(tr("Call Off the Booster"), Qt::Key_Escape, [this] { controller_.callOff(); });
    buttons->addStretch();
    extras->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 6, 10, 8);
    column->setSpacing(3);
    column->addWidget(score_);
    column->addWidget(note_);
    column->addLayout(buttons);
    column->addLayout(extras);
    context.playback().play().setAdGate(*this);
    connect(&context, &LevelContext::levelChanged, this, &PlayPanel::follow);
    connect(&context.playback().play(), &PlayMode::changed, this, &PlayPanel::follow);
    connect(&context, &LevelContext::modeChanged, this, &PlayPanel::follow);
    connect(&context.analysis().solver(), &LiveSolver::changed, this, &PlayPanel::follow);
    follow();
}

QAction* PlayPanel::addCommand(const QString& text, const QKeySequence& key,
                               const std::function<void()>& run) {
    QAction* action = commands_.emplace_back(new QAction(text, this));
    action->setShortcut(key);
    action->setToolTip(text + " (" +
                       (key.isEmpty() ? tr("for an ad") : key.toString(QKeySequence::NativeText)) + ")");
    connect(action, &QAction::triggered, this, run);
    return action;
}

QToolButton* PlayPanel::addButton(QLayout& row, const QString& caption, QAction* action) {
    action->setIconText(caption);
    QToolButton* button = raisedButton(action);
    row.addWidget(button);
    connect(action, &QAction::visibleChanged, this,
            [action, button] { button->setVisible(action->isVisible()); });
    return button;
}

void PlayPanel::follow() {
    if (!context_.isInPlay()) {
        for (QAction* action : commands_) action->setEnabled(false);
        return;
    }
    const PlaySession& play = controller_.session();
    const Outlook outlook = context_.playback().play().outlook();
    const bool isHopeful = outlook.state == State::InReach || outlook.state == State::Won;
    const bool isOpen = outlook.state == State::Thinking || outlook.state == State::Undecided;
    const std::optional<Move> hint = controller_.hint();
    const QString prompt = QString::fromStdString(controller_.prompt());
    score_->setText(score());
    note_->setText(!prompt.isEmpty() ? prompt
                   : outlook.state == State::Won && !context_.playback().hasOwnDeal()
                       ? tr("Won, on a new deal. Only a win on the level's own can be kept.")
                       : sentenceFor(outlook, play.board().facts().hasTray) +
                             (hint ? tr("\nHint: %1").arg(QString::fromStdString(describe(*hint))) : ""));
    setInk(*note_, !prompt.isEmpty() ? look::kText
                   : isHopeful       ? look::kOptimal
                   : isOpen          ? look::kMuted
                                     : look::kFatal.lighter(125));
    restart_->setEnabled(true);
    keep_->setEnabled(outlook.state == State::Won && !play.isBoosted() && context_.playback().hasOwnDeal() &&
                      infoOf(*context_.level()).solution != play.moves());
    callOff_->setEnabled(controller_.isAiming());
    showHelp();
}

void PlayPanel::showHelp() {
    const std::vector<HelpButton> offered = controller_.buttons();
    for (const auto& [reward, help] : helps_) {
        QAction* action = help.button->defaultAction();
        const auto state = std::ranges::find(offered, reward, &HelpButton::reward);
        action->setVisible(state != offered.end());
        if (state == offered.end()) continue;
        action->setEnabled(state->isUsable);
        if (std::holds_alternative<Aid>(reward))
            action->setIconText(help.caption + (state->costsAd ? tr(" (ad)")
                                                : state->left  ? QString(" (%1)").arg(*state->left)
                                                               : ""));
        const QString style =
            state->isAimed || state->isSuggested
                ? "QToolButton { background: palette(highlight); color: palette(highlighted-text) }"
                : "";
        if (help.button->styleSheet() != style) help.button->setStyleSheet(style);
    }
}

QString PlayPanel::score() const {
    const int moves = controller_.session().board().movesMade();
    QString text = look::counted(moves, look::Unit::Move);
    if (const std::optional<int> limit = infoOf(*context_.level()).moveLimit)
        text += tr(" of %1").arg(*limit);
    if (const std::optional<double> left = controller_.session().secondsLeft())
        text += tr("   %1 left").arg(look::clock(std::ceil(*left)));
    const std::optional<StarThresholds>& stars = context_.analysis().solver().figures().stars;
    if (!stars) return text;
    if (controller_.session().board().status() == Status::Won)
        return tr("%1   %2 earned").arg(text, QString(stars->starsFor(moves), u'★'));
    const int best = stars->starsFor(moves + 1);
    return text + "   " + QString(best, u'★') +
           (best == 1 ? tr(" for a win") : tr(" up to %1").arg(best == 3 ? stars->three : stars->two));
}

void PlayPanel::keepWin() {
    const Line win = controller_.session().moves();
    Level level = *context_.level();
    infoOf(level).solution = win;
    context_.playback().setInPlay(false);
    context_.document()->editDetails(tr("Keep solution"), std::move(level));
}

bool PlayPanel::offerRewarded(Reward reward) {
    const auto* aid = std::get_if<Aid>(&reward);
    const QString prize =
        aid ? (*aid == Aid::Hint ? tr("more hints") : tr("more undos"))
            : std::array{tr("an extra container"), tr("the hammer"), tr("a new tray"), tr("opening a cell"),
                         tr("a shuffle"),          tr("unblocking"), tr("a swap")}
                  .at(static_cast<std::size_t>(std::get<Booster>(reward)));
    return askWhich(*this, tr("A rewarded ad would run here, for %1.").arg(prize), {tr("Grant")},
                    tr("Decline"))
        .has_value();
}

void PlayPanel::showInterstitial() {
    askWhich(*this, tr("An interstitial ad would run here."), {}, tr("Close"));
}

}  // namespace sw
