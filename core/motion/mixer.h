#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "motion/clip.h"

namespace sw::motion {

enum class Sound { Thud, Pop, Chime, Fanfare, Buzz };

/// `1 + 0.06 * chain`, or that step of a major pentatonic scale, over at most two octaves.
float pitchOf(int chain, bool isPentatonic);

/// Eight voices in rotation. The sounds are formulas, so any pitch is free.
class Mixer {
public:
    static constexpr int kVoices = 8;

    explicit Mixer(int sampleRate) : secondsPerSample_(1.0F / static_cast<float>(sampleRate)) {}

    /// Takes the voice that was started longest ago.
    void play(Sound sound, float pitch);
    void play(const Cue& cue, bool isPentatonic);
    /// The next mono samples.
    void mix(std::span<std::int16_t> samples);
    int voicesSounding() const;

private:
    struct Voice {
        Sound sound = Sound::Thud;
        float pitch = 1;
        int age = 0;
        bool isSounding = false;
    };

    std::array<Voice, kVoices> voices_;
    int next_ = 0;
    float secondsPerSample_;
};

}  // namespace sw::motion
