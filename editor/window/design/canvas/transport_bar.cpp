#include "window/design/canvas/transport_bar.h"

#include <cmath>

#include <QAbstractItemView>
#include <QComboBox>
#include <QCoreApplication>
#include <QPainter>
#include <QSlider>

#include "support/paint/look.h"
#include "window/context/playback.h"
#include "window/context/playhead.h"
#include "window/widgets/controls.h"

namespace sw {
namespace {

/// In the list of sources, a bot is this plus its kind.
constexpr int kFirstBot = 100;
constexpr int kFirstTester = 200;

QString placeOf(const LevelContext& context, const Playhead& playhead) {
    const int moves = playhead.movesAmong(playhead.length());
    const QString place = QObject::tr("Move %1 of %2").arg(playhead.movesAmong(playhead.step())).arg(moves);
    if (const std::optional<int> lost = playhead.losingMove())
        return place + QObject::tr(" · lost at %1").arg(playhead.movesAmong(*lost));
    if (context.isEditing())
        return moves == 0 ? QObject::tr("Editing")
                          : QObject::tr("Editing · %1").arg(look::counted(moves, look::Unit::Move));
    const Status status = playhead.board()->status();
    return place + (status == Status::Won    ? QObject::tr(" · won")
                    : status == Status::Lost ? QObject::tr(" · lost")
                                             : "");
}

constexpr int kValuesPerMove = 200;
/// Half of the handle, as the style sheet has it.
constexpr double kMargin = 6;

}  // namespace

/// Scrubs through the line and each move's motion, with a mark for every haptic tick.
class Timeline : public QSlider {
    Q_DECLARE_TR_FUNCTIONS(sw::Timeline)

public:
    explicit Timeline(Playhead& playhead) : QSlider(Qt::Horizontal), playhead_(playhead) {
        setAccessibleName(tr("Playhead"));
        setToolTip(
            tr("The marks are haptic ticks: short for a landing, long for a clear or a win.\nAbove them are "
               "boosters "
               "in white, a tester's pauses, and in orange the move that lost the game."));
        setFocusPolicy(Qt::NoFocus);
        setMinimumSize(80, 26);
        setSingleStep(kValuesPerMove / 4);
        setPageStep(kValuesPerMove);
        connect(this, &QSlider::valueChanged, this, [&playhead](int value) {
            const int step = (value + kValuesPerMove - 1) / kValuesPerMove;
            playhead.seek(step, 1 - static_cast<double>(step * kValuesPerMove - value) / kValuesPerMove);
        });
    }

    /// Shows where the playhead is.
    void follow() {
        const QSignalBlocker quiet(this);
        update();
        setRange(0, playhead_.length() * kValuesPerMove);
        setValue(
            static_cast<int>(std::lround((playhead_.step() - 1 + playhead_.progress()) * kValuesPerMove)));
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        {
            QPainter painter(this);
            const double pitch = (width() - 2 * kMargin) / std::max(1, playhead_.length());
            for (int move = 0; const double pause : playhead_.pauses()) {
                const double rise = std::min(11.0, 1 + 3 * std::sqrt(pause));
                painter.fillRect(QRectF(kMargin + pitch * move++, height() / 2.0 - 2 - rise,
                                        std::clamp(pitch - 1, 1.0, 5.0), rise),
                                 look::kOptimal);
            }
            for (int step = 0; step < playhead_.length(); ++step) {
                if (std::holds_alternative<Boost>(playhead_.steps()[step]))
                    painter.fillRect(QRectF(kMargin + pitch * step, 1, std::max(3.0, pitch), 4), look::kText);
            }
            if (const std::optional<int> lost = playhead_.losingMove())
                painter.fillRect(QRectF(kMargin + pitch * (*lost - 1), 0, std::max(3.0, pitch), height()),
                                 look::withAlpha(look::kFatal, 0.7));
            for (const bool isStrong : {false, true}) {
                for (const Playhead::Tick tick : playhead_.ticks()) {
                    if (tick.isStrong != isStrong) continue;
                    const int x = qRound(kMargin + (width() - 2 * kMargin) * tick.place / playhead_.length());
                    painter.fillRect(x, height() / 2 + 4, 1, isStrong ? 8 : 4,
                                     isStrong ? look::kAccent : look::kUndecided);
                }
            }
        }
        QSlider::paintEvent(event);
    }

private:
    Playhead& playhead_;
};

TransportBar::TransportBar(LevelContext& context)
    : context_(context),
      timeline_(new Timeline(context.playhead())),
      place_(plainLabel({}, look::kMuted)),
      source_(new QComboBox) {
    setIconSize({16, 16});
    Playhead& playhead = context.playhead();
    backward_ << addCommand("start", tr("Back to the Start"), Qt::Key_Home, [&playhead] { playhead.seek(0); })
              << addCommand("back", tr("Previous Move"), Qt::Key_Left,
                            [&playhead] { playhead.seek(playhead.step() - 1); })
              << addCommand({}, tr("Previous Transfer"), Qt::SHIFT | Qt::Key_Left,
                            [&playhead] { playhead.toPreviousStop(); });
    play_ = addCommand("play", tr("Run or Pause"), Qt::Key_Space,
                       [&playhead] { playhead.setPlaying(!playhead.isPlaying()); });
    forward_ << addCommand({}, tr("Next Transfer"), Qt::SHIFT | Qt::Key_Right, [&playhead] {
        playhead.toNextStop();
    }) << addCommand("next", tr("Next Move"), Qt::Key_Right, [&playhead] {
        playhead.step() < playhead.length() ? playhead.advance() : playhead.seek(playhead.step());
    }) << addCommand("end", tr("To the End"), Qt::Key_End, [&playhead] { playhead.seek(playhead.length()); });
    QAction* loop = addCommand("loop", tr("Loop"), Qt::Key_L, [] {});
    loop->setCheckable(true);
    connect(loop, &QAction::toggled, &playhead, &Playhead::setLooping);
    anotherRun_ = addCommand({}, tr("Another Run of the Bot"), Qt::Key_B,
                             [this] { context_.playback().showBotRun(context_.playback().shownBot()); });

    addWidget(timeline_);
    place_->setWordWrap(false);
    place_->setFont(look::font(12));
    place_->setAlignment(Qt::AlignCenter);
    place_->setMinimumWidth(130);
    addWidget(place_);
    addSpeed();
    addSource();

    connect(&playhead, &Playhead::moved, this, &TransportBar::followPlayhead);
    connect(&context, &LevelContext::levelChanged, this, &TransportBar::followSource);
    connect(&context.playback(), &Playback::changed, this, &TransportBar::followSource);
    followSource();
}

QAction* TransportBar::addCommand(const QString& icon, const QString& text, const QKeySequence& key,
                                  const std::function<void()>& run) {
    auto* action = new QAction(text, this);
    action->setObjectName("command");
    action->setShortcut(key);
    action->setToolTip(text + " (" + key.toString(QKeySequence::NativeText) + ")");
    connect(action, &QAction::triggered, this, run);
    if (!icon.isEmpty()) {
        action->setIcon(look::icon(icon));
        addAction(action);
    }
    return action;
}

void TransportBar::addSpeed() {
    auto* speed = new QComboBox;
    speed->setAccessibleName(tr("Speed"));
    speed->setFocusPolicy(Qt::TabFocus);
    for (const double factor : {0.1, 0.25, 0.5, 1.0, 2.0, 4.0})
        speed->addItem(QString::number(factor) + "×", factor);
    speed->setCurrentText("1×");
    addWidget(speed);
    connect(speed, &QComboBox::activated, this,
            [this, speed] { context_.playhead().setSpeed(speed->currentData().toDouble()); });
}

void TransportBar::addSource() {
    source_->setAccessibleName(tr("Line"));
    source_->setFocusPolicy(Qt::TabFocus);
    source_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    // A tester's long name would take the timeline's room.
    source_->setMaximumWidth(190);
    source_->view()->setMinimumWidth(260);
    addWidget(source_);
    connect(source_, &QComboBox::activated, this, [this] {
        const int source = source_->currentData().toInt();
        if (source >= kFirstTester) {
            context_.playback().showTesterLine(source - kFirstTester);
        } else if (source >= kFirstBot) {
            context_.playback().showBotRun(static_cast<BotKind>(source - kFirstBot));
        } else if (source != static_cast<int>(LineSource::Loss)) {
            context_.playback().showLine(static_cast<LineSource>(source));
        }
    });
}

void TransportBar::followPlayhead() {
    const Playhead& playhead = context_.playhead();
    for (QAction* action : backward_) action->setEnabled(playhead.step() > 0);
    for (QAction* action : forward_)
        action->setEnabled(playhead.step() < playhead.length() || playhead.progress() < 1);
    play_->setEnabled(playhead.length() > 0);
    if (play_->data() != playhead.isPlaying()) {
        play_->setData(playhead.isPlaying());
        play_->setIcon(look::icon(playhead.isPlaying() ? "pause" : "play"));
    }
    timeline_->follow();
    place_->setText(placeOf(context_, playhead));
}

void TransportBar::followSource() {
    std::vector<std::pair<QString, int>> sources{{tr("Solver's line"), static_cast<int>(LineSource::Solver)}};
    if (context_.playback().hasStoredLine())
        sources.emplace_back(tr("Stored solution"), static_cast<int>(LineSource::Stored));
    if (context_.playback().lineSource() == LineSource::Own)
        sources.emplace_back(tr("Your moves"), static_cast<int>(LineSource::Own));
    if (context_.playback().shownLoss())
        sources.emplace_back(tr("A typical loss"), static_cast<int>(LineSource::Loss));
    for (int bot = 0; context_.playhead().board() && bot < std::ssize(kBotNames); ++bot) {
        sources.emplace_back(tr("Bot: %1").arg(QString::fromUtf8(kBotNames[bot])), kFirstBot + bot);
    }
    for (int line = 0; const TesterGames::Line& each : context_.playback().testerGames().lines())
        sources.emplace_back(each.label, kFirstTester + line++);
    const bool showsBot = context_.playback().lineSource() == LineSource::Bot;
    const int current = showsBot ? kFirstBot + static_cast<int>(context_.playback().shownBot())
                        : context_.playback().lineSource() == LineSource::Playtest
                            ? kFirstTester + context_.playback().shownTesterLine()
                            : static_cast<int>(context_.playback().lineSource());
    QStringList names;
    for (const auto& [name, source] : sources) names << name;
    // Refilling would disturb an open list.
    if (source_->property("names") != names || source_->currentData() != current) {
        source_->setProperty("names", names);
        source_->clear();
        for (const auto& [name, source] : sources) source_->addItem(name, source);
        source_->setCurrentIndex(source_->findData(current));
    }
    source_->setEnabled(!context_.isInPlay());
    anotherRun_->setEnabled(showsBot);
    followPlayhead();
}

}  // namespace sw
