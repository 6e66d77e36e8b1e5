#pragma once

#include <span>

#include "motion/mixer.h"
#include "motion/scene_builder.h"
#include "play/controller.h"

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
    /// The bytes of a `motion::OwnArt`.
    void setOwnArt(std::string_view bytes);
    /// `before` stands still, or takes the step.
    void show(const Board& before, const std::optional<PlayStep>& step, double now);

    /// A finger holds a stack above itself, and a mouse does not.
    void point(motion::Vec2 at, bool isFinger);
    motion::Touch touchAt(double now) const {
        return {clip_->stage(), camera_, isFinger_ ? 1.0 : 0, pointer_, now};
    }
    void answer(PlayController::Touched touched, double now);

    Frame compose(double now, const motion::Hand& hand);
    std::span<const motion::InstanceRows> rowsOf(int layer) const { return rows_.at(layer); }
    /// The view's matrix, and then the projection's, by columns.
    std::array<float, 32> matrices() const;
    /// All that has begun to sound since the last call, to its end.
    std::span<const std::int16_t> takeSound();

    const motion::Clip& clip() const { return *clip_; }
    float time() const { return time_; }
    Progress progress() const { return progressIn(*clip_, time_); }
    /// Where the pointer has to be, to make that move.
    std::pair<motion::Vec2, motion::Vec2> gestureFor(MoveEnds move) const;

private:
    void aim();

    Feel feel_;
    Viewport viewport_;
    std::optional<motion::Clip> clip_;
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
