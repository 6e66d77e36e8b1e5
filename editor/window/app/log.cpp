#include "window/app/log.h"

#include <spdlog/sinks/rotating_file_sink.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include <QFile>
#include <QFileInfo>
#include <QStandardPaths>

#include "support/files/text_file.h"

namespace sw {
namespace {

constexpr std::size_t kBytesPerFile = 1 << 20;
constexpr std::size_t kOlderFiles = 3;

spdlog::level::level_enum levelOf(QtMsgType type) {
    switch (type) {
        case QtDebugMsg: return spdlog::level::debug;
        case QtInfoMsg: return spdlog::level::info;
        case QtWarningMsg: return spdlog::level::warn;
        case QtCriticalMsg: return spdlog::level::err;
        case QtFatalMsg: break;
    }
    return spdlog::level::critical;
}

}  // namespace

QString defaultLogPath() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/logs/stackwright.log";
}

void startLogging(const QString& path) {
    const auto console = std::make_shared<spdlog::sinks::stderr_sink_mt>();
    console->set_level(spdlog::level::warn);
    const auto logger = std::make_shared<spdlog::logger>("stackwright", console);
    logger->set_level(spdlog::level::debug);
    logger->flush_on(spdlog::level::debug);
    try {
        makeFolder(QFileInfo(path).absolutePath());
        logger->sinks().push_back(std::make_shared<spdlog::sinks::rotating_file_sink_mt>(
            QFile::encodeName(path).toStdString(), kBytesPerFile, kOlderFiles));
    } catch (const std::exception& error) {
        logger->warn("No log file is kept: {}", error.what());
    }
    spdlog::set_default_logger(logger);
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& message) {
        spdlog::log(levelOf(type), "{}", qFormatLogMessage(type, context, message).toStdString());
    });
}

}  // namespace sw
