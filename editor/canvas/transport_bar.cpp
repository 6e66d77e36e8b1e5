#include "canvas/transport_bar.h"

#include <cmath>

#include <QComboBox>
#include <QSlider>

#include "widgets/controls.h"

namespace sw {
namespace {

/// The slider scrubs through each move's motion.
constexpr int kTicksPerMove = 100;

QString placeOf(const Playhead& playhead) {
    if (playhead.step() == 0)
        return playhead.length() == 0 ? "Editing" : "Editing · " + look::counted(playhead.length(), "move");
    const Status status = playhead.board()->status();
    return QString("Move %1 of %2").arg(playhead.step()).arg(playhead.length()) +
           (status == Status::Won    ? " · won"
            : status == Status::Lost ? " · lost"
                                     : "");
}

}  // namespace

TransportBar::TransportBar(Workbench& bench)
    : bench_(bench),
      slider_(new QSlider(Qt::Horizontal)),
      place_(plainLabel({}, look::kMuted)),
      source_(new QComboBox) {
    setIconSize({18, 18});
    Playhead& playhead = bench.playhead();
    start_ = addCommand("start", "Back to the Start", Qt::Key_Home, [&playhead] { playhead.seek(0); });
    back_ = addCommand("back", "Previous Move", Qt::Key_Left,
                       [&playhead] { playhead.seek(playhead.step() - 1); });
    play_ = addCommand("play", "Play or Pause", Qt::Key_Space,
                       [&playhead] { playhead.setPlaying(!playhead.isPlaying()); });
    next_ = addCommand("next", "Next Move", Qt::Key_Right, [&playhead] { playhead.advance(); });
    end_ = addCommand("end", "To the End", Qt::Key_End, [&playhead] { playhead.seek(playhead.length()); });

    slider_->setAccessibleName("Playhead");
    slider_->setFocusPolicy(Qt::NoFocus);
    slider_->setSingleStep(kTicksPerMove / 4);
    slider_->setPageStep(kTicksPerMove);
    addWidget(slider_);
    place_->setWordWrap(false);
    place_->setAlignment(Qt::AlignCenter);
    place_->setMinimumWidth(150);
    addWidget(place_);
    source_->setAccessibleName("Line");
    source_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    addWidget(source_);

    connect(slider_, &QSlider::valueChanged, this, [&playhead](int ticks) {
        const int step = (ticks + kTicksPerMove - 1) / kTicksPerMove;
        playhead.seek(step, 1 - static_cast<double>(step * kTicksPerMove - ticks) / kTicksPerMove);
    });
    connect(source_, &QComboBox::activated, this,
            [this] { bench_.showLine(static_cast<LineSource>(source_->currentData().toInt())); });
    connect(&playhead, &Playhead::moved, this, &TransportBar::followPlayhead);
    connect(&bench, &Workbench::levelChanged, this, &TransportBar::followSource);
    connect(&bench, &Workbench::choiceChanged, this, &TransportBar::followSource);
    followSource();
}

QAction* TransportBar::addCommand(const QString& icon, const QString& text, const QKeySequence& key,
                                  const std::function<void()>& run) {
    QAction* action = addAction(look::icon(icon), text, key, this, run);
    action->setToolTip(text + " (" + key.toString(QKeySequence::NativeText) + ")");
    return action;
}

void TransportBar::followPlayhead() {
    const Playhead& playhead = bench_.playhead();
    for (QAction* action : {start_, back_}) action->setEnabled(playhead.step() > 0);
    for (QAction* action : {next_, end_}) action->setEnabled(playhead.step() < playhead.length());
    play_->setEnabled(playhead.length() > 0);
    if (play_->data() != playhead.isPlaying()) {
        play_->setData(playhead.isPlaying());
        play_->setIcon(look::icon(playhead.isPlaying() ? "pause" : "play"));
    }
    const QSignalBlocker quiet(slider_);
    slider_->setRange(0, playhead.length() * kTicksPerMove);
    slider_->setValue(
        static_cast<int>(std::lround((playhead.step() - 1 + playhead.progress()) * kTicksPerMove)));
    place_->setText(placeOf(playhead));
}

void TransportBar::followSource() {
    std::vector<std::pair<QString, LineSource>> sources{{"Solver's line", LineSource::Solver}};
    if (bench_.hasStoredLine()) sources.emplace_back("Stored solution", LineSource::Stored);
    if (bench_.lineSource() == LineSource::Own) sources.emplace_back("Your moves", LineSource::Own);
    const auto current = static_cast<int>(bench_.lineSource());
    // Refilling would disturb an open list.
    if (source_->count() != std::ssize(sources) || source_->currentData() != current) {
        source_->clear();
        for (const auto& [name, source] : sources) source_->addItem(name, static_cast<int>(source));
        source_->setCurrentIndex(source_->findData(current));
    }
    followPlayhead();
}

}  // namespace sw
