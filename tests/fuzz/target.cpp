#include "target.h"

#include <QFile>
#include <QTemporaryDir>

#include "json/format_error.h"
#include "support/files/file_error.h"

namespace sw::fuzz {

void require(bool holds, const char* claim) {
    if (!holds) qFatal("It does not hold that %s", claim);
}

QString takeLine(std::string_view& input) {
    const std::string_view line = input.substr(0, input.find('\n'));
    input.remove_prefix(std::min(input.size(), line.size() + 1));
    return QString::fromUtf8(line);
}

QString scratchPath(const QString& name) {
    static const QTemporaryDir folder;
    return folder.filePath(name);
}

void overwrite(const QString& path, std::string_view bytes) {
    // A file that is truncated and written again is flushed to the disk.
    QFile file(path);
    file.remove();
    require(
        file.open(QFile::WriteOnly) && file.write(QByteArrayView(bytes).toByteArray()) == std::ssize(bytes),
        "the scratch folder can be written");
}

}  // namespace sw::fuzz

// NOLINTNEXTLINE(readability-identifier-naming): the name is libFuzzer's.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        sw::fuzz::run({reinterpret_cast<const char*>(data), size});
    } catch (const sw::FormatError& refusal) {
        sw::fuzz::require(*refusal.what() != 0, "a refusal gives its cause");
    } catch (const sw::FileError& refusal) {
        sw::fuzz::require(*refusal.what() != 0, "a refusal gives its cause");
    }
    return 0;
}
