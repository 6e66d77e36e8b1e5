#pragma once

#include <memory>
#include <optional>

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

#include "play/scene.h"

namespace sw {

/// A line of moves and boosters, and a place in it, which the canvas, the heatmap and the preview all follow.
/// The board is that after `step` of them; the clip shows the last of them, up to `progress`.
class Playhead : public QObject {
    Q_OBJECT

public:
    /// A haptic tick, at a number of moves from the start.
    struct Tick {
        double place = 0;
        bool isStrong = false;
    };

    Playhead();

    /// Goes to the start of an empty line. Null for no level.
    void setLevel(const std::shared_ptr<const Level>& level);
    /// Goes to the start of the other's line, shown as it is there.
    void copyLineOf(const Playhead& other);
    /// They must be legal. The playhead stays where it is if they begin with those made so far.
    void setSteps(PlaySteps steps);
    void setLine(const Line& line) { setSteps({line.begin(), line.end()}); }
    /// For a person's game, until the line changes: the seconds before each step, which playing keeps, and
    /// the step after which no win was left.
    void setPauses(std::vector<double> pauses);
    const std::vector<double>& pauses() const { return pauses_; }
    void setLosingMove(std::optional<int> move);
    std::optional<int> losingMove() const { return losingMove_; }
    void setFeel(const Feel& feel);

    const Feel& feel() const { return feel_; }
    const PlaySteps& steps() const { return steps_; }
    std::span<const PlayStep> stepsMade() const { return std::span(steps_).first(step_); }
    /// These two end at the first booster.
    Line line() const { return movesBeforeABooster(steps_); }
    Line movesMade() const { return movesBeforeABooster(stepsMade()); }
    /// Whether a booster has changed the board that it is at.
    bool isBoosted() const { return movesAmong(step_) < step_; }
    /// Of that many first steps.
    int movesAmong(int steps) const;
    int length() const { return static_cast<int>(steps_.size()); }
    int step() const { return step_; }
    double progress() const { return progress_; }
    bool isPlaying() const { return isPlaying_; }
    /// While it plays, or shows a single move happening.
    bool isMoving() const { return frames_.isActive(); }
    std::optional<Move> nextMove() const;

    /// These two are empty while there is no level that can be played.
    const std::optional<Board>& board() const { return board_; }
    const std::optional<motion::Clip>& clip() const { return clip_; }
    float clipTime() const { return clip_->duration() * static_cast<float>(progress_); }

    /// Over the whole line.
    const std::vector<Tick>& ticks() const { return ticks_; }
    int peakTiles() const { return ends_.back().peakTiles; }
    double seconds() const { return ends_.back().seconds; }
    double secondsAfter(int step) const { return ends_.at(step).seconds; }

    /// These four pause.
    void seek(int step, double progress = 1);
    void seekSeconds(double seconds);
    /// To where the next or the last placement, transfer or clear comes to rest.
    void toNextStop();
    void toPreviousStop();
    /// Makes the next move, and shows it happening.
    void advance();
    /// The same for a legal step. Unless it is the next one, the line then ends with it.
    void take(const PlayStep& step);
    /// For a stack that a finger has put down already.
    void skipPlacing();
    void setPlaying(bool isPlaying);
    /// Plays, and pauses once that step has been shown.
    void playUpTo(int step);
    void setSpeed(double speed) { speed_ = speed; }
    void setLooping(bool loops) { loops_ = loops; }
    /// Moves on by the time that has passed. A view with a pace of its own calls it before each frame.
    void catchUp();

signals:
    void lineChanged();
    /// The board is another one.
    void stepped();
    /// Anything that shows in a frame or on the transport has changed.
    void moved();
    /// Reached in motion, not by seeking.
    void cued(const sw::motion::Cue& cue);

private:
    /// What the line has come to by the end of a step.
    struct StepEnd {
        double seconds;
        std::size_t ticks;
        int peakTiles;
    };

    void goTo(int step, double progress);
    void moveTo(double progress);
    void startOver();
    /// Makes the board and the clip of this step; `wasAt` is the step that they are of now.
    void rebuild(int wasAt);
    /// Times the line's moves, from that one on.
    void measureFrom(int first);

    Feel feel_;

    std::optional<Board> start_;
    std::optional<Board> board_;
    std::optional<motion::Clip> clip_;
    PlaySteps steps_;
    std::vector<double> pauses_;
    std::optional<int> losingMove_;
    /// Since the last move began.
    double waited_ = 0;
    std::vector<Tick> ticks_;
    /// Step 0 included.
    std::vector<StepEnd> ends_{StepEnd()};
    int step_ = 0;
    double progress_ = 1;
    double speed_ = 1;
    bool isPlaying_ = false;
    bool loops_ = false;
    std::optional<int> stop_;
    QTimer frames_;
    QElapsedTimer sinceFrame_;
};

}  // namespace sw
