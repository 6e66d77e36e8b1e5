#pragma once

#include <span>

#include <QImage>
#include <QProcess>
#include <QTemporaryDir>

namespace sw {

/// Encodes frames through FFmpeg. The file is written whole by `finish`, or not at all. All throw FileError.
class VideoFile {
public:
    static constexpr int kSampleRate = 48'000;

    /// By the path's ending: the rate that the format can keep exactly, and that is nearest to the one
    /// wanted.
    static int frameRateFor(const QString& path, int wanted);

    /// `sound` is mono.
    VideoFile(QString path, QSize size, int frameRate, std::span<const std::int16_t> sound);
    ~VideoFile();

    void add(const QImage& frame);
    void finish();

private:
    [[noreturn]] void fail();

    QString path_;
    QTemporaryDir scratch_;
    QProcess encoder_;
};

}  // namespace sw
