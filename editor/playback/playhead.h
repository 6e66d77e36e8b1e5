#pragma once

#include <memory>
#include <optional>

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

#include "motion/clip.h"
#include "rules/board.h"

namespace sw {

/// A line of moves and a place in it, which the canvas, the heatmap and the preview all follow.
/// The board is that after `step` moves; the clip shows the last of them, up to `progress`.
class Playhead : public QObject {
    Q_OBJECT

public:
    Playhead();

    /// Goes to the start of an empty line. Null for no level.
    void setLevel(const std::shared_ptr<const Level>& level);
    /// The moves must be legal. The playhead stays where it is if they begin with those made so far.
    void setLine(Line line);

    const Line& line() const { return line_; }
    int length() const { return static_cast<int>(line_.size()); }
    int step() const { return step_; }
    double progress() const { return progress_; }
    bool isPlaying() const { return isPlaying_; }
    std::optional<Move> nextMove() const;

    /// These three are empty while there is no level that can be played.
    const std::optional<Board>& board() const { return board_; }
    const std::optional<Board>& boardBeforeClip() const { return before_; }
    const std::optional<motion::Clip>& clip() const { return clip_; }
    float clipTime() const { return clip_->duration() * static_cast<float>(progress_); }

    /// Pauses there.
    void seek(int step, double progress = 1);
    /// Makes the next move, and shows it happening.
    void advance();
    void setPlaying(bool isPlaying);

signals:
    void lineChanged();
    /// The board is another one.
    void stepped();
    /// Anything that shows in a frame or on the transport has changed.
    void moved();

private:
    void goTo(int step, double progress);
    void rebuild();
    void tick();

    std::optional<Board> start_;
    std::optional<Board> before_;
    std::optional<Board> board_;
    std::optional<motion::Clip> clip_;
    Line line_;
    int step_ = 0;
    double progress_ = 1;
    bool isPlaying_ = false;
    QTimer frames_;
    QElapsedTimer sinceFrame_;
};

}  // namespace sw
