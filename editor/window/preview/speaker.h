#pragma once

#include <memory>

#include "motion/clip.h"
#include "motion/mixer.h"

namespace sw {

/// Plays the mixer on the default audio device, which it opens at the first sound. Without one it is silent.
class Speaker {
public:
    Speaker();
    ~Speaker();

    /// False in a build without Qt Multimedia, which is silent.
    static bool isBuiltIn();

    void play(motion::Sound sound, float pitch = 1);
    void play(const motion::Cue& cue, bool isPentatonic);

private:
    class Output;

    std::unique_ptr<Output> output_;
};

}  // namespace sw
