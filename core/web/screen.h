#pragma once

#include <memory>
#include <span>

#include "motion/mixer.h"
#include "motion/scene_builder.h"
#include "play/scene.h"

namespace sw::web {

/// In the page's pixels.
struct Viewport {
    motion::Vec2 size{1, 1};
    /// What the HUD and the buttons cover.
    double above = 0;
    double below = 0;
    motion::Vec2 goal;
};

/// A board in motion under a finger: what the page draws and sounds. Times are in seconds.
class Screen {
public:
    static constexpr int kSampleRate = 22'050;

    enum class Frame { Still, Waiting, Drawn };

    explicit Screen(const Feel& feel) : feel_(feel) {}

    void setViewport(const Viewport& viewport);
    void setShowsMarks(bool shows);
    /// `before` stands still, or makes the move and becomes `after`.
    void show(const Board& before, const std::optional<Move>& move, const Board& after, double now);

    /// A finger holds a stack above itself, and a mouse does not.
    void point(motion::Vec2 at, bool isFinger);
    /// Each gives a move, if the touch makes one.
    std::optional<Move> press(double now);
    std::optional<Move> release(double now);
    std::optional<int> placeUnderPointer(const std::vector<int>& among) const;

    /// `marked` lights two places, as for a hint.
    Frame compose(double now, const std::optional<MoveEnds>& marked);
    std::span<const motion::InstanceRows> rowsOf(int layer) const { return rows_.at(layer); }
    /// The view's matrix, and then the projection's, by columns.
    std::array<float, 32> matrices() const;
    /// All that has begun to sound since the last call, to its end.
    std::span<const std::int16_t> takeSound();

    const motion::Clip& clip() const { return *clip_; }
    float time() const { return time_; }
    Progress progress() const { return progressIn(*clip_, time_, *before_); }
    /// Where the pointer has to be, to make that move.
    std::pair<motion::Vec2, motion::Vec2> gestureFor(MoveEnds move) const;

private:
    motion::Touch touchAt(double now) const {
        return {clip_->stage(), camera_, isFinger_ ? 1.0 : 0, pointer_, now};
    }
    std::optional<Move> take(const motion::TouchInput::Result& result);
    void aim();

    Feel feel_;
    Viewport viewport_;
    std::optional<Board> before_;
    std::optional<motion::Clip> clip_;
    std::unique_ptr<motion::TouchInput> input_;
    motion::Camera camera_;
    motion::View view_;
    motion::Hand hand_;
    motion::Vec2 pointer_;
    bool isFinger_ = false;
    bool isStale_ = true;
    double startedAt_ = 0;
    float time_ = 0;
    std::size_t nextCue_ = 0;
    motion::SceneBuilder scene_{motion::TilePool::kDefaultCapacity, 256};
    std::array<std::vector<motion::InstanceRows>, motion::kLayers> rows_;
    motion::Mixer mixer_{kSampleRate};
    std::vector<std::int16_t> sound_;
};

}  // namespace sw::web
