#include "motion/mixer.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace sw::motion {
namespace {

/// A sine that starts softly enough not to click, and dies away.
struct Partial {
    float hertz = 0;
    float volume = 0;
    float decay = 0;
    float delay = 0;
};

struct Recipe {
    float seconds;
    std::array<Partial, 4> partials;
};

constexpr std::array<Recipe, 5> kRecipes{{
    {0.2F, {{{170, 0.8F, 32}, {410, 0.25F, 60}}}},
    {0.2F, {{{523, 0.6F, 34}, {1046, 0.2F, 55}}}},
    {0.7F, {{{784, 0.5F, 9}, {1568, 0.2F, 13}, {1175, 0.35F, 10, 0.06F}}}},
    {1.5F, {{{523, 0.4F, 5}, {659, 0.4F, 5, 0.11F}, {784, 0.4F, 5, 0.22F}, {1046, 0.45F, 5, 0.33F}}}},
    {0.35F, {{{131, 0.5F, 18}, {139, 0.5F, 18}, {393, 0.15F, 22}}}},
}};

float sampleOf(const Recipe& recipe, float pitch, float seconds) {
    constexpr float kAttack = 0.003F;
    float sample = 0;
    for (const Partial& partial : recipe.partials) {
        const float age = seconds - partial.delay;
        if (age <= 0 || partial.volume == 0) continue;
        sample += partial.volume * std::min(1.0F, age / kAttack) * std::exp(-partial.decay * age) *
                  std::sin(2 * std::numbers::pi_v<float> * partial.hertz * pitch * age);
    }
    return sample;
}

}  // namespace

float pitchOf(int chain, bool isPentatonic) {
    constexpr std::array<float, 11> kSemitones{0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24};
    if (!isPentatonic) return 1 + 0.06F * static_cast<float>(chain);
    return std::exp2(kSemitones[std::min<std::size_t>(chain, kSemitones.size() - 1)] / 12);
}

void Mixer::play(Sound sound, float pitch) {
    voices_[next_] = {sound, pitch, 0, true};
    next_ = (next_ + 1) % kVoices;
}

void Mixer::play(const Cue& cue, bool isPentatonic) {
    using enum Sound;
    constexpr std::array kByCue{Thud, Pop, Chime, Thud, Fanfare};
    play(kByCue.at(static_cast<std::size_t>(cue.kind)), pitchOf(cue.chain, isPentatonic));
}

void Mixer::mix(std::span<std::int16_t> samples) {
    constexpr float kLoudest = 20'000;
    for (std::int16_t& sample : samples) {
        float sum = 0;
        for (Voice& voice : voices_) {
            if (!voice.isSounding) continue;
            const Recipe& recipe = kRecipes[static_cast<std::size_t>(voice.sound)];
            const float seconds = static_cast<float>(voice.age++) * secondsPerSample_;
            sum += sampleOf(recipe, voice.pitch, seconds);
            voice.isSounding = seconds < recipe.seconds;
        }
        // Many voices at once are squeezed, not clipped.
        sample = static_cast<std::int16_t>(kLoudest * std::tanh(sum));
    }
}

int Mixer::voicesSounding() const {
    return static_cast<int>(std::ranges::count_if(voices_, &Voice::isSounding));
}

}  // namespace sw::motion
