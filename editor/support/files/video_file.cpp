#include "support/files/video_file.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>
#include <QStandardPaths>

#include "support/files/text_file.h"

namespace sw {
namespace {

/// FFmpeg's options for each format. Players take a video without a tag for another color space.
QString encodingFor(const QString& path) {
    const QString colors =
        "-vf scale=out_color_matrix=bt709,format=yuv420p -colorspace bt709 -color_primaries bt709 -color_trc "
        "iec61966-2-1 -ac 2 ";
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == "mp4")
        return colors + "-c:v libx264 -preset fast -crf 18 -c:a aac -movflags +faststart -f mp4";
    if (suffix == "webm")
        return colors + "-c:v libvpx-vp9 -cpu-used 5 -row-mt 1 -crf 26 -b:v 0 -c:a libopus -f webm";
    if (suffix != "gif") throw FileError(path, "a recording's name must end in .mp4, .webm or .gif");
    return "-an -vf "
           "split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=bayer:bayer_scale=4:diff_mode=rectangle -f "
           "gif";
}

QString findFfmpeg() {
    QStringList folders{QCoreApplication::applicationDirPath()};
    folders += qEnvironmentVariable("PATH").split(QDir::listSeparator(), Qt::SkipEmptyParts);
    // Finder starts a program without the folders of Homebrew and MacPorts on its PATH.
    folders += {"/opt/homebrew/bin", "/usr/local/bin", "/opt/local/bin"};
    return QStandardPaths::findExecutable("ffmpeg", folders);
}

}  // namespace

int VideoFile::frameRateFor(const QString& path, int wanted) {
    // A GIF counts in hundredths of a second, and stores take 60 frames a second at most.
    return encodingFor(path).endsWith("gif") ? 25 : std::min(wanted, 60);
}

VideoFile::VideoFile(QString path, QSize size, int frameRate, std::span<const std::int16_t> sound)
    : path_(std::move(path)) {
    const QString encoding = encodingFor(path_);
    if (encoding.endsWith("mp4") && (size.width() % 2 != 0 || size.height() % 2 != 0))
        throw FileError(path_, "an MP4 needs an even width and height");
    const QString program = findFfmpeg();
    if (program.isEmpty()) {
        throw FileError(path_,
                        "recording needs FFmpeg. Install it, with `winget install ffmpeg` or `brew install "
                        "ffmpeg`, or put its program into " +
                            QDir::toNativeSeparators(QCoreApplication::applicationDirPath()));
    }
    if (QFileInfo(path_).isDir()) throw FileError(path_, "this is a folder");
    if (!scratch_.isValid())
        throw FileError(path_, "there is no temporary folder: " + scratch_.errorString());
    makeFolder(QFileInfo(path_).absolutePath());
    writeTextFile(scratch_.filePath("sound"),
                  {reinterpret_cast<const char*>(sound.data()), sound.size_bytes()});
    // It sees only our own names, so the user's cannot be taken for an option or an address.
    encoder_.setWorkingDirectory(scratch_.path());
    encoder_.start(
        program,
        (QString("-v error -f rawvideo -pix_fmt rgba -s %1x%2 -r %3 -i - -f s16le -ar %4 -ac 1 -i sound ")
             .arg(size.width())
             .arg(size.height())
             .arg(frameRate)
             .arg(kSampleRate) +
         encoding + " video")
            .split(' '));
    if (!encoder_.waitForStarted()) fail();
}

VideoFile::~VideoFile() {
    encoder_.kill();
    encoder_.waitForFinished();
}

void VideoFile::fail() {
    const QString said = QString::fromUtf8(encoder_.readAllStandardError()).trimmed();
    throw FileError(path_, "FFmpeg failed: " + (said.isEmpty() ? encoder_.errorString() : said));
}

void VideoFile::add(const QImage& frame) {
    const QImage bytes = frame.convertToFormat(QImage::Format_RGBX8888);
    encoder_.write(reinterpret_cast<const char*>(bytes.constBits()), bytes.sizeInBytes());
    while (encoder_.bytesToWrite() > 0 && encoder_.waitForBytesWritten(-1)) {
    }
    if (encoder_.state() != QProcess::Running) fail();
}

void VideoFile::finish() {
    encoder_.closeWriteChannel();
    encoder_.waitForFinished(-1);
    QFile video(scratch_.filePath("video"));
    if (encoder_.exitStatus() != QProcess::NormalExit || encoder_.exitCode() != 0 ||
        !video.open(QIODevice::ReadOnly))
        fail();
    const QByteArray bytes = video.readAll();
    writeTextFile(path_, {bytes.constData(), static_cast<std::size_t>(bytes.size())});
}

}  // namespace sw
