#include "window/preview/speaker.h"

#include <mutex>

#include <QIODevice>

#ifdef STACKWRIGHT_SOUND
#include <QAudioSink>
#include <QMediaDevices>
#endif

namespace sw {

#ifdef STACKWRIGHT_SOUND
namespace {

constexpr int kSampleRate = 48'000;
constexpr int kLatencyMicroseconds = 50'000;

}  // namespace

/// An endless stream, which the sink pulls from.
class Speaker::Output : public QIODevice {
public:
    Output() {
        QAudioFormat format;
        format.setSampleRate(kSampleRate);
        format.setChannelCount(1);
        format.setSampleFormat(QAudioFormat::Int16);
        const QAudioDevice device = QMediaDevices::defaultAudioOutput();
        if (device.isNull()) return;
        open(ReadOnly | Unbuffered);
        sink_ = std::make_unique<QAudioSink>(device, format);
        sink_->setBufferSize(format.bytesForDuration(kLatencyMicroseconds));
        sink_->start(this);
    }

    template <class What, class How>
    void play(const What& what, How how) {
        const std::scoped_lock lock(guard_);
        mixer_.play(what, how);
    }

    bool isSequential() const override { return true; }
    qint64 bytesAvailable() const override { return kSampleRate; }

protected:
    qint64 readData(char* data, qint64 size) override {
        const std::scoped_lock lock(guard_);
        mixer_.mix({reinterpret_cast<std::int16_t*>(data), static_cast<std::size_t>(size / 2)});
        return size / 2 * 2;
    }

    qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }

private:
    /// Some platforms pull from a thread of their own.
    std::mutex guard_;
    motion::Mixer mixer_{kSampleRate};
    std::unique_ptr<QAudioSink> sink_;
};

#else
class Speaker::Output {
public:
    void play(const auto& /*what*/, auto /*how*/) {}
};
#endif

bool Speaker::isBuiltIn() {
    return std::is_base_of_v<QIODevice, Output>;
}

Speaker::Speaker() = default;
Speaker::~Speaker() = default;

void Speaker::play(motion::Sound sound, float pitch) {
    if (!output_) output_ = std::make_unique<Output>();
    output_->play(sound, pitch);
}

void Speaker::play(const motion::Cue& cue, bool isPentatonic) {
    if (!output_) output_ = std::make_unique<Output>();
    output_->play(cue, isPentatonic);
}

}  // namespace sw
