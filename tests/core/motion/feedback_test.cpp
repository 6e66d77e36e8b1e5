#include "motion/mixer.h"
#include "motion/pacer.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {

int zeroCrossingsOf(motion::Sound sound, float pitch) {
    motion::Mixer mixer(48'000);
    mixer.play(sound, pitch);
    std::vector<std::int16_t> samples(4800);
    mixer.mix(samples);
    int crossings = 0;
    for (std::size_t index = 1; index < samples.size(); ++index)
        crossings += samples[index - 1] < 0 && samples[index] >= 0;
    return crossings;
}

int framesBetween(motion::FramePacer& pacer, double& now, double end) {
    int frames = 0;
    while (now < end) {
        now = pacer.schedule(now + 0.001);
        ++frames;
    }
    return frames;
}

}  // namespace

class FeedbackTest : public QObject {
    Q_OBJECT

private slots:
    void pitchRisesWithTheChain() {
        QCOMPARE(motion::pitchOf(5, false), 1.3F);
        QCOMPARE(motion::pitchOf(5, true), 2.0F);
        QCOMPARE(motion::pitchOf(99, true), 4.0F);
        QVERIFY(std::abs(zeroCrossingsOf(motion::Sound::Pop, 1) - 52) <= 1);
        QVERIFY(std::abs(zeroCrossingsOf(motion::Sound::Pop, 1.3F) - 68) <= 1);
    }

    void aNinthSoundTakesTheOldestVoice() {
        motion::Mixer mixer(8000);
        mixer.play(motion::Sound::Fanfare, 1);
        for (int sound = 0; sound < 8; ++sound) mixer.play(motion::Sound::Pop, 1);
        QCOMPARE(mixer.voicesSounding(), 8);
        std::vector<std::int16_t> samples(4000);
        mixer.mix(samples);
        QCOMPARE(mixer.voicesSounding(), 0);
        QVERIFY(std::ranges::max(samples) > 10'000 && samples.back() == 0);
    }

    void thePacerDropsTo30AfterStillness() {
        for (const int rate : {30, 60, 90, 120}) {
            motion::FramePacer pacer(rate);
            double now = 10;
            pacer.wake(now);
            QVERIFY(std::abs(framesBetween(pacer, now, 11.5) - rate * 3 / 2) <= 1);
            QCOMPARE(pacer.rateAt(11.79), rate);
            QCOMPARE(pacer.rateAt(11.81), 30);
            framesBetween(pacer, now, 12);
            QVERIFY(std::abs(framesBetween(pacer, now, 14) - 60) <= 1);
        }
    }

    void aLateFrameCountsTheSlotsThatItMissed() {
        motion::FrameLog log;
        for (const float milliseconds : {10.0F, 12.0F, 31.0F}) log.add({milliseconds / 1000, 0.01F});
        QCOMPARE(log.dropped(), 2);
        QCOMPARE(log[motion::FrameLog::kLength - 1].seconds, 0.031F);
    }
};

SW_SUITE(FeedbackTest);
#include "feedback_test.moc"
